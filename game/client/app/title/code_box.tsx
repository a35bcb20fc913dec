import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { parseCard } from "../../../formats/api/classes.ts";
import { parseCode } from "../../../formats/api/codes.ts";
import { ApiError } from "../../../formats/api/protocol.ts";
import { enterCard } from "../../features/rooms/class/open.tsx";
import { findRoom } from "../../features/rooms/ways_in.tsx";
import { linkParameters } from "../../platform/link_parameters.ts";
import { t } from "../../platform/messages.ts";
import { openScreen } from "../../platform/navigation.ts";
import { hasServer } from "../../platform/network/http.ts";
import { TextField } from "../../ui/controls/fields.tsx";
import { useTask } from "../../ui/task.tsx";
import { findLink } from "../startup/links.ts";

/** The one box for whatever a friend or a teacher has passed on. */
export function CodeBox(): VNode {
  const text = useSignal("");
  const task = useTask();
  function submit(event: Event): void {
    event.preventDefault();
    void task.run(() => follow(text.value));
  }
  return (
    <form class="row" onSubmit={submit}>
      <TextField
        bare
        verbatim
        class="code-field"
        label={t("Code or link")}
        autocapitalize="characters"
        aria-invalid={task.failure !== undefined}
        value={text.value}
        onChange={(typed) => text.value = typed}
      />
      <button type="submit" class="button">{t("Find")}</button>
      {task.refusal}
    </form>
  );
}

/** Goes where `text` leads, or throws an error that says why it could not. */
async function follow(text: string): Promise<void> {
  const link = linkParameters({ search: "", hash: /[?#].*/s.exec(text)?.[0] ?? "" });
  // A code in a link is treated as one that was typed, so that a refusal is said beside the box.
  const named = link.get("room") ?? link.get("duel") ?? link.get("card");
  const other = named === null && findLink(link);
  if (other) return await other();
  const card = parseCard(named ?? text);
  const code = card ?? parseCode(named ?? text);
  if (!code) throw new Error(t("That is not a code or a link of Letter Rain. Check each sign."));
  if (!hasServer()) throw new Error(t("Codes need the game’s server, and this copy has none."));
  if (card) return await enterCard(card);
  // Rooms first, as the server limits wrong guesses, and a whole class may share one address.
  if (await isFound(findRoom(code, link))) return;
  const { openDuelOf } = await import("../../features/duel/invitation.tsx");
  if (await isFound(openDuelOf(code, openScreen))) return;
  throw new Error(t("Nothing has this code. It may have expired."));
}

/** False if the server has no such thing. Any other error is passed on. */
function isFound(opening: Promise<void>): Promise<boolean> {
  const isMissing = (error: unknown) => error instanceof ApiError && error.code === "not-found";
  return opening.then(() => true, (error) => isMissing(error) ? false : Promise.reject(error));
}
