import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useMemo } from "preact/hooks";
import type { RoomTerms, RoomView } from "../../../formats/api/rooms.ts";
import { currentRules, GAME_IDS, type GameId } from "../../../rules/games.ts";
import { takesListIn } from "../../../rules/list_settings.ts";
import { DIFFICULTIES } from "../../../rules/settings.ts";
import type { SpellingList } from "../../../rules/spelling_list.ts";
import { FIRST_GAME, GAMES } from "../../games/table.ts";
import { t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { call } from "../../platform/network/http.ts";
import { newToken } from "../../platform/network/seat.ts";
import { preferences } from "../../platform/storage/preferences.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Choice, Toggle } from "../../ui/controls/fields.tsx";
import { messageOf } from "../../ui/error_text.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";
import { difficultyText } from "../../ui/wording.ts";
import { LanguageNote } from "../../ui/words/in_language.tsx";
import { showRoom } from "./room_screen.tsx";
import { saveSeat } from "./seats.ts";
import { MINUTES, roomTitle } from "./wording.ts";

const MODES = ["live", "homework"] as const;
const DAYS = [1, 3, 7, 14, 30];

/** The device's lists, which another feature keeps. */
export interface Lists {
  all(): readonly { readonly id: string; readonly name: string; load(): Promise<SpellingList> }[];
  /** Opens the screen where lists are made. */
  open(): void;
}

interface HostFormProps {
  readonly lists: Lists;
  /** The list to begin with. */
  readonly listId?: string;
}

export function HostForm({ lists, ...first }: HostFormProps): VNode {
  const form = useSignal({
    mode: "live" as RoomTerms["mode"],
    game: undefined as GameId | undefined,
    difficulty: preferences.value.difficulty,
    language: wordLanguage.value,
    family: true,
    minutes: 3,
    days: 7,
  });
  const listId = useSignal(first.listId ?? "");
  // A list that was made from here is the one that is wanted.
  const oldIds = useMemo(() => lists.all().map(({ id }) => id), []);
  const newId = lists.all().find(({ id }) => !oldIds.includes(id))?.id;
  useLayoutEffect(() => void (newId && (listId.value = newId)), [newId]);
  const status = useSignal<{ isBusy?: boolean; refusal?: string }>({});
  const change = (changes: Partial<typeof form.value>) =>
    form.value = { ...form.value, ...changes };

  const { mode, difficulty, language, family, minutes, days } = form.value;
  const list = lists.all().find(({ id }) => id === listId.value);
  const suits = (game: GameId, listLength: number) =>
    currentRules(game).inRoom?.({ minutes: mode === "live" ? minutes : null, listLength });
  const listLanguage = useLoaded(list?.id, async () => (await list?.load())?.language).value;
  const games = GAME_IDS.filter((game) =>
    suits(game, 1) && takesListIn(currentRules(game), listLanguage ?? language)
  );
  const game = games.find((game) => game === form.value.game) ??
    games.find((game) => list && currentRules(game).needsList) ?? FIRST_GAME;
  const lacksList = !list && !suits(game, 0);
  const gameView = useLoaded(game, GAMES[game].loadView).value;

  async function create(): Promise<void> {
    if (status.value.isBusy) return;
    status.value = { isBusy: true };
    try {
      const token = newToken();
      const body = { ...form.value, game, list: await list?.load() };
      const { code, terms } = await call<RoomView>("rooms", { body, token });
      const seat = { code, token, name: null, title: roomTitle(terms), at: Date.now() };
      saveSeat(seat);
      showRoom(seat);
    } catch (error) {
      status.value = { refusal: messageOf(error) };
    }
  }
  return (
    <Panel
      title={t("Host a room")}
      class="wide"
      onBack={goBack}
      actions={
        <>
          {status.value.refusal && (
            <p class="refusal centred" role="alert">{status.value.refusal}</p>
          )}
          <Button primary icon="people" disabled={lacksList} onClick={create}>
            {t("Open the room")}
          </Button>
        </>
      }
    >
      <div class="columns">
        <div class="stack">
          <Choice
            label={t("Kind of room")}
            options={MODES}
            nameOf={(mode) => mode === "live" ? t("Live") : t("Homework")}
            value={mode}
            hint={mode === "live"
              ? t("You start everyone at once, on the same letters.")
              : t("Pupils play in their own time, and you get the results.")}
            onChange={(mode) => change({ mode })}
          />
          {mode === "live"
            ? (
              <Choice
                label={t("Minutes in a round")}
                options={MINUTES}
                value={minutes}
                onChange={(minutes) => change({ minutes })}
              />
            )
            : (
              <Choice
                label={t("Days open")}
                options={DAYS}
                value={days}
                onChange={(days) => change({ days })}
              />
            )}
        </div>
        <div class="stack">
          <ListChoice lists={lists} value={list?.id ?? ""} onChange={(id) => listId.value = id} />
          {!list && <LanguageNote language={language} />}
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
          <Choice
            label={t("Difficulty")}
            options={DIFFICULTIES}
            nameOf={difficultyText}
            value={difficulty}
            hint={gameView?.difficulties()[difficulty] ?? "\u00a0"}
            onChange={(difficulty) => change({ difficulty })}
          />
        )}
        <div>
          <Toggle
            label={t("Family mode")}
            hint={t("Rude words do not score.")}
            value={family}
            onChange={(family) => change({ family })}
          />
        </div>
      </div>
    </Panel>
  );
}

interface ListChoiceProps {
  readonly lists: Lists;
  readonly value: string;
  onChange(id: string): void;
}

function ListChoice({ lists, value, onChange }: ListChoiceProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{t("Word list")}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        <option value="">{t("None: any word scores")}</option>
        {lists.all().map(({ id, name }) => (
          <option key={id} value={id} translate={false}>{name}</option>
        ))}
      </select>
      <p class="hint">
        <button type="button" class="link" onClick={lists.open}>
          {t("Paste a list, or pick a ready-made one")}
        </button>
      </p>
    </div>
  );
}
