/** One seat's line to a room: its latest view, and the server's clock. */
import { batch, computed, signal } from "@preact/signals";
import { PACE, phaseOf, type RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { call, isFinal } from "../../platform/network/http.ts";
import { Poller, untilAnswered } from "../../platform/network/polling.ts";
import { toast } from "../../platform/toast.ts";
import { messageOf } from "../../ui/error_text.ts";
import { needsNewerText } from "../../ui/meeting/wording.ts";
import { forgetSeat, isHost, keepSeat } from "./seats.ts";
import { roomTitle } from "./wording.ts";

/** How long the page goes on asking with no news and no touch. A lobby may wait a whole lesson. */
const PATIENCE_MS = { lobby: 60 * 60_000, live: 15 * 60_000, homework: 2 * 60_000 };

const CLOCK_STEP_MS = 200;

export class Connection {
  readonly view = signal<RoomView | undefined>(undefined);
  /** Why this seat cannot go on. */
  readonly failure = signal<string | undefined>(undefined);
  readonly poller = new Poller({
    ask: (atOnce) => this.#ask(atOnce),
    patienceMs: (): number =>
      PATIENCE_MS[this.phase.peek() === "lobby" ? "lobby" : this.view.peek()?.terms.mode ?? "live"],
    onFailure: (error) => this.fail(error),
  });
  readonly #time = signal(0);
  readonly phase = computed(() => this.view.value && phaseOf(this.view.value, this.#time.value));
  /** Until the round begins, or else until it ends. */
  readonly secondsLeft = computed(() => {
    const { startsAt = 0, endsAt = 0 } = this.view.value ?? {};
    const time = this.#time.value;
    return Math.max(0, Math.ceil(((time < startsAt ? startsAt : endsAt) - time) / 1000));
  });
  /** The server's time, less this page's own count of milliseconds. */
  #offset = -Infinity;
  #heardAt = 0;
  #settings: Promise<unknown> | undefined;

  constructor(readonly seat: RoomSeat) {}

  /** Follows the room until the function returned is called. */
  open(): () => void {
    void this.poller.run();
    const timer = setInterval(() => this.#time.value = this.now(), CLOCK_STEP_MS);
    return () => {
      clearInterval(timer);
      this.poller.stop();
    };
  }

  /** The time on the server. The device's calendar, which may be wrong or be changed, has no part. */
  now(): number {
    return performance.now() + this.#offset;
  }

  get<T>(path: string): Promise<T> {
    return call<T>(`rooms/${this.seat.code}${path}`, { token: this.seat.token });
  }

  /** Asks for a change to the room. If it fails, a notice says why, and this gives false. */
  async post(path: string, body: object = {}): Promise<boolean> {
    try {
      this.receive(await this.#post(path, body));
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    }
  }

  /** Frees the seat. If the server does not hear of this, it frees it once it is wanted. */
  leave(): void {
    this.#post("/leave", {}).catch(() => {});
  }

  /** The settings of the room's runs, its list among them. They never change. */
  settings(): Promise<unknown> {
    return this.#settings ??= untilAnswered(() => this.get<{ settings: unknown }>("/settings"))
      .then(({ settings }) => settings);
  }

  /** Takes a view from any answer. One may overtake another. */
  receive(view: RoomView): void {
    // An answer takes time to arrive, so of all readings the latest time is the truest.
    this.#offset = Math.max(this.#offset, view.now - performance.now());
    this.#heardAt = Date.now();
    const known = this.view.peek();
    if (!known) keepSeat({ ...this.seat, title: roomTitle(view.terms) });
    if (view.revision > (known?.revision ?? 0)) this.poller.touch();
    batch(() => {
      this.#time.value = this.now();
      if (view.revision >= (known?.revision ?? 0)) this.view.value = view;
    });
  }

  fail(error: unknown): void {
    this.poller.stop();
    const isGone = isFinal(error) && ["not-found", "removed", "not-your-room"].includes(error.code);
    if (isGone) forgetSeat(this.seat);
    this.failure.value = isFinal(error) ? error.message : needsNewerText();
  }

  async #ask(atOnce: boolean): Promise<void> {
    const { seat } = this;
    const known = this.view.peek();
    if (known || isHost(seat)) {
      if (!atOnce && !isHost(seat)) await this.#pause();
      if (this.poller.isStopped) return;
      return this.receive(await this.get(`?after=${atOnce ? 0 : this.view.peek()?.revision}`));
    }
    // Joining again is harmless, and gives a player who had left their seat back.
    const view = await this.#post("/join", { name: seat.name });
    this.receive(view);
    // Nothing that others do changes a pupil's homework.
    if (view.terms.mode === "homework") this.poller.stop();
  }

  /** In a class there is always news. The answer to a run's report brings it too. */
  async #pause(): Promise<void> {
    const gap = this.phase.peek() === "running" ? PACE.newsInPlayMs : PACE.newsMs;
    let heardAt: number;
    do {
      heardAt = this.#heardAt;
      const wait = Math.min(gap, heardAt + gap - Date.now());
      await new Promise((resolve) => setTimeout(resolve, wait));
    } while (heardAt !== this.#heardAt);
  }

  #post(path: string, body: object): Promise<RoomView> {
    return call<RoomView>(`rooms/${this.seat.code}${path}`, { body, token: this.seat.token });
  }
}

/** A room whose first view has come. */
export interface RoomProps {
  readonly connection: Connection;
  readonly view: RoomView;
}
