import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { makeListLink } from "../../../formats/list_link.ts";
import { listSize, type OwnList } from "../../../formats/saves/own_lists.ts";
import { writeWordList } from "../../../formats/word_list/write.ts";
import type { GameId } from "../../../rules/games.ts";
import type { Settings } from "../../../rules/settings.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { Button } from "../../ui/button.tsx";
import { downloadText } from "../../ui/download.ts";
import { Panel } from "../../ui/panel.tsx";
import { linkTo, Share } from "../../ui/share.tsx";
import { plural } from "../../ui/wording.ts";
import { type Draft, ListEditor } from "./editor.tsx";
import { deleteList, ownLists, saveList, wordsOf, wordsToPractise } from "./store.ts";

function edit(draft: Draft): void {
  openScreen(<ListEditor draft={draft} onSaved={goBack} />);
}

interface ListsProps {
  onPlay(game: GameId, settings: Partial<Settings>): void;
}

export function ListsScreen({ onPlay }: ListsProps): VNode {
  const deleted = useSignal<OwnList | undefined>(undefined);
  function undo(list: OwnList): void {
    saveList(list);
    deleted.value = undefined;
  }
  const gone = deleted.value;
  return (
    <Panel
      title="My lists"
      class="wide"
      onBack={goBack}
      actions={
        <Button primary icon="list" onClick={() => edit({ name: "", words: [] })}>New list</Button>
      }
    >
      <p class="hint centred">
        Bring this week’s spellings. The games deal them, and end with a page to print. Rain and
        Hand give their meanings as clues.
      </p>
      <p role="status" class="centred">
        {gone && (
          <>
            Deleted <bdi>{gone.name}</bdi>.{" "}
            <button type="button" class="link" onClick={() => undo(gone)}>Undo</button>
          </>
        )}
      </p>
      {ownLists.value.map((list) => (
        <ListCard
          key={list.id}
          list={list}
          onPlay={onPlay}
          onDelete={() => {
            deleteList(list);
            deleted.value = list;
          }}
        />
      ))}
    </Panel>
  );
}

function ListCard(
  { list, onPlay, onDelete }: ListsProps & {
    readonly list: OwnList;
    readonly onDelete: () => void;
  },
): VNode {
  const { id, name } = list;
  const play = async (game: GameId) => onPlay(game, { ownWords: await wordsToPractise(list) });
  return (
    <article class="list-card stack" aria-label={name}>
      <div>
        <h3>
          <bdi>{name}</bdi>
        </h3>
        <p class="hint sample">
          {plural(listSize(list), "word")}
          {"words" in list && `: ${list.words.slice(0, 20).join(", ")}`}
        </p>
      </div>
      <div class="row">
        <Button icon="play" onClick={() => play("rain")}>Rain</Button>
        <Button icon="play" onClick={() => play("hand")}>Hand</Button>
        <Button icon="play" onClick={() => play("spelldown")}>Spelldown</Button>
      </div>
      <div class="row manage">
        <Button onClick={async () => edit({ id, name, words: await wordsOf(list) })}>Edit</Button>
        {"words" in list && <Share label="Share" text={linkTo("list", makeListLink(list))} />}
        <Button
          onClick={async () => downloadText(`${name}.txt`, writeWordList(await wordsOf(list)))}
        >
          Download
        </Button>
        <Button onClick={onDelete}>Delete</Button>
      </div>
    </article>
  );
}
