/**
 * One player's side of a duel. Words are played on the device at once, saved, and then sent as the
 * whole list so far, so any request can be lost or repeated. Where the two differ, the server wins.
 */
import { batch, signal } from "@preact/signals";
import { duelSetup, playsByHand, sessionAfter } from "../../../formats/api/duel_plays.ts";
import { type DuelView, type SideView, takesPlays } from "../../../formats/api/duels.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import type { DuelSeat } from "../../../formats/saves/duels.ts";
import type { Round } from "../../../players/hand/match.ts";
import { type Attempt, firstAttempts, type Hand } from "../../../rules/hand/state.ts";
import type { Edition } from "../../../rules/lexicon.ts";
import { editionOf, type Session, type Setup } from "../../../rules/session.ts";
import { GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { call, isFinal } from "../../platform/network/http.ts";
import { Poller, untilAnswered } from "../../platform/network/polling.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import { reportWords } from "../../play/records/recorder.ts";
import { records } from "../../play/records/records.ts";
import { Run } from "../../play/run.ts";
import { needsNewerText } from "../../ui/meeting/wording.ts";
import { sendLateNews } from "./late_news.ts";
import { forgetSeat, keepSeat, owesNews } from "./seats.ts";

/** How long the page goes on asking with no news and no touch: in a match, and for a rematch. */
const PATIENCE_MS = { playing: 10 * 60_000, over: 2 * 60_000 };

export class Connection {
  readonly view = signal<DuelView | undefined>(undefined);
  /** The player's own hands, once both players are there. */
  readonly run = signal<Run<Hand> | undefined>(undefined);
  /** The hands that both have finished: the player's words, then the rival's. */
  readonly rounds = signal<readonly Round[]>([]);
  /** Why the duel cannot go on. */
  readonly failure = signal<string | undefined>(undefined);
  readonly poller = new Poller({
    ask: (atOnce) => this.#ask(`?after=${atOnce ? 0 : this.view.peek()?.revision}`),
    patienceMs: () => this.view.peek()?.result ? PATIENCE_MS.over : PATIENCE_MS.playing,
    onFailure: (error) => this.#fail(error),
  });
  #seat: DuelSeat;
  #isClosed = false;
  #isSending = false;

  constructor(seat: DuelSeat) {
    this.#seat = seat;
  }

  close(): void {
    this.poller.stop();
    if (!this.#isClosed && owesNews(this.#seat)) void sendLateNews(this.#seat);
    this.#isClosed = true;
  }

  askRematch(): void {
    const body = { match: this.#seat.match };
    void this.#tell(() => this.#ask("/rematch", body));
  }

  endStalled(): void {
    const body = { match: this.#seat.match };
    void this.#tell(() => this.#ask("/end", body));
  }

  /** The seat is kept, so that the link can still show the result. */
  leave(): void {
    if (!this.view.peek()?.you.left) this.#save({ isLeaving: true });
    this.close();
  }

  /** Whether the device has plays that count, and that the server has yet to hear of. */
  hasUnsent(): boolean {
    const view = this.view.peek();
    return view !== undefined && takesPlays(view) &&
      this.#seat.plays.length > view.you.plays.length;
  }

  async #tell(request: () => Promise<void>): Promise<void> {
    try {
      await untilAnswered(() => this.#isClosed ? Promise.resolve() : request());
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.poller.stop();
    if (isFinal(error)) forgetSeat(this.#seat);
    this.failure.value = isFinal(error) ? error.message : needsNewerText();
  }

  async #ask(path: string, body?: object): Promise<void> {
    const { code, token } = this.#seat;
    try {
      const view = await call<DuelView>(`duels/${code}${path}`, { body, token });
      const setup = view.dealing && duelSetup(view.dealing, view.terms);
      const table = setup && { setup, edition: await loadEdition(editionOf(setup)) };
      if (!this.#isClosed) batch(() => this.#receive(view, table));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "out-of-step")) throw error;
      await this.#ask("");
    }
  }

  #receive(view: DuelView, table: { setup: Setup<Hand>; edition: Edition } | null): void {
    const known = this.view.peek()?.revision ?? 0;
    if (view.revision < known) return;
    if (view.revision > known) this.poller.touch();
    const { match, you, rival, result } = view;
    const isCalledOff = rival ? !result && [you, rival].some(hasLeftUnplayed) : you.left;
    if (isCalledOff) return this.#fail(new ApiError("expired", t("This duel was called off.")));
    // After a result, only a rematch is news.
    if (result && (you.left || rival?.left)) this.poller.stop();
    const agrees = match === this.#seat.match &&
      you.plays.every((play, index) => play === this.#seat.plays[index]);
    if (!agrees) this.#save({ match, plays: [...you.plays] });
    if (table) {
      const { setup, edition } = table;
      if (!agrees || !this.run.peek()) this.#play(sessionAfter(setup, this.#seat.plays, edition));
      const isNews = !agrees || bothFinished(view) !== this.rounds.peek().length;
      if (isNews) this.rounds.value = roundsOf(view, setup, edition);
    }
    this.view.value = view;
    if (this.#seat.isUnsent && !this.hasUnsent()) this.#save({ isUnsent: false });
    void this.#send();
  }

  #play(session: Session<Hand>): void {
    this.run.value = new Run(session);
    reportWords(records, session, GAMES.hand);
    session.events.listen(({ type }) => {
      if (type !== "scored" && type !== "finished") return;
      this.#save({ plays: playsByHand(session.state).flat(), isUnsent: true });
      void this.#send();
    });
  }

  #save(changes: Partial<DuelSeat>): void {
    this.#seat = { ...this.#seat, ...changes };
    keepSeat(this.#seat);
  }

  async #send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    while (!this.#isClosed && this.hasUnsent()) {
      await this.#tell(() => {
        const { match, plays } = this.#seat;
        return this.#ask("/plays", { match, plays });
      });
    }
    this.#isSending = false;
  }
}

function hasLeftUnplayed({ left, waiting }: SideView): boolean {
  return left && waiting;
}

function bothFinished({ you, rival }: DuelView): number {
  return Math.min(you.progress.finished, rival?.progress.finished ?? 0);
}

function roundsOf(view: DuelView, setup: Setup<Hand>, edition: Edition): Round[] {
  const attemptsOf = (side: SideView | null): Attempt[] =>
    firstAttempts(sessionAfter(setup, side?.plays ?? [], edition).state);
  const theirs = attemptsOf(view.rival);
  return attemptsOf(view.you).slice(0, bothFinished(view))
    .map((own, hand) => ({ deal: own.deal, plays: [own, ...theirs.slice(hand, hand + 1)] }));
}
