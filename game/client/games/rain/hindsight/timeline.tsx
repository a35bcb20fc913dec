import type { VNode } from "preact";
import type { Miss } from "../../../../players/rain/hindsight/mod.ts";
import type { Round } from "../../../../rules/rain/state.ts";
import { Icon } from "../../../ui/icon.tsx";
import { plural } from "../../../ui/wording.ts";

interface TimelineProps {
  readonly round: Round;
  readonly misses: readonly Miss[];
}

/** The level from left to right: a bar for each word played, and a star for each one missed. */
export function Timeline({ round: { words, plan }, misses }: TimelineProps): VNode {
  const most = Math.max(1, ...[...words, ...misses].map(({ points }) => points));
  const place = (clock: number, points: number) => ({
    "--when": clock / plan.ticks,
    "--worth": points / most,
  });
  const label = `Timeline: ${plural(words.length, "word")} played, ${misses.length} missed`;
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
