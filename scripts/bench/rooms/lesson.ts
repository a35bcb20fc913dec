/** A live round of Rain, with every request that the host's and the players' pages would make. */
import { bareReplay, roomSetup } from "../../../game/formats/api/room_runs.ts";
import { PACE, phaseOf, type RoomResults, type RoomView } from "../../../game/formats/api/rooms.ts";
import { MODELS, playOut } from "../../../game/players/models.ts";
import { rainPlayer } from "../../../game/players/rain/model_player.ts";
import type { Rain } from "../../../game/rules/rain/state.ts";
import { createRandom } from "../../../game/rules/random.ts";
import { TICKS_PER_SECOND } from "../../../game/rules/rules.ts";
import { Session, type Setup } from "../../../game/rules/session.ts";
import { edition } from "../../../game/rules/testing.ts";
import type { Cluster } from "./cluster.ts";

/** Players join over this long. */
const ARRIVAL_MS = 20_000;

export interface Lesson {
  /** For each word, the time from its Enter to the host's answer that counted it. */
  readonly delays: number[];
  /** The players whose final score and replay the host can get. */
  readonly kept: number;
}

interface Word {
  readonly id: number | null;
  readonly score: number;
  readonly at: number;
}

/** One device in a room. */
class Page {
  readonly #token = crypto.randomUUID();
  heardAt = 0;

  constructor(readonly cluster: Cluster, public path = "rooms") {}

  async ask<T = RoomView>(path: string, body?: object): Promise<T> {
    const answer = await this.cluster.ask<T>(this.#token, this.path + path, body);
    this.heardAt = this.cluster.clock.now();
    return answer;
  }

  /** Follows the news, with a player's pauses, until `isEnough`. */
  async follow(view: RoomView, isEnough: (view: RoomView) => boolean): Promise<RoomView> {
    const { clock } = this.cluster;
    while (!isEnough(view)) {
      const gap = phaseOf(view, clock.now()) === "running" ? PACE.newsInPlayMs : PACE.newsMs;
      while (view.you && clock.now() < this.heardAt + gap) await clock.until(this.heardAt + gap);
      view = await this.ask(`?after=${view.revision}`);
    }
    return view;
  }
}

const isOver = ({ standings }: RoomView): boolean => standings.every(({ done }) => done);

export async function teach(cluster: Cluster, size: number, minutes: number): Promise<Lesson> {
  const { clock } = cluster;
  const host = new Page(cluster);
  const made = await host.ask("", { game: "rain", minutes });
  host.path = `rooms/${made.code}`;
  let unseen: Word[] = [];
  const delays: number[] = [];

  async function watch(): Promise<void> {
    await host.follow(made, ({ standings }) => standings.length === size);
    await host.follow(await host.ask("/start", { round: 1 }), (view) => {
      unseen = unseen.filter(({ id, score, at }) => {
        const isShown = view.standings.some((row) => row.id === id && row.score >= score);
        if (isShown) delays.push(clock.now() - at);
        return !isShown;
      });
      return isOver(view);
    });
  }
  const [runs] = await Promise.all([
    Promise.all(Array.from({ length: size }, async (_, index) => {
      await clock.until(made.now + ARRIVAL_MS * index / size);
      return await attend(new Page(cluster, host.path), index, (word) => unseen.push(word));
    })),
    watch(),
  ]);
  const { pupils } = await host.ask<RoomResults>("/results");
  const kept = runs.filter((own) =>
    pupils.some(({ id, run }) => id === own.id && run?.done && run.score === own.score)
  );
  return { delays, kept: kept.length };
}

/** Joins, waits for the start, and plays as the casual model does. */
async function attend(
  page: Page,
  luck: number,
  onWord: (word: Word) => void,
): Promise<Omit<Word, "at">> {
  await page.ask("/invitation");
  // A page joins from the form, and again as the room's screen opens.
  await page.ask("/join", { name: `Pupil ${luck}` });
  const lobby = await page.ask("/join", { name: `Pupil ${luck}` });
  const { settings } = await page.ask<{ settings: unknown }>("/settings");
  const view = await page.follow(lobby, ({ round }) => round === 1);
  // The room was asked for Rain.
  const session = new Session(roomSetup(view, settings, 1) as Setup<Rain>, edition);
  const player = rainPlayer(MODELS.casual, createRandom(luck));

  async function play(): Promise<void> {
    for (let sent = 0, sentAt = view.startsAt; session.pace !== "over";) {
      const { pace, ticks, outcome: { score }, recording } = playOut(session, player, 6);
      const at = view.startsAt + ticks * 1000 / TICKS_PER_SECOND;
      const isDue = pace === "over" || at - sentAt >= PACE.liveMovesMs;
      if (score === sent && !isDue) continue;
      await page.cluster.clock.until(at);
      if (score !== sent) onWord({ id: view.you, score, at });
      await page.ask("/runs", { round: 1, replay: bareReplay(recording) });
      sent = score;
      sentAt = at;
    }
  }
  await Promise.all([play(), page.follow(view, isOver)]);
  return { id: view.you, score: session.outcome.score };
}
