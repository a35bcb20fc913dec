/** A player's rank in a game, from their recent runs against par. */
import type { VNode } from "preact";
import { parseReplay } from "../../../formats/replay.ts";
import type { PastRun } from "../../../formats/saves/word_book.ts";
import { playPar } from "../../../players/par.ts";
import type { GameId } from "../../../rules/games.ts";
import { editionOf } from "../../../rules/session.ts";
import { GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { runInSlices } from "../../platform/slices.ts";
import { loadEdition } from "../../platform/words/edition.ts";
import type { Ladder } from "../../play/game_entry.ts";
import { parseKind } from "../../play/records/kind.ts";
import { useLoaded } from "../../ui/use_loaded.ts";
import { wordBook } from "./store.ts";

/** As in golf, the better half of the recent runs counts, so one bad run costs no rank. */
const RECENT_RUNS = 10;

/** These are not the player's own play of fresh letters. A hand that was set is `custom`. */
const UNRATED = ["own lists", "practice", "two players", "custom"];

interface RankProgress {
  /** The player's percentage of par. */
  readonly percent: number;
  /** Counted from 0. */
  readonly rung: number;
  /** The percentage that the next rung needs, unless this is the top one. */
  readonly next?: number;
}

/** The runs that set the rank, newest first. */
export function ratedRuns(runs: readonly PastRun[], game: string): PastRun[] {
  return runs
    .filter((run) => run.game === game && (run.par ?? run.replay))
    .filter(({ kind = "" }) => !parseKind(kind).some(({ text }) => UNRATED.includes(text)))
    .slice(0, RECENT_RUNS);
}

/** `rungs` are the percentages of par at which the ranks begin, from 0 up. */
export function rankOf(
  runs: readonly PastRun[],
  rungs: readonly number[],
): RankProgress | undefined {
  const percents = runs.flatMap(({ score, par }) => par ? 100 * score / par : [])
    .sort((a, b) => b - a);
  const best = percents.slice(0, Math.ceil(percents.length / 2));
  if (best.length === 0) return undefined;
  const percent = Math.floor(best.reduce((sum, one) => sum + one) / best.length);
  const rung = rungs.findLastIndex((least) => percent >= least);
  return { percent, rung, next: rungs[rung + 1] };
}

const rankNames = () => [
  t("Droplet ##rank"),
  t("Drizzle ##rank"),
  t("Shower ##rank"),
  t("Brook ##rank"),
  t("Stream ##rank"),
  t("River ##rank"),
  t("Torrent ##rank"),
  t("Monsoon ##rank"),
];

/** Works out the par of each rated run that has none yet, and keeps it with the run. */
async function fillInPars(game: GameId, ladder: Ladder): Promise<void> {
  for (const { id, replay } of ratedRuns(wordBook.value.runs, game).filter((run) => !run.par)) {
    const { setup } = parseReplay(replay);
    const [edition, player] = await Promise.all([
      loadEdition(editionOf(setup)),
      ladder.loadPlayer(),
    ]);
    const par = await runInSlices(playPar(setup, edition, player));
    wordBook.update((book) => ({
      ...book,
      runs: book.runs.map((run) => run.id === id ? { ...run, par } : run),
    }));
  }
}

/** The player's rank in a game that has a ladder, and the way to the next. */
export function Rank({ game }: { readonly game: GameId }): VNode | null {
  const { ladder } = GAMES[game];
  const runs = ratedRuns(wordBook.value.runs, game);
  useLoaded(`${game} ${runs[0]?.id}`, async () => ladder && await fillInPars(game, ladder));
  const progress = ladder && rankOf(runs, ladder.rungs);
  if (!progress) return null;
  const { percent, rung, next } = progress;
  const names = rankNames();
  const least = ladder.rungs[rung] ?? 0;
  const share = next === undefined ? 1 : (percent - least) / (next - least);
  return (
    <details class="rank">
      <summary>
        <span class="rungs" aria-hidden="true">
          {names.map((name, at) => (
            <i
              key={name}
              style={{ "--at": at, "--full": at <= rung ? 1 : at === rung + 1 ? share : 0 }}
            />
          ))}
        </span>
        <span>
          <b>{t("Rank: {rank}", { rank: names[rung] ?? "" })}</b>{" "}
          <small>
            {next === undefined
              ? t("{percent}% of par. There is no higher rank.", { percent })
              : t("{percent}% of par. {rank} at {next}%.", {
                percent,
                rank: names[rung + 1] ?? "",
                next,
              })}
          </small>
        </span>
      </summary>
      <p class="hint">
        {t(
          "Par is what an expert computer player scores in a whole game on the same letters. The better half of your last {count} games counts.",
          { count: RECENT_RUNS },
        )}
      </p>
    </details>
  );
}
