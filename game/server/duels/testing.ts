/** What the tests and the benchmark of duels share. Nothing else imports this. */
import { openEdition } from "../../../scripts/edition.ts";
import { duelSetup, playsByHand } from "../../formats/api/duel_plays.ts";
import type { DuelView, Terms } from "../../formats/api/duels.ts";
import { Session } from "../../rules/session.ts";
import { type Client, finishHand, newPlayer } from "../testing.ts";

/** The duels here are dealt from the first edition, which stored duels have too. */
const newest = { rulesVersion: 1, edition: 1 };
const edition = await openEdition({ language: "en", edition: newest.edition });

export interface Table {
  readonly host: Client;
  readonly guest: Client;
  /** The duel's route. */
  readonly path: string;
  /** What the host saw as the match began. */
  readonly view: DuelView;
}

/** Ann makes a duel on one server, and Bob joins it on the same one or another. */
export async function sitDown(
  hostUrl: string,
  terms: Partial<Terms> = {},
  guestUrl = hostUrl,
): Promise<Table> {
  const [host, guest] = [newPlayer(hostUrl), newPlayer(guestUrl)];
  const path = `duels/${(await host.post("duels", { name: "Ann", ...terms })).body.code}`;
  await guest.post(`${path}/join`, { name: "Bob", newest });
  return { host, guest, path, view: (await host.get(path)).body };
}

/** A model player's plays for the whole match, hand by hand, and what they score. */
export function planMatch(
  { dealing, terms }: DuelView,
  luck: number,
): { hands: string[][]; score: number } {
  if (!dealing) throw new Error("The duel has not begun");
  const { state, outcome } = finishHand(new Session(duelSetup(dealing, terms), edition), luck);
  return { hands: playsByHand(state), score: outcome.score };
}

/**
 * Plays one side as the page does: a request for each play, while another waits for news. Gives the
 * last view.
 */
export async function playSide(
  player: Client,
  { path, view }: Table,
  plays: readonly string[],
): Promise<DuelView> {
  async function follow(): Promise<DuelView> {
    let last = view;
    while (!last.result) last = bodyOf(await player.get(`${path}?after=${last.revision}`));
    return last;
  }
  async function send(): Promise<void> {
    for (let count = 1; count <= plays.length; count++) {
      const body = { match: view.match, plays: plays.slice(0, count) };
      bodyOf(await player.post(`${path}/plays`, body));
    }
  }
  const [last] = await Promise.all([follow(), send()]);
  return last;
}

function bodyOf({ status, body }: { status: number; body: DuelView }): DuelView {
  if (status !== 200) throw new Error(`A duel was refused: ${JSON.stringify(body)}`);
  return body;
}
