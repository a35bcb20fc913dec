import type { VNode } from "preact";
import type { Miss } from "../../../players/rain/hindsight/mod.ts";
import type { PlayedWord } from "../../../rules/rain/state.ts";
import { t } from "../../platform/messages.ts";
import { Icon } from "../../ui/controls/icon.tsx";

interface TimelineProps {
  /** How long the level lasted. */
  readonly ticks: number;
  readonly words: readonly PlayedWord[];
  readonly misses: readonly Miss[];
}

/** The level from left to right: a bar for each word played, and a star for each one missed. */
export function Timeline({ ticks, words, misses }: TimelineProps): VNode {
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
