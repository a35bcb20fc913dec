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
import { messageOf } from "../../ui/error_text.ts";
import { findLink } from "../startup/links.ts";

/** The one box for whatever a friend or a teacher has passed on. */
export function CodeBox(): VNode {
  const text = useSignal("");
  const refusal = useSignal<string | undefined>(undefined);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    refusal.value = await follow(text.value).then(() => undefined, messageOf);
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        class="code-field"
        type="text"
        aria-label={t("Code or link")}
        placeholder={t("Code or link")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        aria-invalid={refusal.value !== undefined}
        value={text.value}
        onInput={(event) => text.value = event.currentTarget.value}
      />
      <button type="submit" class="button">{t("Find")}</button>
      {refusal.value && <p class="refusal" role="alert">{refusal.value}</p>}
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
  await findRoom(code, link)
    .catch(onRefusal("no-room", () => findDuel(code)))
    .catch(onRefusal("no-duel", () => {
      throw new Error(t("Nothing has this code. It may have expired."));
    }));
}

async function findDuel(code: string): Promise<void> {
  await (await import("../../features/duel/invitation.tsx")).openDuelOf(code, openScreen);
}

/** Calls `next` if the server refused for `reason`. Any other error is passed on. */
function onRefusal(
  reason: ApiError["reason"],
  next: () => Promise<void>,
): (error: unknown) => Promise<void> {
  return (error) =>
    error instanceof ApiError && error.reason === reason ? next() : Promise.reject(error);
}
