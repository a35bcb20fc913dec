import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { MAX_LABEL_LENGTH } from "../../../../formats/api/classes.ts";
import { MAX_PLAYERS } from "../../../../formats/api/rooms.ts";
import { groupBy } from "../../../../rules/group_by.ts";
import { t } from "../../../platform/messages.ts";
import { TextField, Toggle } from "../../../ui/controls/fields.tsx";
import { useForm } from "../forms.tsx";
import { type NewPupil, readRoster } from "./roster.ts";
import { pupilsText } from "./weeks.ts";

/** A register of sixty with a dozen columns is well within this. */
const MAX_ROSTER_LENGTH = 50_000;

/** A box to paste a roster in, and its pupils: none while it has a fault. */
export function useRosterField(): { readonly field: VNode; readonly pupils: readonly NewPupil[] } {
  const { values, change, bind } = useForm<{ text: string; endsInGroup?: boolean }>({ text: "" });
  const { pupils, endsInGroup } = useMemo(() => readRoster(values.text, values.endsInGroup), [
    values,
  ]);
  const fault = faultOf(pupils);
  const groups = [...groupBy(pupils, ({ group }) => group)];
  const field = (
    <div class="stack">
      <TextField
        verbatim
        rows={5}
        label={t("Pupils")}
        placeholder={t("Paste one name a line, with a group after it if you like.")}
        maxLength={MAX_ROSTER_LENGTH}
        {...bind("text")}
      />
      {endsInGroup !== undefined && (
        <Toggle
          label={t("The last column is the group")}
          value={endsInGroup}
          onChange={(endsInGroup) => change({ endsInGroup })}
        />
      )}
      <div role="status">
        {fault && <p class="fault">{fault}</p>}
        {!fault && pupils.length > 0 && <h2>{pupilsText(pupils.length)}</h2>}
      </div>
      {!fault && groups.map(([group, members]) => (
        <p key={group} class="hint" translate={false}>
          {group && <b>{group}:</b>} {members.map(({ name }) => name).join(" · ")}
        </p>
      ))}
    </div>
  );
  return { field, pupils: fault ? [] : pupils };
}

function faultOf(pupils: readonly NewPupil[]): string | undefined {
  if (pupils.length > MAX_PLAYERS) {
    return t("A class can have up to {max} pupils.", { max: MAX_PLAYERS });
  }
  const long = pupils.flatMap(({ name, group }) => [name, group ?? ""])
    .find(({ length }) => length > MAX_LABEL_LENGTH);
  return long && t("“{text}…” is too long. A name can have up to {max} characters.", {
    text: long.slice(0, MAX_LABEL_LENGTH),
    max: MAX_LABEL_LENGTH,
  });
}
