import type { VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Hindsight, Miss } from "../../../players/rain/hindsight/mod.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { t } from "../../platform/messages.ts";
import type { GameView, RunProps } from "../../play/game_view.ts";
import { ShownView } from "../../play/hud/playfield.tsx";
import { records } from "../../play/records/records.ts";
import { tryToShow } from "../../play/replays/viewer_error.ts";
import type { Run } from "../../play/run.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { TileText } from "../../ui/words/tile_text.tsx";
import { insteadText, missText, momentText } from "./hindsight_wording.ts";
import { Timeline } from "./timeline.tsx";

interface HindsightProps extends RunProps<Rain> {
  readonly hindsight: Hindsight;
}

/** What the level had to offer. Choosing a word shows the moment when it was in the sky. */
export function HindsightPanel({ run, hindsight: { misses } }: HindsightProps): VNode {
  const { round } = run.state;
  // After the frame is drawn, since a thick book takes a while to save.
  useEffect(() => {
    records.emit({ type: "missed", language: run.settings.language, words: [...misses] });
  }, [round]);
  const view = useContext(ShownView);
  return (
    <section class="hindsight" aria-label={t("Hindsight")}>
      <h2>{t("Hindsight")}</h2>
      <Timeline ticks={run.state.clock} words={round.words} misses={misses} />
      <p class="hint">
        {misses.length > 0
          ? t("Choose a word to see it in the sky.")
          : t("Nothing much better went by. Well caught!")}
      </p>
      <ol aria-label={t("Missed words")}>
        {misses.map((miss, place) => (
          <li key={miss.word} style={{ "--place": place }}>
            <button
              type="button"
              aria-label={missText(miss)}
              onClick={() => view && show(view, run, misses, miss)}
            >
              <span class="when">{momentText(miss)}</span>
              <span class="what">
                <TileText fitted text={miss.word} language={run.settings.language} />
                <small>{insteadText(miss)}</small>
              </span>
              <b>{miss.points}</b>
              <Icon name="play" />
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}

function show(view: GameView, run: Run<Rain>, misses: readonly Miss[], first: Miss): Promise<void> {
  return tryToShow(async () =>
    (await import("./moments.tsx")).openMoments(view, run, misses, first)
  );
}
