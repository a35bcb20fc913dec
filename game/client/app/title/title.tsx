import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TodayCard } from "../../features/daily/today_card.tsx";
import { GameArt } from "../../games/game_art.tsx";
import { CARDS, FIRST_GAME, GAMES } from "../../games/table.ts";
import { useKeys } from "../../platform/input/keyboard.ts";
import { t, useLanguage } from "../../platform/messages.ts";
import { useIsShown } from "../../platform/navigation.ts";
import { hasServer } from "../../platform/network/http.ts";
import { sleep } from "../../platform/slices.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import { Disk, disk } from "../../platform/storage/stored.ts";
import { records } from "../../play/records/records.ts";
import { Button } from "../../ui/controls/button.tsx";
import { openLoaded } from "../../ui/panels/loading.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { TileText } from "../../ui/words/tile_text.tsx";
import { openDaily, openSetup } from "../open.tsx";
import { begin, resumeRun } from "../runs/start.tsx";

const IDLE_MS = 5000;

/** The name falls into place once a visit. All else on the title works meanwhile. */
let hasFallen = false;

export function Title(): VNode {
  useLanguage();
  const waiting = records.waiting.length;
  const play = waiting > 0 ? openWaitingRuns : () => begin(FIRST_GAME);
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => screen.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true }),
    [],
  );
  useKeys(({ key, repeat }) => {
    if (key !== "Enter" || repeat) return false;
    play();
    return true;
  });
  const isShown = useIsShown();
  hasFallen ||= !isShown;
  useLayoutEffect(() => () => void (hasFallen = true), []);
  return (
    <div class="screen title" ref={screen}>
      {isShown && <IdleDemo />}
      <h1 class={`logo ${hasFallen ? "" : "intro"}`}>
        <TileText language="en" text="Letter" /> <TileText language="en" text="Rain" />
      </h1>
      <div class="lead">
        {mayHavePupil() ? <PupilCard /> : <TodayCard onOpen={() => openDaily()} />}
        <div class="play">
          <Button primary icon="play" onClick={play}>{t("Play")}</Button>
          {waiting > 0 && (
            <small>
              {t("{count, plural, one {# game} other {# games}} waiting", { count: waiting })}
            </small>
          )}
        </div>
      </div>
      <nav class="games" aria-label={t("Games")}>
        {CARDS.map(([game, variant]) => (
          <Button
            key={game}
            class={`game-card ${game}-card`}
            onClick={() => openSetup(game)}
          >
            <GameArt game={game} />
            <strong>{GAMES[game].name()}</strong> <span>{GAMES[game].blurb()}</span>{" "}
            {variant && <small>+ {GAMES[variant].name()}</small>}
          </Button>
        ))}
      </nav>
      <nav class="menu" aria-label={t("Menu")}>
        <Button icon="people" onClick={() => openMenu("Friends")}>{t("Friends")}</Button>
        <Button icon="pencil" onClick={() => openMenu("Teachers")}>{t("Teachers")}</Button>
        <Button icon="more" onClick={() => openMenu("More")}>{t("More ##the title's menu")}</Button>
      </nav>
    </div>
  );
}

function openWaitingRuns(): Promise<void> {
  return openLoaded(async () => {
    const { WaitingRuns } = await import("../runs/waiting_runs.tsx");
    return <WaitingRuns onResume={resumeRun} onStart={() => begin(FIRST_GAME)} />;
  });
}

function openMenu(name: "Friends" | "Teachers" | "More"): Promise<void> {
  return openLoaded(async () => {
    const Menu = (await import("./doors.tsx"))[name];
    return <Menu />;
  });
}

/** Asks only whether the save exists, so that nobody else fetches the classes' code. */
function mayHavePupil(): boolean {
  const names = [...disk.names(), ...new Disk(() => sessionStorage).names()];
  return hasServer() && names.includes("pupil");
}

/** A seated pupil's one thing to do today is their work. The dailies are then under More. */
function PupilCard(): VNode | null {
  const classes = useLoaded("classes", () => import("../../features/rooms/class/open.tsx"));
  const pupil = classes.value?.seatedPupil();
  if (!pupil) return classes.status === "loading" ? null : <TodayCard onOpen={() => openDaily()} />;
  const { name, due } = pupil;
  return (
    <Button class="pupil-card" onClick={pupil.open}>
      <small>{t("Today")}</small>{" "}
      {t("{name}: {due, plural, =0 {all done} other {# to do}}", { name, due })}
    </Button>
  );
}

/** After a while on the title, a model player starts a game behind it. */
function IdleDemo(): VNode | null {
  const { value: Demo } = useLoaded("demo", async () => {
    await sleep(IDLE_MS);
    return await GAMES[FIRST_GAME].loadDemo?.();
  });
  return Demo && !reducedMotion.value ? <Demo /> : null;
}
