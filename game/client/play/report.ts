import { type Report, withMarking } from "../../rules/report.ts";
import { editionOf, type Recording } from "../../rules/session.ts";
import { loadEdition } from "../platform/edition.ts";
import { replayAsync } from "./replaying.ts";

/** `reportOf`, without holding the page. */
export async function reportAsync(run: Recording): Promise<Report> {
  const { recording, seats } = withMarking(run);
  return { session: await replayAsync(recording, await loadEdition(editionOf(run.setup))), seats };
}
