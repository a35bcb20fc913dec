import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { spell } from "../../../rules/letters.ts";
import { wordStatus } from "../../../rules/lexicon.ts";
import type { Rain } from "../../../rules/rain/state.ts";
import { pointsFor } from "../../../rules/rain/word.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useEvents, useLive } from "../../play/hooks.ts";
import { Icon } from "../../ui/icon.tsx";
import { Value } from "../../ui/value.tsx";
import { plural, refusalText } from "../../ui/wording.ts";
import { BIG_WORD_POINTS } from "./sounds.ts";

const STATUS = {
  "word": { icon: "check", text: "A word" },
  "prefix": { icon: "more", text: "Keep going" },
  "dead-end": { icon: "cross", text: "Dead end" },
} as const;

interface Splash {
  readonly key: number;
  readonly kind: "points" | "points big" | "refusal" | "cue";
  readonly text: string;
}

/** The word being formed, with how it stands and what came of the last one. */
export function WordTray({ run }: RunProps<Rain>): VNode {
  const { lexicon } = run.session.context;
  const word = useLive(run, (state) => spell(state.word));
  const status = useLive(
    run,
    ({ word, round }) => wordStatus(lexicon, spell(word), round.plan.shortestWord),
  );
  const splash = useSignal<Splash | undefined>(undefined);
  useEvents(run, (event) => {
    const show = (kind: Splash["kind"], text: string) => {
      splash.value = { key: (splash.value?.key ?? 0) + 1, kind, text };
    };
    if (event.type === "scored") {
      show(event.points >= BIG_WORD_POINTS ? "points big" : "points", `+${event.points}`);
    } else if (event.type === "refused") show("refusal", refusalText(event));
    else if (event.type === "no-tile") show("cue", `No ${event.letter.toUpperCase()}`);
  });
  return (
    <div class={`rain-word ${word ? status : "blank"}-status`}>
      <div class="rain-tray" data-zone="word">
        <Value class="unseen" label="Word">{word.toUpperCase()}</Value>
        {!word && run.isLive && <span aria-hidden="true">Type or tap letters</span>}
      </div>
      <p class="rain-status">
        {word && (
          <>
            <Icon name={STATUS[status].icon} /> {STATUS[status].text} ·{" "}
            {plural(pointsFor(word, run.session.context), "point")}
          </>
        )}
      </p>
      {splash.value && (
        <p
          key={splash.value.key}
          class={`rain-splash ${splash.value.kind}`}
          aria-hidden="true"
          onAnimationEnd={() => splash.value = undefined}
        >
          {splash.value.text}
        </p>
      )}
    </div>
  );
}
