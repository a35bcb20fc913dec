import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GAME_IDS } from "../../rules/games.ts";
import { GameArt } from "../games/game_art.tsx";
import { GAMES } from "../games/table.ts";
import { useKeys } from "../platform/input/keyboard.ts";
import { unfinishedRun } from "../play/autosave.ts";
import { Button } from "../ui/button.tsx";
import { begin } from "./begin.ts";
import { IdleDemo } from "./idle_demo.tsx";
import { Logo } from "./logo.tsx";
import { MENU } from "./menu.tsx";
import { openSetup } from "./setup.tsx";
import { resumeUnfinished } from "./start.tsx";

export function Title(): VNode {
  const isUnfinished = Boolean(unfinishedRun.value);
  const play = async () => await resumeUnfinished() || begin("rain");
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => screen.current?.querySelector("button")?.focus({ preventScroll: true }),
    [],
  );
  useKeys(({ key, repeat }) => {
    if (key !== "Enter" || repeat) return false;
    play();
    return true;
  });
  return (
    <div class="screen title" ref={screen}>
      <IdleDemo />
      <Logo />
      <p class="tagline">Catch the words before they sink</p>
      <Button primary class="play" icon="play" onClick={play}>
        {isUnfinished ? "Back to your game" : "Play"}
      </Button>
      <nav class="games" aria-label="Games">
        {GAME_IDS.map((game) => (
          <Button
            key={game}
            class="game-card"
            onClick={() => openSetup(game)}
          >
            <GameArt game={game} />
            <strong>{GAMES[game].name}</strong> <span>{GAMES[game].blurb}</span>
          </Button>
        ))}
      </nav>
      <nav class="menu" aria-label="More">
        {MENU.filter((item) => item.isAvailable?.() ?? true).map(({ name, icon, open }) => (
          <Button key={name} icon={icon} onClick={open}>{name}</Button>
        ))}
      </nav>
    </div>
  );
}
