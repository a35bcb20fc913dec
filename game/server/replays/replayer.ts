/** Reading and playing a replay that was sent. What is wrong with it is thrown as an `ApiError`. */
import { MAX_REPLAY_LENGTH } from "../../formats/api/archive.ts";
import { ApiError, type Reason } from "../../formats/api/protocol.ts";
import { FormatError } from "../../formats/format_error.ts";
import { parseReplay } from "../../formats/replay.ts";
import type { Edition } from "../../rules/lexicon.ts";
import { hasList } from "../../rules/list_settings.ts";
import { IllegalRunError, leadsTo, replayInSteps } from "../../rules/playback.ts";
import { withMarking, type WordResult } from "../../rules/report.ts";
import { bestWord, type ScoredWord, TICKS_PER_SECOND } from "../../rules/rules.ts";
import { editionOf, type Recording, type Session } from "../../rules/session.ts";
import type { Editions } from "../editions.ts";
import { tooLarge } from "../http/requests.ts";
import { Recent } from "../recent.ts";
import { Scheduler } from "./scheduler.ts";
import { digest } from "../secrets.ts";

const MAX_RANKED_HOURS = 2;
export const MAX_RANKED_TICKS = MAX_RANKED_HOURS * 60 * 60 * TICKS_PER_SECOND;

/** The recording in `text`, if it is small enough to play, without any text that players typed. */
export function readRecording(text: string): Recording {
  if (text.length > MAX_REPLAY_LENGTH) {
    throw tooLong("replay-length", MAX_REPLAY_LENGTH, "characters");
  }
  const recording = parse(text);
  const { setup, moves, ticks } = recording;
  const { rules } = setup;
  if (moves.length > rules.maxRankedMoves) {
    throw tooLong("replay-moves", rules.maxRankedMoves, "moves");
  }
  if (ticks > MAX_RANKED_TICKS) throw tooLong("replay-hours", MAX_RANKED_HOURS, "hours");
  const settings = rules.anonymize?.(setup.settings) ?? setup.settings;
  return { ...recording, setup: { ...setup, settings } };
}

function parse(text: string): Recording {
  try {
    return parseReplay(text);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const codes = { "newer": "unknown-version", "too-large": "too-large" } as const;
    const isBroken = error.problem === "damaged" || error.problem === "cut-short";
    throw new ApiError(isBroken ? "bad-replay" : codes[error.problem], `${error.message}.`);
  }
}

function tooLong(reason: Reason, max: number, unit: string): ApiError {
  return tooLarge(reason, max, `A ranked run can be up to ${max} ${unit} long.`);
}

/** What a legal replay shows, whatever its sender claims. */
export interface Verdict {
  readonly score: number;
  /** Those that scored and may be shown to others, and the best of them. */
  readonly words: readonly ScoredWord[];
  readonly best: ScoredWord | null;
  /** One for each entry of the run's list. */
  readonly marks: readonly WordResult[];
  readonly isOver: boolean;
  readonly isFinished: boolean;
  readonly rankable: boolean;
}

/** Ten levels of Rain take a hundredth of this. */
export const MAX_REPLAY_MS = 3000;

const REMEMBERED_VERDICTS = 2000;
const REMEMBERED_DEALS = 500;

/** So many runs in play are kept where they stand, if each has no more moves than this. */
const KEPT = { runs: 5000, moves: 1500 };

interface InPlay {
  readonly session: Session;
  /** The session goes on marking these. */
  readonly marks: readonly WordResult[];
}

/** Plays replays again without holding the server. A replay need not be over. */
export class Replayer {
  readonly #verdicts = new Recent<Promise<Verdict>>(REMEMBERED_VERDICTS);
  readonly #inPlay = new Recent<InPlay>(KEPT.runs);
  readonly #deals = new Recent<unknown>(REMEMBERED_DEALS);

  constructor(readonly editions: Editions, readonly scheduler = new Scheduler()) {}

  /**
   * The verdict on a run that has been sent as `text`. It is played once, however often it is sent,
   * and whether it is taken or refused. A run that is sent as it grows has an `id`, which names its
   * player and its setup, and only its new moves are played.
   */
  judge(recording: Recording, text: string, id = ""): Promise<Verdict> {
    const key = digest(`${id} ${text}`);
    const known = this.#verdicts.get(key);
    if (known) return known;
    const verdict = this.#play(recording, MAX_REPLAY_MS, id);
    this.#verdicts.set(key, verdict);
    verdict.catch((error) => {
      if (!(error instanceof ApiError) || error.code === "busy") this.#verdicts.delete(key);
    });
    return verdict;
  }

  /** The verdict on a run that has been stored. However long it is, it is played. */
  review(stored: Recording): Promise<Verdict> {
    return this.#play(stored, Infinity);
  }

  async #editionFor({ setup }: Recording, isInRoom: boolean): Promise<Edition> {
    const edition = await this.editions(editionOf(setup));
    const share = <T>(key: string, deal: () => T): T => {
      const name = `${setup.settings.language} ${setup.edition} ${key}`;
      const dealt = this.#deals.get(name) ?? deal();
      this.#deals.set(name, dealt);
      // A key is only ever used for one kind of deal.
      return dealt as T;
    };
    return isInRoom ? { ...edition, share } : edition;
  }

  async #play(run: Recording, maxMs: number, id = ""): Promise<Verdict> {
    const kept = this.#inPlay.get(id);
    this.#inPlay.delete(id);
    const from = kept && leadsTo(kept.session, run) ? kept : undefined;
    const { recording, seats: [marks = []] } = !from && hasList(run.setup.settings)
      ? withMarking(run)
      : { recording: run, seats: [from?.marks] };
    const start = from?.session ?? await this.#editionFor(run, id !== "");
    try {
      const session = await this.scheduler.run(replayInSteps(recording, start), maxMs);
      const mayGrow = id && session.pace !== "over" && run.moves.length <= KEPT.moves;
      if (mayGrow) this.#inPlay.set(id, { session, marks });
      return {
        ...verdictOn(session),
        marks: marks.map((mark) => ({ ...mark, typed: [...mark.typed] })),
      };
    } catch (error) {
      throw error instanceof IllegalRunError ? illegal(error.message) : error;
    }
  }
}

function verdictOn({ outcome, pace, isFinished, context }: Session): Omit<Verdict, "marks"> {
  const { clean, slurs, own } = context.lexicon;
  const { score, rankable } = outcome;
  const words = outcome.words.filter(({ word }) =>
    own?.has(word) || (clean.has(word) && !slurs.has(word))
  );
  const best = bestWord(words) ?? null;
  return { score, words, best, isOver: pace === "over", isFinished, rankable };
}

export function illegal(why: string): ApiError {
  return new ApiError("illegal", `This run breaks the rules. ${why}.`);
}
