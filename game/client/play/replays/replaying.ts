/** What is done with a recording: played again without holding the page, raced, shown or saved. */
import { makeReplay, parseReplay } from "../../../formats/replay.ts";
import type { Origin } from "../../../formats/saves/origin.ts";
import { Ghost } from "../../../players/ghost.ts";
import type { Edition } from "../../../rules/lexicon.ts";
import { replayInSteps } from "../../../rules/playback.ts";
import { type Report, withMarking } from "../../../rules/report.ts";
import { editionOf, type Recording, type Session } from "../../../rules/session.ts";
import { t } from "../../platform/messages.ts";
import { runInSlices } from "../../platform/slices.ts";
import { toast } from "../../platform/toast.ts";
import { loadEdition, loadProgress } from "../../platform/words/edition.ts";
import { messageOf } from "../../ui/error_text.ts";
import { downloadText } from "../../ui/output/download.ts";
import { withProgress } from "../../ui/panels/loading.tsx";
import type { GameView } from "../game_view.ts";

/**
 * Like `replay`, with its progress on the loading screen. Give the `view` that is to show the run.
 * Throws `IllegalRunError`.
 */
export function replayAsync(
  recording: Recording,
  edition: Edition,
  view?: GameView,
): Promise<Session> {
  return withProgress(async () => {
    const steps = replayInSteps(recording, edition);
    const session = await runInSlices(steps, (progress) => loadProgress.value = progress);
    if (view?.prepare) await runInSlices(view.prepare(session));
    return session;
  });
}

/** Plays a run again and marks its list, without holding the page. Throws `IllegalRunError`. */
export async function reportAsync(run: Recording): Promise<Report> {
  const { recording, seats } = withMarking(run);
  return { session: await replayAsync(recording, await loadEdition(editionOf(run.setup))), seats };
}

/** The origin of a run that answers a challenge. It carries the ghost, so a reload keeps that too. */
export function challengeOrigin(recording: Recording): Origin {
  return { kind: "challenge", replay: makeReplay(recording) };
}

export async function ghostFor(origin: Origin, edition: Edition): Promise<Ghost | undefined> {
  if (origin.kind !== "challenge") return undefined;
  return new Ghost(await replayAsync(parseReplay(origin.replay), edition), edition);
}

/** If `show` cannot show its replay, the screen stays and a notice says why. */
export async function tryToShow(show: () => Promise<void>): Promise<void> {
  try {
    await show();
  } catch (error) {
    toast(t("The replay cannot be shown. {cause}", { cause: messageOf(error) }));
  }
}

export function saveReplay(session: Session): void {
  const name = `${session.setup.rules.game}-${session.outcome.score}.replay`;
  downloadText(name, `${makeReplay(session.recording)}\n`);
}
