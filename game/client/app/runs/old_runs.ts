/** Migrates runs from the old `game`, `outbox` and `dailies` saves into records. */
import { parseReplay } from "../../../formats/replay.ts";
import { OUTBOX } from "../../../formats/saves/boards.ts";
import { dailyId } from "../../../formats/saves/dailies.ts";
import type { Origin, SavedOrigin } from "../../../formats/saves/origin.ts";
import type { RunRecord } from "../../../formats/saves/runs.ts";
import { UNFINISHED_RUN } from "../../../formats/saves/unfinished_run.ts";
import { gameIdOf } from "../../../rules/games.ts";
import { editionOf } from "../../../rules/session.ts";
import { scores } from "../../features/boards/device_board.ts";
import { ownEntries } from "../../features/boards/own_entries.ts";
import { attemptAt, attempts } from "../../features/daily/attempts.ts";
import { GAMES } from "../../games/table.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { Stored } from "../../platform/storage/stored.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import { dailyDateOf } from "../../play/records/origin.ts";
import { summarise } from "../../play/records/recorder.ts";
import { records } from "../../play/records/records.ts";
import { replayAsync } from "../../play/replays/replaying.ts";

const unfinished = new Stored(UNFINISHED_RUN);
const outbox = new Stored(OUTBOX);

export async function adoptOldRuns(): Promise<void> {
  for (const { submission, needsName } of outbox.value) {
    const origin: Origin = "daily" in submission
      ? { kind: "daily", date: submission.daily }
      : { kind: "server", ticket: submission.ticket, fetchedAt: 0 };
    const fields = { stage: needsName ? "ended" : "named", name: submission.name } as const;
    if (!await adopt(submission.replay, origin, fields)) continue;
    outbox.update((runs) => runs.filter((run) => run.submission.replay !== submission.replay));
  }

  for (const { game, date, replay, result } of attempts.value.filter(({ replay }) => replay)) {
    const isEntered = ownEntries.value.some((entry) => entry.game === game && entry.daily === date);
    const fields = { stage: result ? "ended" : "playing" } as const;
    if (!isEntered && !await adopt(replay, { kind: "daily", date }, fields)) continue;
    attempts.update((all) =>
      all.map((old) => old.replay === replay ? { ...old, replay: "" } : old)
    );
  }

  const left = unfinished.value;
  // Its holder says that its tab was closed on it, so that the visit begins with it.
  const fields = { stage: "playing", holder: "closed" } as const;
  if (left && await adopt(left.replay, left.origin, fields)) unfinished.update(() => null);
}

/** Returns false if the run cannot be read or saved now. It then stays where it is. */
async function adopt(
  text: string,
  origin: SavedOrigin,
  fields: Pick<RunRecord, "stage"> & Partial<RunRecord>,
): Promise<boolean> {
  try {
    const recording = parseReplay(text);
    const session = await replayAsync(recording, await loadEdition(editionOf(recording.setup)));
    const summary = summarise(session, GAMES[gameIdOf(recording.setup.rules)]);
    const { game, score, bestWord } = summary;
    const date = dailyDateOf({ origin });
    const isPlaying = fields.stage === "playing";
    const isPractice = date && isPlaying && attemptAt({ game, date })?.result;
    // An ended run takes the id of its entry on the device's board, so that a name reaches both.
    const entry = scores.value.findLast((entry) =>
      !isPlaying && entry.game === game && entry.score === score && entry.bestWord === bestWord
    );
    const id = date && !isPractice ? dailyId({ game, date }) : `${game} ${recording.setup.seed}`;
    if (entry) scores.update((all) => all.map((old) => old.id === entry.id ? { ...old, id } : old));
    const { name, difficulty } = preferences.value;
    const isSaved = records.adopt({
      ...summary,
      id,
      origin: isPractice ? { kind: "practice", date } : origin,
      holder: "",
      at: entry?.at ?? Date.now(),
      name: entry?.name ?? name,
      preferredDifficulty: difficulty,
      ...fields,
    });
    records.emit({
      type: "scored",
      language: recording.setup.settings.language,
      words: [...session.outcome.words],
    });
    if (fields.stage === "named") records.rename(id, fields.name ?? name);
    return isSaved;
  } catch {
    return false;
  }
}
