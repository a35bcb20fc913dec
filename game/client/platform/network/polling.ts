/** Keeping in touch with the server, without asking when nobody is looking. */
import { signal } from "@preact/signals";
import { backOff, isHopeless } from "./retry.ts";

/** A page that is being looked at tries again sooner. */
const MAX_POLL_RETRY_MS = 3000;

export interface PollJob {
  /** Makes one request. After a gap, `atOnce` asks for the present state rather than for news. */
  ask(atOnce: boolean): Promise<void>;
  /** How long to go on with no news and no sign of the player. */
  patienceMs(): number;
  /** The server will never answer this, or its answer cannot be used. */
  onFailure(error: Error): void;
}

/** Repeats a request for news until stopped. It rests while the tab is hidden or idle. */
export class Poller {
  readonly state = signal<"in-touch" | "unreachable" | "resting">("in-touch");
  readonly #stopping = new AbortController();
  #activeAt = Date.now();
  #wake = (): void => {};

  constructor(private readonly job: PollJob) {}

  get isStopped(): boolean {
    return this.#stopping.signal.aborted;
  }

  /** Something has happened, so there is reason to go on asking. */
  touch(): void {
    this.#activeAt = Date.now();
    this.#wake();
  }

  stop(): void {
    this.#stopping.abort();
    this.#wake();
  }

  async run(): Promise<void> {
    const options = { signal: this.#stopping.signal, capture: true };
    for (const type of ["visibilitychange", "focus", "keydown", "pointerdown", "pointermove"]) {
      addEventListener(type, () => this.touch(), options);
    }
    // A page that opens out of sight still asks once, so that it has something to show.
    for (let failures = 0, atOnce = true; !this.isStopped;) {
      try {
        await this.job.ask(atOnce);
        this.state.value = "in-touch";
        failures = 0;
      } catch (error) {
        if (isHopeless(error)) return this.#fail(error);
        this.state.value = "unreachable";
        await backOff(failures++, error, MAX_POLL_RETRY_MS);
      }
      atOnce = await this.#rest() || failures > 0;
    }
  }

  #fail(error: Error): void {
    if (!this.isStopped) this.job.onFailure(error);
    this.stop();
  }

  /** Waits for as long as nobody is there, and says whether it had to. */
  async #rest(): Promise<boolean> {
    const isIdle = (): boolean =>
      !this.isStopped && (document.hidden || Date.now() - this.#activeAt >= this.job.patienceMs());
    if (!isIdle()) return false;
    this.state.value = "resting";
    while (isIdle()) await new Promise<void>((resolve) => this.#wake = resolve);
    return true;
  }
}
