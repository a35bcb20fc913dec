import type { VNode } from "preact";
import { CLUE_LEAD_TICKS } from "../../../rules/rain/list_words.ts";
import type { Rain, RainState } from "../../../rules/rain/state.ts";
import type { RunProps } from "../../play/game_view.ts";
import { useLive } from "../../play/hooks.ts";
import { useLoaded } from "../../ui/use_loaded.ts";

/** The word of the player's list that is falling now, until it has been spelled. */
function wordToSpell({ round, clock, flood }: RainState): string | undefined {
  const listWord = round.sky.listWords.findLast(({ from }) => clock >= from - CLUE_LEAD_TICKS);
  // In a storm a word counts once, so it is not asked for again.
  const isSpelled = round.words.some(({ word, at }) =>
    word === listWord?.word && (flood || at >= listWord.from)
  );
  return isSpelled ? undefined : listWord?.word;
}

export function ListClue({ run }: RunProps<Rain>): VNode {
  const word = useLive(run, wordToSpell);
  // Clues and speech are no part of a first visit's download.
  const Clue = useLoaded("clue", () => import("../../play/clue.tsx")).value?.Clue;
  return <p class="rain-clue" role="status">{word && Clue && <Clue run={run} word={word} />}</p>;
}
