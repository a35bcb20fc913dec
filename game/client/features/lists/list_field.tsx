import type { VNode } from "preact";
import { currentRules, type GameId } from "../../../rules/games.ts";
import { isDealable } from "../../../rules/list_settings.ts";
import { lettersOf, type SpellingList } from "../../../rules/spelling_list.ts";
import { listText, t } from "../../platform/messages.ts";
import {
  allowRemoteVoices,
  needsRemoteVoice,
  remoteVoiceText,
  useHasVoice,
} from "../../platform/speech.ts";
import { prefer, preferences } from "../../platform/storage/preferences.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Toggle } from "../../ui/controls/fields.tsx";
import { askFirst } from "../../ui/panels/confirm.tsx";

const MAX_NAMED = 3;

interface ListFieldProps {
  readonly game: GameId;
  readonly list: SpellingList;
  onDrop(): void;
}

/** On the set-up screen: the list to be practised. Its words are the answers, so are not shown. */
export function ListField({ game, list, onDrop }: ListFieldProps): VNode {
  const { name, language, entries } = list;
  const hasVoice = useHasVoice(language);
  const isRemote = needsRemoteVoice(language);
  function setSpeaking(speaksWords: boolean): void {
    if (!isRemote) return prefer({ speaksWords });
    const question = { title: t("Use an online voice?"), message: remoteVoiceText() };
    askFirst({ ...question, yes: t("Use it"), no: t("Back") }, () => {
      allowRemoteVoices();
      prefer({ speaksWords });
    });
  }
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
        <Toggle
          label={t("Say the words aloud")}
          hint={hasVoice === false && !isRemote &&
            t("This device has no voice for this list, so only clues are given.")}
          value={preferences.value.speaksWords && !isRemote}
          onChange={setSpeaking}
        />
      )}
      <LinkButton onClick={onDrop}>{t("Play without the list")}</LinkButton>
    </div>
  );
}
