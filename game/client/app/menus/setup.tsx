import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import * as v from "valibot";
import { currentRules, type GameId } from "../../../rules/games.ts";
import { listSettings } from "../../../rules/list_settings.ts";
import { createSetup } from "../../../rules/session.ts";
import { type Settings } from "../../../rules/settings.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { chooseList } from "../../features/lists/chosen.ts";
import { ListField } from "../../features/lists/list_field.tsx";
import { GameArt } from "../../games/game_art.tsx";
import { HowToPlay } from "../../games/how_to_play.tsx";
import { CARDS, GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { goBack, openScreen } from "../../platform/navigation.ts";
import { hasServer } from "../../platform/network/http.ts";
import { prefer, preferences } from "../../platform/storage/preferences.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import type { GameView } from "../../play/game_view.ts";
import { Button, LinkButton } from "../../ui/controls/button.tsx";
import { DifficultyField } from "../../ui/controls/difficulty_field.tsx";
import { Panel } from "../../ui/panels/panel.tsx";
import { LanguageNote } from "../../ui/words/in_language.tsx";
import { begin, teach } from "../runs/start.tsx";

/** What was last chosen for each game in this visit. */
const chosen = signal<Partial<Record<GameId, Partial<Settings>>>>({});

function choose(game: GameId, changes: Partial<Settings>): void {
  chosen.value = { ...chosen.value, [game]: { ...chosen.value[game], ...changes } };
}

interface SetupProps {
  readonly game: GameId;
  readonly view: GameView;
  readonly list: SpellingList | undefined;
  /** Choices that are made already, for this visit to the screen. */
  readonly preset: Partial<Settings>;
  onLists(): void;
  /** Turns to the other game on the same card. */
  onVariant(game: GameId): void;
}

/** The choices before a game. */
export function Setup({ game, view, onLists, onVariant, ...props }: SetupProps): VNode {
  const list = useSignal(props.list);
  const preset = useSignal(props.preset);
  const rules = currentRules(game);
  const { difficulty, family } = preferences.value;
  const defaults = createSetup(rules, 0).settings;
  // A list brings its own language.
  const words = list.value ? listSettings(list.value) : { language: wordLanguage.value };
  const { language } = words;
  const choices = { ...chosen.value[game], ...preset.value };
  const variants = CARDS.find((card) => card.includes(game)) ?? [];
  const settings = { ...defaults, ...choices, difficulty, family, ...words };
  // A field that is wrong says so itself.
  const isPlayable = v.is(rules.settings, settings);
  const isUnranked = hasServer() && !rules.allowsRanking(settings);
  const offersList = rules.takesOwnWords && !list.value;
  function change(changes: Partial<Settings>): void {
    if (changes.difficulty) prefer({ difficulty: changes.difficulty });
    choose(game, { ...preset.value, ...changes });
    preset.value = {};
  }
  function dropList(): void {
    chooseList(game, undefined);
    list.value = undefined;
  }
  function openHelp(): void {
    const onLesson = (other: GameId) => teach(other, other === game && isPlayable ? settings : {});
    openScreen(<HowToPlay first={game} onLesson={onLesson} />);
  }
  return (
    <Panel
      title={GAMES[game].name()}
      class={`setup ${game}-setup`}
      onBack={goBack}
      actions={
        <>
          <p class="hint centred ranking-note" role="status">
            {isUnranked && t("Unranked, with these choices.")}
          </p>
          <Button primary icon="play" disabled={!isPlayable} onClick={() => begin(game, settings)}>
            {t("Play")}
          </Button>
          <Button icon="help" onClick={openHelp}>{t("How to play")}</Button>
        </>
      }
    >
      {variants.length > 1 && (
        <div class="variants">
          {variants.map((id) => (
            <Button
              key={id}
              class="game-card"
              pressed={id === game}
              onClick={() => id === game || onVariant(id)}
            >
              <GameArt game={id} />
              <strong>{GAMES[id].name()}</strong> <span>{GAMES[id].blurb()}</span>
            </Button>
          ))}
        </div>
      )}
      {list.value
        ? <ListField game={game} list={list.value} onDrop={dropList} />
        : variants.length < 2 && <GameArt game={game} />}
      <DifficultyField
        value={difficulty}
        hint={view.difficulties()[difficulty]}
        onChange={(difficulty) => change({ difficulty })}
      />
      {view.SettingsFields && (
        <view.SettingsFields key={language} settings={settings} change={change} />
      )}
      {offersList && <LanguageNote language={language} />}
      {offersList && (
        <p class="centred">
          <LinkButton onClick={onLists}>{t("Practise your own word list")}</LinkButton>
        </p>
      )}
    </Panel>
  );
}
