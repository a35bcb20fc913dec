import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { makeListLink } from "../../../formats/list_link.ts";
import { listSize, type OwnList, toSpellingList } from "../../../formats/saves/own_lists.ts";
import { writeEntries } from "../../../formats/word_list/write.ts";
import { currentRules, GAME_IDS, type GameId } from "../../../rules/games.ts";
import { DEFAULT_LANGUAGE, languageOf } from "../../../rules/language.ts";
import { GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { hasServer } from "../../platform/network/http.ts";
import { Button } from "../../ui/controls/button.tsx";
import type { IconName } from "../../ui/controls/icon.tsx";
import { linkTo, Share } from "../../ui/controls/share.tsx";
import { downloadText } from "../../ui/output/download.ts";
import { openList, partsIn } from "./store.ts";

const MAX_SAMPLE_WORDS = 20;

interface ListCardProps {
  readonly list: OwnList;
  readonly isSaved: boolean;
  onPlay(game: GameId): void;
  onHost(): void;
  onEdit(): void;
  onDelete(): void;
}

export function ListCard(
  { list, isSaved, onPlay, onHost, onEdit, onDelete }: ListCardProps,
): VNode {
  const { name, language } = list;
  const { sample, link } = useMemo(() => summarise(list), [list]);
  const games = GAME_IDS.filter((game) => currentRules(game).takesOwnWords);
  const forLists = games.filter((game) => currentRules(game).needsList);
  const button = (game: GameId, icon: IconName) => (
    <Button
      key={game}
      icon={icon}
      onClick={() => onPlay(game)}
    >
      {GAMES[game].name()}
    </Button>
  );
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
            {language !== DEFAULT_LANGUAGE && ` · ${languageOf(language).name}`}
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
      <div class="row for-lists">
        {forLists.map((game) => button(game, "sound"))}
        {hasServer() && <Button icon="people" onClick={onHost}>{t("Host a room")}</Button>}
      </div>
      <div class="list-actions">
        {games.filter((game) => !forLists.includes(game)).map((game) => button(game, "play"))}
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
