import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { listSize, type OwnList, toSpellingList } from "../../../formats/saves/own_lists.ts";
import { writeEntries } from "../../../formats/word_list/write.ts";
import type { GameId } from "../../../rules/games.ts";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { t } from "../../platform/messages.ts";
import { openScreen } from "../../platform/navigation.ts";
import { languageName } from "../../play/spelling/comfort.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { downloadText } from "../../ui/output/download.ts";
import { attempt } from "../../ui/task.tsx";
import { Activities, HostButton, ListGames, ShareList } from "./activities.tsx";
import { ListEditor } from "./editor.tsx";
import { listToPlay, openList } from "./store.ts";

const MAX_SAMPLE_WORDS = 20;

/** What a list leads to, which the app passes in. */
export interface ListLinks {
  onPlay(game: GameId, listId: string): void;
  onHost(listId: string): void;
  onOpen(list: SpellingList, id: string): void;
}

interface ListCardProps extends ListLinks {
  readonly list: OwnList;
  readonly isSaved: boolean;
  onDelete(): void;
}

export function ListCard({ list, isSaved, onDelete, ...links }: ListCardProps): VNode {
  const { id, name, language } = list;
  const written = useMemo(() => "words" in list ? toSpellingList(list) : undefined, [list]);
  const sample = written?.entries.slice(0, MAX_SAMPLE_WORDS).map(({ text }) => text).join(", ");
  // A compiled list needs the engine, which may not load.
  const opening = (use: (list: SpellingList) => void) => () =>
    attempt(async () => use(await openList(list)));
  const download = opening(({ entries }) => downloadText(`${name}.txt`, writeEntries(entries)));
  const edit = opening((list) => openScreen(<ListEditor list={list} id={id} />));
  return (
    <article class="list-card stack" aria-label={name}>
      <div>
        <h3>
          <bdi translate={false}>{name}</bdi>
        </h3>
        <p class="hint sample">
          {t("{count, plural, one {# word} other {# words}}", { count: listSize(list) })}
          <span lang={language} translate={false}>
            {language !== DEFAULT_LANGUAGE && ` · ${languageName(language, language)}`}
            {sample && ` · ${sample}`}
          </span>
        </p>
      </div>
      {!isSaved && (
        <div class="row spread" role="alert">
          <p class="fault">
            {t(
              "This list is not saved: the browser’s storage is full or turned off. Download it before you leave, or delete another.",
            )}
          </p>
          <Button icon="save" onClick={download}>{t("Download")}</Button>
        </div>
      )}
      <Activities load={() => listToPlay(list)} />
      <ListGames language={language} onPlay={(game) => links.onPlay(game, id)} />
      <div class="list-actions">
        <Button icon="print" onClick={opening((list) => links.onOpen(list, id))}>
          {t("Sheets, whiteboard and voice")}
        </Button>
        <HostButton onClick={() => links.onHost(id)} />
      </div>
      <div class="list-actions manage">
        <Button onClick={edit}>{t("Edit")}</Button>
        {written && <ShareList list={written} />}
        <Button onClick={download}>{t("Download")}</Button>
        <Button onClick={onDelete}>{t("Delete")}</Button>
      </div>
    </article>
  );
}
