/** One seat's connection to a room, with the server's clock. */
import { batch, computed, signal } from "@preact/signals";
import { PACE, phaseOf, type RoomView } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { Connection } from "../../platform/network/connection.ts";
import { isFinal } from "../../platform/network/http.ts";
import { untilAnswered } from "../../platform/network/retry.ts";
import { toast } from "../../platform/toast.ts";
import { messageOf } from "../../ui/error_text.ts";
import { forgetSeat, isHost, saveSeat } from "./seats.ts";
import { roomTitle } from "./wording.ts";

/** How long the page goes on asking with no news and no touch. A lobby may wait a whole lesson. */
const PATIENCE_MS = { lobby: 60 * 60_000, live: 15 * 60_000, homework: 2 * 60_000 };

const CLOCK_STEP_MS = 200;

export class RoomConnection extends Connection<RoomSeat, RoomView> {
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
  #clock: ReturnType<typeof setInterval> | undefined;
  #settings: Promise<unknown> | undefined;

  constructor(seat: RoomSeat) {
    super("room", seat);
  }

  override open(): void {
    super.open();
    this.#clock = setInterval(() => this.#time.value = this.now(), CLOCK_STEP_MS);
  }

  override close(): void {
    super.close();
    clearInterval(this.#clock);
  }

  /** The time on the server. The device's calendar, which may be wrong or be changed, has no part. */
  now(): number {
    return performance.now() + this.#offset;
  }

  /** Asks for a change to the room. If it fails, a notice says why, and this gives false. */
  async post(path: string, body: object = {}): Promise<boolean> {
    try {
      this.receive(await this.request(path, body));
      return true;
    } catch (error) {
      toast(messageOf(error));
      return false;
    }
  }

  /** Frees the seat. If the server does not hear of this, it frees it once it is wanted. */
  leave(): void {
    this.request("/leave", {}).catch(() => {});
  }

  /** The settings of the room's runs, its list among them. They never change. */
  settings(): Promise<unknown> {
    return this.#settings ??= untilAnswered(() => this.request<{ settings: unknown }>("/settings"))
      .then(({ settings }) => settings);
  }

  /** Takes a view from any answer. */
  receive(view: RoomView): void {
    // An answer takes time to arrive, so of all readings the latest time is the truest.
    this.#offset = Math.max(this.#offset, view.now - performance.now());
    this.#heardAt = Date.now();
    if (!this.view.peek()) saveSeat({ ...this.seat, title: roomTitle(view.terms) });
    batch(() => {
      this.#time.value = this.now();
      if (this.accepts(view)) this.view.value = view;
    });
  }

  override fail(error: unknown): void {
    const isGone = isFinal(error) && ["not-found", "removed", "not-your-room"].includes(error.code);
    if (isGone) forgetSeat(this.seat);
    super.fail(error);
  }

  protected patienceMs(): number {
    if (this.phase.peek() === "lobby") return PATIENCE_MS.lobby;
    return PATIENCE_MS[this.view.peek()?.terms.mode ?? "live"];
  }

  protected async poll(atOnce: boolean): Promise<void> {
    const { seat } = this;
    const known = this.view.peek();
    if (known || isHost(seat)) {
      if (!atOnce && !isHost(seat)) await this.#pause();
      if (this.poller.isStopped) return;
      return this.receive(await this.request(this.newsPath(atOnce)));
    }
    // Joining again is harmless, and gives a player who had left their seat back.
    const view = await this.request("/join", { name: seat.name });
    this.receive(view);
    // Nothing that others do changes a pupil's homework.
    if (view.terms.mode === "homework") this.poller.stop();
  }

  /** Spaces out polls, as a full room changes all the time. Any answer restarts the wait. */
  async #pause(): Promise<void> {
    const gap = this.phase.peek() === "running" ? PACE.newsInPlayMs : PACE.newsMs;
    let heardAt: number;
    do {
      heardAt = this.#heardAt;
      const wait = Math.min(gap, heardAt + gap - Date.now());
      await new Promise((resolve) => setTimeout(resolve, wait));
    } while (heardAt !== this.#heardAt);
  }
}

/** A room whose first view has come. */
export interface RoomProps {
  readonly connection: RoomConnection;
  readonly view: RoomView;
}
