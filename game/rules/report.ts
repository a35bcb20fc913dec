/** What became of each word of a list in one run. The page and the server both mark it here. */
import { isTryAt } from "./compare.ts";
import { entriesOf } from "./list_settings.ts";
import type { Action, Answer, Context, Game, Help, Question, Rules } from "./rules.ts";
import type { Recording, Session } from "./session.ts";
import type { Settings } from "./settings.ts";
import { lettersOf } from "./spelling_list.ts";

export const MARKS = ["spelled", "helped", "misspelled", "missed", "not-asked"] as const;
export type Mark = typeof MARKS[number];

export interface WordResult {
  /** As the list has it. */
  readonly text: string;
  /** The first try decides: a word that was wrong and later right is `misspelled`. */
  mark: Mark;
  /** The different wrong tries, in order; or the one that was right only as it was `relaxed`. */
  readonly typed: string[];
  /** Whether a misspelled word was right in the end. */
  corrected: boolean;
  /** The help that came before the first try. With any of the three, a right one is `helped`. */
  shown: boolean;
  hinted: boolean;
  tiles: boolean;
  /** Whether it was right only because accents or capitals were ignored. */
  relaxed: boolean;
  /** Whether the game dealt plain tiles, so that accents, apostrophes and capitals went unchecked. */
  readonly lettersOnly: boolean;
}

export interface Report<G extends Game = Game> {
  /** As the replay left it. */
  readonly session: Session<G>;
  /** For each player who had a turn, a result for each entry, in the list's order. */
  readonly seats: readonly (readonly WordResult[])[];
}

const MAX_TYPED = 5;

/** Whether a word was asked, and not spelled unaided. */
export function needsPractice(mark: Mark): boolean {
  return mark !== "spelled" && mark !== "not-asked";
}

/** One player's results so far. */
class Sheet {
  readonly results: WordResult[];
  /** By the word as the game asks for it. */
  readonly #byWord = new Map<string, WordResult[]>();

  constructor(settings: Settings, lettersOnly: boolean) {
    this.results = entriesOf(settings).map(({ text }) => {
      const result: WordResult = {
        text,
        mark: "not-asked",
        typed: [],
        corrected: false,
        shown: false,
        hinted: false,
        tiles: false,
        relaxed: false,
        lettersOnly,
      };
      const word = lettersOnly ? lettersOf(settings.language, text) : text;
      const twins = this.#byWord.get(word) ?? [];
      twins.push(result);
      this.#byWord.set(word, twins);
      return result;
    });
  }

  help({ kind, word }: Help): void {
    for (const result of this.#byWord.get(word) ?? []) {
      if (!isAnswered(result)) result[kind] = true;
    }
  }

  answer(answer: Answer, question: Question | undefined): void {
    const { typed, accepted } = answer;
    if (accepted) {
      for (const result of this.#find(typed, question)) noteRight(result, answer);
    } else if (question && typed !== question.word) {
      // Where any word scores, a refusal may have nothing to do with the question.
      if (question.entry === undefined && !isTryAt(typed, question.word)) return;
      for (const result of this.#find(question.word, question)) noteWrong(result, typed);
    }
  }

  /** Notes that the chance to answer has passed. */
  close(question: Question): void {
    for (const result of this.#find(question.word, question)) {
      if (result.mark === "not-asked") result.mark = "missed";
    }
  }

  #find(word: string, question: Question | undefined): readonly WordResult[] {
    if (question?.entry === undefined) return this.#byWord.get(word) ?? [];
    return this.results.slice(question.entry, question.entry + 1);
  }
}

function noteRight(result: WordResult, { typed, relaxed = false }: Answer): void {
  if (result.mark === "misspelled") result.corrected = true;
  if (isAnswered(result)) return;
  result.mark = result.shown || result.hinted || result.tiles ? "helped" : "spelled";
  result.relaxed = relaxed;
  if (relaxed) result.typed.push(typed);
}

function noteWrong(result: WordResult, typed: string): void {
  if (!isAnswered(result)) result.mark = "misspelled";
  const isNew = !result.typed.includes(typed) && result.typed.length < MAX_TYPED;
  if (result.mark === "misspelled" && isNew) result.typed.push(typed);
}

function isAnswered({ mark }: WordResult): boolean {
  return mark !== "not-asked" && mark !== "missed";
}

/**
 * A copy of `recording` that fills in `seats` as it is played again, at whatever pace. A word that
 * was still being asked when it stopped, with no try made, was not asked.
 */
export function withMarking<G extends Game>(
  recording: Recording<G>,
): { readonly recording: Recording<G>; readonly seats: Report["seats"] } {
  const { setup, setup: { rules, rules: { quiz } } } = recording;
  const sheets: Sheet[] = [];
  const seats: WordResult[][] = [];
  function sheetAt(seat: number): Sheet {
    const sheet = sheets[seat] ??= new Sheet(setup.settings, !quiz?.isWritten);
    seats[seat] = sheet.results;
    return sheet;
  }
  sheetAt(0);

  /** Takes an action or else a tick, and marks it on the sheet of the player whose turn it is. */
  function step(state: G["state"], context: Context<G>, action?: Action<G>): boolean {
    const sheet = sheetAt(quiz?.seat?.(state) ?? 0);
    const question = quiz?.question?.(state);
    for (const help of quiz?.help?.(state) ?? []) {
      // Two who share a screen both see a word that is shown on it.
      for (const other of help.kind === "shown" ? sheets : [sheet]) other.help(help);
    }
    function emit(event: G["event"]): void {
      const answer = quiz?.answer(event, action);
      if (answer) sheet.answer(answer, question);
      context.emit(event);
    }
    if (action === undefined) rules.tick(state, { ...context, emit });
    const isTaken = action !== undefined && rules.act(state, action, { ...context, emit });
    const next = quiz?.question?.(state);
    if (question && (question.word !== next?.word || question.entry !== next.entry)) {
      sheet.close(question);
    }
    return isTaken;
  }
  const act: Rules<G>["act"] = (state, action, context) => step(state, context, action);
  const marking = quiz ? { ...rules, act, tick: step } : rules;
  return { recording: { ...recording, setup: { ...setup, rules: marking } }, seats };
}
