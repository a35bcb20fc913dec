/** What becomes of a run that is sent: it is entered, it was already, or it is refused. */
import { ApiError } from "../../formats/api/protocol.ts";
import type { BoardEntry, BoardName, Receipt, Submission } from "../../formats/api/scores.ts";
import { digest, type Keyring } from "../secrets.ts";
import type { Services } from "../services.ts";
import { storedSize } from "../storage/store.ts";
import { type Boards, writesFor } from "./boards.ts";
import { couldBeShared, isCopy } from "./copies.ts";
import { boardsOf, variantOf } from "./keys.ts";
import { type ClaimedRun, judge, readSubmission } from "./referee.ts";

/** No two people make the same replay of more characters than this, however slowly they play. */
const MAX_SHARED_LENGTH = 400;

/** Shows a daily's words and replays, to one who has entered it. */
export function passFor(keyring: Keyring, board: BoardName): string {
  return keyring.sign(`daily.${variantOf(board)}.${board.date}`);
}

export class Submissions {
  constructor(readonly services: Services, readonly boards: Boards) {}

  async submit(
    submission: Submission,
    address: string,
  ): Promise<{ receipt: Receipt; isNew: boolean }> {
    const run = await readSubmission(submission, this.services);
    // A run that is on the boards is told its place, even after its deadline.
    const found = await this.#find(run);
    if (typeof found !== "string") return { receipt: await this.#receipt(found), isNew: false };

    const entry = await judge(run, found, this.services);
    const record = { ...entry, replay: run.replay };
    const bytes = storedSize(writesFor(record));
    this.services.limiter.check("bytes", address, bytes);
    const daily = boardsOf(entry).find(({ period }) => period === "daily");
    if (daily && await isCopy(this.boards, daily, record)) {
      const message = "This run is a copy of one that is on the board already.";
      throw new ApiError("already-entered", message, { reason: "copy" });
    }
    const result = await this.boards.enter(record);
    // Another request has taken the id since it was looked up, so this time it is found.
    if (result === "taken") return await this.submit(submission, address);
    if (result === "entered") this.services.limiter.count("bytes", address, bytes);
    return { receipt: await this.#receipt(entry), isNew: true };
  }

  /** The entry that `run` already is, or else the id for it. Throws if it can have none. */
  async #find(run: ClaimedRun): Promise<BoardEntry | string> {
    const { ticketId, name, endedAt, replay, recording } = run;
    let id = ticketId ?? idOf(replay);
    let entry = await this.boards.entry(id);
    // A daily is known by its moves. Where two people could make the same ones, it is known by when
    // it ended too. The name is a last resort, as a run may be sent again under another.
    const isShared = !ticketId && replay.length <= MAX_SHARED_LENGTH && couldBeShared(recording);
    if (isShared && entry?.name !== name) {
      id = idOf(`${replay} ${endedAt ?? name}`);
      entry = await this.boards.entry(id);
    }
    if (entry === undefined) return id;
    if (entry === null) throw enteredAlready("removed");
    if (ticketId && await this.boards.replay(id) !== replay) throw enteredAlready("other-run");
    if (entry.name === name) return entry;
    throw enteredAlready("other-name", await this.#receipt(entry));
  }

  async #receipt(entry: BoardEntry): Promise<Receipt> {
    const boards = boardsOf(entry);
    const places = await Promise.all(
      boards.map(async (board) => [board.period, await this.boards.placeOf(board, entry)]),
    );
    const daily = boards.find(({ period }) => period === "daily");
    const pass = daily && passFor(this.services.keyring, daily);
    return { entry, places: Object.fromEntries(places), pass };
  }
}

function idOf(text: string): string {
  return digest(text).slice(0, 24);
}

function enteredAlready(
  reason: "removed" | "other-run" | "other-name",
  receipt?: Receipt,
): ApiError {
  return new ApiError("already-entered", "This run has been entered already.", { reason, receipt });
}
