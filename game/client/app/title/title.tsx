import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ARCADE_GAME_IDS } from "../../../rules/games.ts";
import { GameArt } from "../../games/game_art.tsx";
import { FIRST_GAME, GAMES } from "../../games/table.ts";
import { useKeys } from "../../platform/input/keyboard.ts";
import { t, useLanguage } from "../../platform/messages.ts";
import { useIsShown } from "../../platform/navigation.ts";
import { hasServer } from "../../platform/network/http.ts";
import { prefer, reducedMotion } from "../../platform/storage/preferences.ts";
import {
  INTERFACE_LANGUAGES,
  interfaceLanguage,
} from "../../platform/translation/interface_language.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { Menu } from "../../ui/controls/menu.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import * as open from "../open.tsx";
import { begin, resumeRun } from "../runs/start.tsx";
import { Logo } from "./intro.tsx";

const IDLE_MS = 5000;

export function Title(): VNode {
  useLanguage();
  const { waiting, waiting: [last] } = records;
  const play = () => begin(FIRST_GAME);
  const resume = last && (() => resumeRun(last.id));
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => screen.current?.querySelector("button")?.focus({ preventScroll: true }),
    [],
  );
  useKeys(({ key, repeat }) => {
    if (key !== "Enter" || repeat) return false;
    (resume ?? play)();
    return true;
  });
  return (
    <div class="screen title" ref={screen}>
      {useIsShown() && <IdleDemo />}
      <Logo />
      <p class="tagline">{t("Catch the words before they sink")}</p>
      <div class="row centred">
        {resume && (
          <Button primary class="play" icon="again" onClick={resume}>
            {t("Back to your game")}
          </Button>
        )}
        <Button primary={!resume} class="play" icon="play" onClick={play}>{t("Play")}</Button>
        {waiting.length > 1 && (
          <Button onClick={open.openWaiting}>
            {t("{count, number} games waiting", { count: waiting.length })}
          </Button>
        )}
      </div>
      <nav class="games" aria-label={t("Games")}>
        {ARCADE_GAME_IDS.map((game) => (
          <Button
            key={game}
            class="game-card"
            onClick={() => open.openSetup(game)}
          >
            <GameArt game={game} />
            <strong>{GAMES[game].name()}</strong> <span>{GAMES[game].blurb()}</span>
          </Button>
        ))}
      </nav>
      <nav class="menu" aria-label={t("Menu")}>
        <Button icon="calendar" onClick={() => open.openDaily()}>{t("Daily")}</Button>
        {hasServer() && (
          <Menu name={t("Together")} icon="people">
            <Button icon="people" onClick={open.openDuels}>{t("Duel")}</Button>
            <Button icon="trophy" onClick={open.openRooms}>{t("Rooms")}</Button>
          </Menu>
        )}
        <Button icon="book" onClick={open.openWordBook}>{t("Word book")}</Button>
        <Button icon="list" onClick={open.openLists}>{t("My lists")}</Button>
        <Menu name={t("More ##the title's menu")} icon="more">
          <Button icon="trophy" onClick={open.openBoards}>{t("Leaderboards")}</Button>
          <Button icon="help" onClick={open.openHowToPlay}>{t("How to play")}</Button>
          <Button icon="options" onClick={() => open.openOptions(false)}>{t("Options")}</Button>
          <Button icon="heart" onClick={open.openCredits}>{t("Credits")}</Button>
        </Menu>
        <LanguageChoice />
      </nav>
    </div>
  );
}

/** After a while on the title, a model player starts a game behind it. */
function IdleDemo(): VNode | null {
  const { value: Demo } = useLoaded("demo", async () => {
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    return await GAMES[FIRST_GAME].loadDemo?.();
  });
  return Demo && !reducedMotion.value ? <Demo /> : null;
}

/** Each language is named in its own words, so that it can be found from any other. */
function LanguageChoice(): VNode {
  useLanguage();
  return (
    <div class="language-choice">
      <Icon name="globe" />
      <select
        aria-label={t("Language")}
        translate={false}
        value={interfaceLanguage.value}
        onChange={(event) => prefer({ locale: event.currentTarget.value })}
      >
        {Object.entries(INTERFACE_LANGUAGES).map(([code, { name }]) => (
          <option key={code} value={code} lang={code}>{name}</option>
        ))}
      </select>
    </div>
  );
}
