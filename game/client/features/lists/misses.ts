import { parseReplay } from "../../../formats/replay.ts";
import { isDealable } from "../../../rules/list_settings.ts";
import { lettersOf } from "../../../rules/spelling_list.ts";
import type { Records } from "../../play/records/records.ts";
import { reportAsync } from "../../play/replays/replaying.ts";

/** Tells the word book of the words that a run asked for and did not get unaided. */
export async function reportMisses(records: Records, replay: string): Promise<void> {
  const recording = parseReplay(replay);
  const { language } = recording.setup.settings;
  const words = (await reportAsync(recording)).seats.flat()
    .filter(({ mark }) => mark !== "spelled" && mark !== "not-asked")
    .map(({ text }) => ({ word: lettersOf(language, text), points: 0 }))
    // The word book practises its words in Hand.
    .filter(({ word }) => isDealable(word));
  if (words.length > 0) records.emit({ type: "missed", language, words });
}
