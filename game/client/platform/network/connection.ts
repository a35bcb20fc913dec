/** One seat's line to its duel or room: the server's latest view, kept fresh by polling. */
import { signal } from "@preact/signals";
import { Poller } from "./polling.ts";
import { callAs, type Meeting, type Seat } from "./seat.ts";

export abstract class Connection<S extends Seat, View extends { readonly revision: number }> {
  readonly view = signal<View | undefined>(undefined);
  /** Why the seat cannot go on. */
  readonly failure = signal<unknown>(undefined);
  readonly poller = new Poller({
    ask: (atOnce) => this.poll(atOnce),
    patienceMs: () => this.patienceMs(),
    onFailure: (error) => this.fail(error),
  });

  constructor(private readonly meeting: Meeting, public seat: S) {}

  /** Makes one request for news, as a rule to `newsPath`, and takes in the answer. */
  protected abstract poll(atOnce: boolean): Promise<void>;

  /** How long to go on asking with no news and no sign of the player. */
  protected abstract patienceMs(): number;

  open(): void {
    void this.poller.run();
  }

  close(): void {
    this.poller.stop();
  }

  fail(error: unknown): void {
    this.poller.stop();
    this.failure.value = error;
  }

  /** Asks about the duel or room as this seat. A `body` makes it a POST. */
  request<T = View>(path: string, body?: object): Promise<T> {
    return callAs<T>(this.meeting, this.seat, path, body);
  }

  /** Asks for the view as it is now, or else as soon as it has changed. */
  protected newsPath(atOnce: boolean): string {
    return `?after=${atOnce ? 0 : this.view.peek()?.revision}`;
  }

  /** Whether to show `view`: one answer may overtake another. News keeps the poller awake. */
  protected accepts({ revision }: View): boolean {
    const known = this.view.peek()?.revision ?? 0;
    if (revision > known) this.poller.touch();
    return revision >= known;
  }
}
