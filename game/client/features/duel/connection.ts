/**
 * One player's side of a duel. Words are played on the device at once, saved, and then sent as the
 * whole list so far, so any request can be lost or repeated. Where the two differ, the server wins.
 */
import { batch, signal } from "@preact/signals";
import { duelSetup, playsByHand, sessionAfter } from "../../../formats/api/duel_plays.ts";
import type { DuelView, SideView } from "../../../formats/api/duels.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { FormatError } from "../../../formats/format_error.ts";
import type { DuelSeat } from "../../../formats/saves/online.ts";
import type { Round } from "../../../players/hand/match.ts";
import { type Attempt, firstAttempts, type Hand } from "../../../rules/hand/state.ts";
import type { Edition } from "../../../rules/lexicon.ts";
import { editionOf, type Session, type Setup } from "../../../rules/session.ts";
import { GAMES } from "../../games/table.ts";
import { loadEdition } from "../../platform/edition.ts";
import { call, isFinal } from "../../platform/http.ts";
import { reportWords } from "../../play/recorder.ts";
import { records } from "../../play/records.ts";
import { Run } from "../../play/run.ts";
import { forgetSeat, keepSeat } from "./seats.ts";

const RETRY_MS = 1000;

export class Connection {
  readonly view = signal<DuelView | undefined>(undefined);
  /** The player's own hands, once both players are there. */
  readonly run = signal<Run<Hand> | undefined>(undefined);
  /** The hands that both have finished: the player's words, then the rival's. */
  readonly rounds = signal<readonly Round[]>([]);
  readonly isInTouch = signal(true);
  /** Why the duel cannot go on. */
  readonly failure = signal<string | undefined>(undefined);
  #seat: DuelSeat;
  #isClosed = false;
  #isSending = false;

  constructor(seat: DuelSeat) {
    this.#seat = seat;
  }

  /** Asks for news until closed. Asking is also what shows the rival that this player is here. */
  async follow(): Promise<void> {
    while (!this.#isClosed) {
      // After a gap, ask for an answer at once rather than for the next change.
      const after = this.isInTouch.peek() ? this.view.peek()?.revision ?? 0 : 0;
      await this.#ask(`?after=${after}`);
    }
  }

  close(): void {
    this.#isClosed = true;
  }

  async askRematch(): Promise<void> {
    const { match } = this.#seat;
    while (!this.#isClosed && !await this.#ask("/rematch", { match }));
  }

  /** If the server does not hear of this, the player forfeits by silence instead. */
  async leave(): Promise<void> {
    const { match, plays } = this.#seat;
    const hasUnsent = this.#hasUnsent();
    this.close();
    forgetSeat(this.#seat);
    if (hasUnsent) await this.#ask("/plays", { match, plays });
    await this.#ask("/leave", {});
  }

  /** Says whether the server has answered. If not, it has waited long enough to ask again. */
  async #ask(path: string, body?: object): Promise<boolean> {
    const { code, token } = this.#seat;
    try {
      const view = await call<DuelView>(`duels/${code}${path}`, { body, token });
      const setup = view.dealing && duelSetup(view.dealing, view.terms);
      const table = setup && { setup, edition: await loadEdition(editionOf(setup)) };
      if (!this.#isClosed) batch(() => this.#receive(view, table));
    } catch (error) {
      if (error instanceof ApiError && error.code === "out-of-step") {
        await this.#ask("");
      } else if (isFinal(error) || error instanceof FormatError) {
        if (isFinal(error)) forgetSeat(this.#seat);
        this.failure.value = error.message;
        this.close();
      } else {
        this.isInTouch.value = false;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return false;
      }
    }
    return true;
  }

  #receive(view: DuelView, table: { setup: Setup<Hand>; edition: Edition } | null): void {
    this.isInTouch.value = true;
    if (view.revision < (this.view.peek()?.revision ?? 0)) return;
    const { match, you } = view;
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
    void this.#send();
  }

  #play(session: Session<Hand>): void {
    this.run.value = new Run(session);
    reportWords(records, session, GAMES.hand);
    session.events.listen(({ type }) => {
      if (type !== "scored" && type !== "finished") return;
      this.#save({ plays: playsByHand(session.state).flat() });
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
    while (!this.#isClosed && this.#hasUnsent()) {
      const { match, plays } = this.#seat;
      await this.#ask("/plays", { match, plays });
    }
    this.#isSending = false;
  }

  #hasUnsent(): boolean {
    const view = this.view.peek();
    return view?.result === null && this.#seat.plays.length > view.you.plays.length;
  }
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
