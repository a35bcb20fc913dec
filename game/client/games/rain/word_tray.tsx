import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { textOf } from "../../../rules/letters.ts";
import { wordStatus } from "../../../rules/lexicon.ts";
import { boostFor, LONG_WORD } from "../../../rules/rain/flood.ts";
import type { Rain, RainState } from "../../../rules/rain/state.ts";
import { pointsFor, readingsOf, refusalNow, wordInTray } from "../../../rules/rain/word.ts";
import type { Context } from "../../../rules/rules.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useEvents, useLive } from "../../play/hooks.ts";
import { Tray } from "../../play/hud/typing.tsx";
import { Icon } from "../../ui/controls/icon.tsx";
import { pointsText, refusalText } from "../../ui/wording.ts";
import { BIG_WORD_POINTS, wordFullText } from "./events.ts";

const STATUS = {
  "word": { icon: "check", text: () => t("A word") },
  "prefix": { icon: "more", text: () => t("Keep going") },
  "played": { icon: "again", text: () => t("Already played") },
  "dead-end": { icon: "cross", text: () => t("Dead end") },
} as const;

function statusOf(state: RainState, context: Context<Rain>): keyof typeof STATUS {
  const refusal = refusalNow(state, wordInTray(state, context), context);
  if (!refusal) return "word";
  if (refusal === "already-played") return "played";
  const canGrow = readingsOf(state, context)
    .some((text) =>
      wordStatus(context.lexicon, text, state.round.plan.shortestWord) !== "dead-end"
    );
  return canGrow ? "prefix" : "dead-end";
}

interface Splash {
  readonly key: number;
  readonly kind: "points" | "points big" | "refused" | "cue";
  readonly text: string;
}

/** The word being formed, with how it stands and what came of the last one. */
export function WordTray({ run }: RunProps<Rain>): VNode {
  const { context } = run.session;
  const word = useLive(run, (state) => textOf(state.word));
  // A word is judged afresh only when its tiles or the boost change, not on every frame.
  const boost = useLive(run, (state) => boostFor(state, state.word));
  const status = statusOf(run.state, context);
  const points = boost * pointsFor(wordInTray(run.state, context), context);
  const splash = useSignal<Splash | undefined>(undefined);
  useEvents(run, (event) => {
    const show = (kind: Splash["kind"], text: string) => {
      splash.value = { key: (splash.value?.key ?? 0) + 1, kind, text };
    };
    if (event.type === "scored") {
      const isBig = run.state.flood
        ? event.word.length >= LONG_WORD
        : event.points >= BIG_WORD_POINTS;
      show(isBig ? "points big" : "points", `+${event.points}`);
    } else if (event.type === "refused") show("refused", refusalText(event, context.lexicon));
    else if (event.type === "no-tile") {
      show("cue", t("No {letter}", { letter: event.letter.toUpperCase() }));
    } else if (event.type === "word-full") show("refused", wordFullText(event));
  });
  return (
    <div class={`rain-word ${word ? status : "blank"}-status`}>
      <Tray run={run} word={word} invitation={t("Type or tap letters")} />
      <p class="rain-status">
        {word && (
          <>
            <Icon name={STATUS[status].icon} /> {STATUS[status].text()} · {pointsText(points)}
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
