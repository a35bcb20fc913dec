import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { AMERICAN, type ReadyList, spellsAmerican } from "../../../formats/ready_lists.ts";
import { groupBy } from "../../../rules/group_by.ts";
import { MAX_LENGTH } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { loadReadyLists } from "../../platform/words/ready_lists.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice } from "../../ui/controls/fields.tsx";
import { LanguageField } from "../../ui/controls/language_field.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { attempt } from "../../ui/task.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { addList } from "./store.ts";

/** Lists by year and by pattern. One press makes one the player's own, to play, edit or share. */
export function ReadyLists(): VNode {
  const chosen = useSignal(wordLanguage.value);
  const language = chosen.value;
  const english = useSignal(spellsAmerican(navigator.languages) ? AMERICAN : "en");
  const tag = language === "en" ? english.value : language;
  const lists = useLoaded(tag, () => loadReadyLists(tag));
  function take({ group, name, entries }: ReadyList): void {
    addList({ name: `${group}: ${name}`.slice(0, MAX_LENGTH.name), language, entries });
    goBack();
  }
  return (
    <Panel title={t("Ready-made lists")} class="wide tall" onBack={goBack}>
      <LanguageField bare value={language} onChange={(code) => chosen.value = code} />
      {language === "en" && (
        <Choice
          bare
          label={t("English spelling")}
          value={tag}
          options={["en", AMERICAN]}
          nameOf={(option) => option === AMERICAN ? t("American") : t("British")}
          onChange={(option) => english.value = option}
        />
      )}
      {lists.status === "failed" && (
        <p class="empty">{t("This page did not load. Check the connection.")}</p>
      )}
      {[...groupBy(lists.value ?? [], ({ group }) => group)].map(([group, members]) => (
        <section key={group} class="stack" lang={language} translate={false}>
          <h2>{group}</h2>
          <div class="ready-lists">
            {members.map((list) => (
              <Button
                key={list.name}
                onClick={() =>
                  attempt(() => take(list))}
              >
                {list.name}{" "}
                <span class="hint sample">
                  {list.entries.map(({ text }) =>
                    text
                  ).join(", ")}
                </span>
              </Button>
            ))}
          </div>
        </section>
      ))}
    </Panel>
  );
}
