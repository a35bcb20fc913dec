/** The host's choice of the next round's game. Each change is posted, so that all see it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { RoomTerms } from "../../../../formats/api/rooms.ts";
import { currentRules, GAME_IDS } from "../../../../rules/games.ts";
import { TICKS_PER_SECOND } from "../../../../rules/rules.ts";
import type { SpellingList } from "../../../../rules/spelling_list.ts";
import { GAMES } from "../../../games/table.ts";
import { t } from "../../../platform/messages.ts";
import { loadReadyLists } from "../../../platform/words/ready_lists.ts";
import { DifficultyField } from "../../../ui/controls/difficulty_field.tsx";
import { Choice, Select, Toggle } from "../../../ui/controls/fields.tsx";
import { LanguageField } from "../../../ui/controls/language_field.tsx";
import { attempt } from "../../../ui/task.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import type { RoomProps } from "../connection.ts";
import { MINUTES } from "../wording.ts";

type Plan = RoomTerms & { readonly minutes: number };

export interface NextRound {
  readonly plan: Plan;
  change(changes: Partial<Plan>): void;
  /** Starts it, once the server has the last change. */
  start(): Promise<void>;
}

export function useNextRound({ connection, view }: RoomProps): NextRound {
  const unsent = useSignal<Plan | undefined>(undefined);
  const posted = useRef(Promise.resolve(true));
  const terms = view.next ?? view.terms;
  // Rain's levels are a little over a minute each.
  const minutes = Math.floor((terms.ticks ?? 0) / TICKS_PER_SECOND / 60);
  const plan = unsent.value ?? { ...terms, minutes };

  async function post(wanted: Plan): Promise<boolean> {
    if (unsent.value !== wanted) return true;
    const isPosted = await attempt(async () => {
      const body = { ...wanted, list: await listFor(wanted) };
      connection.receive(await connection.requestAsHost("/next", body));
    });
    if (unsent.value === wanted) unsent.value = undefined;
    return isPosted;
  }
  return {
    plan,
    change(changes) {
      const wanted = unsent.value = { ...plan, ...changes };
      posted.current = posted.current.then(() => post(wanted));
    },
    async start() {
      if (unsent.value && !await posted.current) return;
      await connection.post("/start", { round: view.round + 1 });
    },
  };
}

/** A game that needs a list gets a ready-made one. */
async function listFor({ game, language, listName }: Plan): Promise<SpellingList | undefined> {
  if (!currentRules(game).needsList) return undefined;
  const lists = await loadReadyLists(language);
  const list = lists.find(({ name }) => name === listName) ?? lists[0];
  return list && { name: list.name, language, entries: list.entries };
}

export function GameField({ plan: { game, language, listName }, change }: NextRound): VNode {
  const { needsList } = currentRules(game);
  const lists = useLoaded(
    needsList && language,
    async () => needsList ? await loadReadyLists(language) : [],
  ).value ?? [];
  return (
    <>
      <Choice
        bare
        label={t("Game")}
        options={GAME_IDS}
        nameOf={(game) => GAMES[game].name()}
        value={game}
        onChange={(game) => change({ game })}
      />
      {needsList && (
        <Select
          bare
          label={t("Word list")}
          options={lists.map(({ name }) => name)}
          groupOf={(name) => lists.find((list) => list.name === name)?.group}
          languageOf={() => language}
          value={listName ?? lists[0]?.name ?? ""}
          onChange={(listName) => change({ listName })}
        />
      )}
    </>
  );
}

export function RoundOptions({ plan, change }: NextRound): VNode {
  return (
    <>
      <Choice
        label={t("Minutes in a round")}
        options={MINUTES}
        value={plan.minutes}
        onChange={(minutes) => change({ minutes })}
      />
      {!currentRules(plan.game).needsList && (
        <DifficultyField
          value={plan.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
      )}
      <LanguageField value={plan.language} onChange={(language) => change({ language })} />
      <Toggle
        label={t("Family mode")}
        hint={t("Rude words do not score.")}
        value={plan.family}
        onChange={(family) => change({ family })}
      />
    </>
  );
}
