import type { VNode } from "preact";
import type { Pupil } from "../../../../formats/api/classes.ts";
import { t } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { isOnThisMachine } from "../../../platform/network/address.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { linkTo } from "../../../ui/controls/share.tsx";
import { QrCode } from "../../../ui/meeting/invite.tsx";
import { codeText } from "../../../ui/meeting/wording.ts";
import { usePrinting } from "../../../ui/output/use_printing.ts";
import { Panel } from "../../../ui/panels/panel.tsx";
import type { PlanProps } from "./plan.ts";
import { byName } from "./weeks.ts";

/** The cards of the pupils whose ids are in `only`, or else of them all. */
export function Cards({ plan, only }: PlanProps & { readonly only?: readonly number[] }): VNode {
  const pupils = byName(plan.view.pupils).filter(({ id }) => only?.includes(id) ?? true);
  return (
    <Panel
      title={t("Cards")}
      class="wide"
      onBack={goBack}
      actions={<Button primary icon="print" onClick={() => print()}>{t("Print")}</Button>}
    >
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
