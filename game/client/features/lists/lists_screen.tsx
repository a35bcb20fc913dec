import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { OwnList } from "../../../formats/saves/own_lists.ts";
import type { GameId } from "../../../rules/games.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { rich, t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { toast } from "../../platform/toast.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Empty } from "../../ui/controls/empty.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { ListEditor } from "./editor.tsx";
import { ListCard } from "./list_card.tsx";
import { PastReports } from "./past_reports.tsx";
import { ReadyLists } from "./ready_lists.tsx";
import { deleteList, openList, ownLists, saveList, unsavedLists } from "./store.ts";

interface ListsScreenProps {
  onPlay(game: GameId, listId: string): void;
  onHost(listId: string): void;
  onOpen(list: SpellingList, id: string): void;
}

function newList(): void {
  const list = { name: "", language: wordLanguage.value, entries: [] };
  openScreen(<ListEditor list={list} onSaved={goBack} />);
}

async function edit(own: OwnList): Promise<void> {
  openScreen(<ListEditor list={await openList(own)} id={own.id} onSaved={goBack} />);
}

export function ListsScreen({ onPlay, onHost, onOpen }: ListsScreenProps): VNode {
  const deleted = useSignal<readonly OwnList[]>([]);
  const lists = ownLists.value;
  const unsaved = unsavedLists();
  function remove(list: OwnList): void {
    deleteList(list);
    deleted.value = [list, ...deleted.value];
  }
  function restore(list: OwnList): void {
    try {
      saveList(list);
      deleted.value = deleted.value.filter((other) => other !== list);
    } catch (error) {
      toast(messageOf(error));
    }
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
                <button type="button" class="link" onClick={() => restore(list)}>{text}</button>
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
          onPlay={(game) => onPlay(game, list.id)}
          onHost={() => onHost(list.id)}
          onOpen={async () => onOpen(await openList(list), list.id)}
          onEdit={() => edit(list)}
          onDelete={() => remove(list)}
        />
      ))}
      <PastReports />
      {lists.length > 0 ? unsaved.length === 0 && <Keeping /> : (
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

/** Where the lists are, and what to do so as not to lose them. */
function Keeping(): VNode {
  const isPersisted =
    useLoaded(ownLists.value, async () => await navigator.storage?.persisted?.()).value;
  return (
    <p class="hint">
      {isPersisted
        ? t(
          "Your lists are kept in this browser only. For a copy, use Download, or keep the link from Share.",
        )
        : t(
          "Your lists are kept in this browser only, and it may clear them: Safari does after a week without a visit. To keep one, use Download, or keep the link from Share.",
        )}
    </p>
  );
}
