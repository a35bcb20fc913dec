/** A class's pupils, lists and rounds, kept up to date beside its room's connection. */
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { localDate, weekOf } from "../../../../formats/api/calendar.ts";
import {
  type ClassRound,
  type ClassView,
  MAX_CLASS_ROUNDS,
  type PupilReport,
} from "../../../../formats/api/classes.ts";
import { roomSetup, withSupports } from "../../../../formats/api/room_runs.ts";
import type { RoundSetup, RunResult, Supports } from "../../../../formats/api/rooms.ts";
import type { Setup } from "../../../../rules/session.ts";
import { t } from "../../../platform/messages.ts";
import { untilAnswered } from "../../../platform/network/retry.ts";
import type { RoomConnection } from "../connection.ts";
import { spanOf } from "./weeks.ts";

/** The server may answer from a copy of the room that is this old. */
const STALE_MS = 1000;

export class Plan {
  readonly #view = signal<ClassView>({ planRevision: -1, lists: [], rounds: [], pupils: [] });
  askedAt = 0;

  constructor(readonly connection: RoomConnection) {}

  /** It is empty until it has loaded. */
  get view(): ClassView {
    return this.#view.value;
  }

  get isLoaded(): boolean {
    return this.view.planRevision >= 0;
  }

  get name(): string {
    return this.connection.view.value?.name ?? "";
  }

  /** By the server's clock. A component that asks is drawn again each second. */
  get now(): number {
    void [this.connection.view.value, this.connection.secondsLeft.value];
    return this.connection.now();
  }

  get today(): string {
    return localDate(this.now);
  }

  async refresh(): Promise<void> {
    this.askedAt = Date.now();
    this.#take(await this.connection.request<ClassView>("/class"));
  }

  /** Gives the id of the list or round that it made. Throws an error that says why it failed. */
  async change(path: string, body: object = {}): Promise<number> {
    const answer = await this.connection.request<ClassView & { id: number }>(path, body);
    this.#take(answer);
    return answer.id;
  }

  /** When a round with these dates is open. Throws if nobody could play between them. */
  timesOf(opens: string, due: string): Pick<ClassRound, "startsAt" | "endsAt"> {
    const times = spanOf(opens, due);
    const classEnd = this.connection.view.peek()?.endsAt ?? 0;
    if (due < opens) throw new Error(t("It cannot be due before it opens."));
    if (due < this.today) throw new Error(t("That day has passed."));
    if (times.startsAt > classEnd) throw new Error(t("The class ends before then."));
    return times;
  }

  /** What a round's tries are played on. */
  async setupOf(round: number, attempt = 1, supports?: Supports): Promise<Setup> {
    const setup = await this.connection.request<RoundSetup>(`/settings?round=${round}`);
    return roomSetup(setup, withSupports(setup.settings, supports), attempt);
  }

  /** A pupil's counted try in each round, word by word, the last played first. */
  async runsOf(pupil: number, rounds = MAX_CLASS_ROUNDS): Promise<readonly RunResult[]> {
    return (await this.connection.request<PupilReport>(`/pupils/${pupil}?rounds=${rounds}`)).runs;
  }

  #take(view: ClassView): void {
    if (view.planRevision < this.#view.peek().planRevision) return;
    // Another program may name a week by any of its days.
    const rounds = view.rounds.map((round) => ({ ...round, week: weekOf(round.week) }));
    this.#view.value = { ...view, rounds };
  }
}

export interface PlanProps {
  readonly plan: Plan;
}

/** The plan is asked for again whenever `news` changes, but at most once in `gapMs`. */
export function usePlan(connection: RoomConnection, news: unknown, gapMs = 0): Plan {
  const plan = useMemo(() => new Plan(connection), []);
  useEffect(() => {
    // A delay that is weeks below zero would wrap round to one that is weeks ahead.
    const ask = (delay: number) => setTimeout(refresh, Math.max(0, delay));
    let timer = ask(Math.min(gapMs, plan.askedAt + gapMs - Date.now()));
    function refresh(): void {
      untilAnswered(() => plan.refresh()).then(() => {
        const isBehind = plan.view.planRevision < (connection.view.peek()?.planRevision ?? 0);
        if (isBehind) timer = ask(STALE_MS);
      }, (error) => connection.fail(error));
    }
    return () => clearTimeout(timer);
  }, [news]);
  return plan;
}
