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
import { Connection } from "../../platform/network/connection.ts";
import { isFinal } from "../../platform/network/http.ts";
import { outbox } from "../../platform/network/outbox.ts";
import { callAs } from "../../platform/network/seat.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import { reportWords } from "../../play/records/recorder.ts";
import { records } from "../../play/records/records.ts";
import { Run } from "../../play/run.ts";
import { forgetSeat, hasOwed, heldSeat, saveSeat } from "./seats.ts";

/** How long the page goes on asking with no news and no touch: in a match, and for a rematch. */
const PATIENCE_MS = { playing: 10 * 60_000, over: 2 * 60_000 };

export class DuelConnection extends Connection<DuelSeat, DuelView> {
  /** The player's own hands, once both players are there. */
  readonly run = signal<Run<Hand> | undefined>(undefined);
  /** The hands that both have finished: the player's words, then the rival's. */
  readonly rounds = signal<readonly Round[]>([]);
  #isClosed = false;

  constructor(seat: DuelSeat) {
    super("duel", seat);
  }

  protected poll(atOnce: boolean): Promise<void> {
    return this.#ask(this.newsPath(atOnce));
  }

  protected patienceMs(): number {
    return this.view.peek()?.result ? PATIENCE_MS.over : PATIENCE_MS.playing;
  }

  override close(): void {
    super.close();
    if (!this.#isClosed && hasOwed(this.seat)) void sendOwed(this.seat);
    this.#isClosed = true;
  }

  override fail(error: unknown): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    if (isFinal(error)) forgetSeat(this.seat);
    super.fail(error);
  }

  /** Asks for a rematch, or to end a stalled match. */
  askFor(step: "rematch" | "end"): void {
    const body = { match: this.seat.match };
    this.#tell(`/${step}`, () => body);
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
      this.seat.plays.length > view.you.plays.length;
  }

  /** Posts what `body` gives at each try, if anything, while the duel is on the screen. */
  #tell(path: string, body: () => object | undefined): void {
    void outbox.send({
      key: `duel ${this.seat.token} ${path}`,
      post: async () => {
        const owed = !this.#isClosed && body();
        if (owed) await this.#ask(path, owed);
      },
      onRefusal: (error) => this.fail(error),
    });
  }

  async #ask(path: string, body?: object): Promise<void> {
    try {
      const view = await this.request(path, body);
      const setup = view.dealing && duelSetup(view.dealing, view.terms);
      const table = setup && { setup, edition: await loadEdition(editionOf(setup)) };
      if (!this.#isClosed) batch(() => this.#receive(view, table));
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "out-of-step")) throw error;
      await this.#ask("");
    }
  }

  #receive(view: DuelView, table: { setup: Setup<Hand>; edition: Edition } | null): void {
    if (!this.accepts(view)) return;
    const { match, you, rival, result } = view;
    const isCalledOff = rival
      ? !result && [you, rival].some((side) => side.left && side.waiting)
      : you.left;
    if (isCalledOff) return this.fail(new ApiError("expired", t("This duel was called off.")));
    // After a result, only a rematch is news.
    if (result && (you.left || rival?.left)) this.poller.stop();
    const agrees = match === this.seat.match &&
      you.plays.every((play, index) => play === this.seat.plays[index]);
    if (!agrees) this.#save({ match, plays: [...you.plays] });
    if (table) {
      const { setup, edition } = table;
      if (!agrees || !this.run.peek()) this.#play(sessionAfter(setup, this.seat.plays, edition));
      const isNews = !agrees || bothFinished(view) !== this.rounds.peek().length;
      if (isNews) this.rounds.value = roundsOf(view, setup, edition);
    }
    this.view.value = view;
    if (this.seat.isUnsent && !this.hasUnsent()) this.#save({ isUnsent: false });
    this.#send();
  }

  #play(session: Session<Hand>): void {
    this.run.value = new Run(session);
    reportWords(records, session, GAMES.hand);
    session.events.listen(({ type }) => {
      if (type !== "scored" && type !== "finished") return;
      this.#save({ plays: playsByHand(session.state).flat(), isUnsent: true });
      this.#send();
    });
  }

  #save(changes: Partial<DuelSeat>): void {
    this.seat = { ...this.seat, ...changes };
    saveSeat(this.seat);
  }

  #send(): void {
    if (!this.hasUnsent()) return;
    this.#tell("/plays", () => {
      const { match, plays } = this.seat;
      return this.hasUnsent() ? { match, plays } : undefined;
    });
  }
}

/**
 * Tells the server what a seat did before its screen closed: first the words, then that it left.
 * The seat says that this is owed until it is done, so a later visit takes it up again.
 */
export function sendOwed(seat: DuelSeat): Promise<void> {
  const { token, match, plays, isUnsent, isLeaving } = seat;
  function settle(): void {
    const latest = heldSeat(token);
    if (latest?.plays.length !== plays.length) return;
    saveSeat({ ...latest, isUnsent: false, isLeaving: latest.isLeaving && !isLeaving });
  }
  return outbox.send({
    key: `duel ${token} closed`,
    async post() {
      if (isUnsent) {
        // Words are refused once the match is over, and the player may have left all the same.
        await callAs("duel", seat, "/plays", { match, plays }).catch((error) => {
          if (!isFinal(error)) throw error;
        });
      }
      if (isLeaving) await callAs("duel", seat, "/leave", {});
      settle();
    },
    onRefusal: settle,
  });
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

/** A duel that has both its players. */
export interface DuelProps {
  readonly connection: DuelConnection;
  readonly view: DuelView;
  /** With a name that is fit to show. */
  readonly rival: SideView;
  readonly run: Run<Hand>;
  onLeave(): void;
}
