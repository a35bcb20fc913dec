import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { textOf } from "../../../rules/letters.ts";
import { wordStatus } from "../../../rules/lexicon.ts";
import { boostFor, LONG_WORD } from "../../../rules/rain/flood.ts";
import type { Rain, RainEvent } from "../../../rules/rain/state.ts";
import { pointsFor, readingsOf, refusalNow, wordInTray } from "../../../rules/rain/word.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useEvents, useLive } from "../../play/hooks.ts";
import { Tray, type WordStatus } from "../../play/hud/typing.tsx";
import type { Run } from "../../play/run.ts";
import { pointsText, refusalText } from "../../ui/wording.ts";
import { BIG_WORD_POINTS, wordFullText } from "./events.ts";

function statusOf({ state, session: { context } }: Run<Rain>, boost: number): WordStatus {
  const word = wordInTray(state, context);
  const refusal = refusalNow(state, word, context);
  const says = (text: string) => `${text} · ${pointsText(boost * pointsFor(word, context))}`;
  if (!refusal) return { tone: "good", icon: "check", text: says(t("A word")) };
  if (refusal === "already-played") {
    return { tone: "bad", icon: "again", text: says(t("Already played")) };
  }
  const isDeadEnd = (text: string) =>
    wordStatus(context.lexicon, text, state.round.plan.shortestWord) === "dead-end";
  return readingsOf(state, context).every(isDeadEnd)
    ? { tone: "bad", icon: "cross", text: says(t("Dead end")) }
    : { tone: "plain", icon: "more", text: says(t("Keep going")) };
}

/** What shows for a moment under the word. */
interface Splash {
  readonly kind: "points" | "points big" | "refused" | "cue";
  readonly text: string;
}

function splashOf(event: RainEvent, { state, session }: Run<Rain>): Splash | undefined {
  switch (event.type) {
    case "scored": {
      const isBig = state.flood ? event.word.length >= LONG_WORD : event.points >= BIG_WORD_POINTS;
      return { kind: isBig ? "points big" : "points", text: `+${event.points}` };
    }
    case "refused":
      return { kind: "refused", text: refusalText(event, session.context.lexicon) };
    case "word-full":
      return { kind: "refused", text: wordFullText(event) };
    case "no-tile":
      return { kind: "cue", text: t("No {letter}", { letter: event.letter.toUpperCase() }) };
  }
}

export interface FieldProps extends RunProps<Rain> {
  readonly isLesson?: boolean;
}

/** The word being formed, with how it stands and what came of the last one. */
export function WordTray({ run, isLesson }: FieldProps): VNode {
  const word = useLive(run, (state) => textOf(state.word));
  // A word is judged afresh only when its tiles or the boost change, not on every frame.
  const boost = useLive(run, (state) => boostFor(state, state.word));
  const standing = word ? statusOf(run, boost) : undefined;
  // A lesson's few tiles may not finish what has been begun, so only its advice says to keep going.
  const status = isLesson && standing?.tone === "plain" ? undefined : standing;
  const splash = useSignal<Splash & { readonly key: number }>();
  useEvents(run, (event) => {
    const shown = splashOf(event, run);
    if (shown) splash.value = { ...shown, key: (splash.value?.key ?? 0) + 1 };
  });
  return (
    <Tray run={run} name="rain" word={word} invitation={t("Type or tap letters")} status={status}>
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
    </Tray>
  );
}
