import type { VNode } from "preact";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import { entriesOf, listLanguage } from "../../../../rules/list_settings.ts";
import { t } from "../../../platform/messages.ts";
import { goBack, openScreen } from "../../../platform/navigation.ts";
import { untilAnswered } from "../../../platform/network/retry.ts";
import { Dictation } from "../../../play/spelling/whiteboard.tsx";
import { Button } from "../../../ui/controls/button.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import type { PlanProps } from "./plan.ts";
import { groupText } from "./wording.ts";

/** Every group's words side by side, numbered as the pupils' screens number them. */
export function ReadOut({ plan, rounds }: PlanProps & { readonly rounds: ClassRound[] }): VNode {
  const lists = useLoaded(rounds, () =>
    Promise.all(rounds.map(async ({ id, group }) => {
      const { settings } = await untilAnswered(() => plan.setupOf(id));
      return { id, group, language: listLanguage(settings), entries: entriesOf(settings) };
    })));
  return (
    <Panel title={t("Words to read out")} class="wide tall" onBack={goBack}>
      <p class="hint centred">
        {t("Read word 1 to each group in turn, then word 2. This page shows the answers.")}
      </p>
      {!lists.value && <progress aria-label={t("Loading")} />}
      <div class="class-lists">
        {lists.value?.map(({ id, group, language, entries }) => (
          <section key={id} aria-label={groupText(group)}>
            <h2>{groupText(group)}</h2>
            <Button
              onClick={() =>
                openScreen(<Dictation list={{ name: "", language, entries }} onBack={goBack} />)}
            >
              {t("On the projector")}
            </Button>
            <ol class="steps" lang={language} translate={false}>
              {entries.map(({ text, sentence }, index) => (
                <li key={index}>
                  <b>{text}</b> <span class="hint">{sentence}</span>
                </li>
              ))}
            </ol>
          </section>
        ))}
      </div>
    </Panel>
  );
}
