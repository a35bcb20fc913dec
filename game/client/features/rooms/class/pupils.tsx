/** The roster, its cards, and what a teacher can do for one pupil. */
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { Pupil } from "../../../../formats/api/classes.ts";
import { MAX_LIST_ENTRIES } from "../../../../formats/api/rooms.ts";
import { groupBy } from "../../../../rules/group_by.ts";
import { t } from "../../../platform/messages.ts";
import { goBack, openScreen, swapScreen } from "../../../platform/navigation.ts";
import { isOnThisMachine } from "../../../platform/network/address.ts";
import { Button, PrintButton } from "../../../ui/controls/button.tsx";
import { Select, Toggle } from "../../../ui/controls/fields.tsx";
import { linkTo } from "../../../ui/controls/share.tsx";
import { QrCode } from "../../../ui/meeting/invite.tsx";
import { codeText } from "../../../ui/meeting/wording.ts";
import { usePrinting } from "../../../ui/output/use_printing.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import { askThen, FormPanel, LabelField, ScreenButton, useForm } from "../forms.tsx";
import { byName } from "../tally.ts";
import { supportsText } from "../wording.ts";
import type { PlanProps } from "./plan.ts";
import { Report } from "./report.tsx";
import { asWritten } from "./roster.ts";
import { useRosterField } from "./roster_field.tsx";
import { groupsOf, pupilsText } from "./weeks.ts";

export function Pupils({ plan }: PlanProps): VNode {
  const actions = (
    <>
      <ScreenButton primary icon="print" to={<Cards plan={plan} />}>
        {t("Print cards")}
      </ScreenButton>
      <ScreenButton icon="people" to={<AddPupils plan={plan} />}>{t("Add pupils")}</ScreenButton>
    </>
  );
  return (
    <Panel title={t("Pupils")} class="wide" onBack={goBack} actions={actions}>
      <div class="class-lists">
        {[...groupBy(plan.view.pupils, ({ group }) => group)].map(([group, members]) => (
          <section key={group} class="room-card">
            <h2>{[group, pupilsText(members.length)].filter(Boolean).join(" · ")}</h2>
            {byName(members).map((pupil) => (
              <ScreenButton key={pupil.id} class="spread" to={<PupilForm {...{ plan, pupil }} />}>
                <bdi translate={false}>{pupil.name}</bdi>{" "}
                <span class="hint">{supportsText(pupil.supports)}</span>
              </ScreenButton>
            ))}
          </section>
        ))}
      </div>
    </Panel>
  );
}

function AddPupils({ plan }: PlanProps): VNode {
  const { field, pupils } = useRosterField();
  async function add(): Promise<void> {
    const old = plan.view.pupils;
    const groups = groupsOf(old);
    await plan.change("/pupils", {
      pupils: pupils.map(({ name, group }) => ({ name, group: group && asWritten(group, groups) })),
    });
    const added = plan.view.pupils.filter(({ id }) => !old.some((one) => one.id === id));
    swapScreen(<Cards plan={plan} only={added.map(({ id }) => id)} />);
  }
  return (
    <FormPanel
      title={t("Add pupils")}
      action={t("Add them")}
      isReady={pupils.length > 0}
      submit={add}
    >
      {field}
    </FormPanel>
  );
}

function PupilForm({ plan, pupil }: PlanProps & { readonly pupil: Pupil }): VNode {
  const { id, supports: given } = pupil;
  const { values: { name, group, ...supports }, bind } = useForm({
    name: pupil.name,
    group: pupil.group ?? "",
    words: given.words ?? 0,
    tiles: given.tiles ?? false,
    moreTime: given.moreTime ?? false,
  });
  const groups = groupsOf(plan.view.pupils);
  const groupsId = useId();
  const showCard = () => openScreen(<Cards plan={plan} only={[id]} />);

  async function save(): Promise<void> {
    await plan.change(`/pupils/${id}`, {
      name: name.trim() === pupil.name ? undefined : name.trim() || undefined,
      group: asWritten(group.trim(), groups) || null,
      supports: { ...supports, words: supports.words || undefined },
    });
    goBack();
  }
  function replaceCard(): void {
    askThen({
      title: t("Replace the card?"),
      message: t("The old card stops working. The pupil keeps all their results."),
      yes: t("Replace it"),
    }, () => plan.change(`/pupils/${id}`, { newCard: true }).then(showCard));
  }
  function erase(): void {
    askThen({
      title: t("Erase {name}?", { name: pupil.name }),
      message: t("Their name, card and results are deleted from the server for good."),
      yes: t("Erase"),
    }, async () => {
      await plan.connection.request("/remove", { player: id });
      await plan.refresh();
      goBack();
    });
  }
  const report = <Report plan={plan} id={id} />;
  const more = <ScreenButton icon="print" to={report}>{t("Page for a parent")}</ScreenButton>;
  return (
    <FormPanel title={pupil.name} class="wide" submit={save} more={more}>
      <div class="columns">
        <div class="stack">
          <LabelField label={t("Name")} {...bind("name")} />
          <LabelField label={t("Group")} list={groupsId} {...bind("group")} />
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
          <Select
            label={t("Fewer words")}
            options={Array.from({ length: MAX_LIST_ENTRIES + 1 }, (_, words) => words)}
            nameOf={(words) => supportsText({ words }) || t("The whole list")}
            {...bind("words")}
          />
          <Toggle
            label={t("Letter tiles")}
            hint={t("Each word comes with its letters, shuffled.")}
            {...bind("tiles")}
          />
          <Toggle
            label={t("More time")}
            hint={t("Three more days for homework, and ten more minutes in a live test.")}
            {...bind("moreTime")}
          />
          <Button icon="cross" onClick={erase}>{t("Erase this pupil")}</Button>
        </div>
      </div>
    </FormPanel>
  );
}

/** The cards of the pupils whose ids are in `only`, or else of them all. */
export function Cards({ plan, only }: PlanProps & { readonly only?: readonly number[] }): VNode {
  const pupils = byName(plan.view.pupils).filter(({ id }) => only?.includes(id) ?? true);
  return (
    <Panel title={t("Cards")} class="wide" onBack={goBack} actions={<PrintButton primary />}>
      <p class="hint centred">
        {t("Whoever has a card can open that pupil’s work, so keep these off the projector.")}
      </p>
      {isOnThisMachine(linkTo("card", "")) && (
        <p class="fault">
          {t(
            "These links work on this computer only. Open the class at the address that pupils use.",
          )}
        </p>
      )}
      <ul class="class-cards" aria-label={t("Cards")} ref={usePrinting<HTMLUListElement>()}>
        {pupils.map((pupil) => <Card key={pupil.id} {...pupil} className={plan.name} />)}
      </ul>
    </Panel>
  );
}

/** It names no group, as a card is seen by others and outlasts a change of group. */
function Card({ name, card, className }: Pupil & { readonly className: string }): VNode {
  const link = linkTo("card", card);
  return (
    <li translate={false}>
      <QrCode text={link} />
      <div>
        <h3>{name}</h3>
        <p>{className}</p>
        <output aria-label={t("Code")}>{codeText(card)}</output>
      </div>
      <p>{t("Scan this, or type the code in Letter Rain. Keep it to yourself.")}</p>
      <output class="invite-link" aria-label={t("Link")}>{link}</output>
    </li>
  );
}
