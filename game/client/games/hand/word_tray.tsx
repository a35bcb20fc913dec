import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { isPhantom, shortageOf } from "../../../rules/hand/rack.ts";
import { sumOf } from "../../../rules/hand/score.ts";
import type { Hand, HandEvent } from "../../../rules/hand/state.ts";
import { refusalNow } from "../../../rules/hand/turn.ts";
import { SHORTEST_WORD, textOf } from "../../../rules/letters.ts";
import type { Lexicon } from "../../../rules/lexicon.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useEvents, useLive } from "../../play/hooks.ts";
import { Tray } from "../../play/hud/typing.tsx";
import type { Run } from "../../play/run.ts";
import { wordSpot } from "../../stage/tiles.ts";
import { zone } from "../../stage/zone.ts";
import { Icon, type IconName } from "../../ui/controls/icon.tsx";
import { noHintText, refusedText, shortageText, sumText } from "./wording.ts";

interface Status {
  readonly tone: "plain" | "good" | "bad";
  readonly icon?: IconName;
  readonly text: string;
}

/** The word being formed, and under it its score so far or what came of the last one. */
export function WordTray({ run }: RunProps<Hand>): VNode {
  const word = useLive(run, (state) => textOf(state.word));
  // An answer stays until the player's next move: there is no hurry here.
  const answer = useSignal<Status | undefined>(undefined);
  useEvents(run, (event) => answer.value = answerTo(event, run.session.context.lexicon));
  const status = answer.value ?? (word ? preview(run, word) : undefined);
  return (
    <div class={`hand-word ${status?.tone ?? "blank"}`}>
      <Tray run={run} word={word} invitation={invitation(run)} onTap={(x) => tapWord(run, x)} />
      <p class="hand-status">
        {status?.icon && <Icon name={status.icon} />} {status?.text}
      </p>
    </div>
  );
}

function answerTo(event: HandEvent, lexicon: Lexicon): Status | undefined {
  switch (event.type) {
    case "scored":
      return { tone: "good", icon: "star", text: `+${event.sum.points}` };
    case "refused":
      return { tone: "bad", icon: "cross", text: refusedText(event, lexicon) };
    case "no-hint":
      return { tone: "plain", text: noHintText() };
  }
}

function preview({ state, session }: Run<Hand>, word: string): Status {
  const shortage = shortageOf(textOf(state.rack), word);
  if (shortage) return { tone: "bad", icon: "cross", text: shortageText(shortage) };
  const text = sumText(sumOf(word, state.attempt.deal));
  const isWord = !refusalNow(state, session.context);
  return isWord ? { tone: "good", icon: "check", text } : { tone: "plain", text };
}

function invitation({ state }: Run<Hand>): string {
  const { shortest } = state.attempt.deal;
  if (state.rack.length < shortest) return t("Too few letters are left. Press Finish.");
  return shortest > SHORTEST_WORD
    ? t("Type or tap {shortest} letters or more", { shortest })
    : t("Type or tap letters");
}

/** A tap on a tile of the word puts it back. */
function tapWord(run: Run<Hand>, x: number): void {
  const tray = zone("word");
  const { word } = run.state;
  const index = word.findIndex((_, index) => {
    const spot = tray && wordSpot(tray, index, word.length);
    return spot && Math.abs(spot.x - x) < spot.size * 0.6;
  });
  const tile = word[index];
  if (tile && !isPhantom(tile)) run.act(tile.id);
  else if (index === word.length - 1) run.act("undo");
}
