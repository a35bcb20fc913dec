/** The roster, and what a teacher can do for one pupil. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Pupil } from "../../../../formats/api/classes.ts";
import { MAX_LIST_ENTRIES, type Supports } from "../../../../formats/api/rooms.ts";
import { groupBy } from "../../../../rules/group_by.ts";
import { t } from "../../../platform/messages.ts";
import { goBack, openScreen } from "../../../platform/navigation.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Toggle } from "../../../ui/controls/fields.tsx";
import { askFirst } from "../../../ui/panels/confirm.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { supportsText } from "../wording.ts";
import { Cards } from "./cards.tsx";
import { LabelField, useTask } from "./forms.tsx";
import type { PlanProps } from "./plan.ts";
import { Report } from "./report.tsx";
import { asWritten } from "./roster.ts";
import { useRosterField } from "./roster_field.tsx";
import { byName, groupsOf } from "./weeks.ts";
import { pupilsText } from "./wording.ts";

export function Pupils({ plan }: PlanProps): VNode {
  const { pupils } = plan.view;
  return (
    <Panel
      title={t("Pupils")}
      class="wide"
      onBack={goBack}
      actions={
        <>
          <Button primary icon="print" onClick={() => openScreen(<Cards plan={plan} />)}>
            {t("Print cards")}
          </Button>
          <Button icon="people" onClick={() => openScreen(<AddPupils plan={plan} />)}>
            {t("Add pupils")}
          </Button>
        </>
      }
    >
      <div class="class-lists">
        {[...groupBy(pupils, ({ group }) => group)].map(([group, members]) => (
          <section key={group}>
            <h2>{[group, pupilsText(members.length)].filter(Boolean).join(" · ")}</h2>
            {byName(members).map((pupil) => (
              <Button
                key={pupil.id}
                class="spread"
                onClick={() => openScreen(<PupilForm plan={plan} pupil={pupil} />)}
              >
                <bdi translate={false}>{pupil.name}</bdi>{" "}
                <span class="hint">{supportsText(pupil.supports)}</span>
              </Button>
            ))}
          </section>
        ))}
      </div>
    </Panel>
  );
}

function AddPupils({ plan }: PlanProps): VNode {
  const { field, pupils } = useRosterField();
  const task = useTask();
  async function add(): Promise<void> {
    const old = plan.view.pupils;
    const groups = groupsOf(old);
    await plan.change("/pupils", {
      pupils: pupils.map(({ name, group }) => ({ name, group: group && asWritten(group, groups) })),
    });
    const added = plan.view.pupils.map(({ id }) => id).filter((id) =>
      !old.some((one) => one.id === id)
    );
    goBack();
    openScreen(<Cards plan={plan} only={added} />);
  }
  return (
    <Panel
      title={t("Add pupils")}
      onBack={goBack}
      actions={
        <>
          {task.refusal}
          <Button primary icon="check" disabled={!pupils.length} onClick={() => task.run(add)}>
            {t("Add them")}
          </Button>
        </>
      }
    >
      {field}
    </Panel>
  );
}

function PupilForm({ plan, pupil }: PlanProps & { readonly pupil: Pupil }): VNode {
  const { id } = pupil;
  const name = useSignal(pupil.name);
  const group = useSignal(pupil.group ?? "");
  const supports = useSignal(pupil.supports);
  const support = (changes: Supports) => supports.value = { ...supports.value, ...changes };
  const groups = groupsOf(plan.view.pupils);
  const groupsId = useId();
  const task = useTask();
  const showCard = () => openScreen(<Cards plan={plan} only={[id]} />);

  async function save(): Promise<void> {
    await plan.change(`/pupils/${id}`, {
      name: name.value.trim() === pupil.name ? undefined : name.value.trim() || undefined,
      group: asWritten(group.value.trim(), groups) || null,
      supports: supports.value,
    });
    goBack();
  }
  function replaceCard(): void {
    askFirst({
      title: t("Replace the card?"),
      message: t("The old card stops working. The pupil keeps all their results."),
      yes: t("Replace it"),
      no: t("Cancel"),
    }, () => task.run(() => plan.change(`/pupils/${id}`, { newCard: true }).then(showCard)));
  }
  async function erase(): Promise<void> {
    await plan.connection.request("/remove", { player: id });
    await plan.refresh();
    goBack();
  }
  function askToErase(): void {
    askFirst({
      title: t("Erase {name}?", { name: pupil.name }),
      message: t("Their name, card and results are deleted from the server for good."),
      yes: t("Erase"),
      no: t("Cancel"),
    }, () => task.run(erase));
  }
  return (
    <Panel
      title={pupil.name}
      class="wide"
      onBack={goBack}
      actions={
        <>
          {task.refusal}
          <Button primary icon="check" onClick={() => task.run(save)}>{t("Save")}</Button>
          <Button icon="print" onClick={() => openScreen(<Report plan={plan} id={id} />)}>
            {t("Page for a parent")}
          </Button>
        </>
      }
    >
      <div class="columns">
        <div class="stack">
          <LabelField label={t("Name")} value={name.value} onChange={(text) => name.value = text} />
          <LabelField
            label={t("Group")}
            list={groupsId}
            value={group.value}
            onChange={(text) => group.value = text}
          />
          <datalist id={groupsId}>
            {groups.map((name) => <option key={name} value={name} />)}
          </datalist>
          <div class="class-ways">
            <Button onClick={showCard}>{t("Show the card")}</Button>
            <Button onClick={replaceCard}>{t("Replace the card")}</Button>
          </div>
        </div>
        <div class="stack">
          <h2>{t("Supports")}</h2>
          <p class="hint">{t("No other pupil is told. The results say what was given.")}</p>
          <label class="field">
            {t("Fewer words")}
            <select
              value={supports.value.words ?? ""}
              onChange={(event) =>
                support({ words: Number(event.currentTarget.value) || undefined })}
            >
              <option value="">{t("The whole list")}</option>
              {Array.from({ length: MAX_LIST_ENTRIES }, (_, index) => index + 1).map((words) => (
                <option key={words} value={words}>{supportsText({ words })}</option>
              ))}
            </select>
          </label>
          <Toggle
            label={t("Letter tiles")}
            hint={t("Each word comes with its letters, shuffled.")}
            value={supports.value.tiles ?? false}
            onChange={(tiles) => support({ tiles })}
          />
          <Toggle
            label={t("More time")}
            hint={t("Three more days for homework, and ten more minutes in a live test.")}
            value={supports.value.moreTime ?? false}
            onChange={(moreTime) => support({ moreTime })}
          />
          <Button icon="cross" onClick={askToErase}>{t("Erase this pupil")}</Button>
        </div>
      </div>
    </Panel>
  );
}
