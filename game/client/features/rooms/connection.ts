/** One seat's connection to a room, with the server's clock. */
import { batch, computed, signal } from "@preact/signals";
import { PACE, phaseOf, type RoomView, type RoundSetup } from "../../../formats/api/rooms.ts";
import type { RoomSeat } from "../../../formats/saves/rooms.ts";
import { loadOnce } from "../../platform/assets.ts";
import { Connection } from "../../platform/network/connection.ts";
import { isFinal } from "../../platform/network/http.ts";
import { untilAnswered } from "../../platform/network/retry.ts";
import { callAs } from "../../platform/network/seat.ts";
import { sleep } from "../../platform/slices.ts";
import { attempt } from "../../ui/task.tsx";
import { forgetSeat, heldSeat, isHost, saveSeat } from "./seats.ts";
import { titleOf } from "./wording.ts";

/** How long the page goes on asking with no news and no touch. A lobby may wait a whole lesson. */
const PATIENCE_MS = { lobby: 60 * 60_000, live: 15 * 60_000, homework: 2 * 60_000 };

const CLOCK_STEP_MS = 200;

/** How long a press may wait to hear that it is still allowed. */
const REFRESH_MS = 2000;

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
  readonly #setupAt = loadOnce((path: string) =>
    untilAnswered(() => this.request<RoundSetup>(path))
  );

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

  /** At a party or a table, the host is one of the players. */
  get isHosting(): boolean {
    return isHost(this.seat) || this.seat.hostToken !== undefined;
  }

  /** As `request`, with the host's rights if this seat has them. */
  requestAsHost<T = RoomView>(path: string, body?: object): Promise<T> {
    const { code, token, hostToken } = this.seat;
    return callAs<T>("room", { code, token: hostToken ?? token }, path, body);
  }

  /** Fetches the view as it is now, if the server answers soon. */
  async refresh(): Promise<void> {
    await Promise.race([
      this.requestAsHost(this.newsPath(true)).then((view) => this.receive(view), () => {}),
      sleep(REFRESH_MS),
    ]);
  }

  /** Asks for a change to the room. If it fails, a notice says why, and this gives false. */
  post(path: string, body: object = {}): Promise<boolean> {
    return attempt(async () => this.receive(await this.requestAsHost(path, body)));
  }

  /** Frees the seat. If the server does not hear of this, it frees it once it is wanted. */
  leave(): void {
    this.request("/leave", {}).catch(() => {});
  }

  /** The settings of a round's runs, its list among them. Only a party's differ by round. */
  async settings(round: number): Promise<unknown> {
    const path = this.view.peek()?.use === "party" ? `/settings?round=${round}` : "/settings";
    return (await this.#setupAt(path)).settings;
  }

  /** Takes a view from any answer. */
  receive(view: RoomView): void {
    // An answer takes time to arrive, so of all readings the latest time is the truest.
    this.#offset = Math.max(this.#offset, view.now - performance.now());
    this.#heardAt = Date.now();
    const known = this.view.peek();
    if (!known) this.remember(view);
    batch(() => {
      this.#time.value = this.now();
      // An answer to the host does not say which player that is.
      if (this.accepts(view)) this.view.value = { ...view, you: view.you ?? known?.you ?? null };
    });
  }

  override fail(error: unknown): void {
    if (isSeatLost(error)) forgetSeat(this.seat);
    super.fail(error);
  }

  /** Keeps the seat on this device, under the room's name. */
  protected remember(view: RoomView): void {
    saveSeat({ ...heldSeat(this.seat.token) ?? this.seat, title: titleOf(view), use: view.use });
  }

  protected patienceMs(): number {
    if (this.phase.peek() === "lobby") return PATIENCE_MS.lobby;
    return PATIENCE_MS[this.view.peek()?.terms.mode ?? "live"];
  }

  protected async poll(atOnce: boolean): Promise<void> {
    const { seat } = this;
    const known = this.view.peek();
    if (!known && !isHost(seat)) {
      // Joining again is harmless, and gives a player who had left their seat back.
      this.receive(await this.request("/join", { name: seat.name }));
      if (this.isHosting) await this.refresh();
      return;
    }
    // All that can change a pupil's homework is its closing, which is worth only a glance.
    const isPupil = !isHost(seat) && known?.use === "game" && known.terms.mode === "homework";
    if (!atOnce && !isHost(seat)) {
      await this.#pause(isPupil ? PACE.homeworkReportMs : this.#gapMs());
    }
    if (this.poller.isStopped) return;
    this.receive(await this.requestAsHost(this.newsPath(atOnce || isPupil)));
  }

  /** A party's players watch each other's scores as they play. */
  #gapMs(): number {
    const isBusy = this.phase.peek() === "running" && this.view.peek()?.use !== "party";
    return isBusy ? PACE.newsInPlayMs : PACE.newsMs;
  }

  /** Spaces out polls, as a full room changes all the time. Any answer restarts the wait. */
  async #pause(gap: number): Promise<void> {
    let heardAt: number;
    do {
      heardAt = this.#heardAt;
      await sleep(Math.min(gap, heardAt + gap - Date.now()));
    } while (heardAt !== this.#heardAt);
  }
}

/** Whether a refusal says that the room has gone, or has no such seat. */
export function isSeatLost(error: unknown): boolean {
  return isFinal(error) && ["not-found", "removed", "not-your-room"].includes(error.code);
}

/** A room whose first view has come. */
export interface RoomProps {
  readonly connection: RoomConnection;
  readonly view: RoomView;
}
