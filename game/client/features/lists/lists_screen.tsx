import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { OwnList } from "../../../formats/saves/own_lists.ts";
import { rich, t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { attempt } from "../../ui/task.tsx";
import { ListEditor } from "./editor.tsx";
import { ListCard, type ListLinks } from "./list_card.tsx";
import { PastReports } from "./reports.tsx";
import { ReadyLists } from "./ready_lists.tsx";
import { deleteList, ownLists, saveList, unsavedLists } from "./store.ts";

function newList(): void {
  const list = { name: "", language: wordLanguage.value, entries: [] };
  openScreen(<ListEditor list={list} />);
}

export function ListsScreen(links: ListLinks): VNode {
  const deleted = useSignal<readonly OwnList[]>([]);
  const lists = ownLists.value;
  const unsaved = unsavedLists();
  function remove(list: OwnList): void {
    deleteList(list);
    deleted.value = [list, ...deleted.value];
  }
  function restore(list: OwnList): void {
    saveList(list);
    deleted.value = deleted.value.filter((other) => other !== list);
  }
  return (
    <Panel
      title={t("My lists")}
      class={lists.length > 0 ? "wide" : ""}
      onBack={goBack}
      actions={
        <>
          <Button primary icon="pencil" onClick={newList}>{t("New list")}</Button>
          <Button icon="book" onClick={() => openScreen(<ReadyLists />)}>
            {t("Ready-made lists")}
          </Button>
        </>
      }
    >
      <div role="status" class="centred deleted-lists">
        {deleted.value.map((list) => (
          <p key={list.id}>
            {rich("Deleted {name}. <undo>Undo</undo>", {
              name: <bdi translate={false}>{list.name}</bdi>,
              undo: (text) => (
                <LinkButton onClick={() => attempt(() => restore(list))}>{text}</LinkButton>
              ),
            })}
          </p>
        ))}
      </div>
      {lists.map((list) => (
        <ListCard
          key={list.id}
          list={list}
          isSaved={!unsaved.includes(list)}
          {...links}
          onDelete={() => remove(list)}
        />
      ))}
      <PastReports />
      {lists.length > 0 && unsaved.length === 0 && (
        <p class="hint">
          {t(
            "Your lists are kept in this browser only, and it may clear them: Safari does after a week without a visit. To keep one, use Download, or keep the link from Share.",
          )}
        </p>
      )}
      {lists.length === 0 && (
        <Empty
          picture="pencil"
          text={t(
            "Bring this week’s spellings. Learn them, practise them, take a test, and print the result.",
          )}
        />
      )}
    </Panel>
  );
}
