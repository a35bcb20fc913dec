import { makeReplay } from "../../../formats/replay.ts";
import type { Session } from "../../../rules/session.ts";
import { downloadText } from "../../ui/output/download.ts";

export function saveReplay(session: Session): void {
  const name = `${session.setup.rules.game}-${session.outcome.score}.replay`;
  downloadText(name, `${makeReplay(session.recording)}\n`);
}
