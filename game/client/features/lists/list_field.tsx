import type { VNode } from "preact";
import { currentRules, type GameId } from "../../../rules/games.ts";
import { isDealable } from "../../../rules/list_settings.ts";
import { lettersOf, type SpellingList } from "../../../rules/spelling_list.ts";
import { listText, t } from "../../platform/messages.ts";
import { prefer, preferences } from "../../platform/storage/preferences.ts";
import { VoiceField } from "../../play/spelling/comfort.tsx";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";

const MAX_NAMED = 3;

interface ListFieldProps {
  readonly game: GameId;
  readonly list: SpellingList;
  onDrop(): void;
}

/** On the set-up screen: the list to be practised. Its words are the answers, so are not shown. */
export function ListField({ game, list, onDrop }: ListFieldProps): VNode {
  const { name, language, entries } = list;
  const { speaksWords } = preferences.value;
  const undealt = entries.map(({ text }) => text).filter((text) =>
    !isDealable(lettersOf(language, text))
  );
  const named = undealt.length > MAX_NAMED ? [...undealt.slice(0, MAX_NAMED), "…"] : undealt;
  return (
    <div class="list-card stack">
      <p class="centred">
        <b>
          <bdi translate={false}>{name}</bdi>
        </b>
        <br />
        <span class="hint">
          {t("{count, plural, one {# word} other {# words}}", { count: entries.length })}
        </span>
      </p>
      {undealt.length > 0 && (
        <p class="hint">
          {t("Too short or too long for this game: {words}.", { words: listText(named) })}
        </p>
      )}
      {currentRules(game).quiz?.question && (
        <>
          <Toggle
            label={t("Say the words aloud")}
            value={speaksWords}
            onChange={(speaksWords) => prefer({ speaksWords })}
          />
          {speaksWords && <VoiceField language={language} />}
        </>
      )}
      <LinkButton onClick={onDrop}>{t("Play without the list")}</LinkButton>
    </div>
  );
}
