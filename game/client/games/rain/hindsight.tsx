import type { VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import type { Miss } from "../../../players/rain/hindsight/mod.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { ShownView } from "../../play/hud/playfield.tsx";
import { records } from "../../play/records/records.ts";
import { tryToShow } from "../../play/replays/viewer_error.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { clockText } from "../../ui/wording.ts";
import { TileText } from "../../ui/words/tile_text.tsx";
import { insteadText, missText } from "./events.ts";

interface HindsightProps extends RunProps<Rain> {
  readonly misses: readonly Miss[];
}

/** What the level had to offer. Choosing a word shows the moment when it was in the sky. */
export function HindsightPanel({ run, misses }: HindsightProps): VNode {
  const { round } = run.state;
  // After the frame is drawn, since a thick book takes a while to save.
  useEffect(() => {
    records.emit({ type: "missed", language: run.settings.language, words: [...misses] });
  }, [round]);
  const view = useContext(ShownView);
  const show = (miss: Miss) =>
    tryToShow(async () =>
      view && (await import("./moments.tsx")).openMoments(view, run, misses, miss)
    );
  return (
    <section class="hindsight" aria-label={t("Hindsight")}>
      <h2>{t("Hindsight")}</h2>
      <Timeline run={run} misses={misses} />
      <p class="hint">
        {misses.length > 0
          ? t("Choose a word to see it in the sky.")
          : t("Nothing much better went by. Well caught!")}
      </p>
      <ol aria-label={t("Missed words")}>
        {misses.map((miss, place) => (
          <li key={miss.word} style={{ "--place": place }}>
            <button type="button" aria-label={missText(miss)} onClick={() => show(miss)}>
              <span class="when">{clockText(miss.tick)}</span>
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

/** The level from left to right: a bar for each word played, and a star for each one missed. */
function Timeline({ run, misses }: HindsightProps): VNode {
  const { clock: ticks, round: { words } } = run.state;
  const most = Math.max(1, ...[...words, ...misses].map(({ points }) => points));
  const place = (clock: number, points: number) => ({
    "--when": clock / ticks,
    "--worth": points / most,
  });
  const label = t(
    "Timeline: {played, plural, one {# word} other {# words}} played, {missed} missed",
    { played: words.length, missed: misses.length },
  );
  return (
    <div class="timeline" role="img" aria-label={label}>
      {words.map(({ at, points }, index) => (
        <span key={index} class="played" style={place(at, points)} />
      ))}
      {misses.map(({ word, clock, points }) => (
        <span key={word} class="missed" style={place(clock, points)}>
          <Icon name="star" />
        </span>
      ))}
    </div>
  );
}
