import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { makeListLink } from "../../../formats/list_link.ts";
import { listSize, type OwnList, toSpellingList } from "../../../formats/saves/own_lists.ts";
import { writeEntries } from "../../../formats/word_list/write.ts";
import type { GameId } from "../../../rules/games.ts";
import { DEFAULT_LANGUAGE } from "../../../rules/language.ts";
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { languageName } from "../../play/spelling/comfort.tsx";
import { Button } from "../../ui/controls/button.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { downloadText } from "../../ui/output/download.ts";
import { Activities, ListGames } from "./activities.tsx";
import { listToPlay, openList, partsIn } from "./store.ts";

const MAX_SAMPLE_WORDS = 20;

interface ListCardProps {
  readonly list: OwnList;
  readonly isSaved: boolean;
  onPlay(game: GameId): void;
  onHost(): void;
  onOpen(): void;
  onEdit(): void;
  onDelete(): void;
}

export function ListCard(
  { list, isSaved, onPlay, onHost, onOpen, onEdit, onDelete }: ListCardProps,
): VNode {
  const { name, language } = list;
  const { sample, link } = useMemo(() => summarise(list), [list]);
  async function download(): Promise<void> {
    downloadText(`${name}.txt`, writeEntries((await openList(list)).entries));
  }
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
      <ListGames language={language} onPlay={onPlay} />
      <div class="list-actions">
        <Button icon="print" onClick={onOpen}>{t("Sheets, whiteboard and voice")}</Button>
        {hasServer() && <Button icon="people" onClick={onHost}>{t("Host a room")}</Button>}
      </div>
      <div class="list-actions manage">
        <Button onClick={onEdit}>{t("Edit")}</Button>
        {link && <Share label={t("Share")} text={linkTo("list", link)} />}
        <Button onClick={download}>{t("Download")}</Button>
        <Button onClick={onDelete}>{t("Delete")}</Button>
      </div>
    </article>
  );
}

function summarise(own: OwnList): { sample?: string; link?: string } {
  if (!("words" in own)) return {};
  const list = toSpellingList(own);
  return {
    sample: list.entries.slice(0, MAX_SAMPLE_WORDS).map(({ text }) => text).join(", "),
    link: partsIn(list.entries) === 1 ? makeListLink(list) : undefined,
  };
}
