import type { VNode } from "preact";
import type { RoomTerms } from "../../../formats/api/rooms.ts";
import { currentRules, GAME_IDS, type GameId } from "../../../rules/games.ts";
import { takesListIn } from "../../../rules/list_settings.ts";
import { FIRST_GAME, GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { DifficultyField } from "../../ui/controls/difficulty_field.tsx";
import { Choice, Toggle } from "../../ui/controls/fields.tsx";
import { LanguageField } from "../../ui/controls/language_field.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { LanguageNote } from "../../ui/words/in_language.tsx";
import { FormPanel, useForm } from "./forms.tsx";
import { ListField, ownOffers, pasted, useOffers, type Words } from "./list_field.tsx";
import { showRoom } from "./room_screen.tsx";
import { makeRoom } from "./seats.ts";
import { MINUTES } from "./wording.ts";

const MODES = ["live", "homework"] as const;
const DAYS = [1, 3, 7, 14, 30];

/** `listId` is that of one of the device's lists, to begin with. */
export function HostForm({ listId }: { readonly listId?: string }): VNode {
  const { values: { words, ...values }, change, bind } = useForm({
    mode: "live" as RoomTerms["mode"],
    game: undefined as GameId | undefined,
    words: (ownOffers().find(({ key }) => key === listId) ?? {}) as Words,
    difficulty: preferences.value.difficulty,
    language: wordLanguage.value,
    family: true,
    minutes: 3,
    days: 7,
  });
  const { mode, difficulty, language, minutes } = values;
  const { list, text, fault } = words;
  const offers = useOffers(language);
  const isLive = mode === "live";
  const suits = (game: GameId, listLength: number) =>
    currentRules(game).inRoom?.({ minutes: isLive ? minutes : null, listLength });
  const games = GAME_IDS.filter((game) =>
    suits(game, 1) && takesListIn(currentRules(game), list?.language ?? language)
  );
  const game = games.find((game) => game === values.game) ??
    games.find((game) => list && currentRules(game).needsList) ?? FIRST_GAME;
  const lacksList = !list && !suits(game, 0);
  const gameView = useLoaded(game, GAMES[game].loadView).value;
  return (
    <FormPanel
      title={t("Host a room")}
      class="wide"
      action={t("Open the room")}
      isReady={!lacksList && !fault}
      submit={async () => showRoom(await makeRoom({ ...values, game, list }))}
    >
      <div class="columns">
        <div class="stack">
          <Choice
            label={t("Kind of room")}
            options={MODES}
            nameOf={(mode) => mode === "live" ? t("Live") : t("Homework")}
            hint={isLive
              ? t("You start everyone at once, on the same letters.")
              : t("Pupils play in their own time, and you get the results.")}
            {...bind("mode")}
          />
          {isLive
            ? <Choice label={t("Minutes in a round")} options={MINUTES} {...bind("minutes")} />
            : <Choice label={t("Days open")} options={DAYS} {...bind("days")} />}
        </div>
        <div class="stack">
          <ListField language={language} offers={offers} {...bind("words")} />
          {text && (
            <LanguageField
              value={language}
              onChange={(language) => change({ language, words: pasted(text, language) })}
            />
          )}
          {!text && !list && <p class="hint">{t("With no list, any word scores.")}</p>}
          {!text && !list && <LanguageNote language={language} />}
        </div>
      </div>
      <Choice
        label={t("Game")}
        options={games}
        nameOf={(game) => GAMES[game].name()}
        value={game}
        hint={lacksList ? t("This game needs a word list.") : GAMES[game].blurb()}
        onChange={(game) => change({ game })}
      />
      <div class="columns">
        {!currentRules(game).needsList && (
          <DifficultyField
            hint={gameView?.difficulties()[difficulty] ?? "\u00a0"}
            {...bind("difficulty")}
          />
        )}
        <div>
          <Toggle
            label={t("Family mode")}
            hint={t("Rude words do not score.")}
            {...bind("family")}
          />
        </div>
      </div>
    </FormPanel>
  );
}
