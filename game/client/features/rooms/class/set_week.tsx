/** Sets a week for every group at once: a list to learn and practise, and its test. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { addDays, localDate, weekOf } from "../../../../formats/api/calendar.ts";
import type { ClassRound } from "../../../../formats/api/classes.ts";
import { AMERICAN, spellsAmerican } from "../../../../formats/ready_lists.ts";
import { MAX_LENGTH, type SpellingList } from "../../../../rules/spelling_list.ts";
import { t } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { loadReadyLists } from "../../../platform/words/ready_lists.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Choice, Toggle } from "../../../ui/controls/fields.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { useLoaded } from "../../../ui/use_loaded.ts";
import { DateField, useTask } from "./forms.tsx";
import { ListField, type Offer, offersOf, type Words } from "./list_field.tsx";
import type { Plan, PlanProps } from "./plan.ts";
import { endOfDay, groupsOf, startOfDay, weeksOf } from "./weeks.ts";
import { groupText, weekText } from "./wording.ts";

const TESTS = ["live", "dictated", "own-time", "none"] as const;
const AUDIENCES = ["groups", "everyone"] as const;

interface SetWeekProps extends PlanProps {
  /** The form begins on the first free week from this one. */
  readonly from: string;
  onSet(week: string): void;
}

export function SetWeek({ plan, from, onSet }: SetWeekProps): VNode {
  const { connection } = plan;
  const { terms: { language } = { language: "en" }, endsAt = 0 } = connection.view.peek() ?? {};
  const before = useMemo(() => plan.view, []);
  const today = localDate(connection.now());
  const groups = groupsOf(before.pupils);
  const form = useSignal({
    ...datesFrom(firstFreeDay(before.rounds, from, today)),
    test: usualTest(before.rounds),
    audience: AUDIENCES[groups.length > 0 ? 0 : 1] as typeof AUDIENCES[number],
    ignoreAccents: false,
    ignoreCapitals: false,
  });
  const change = (changes: Partial<typeof form.value>) =>
    form.value = { ...form.value, ...changes };
  const words = useSignal<ReadonlyMap<string | null, Words>>(new Map());
  const tag = language === "en" && spellsAmerican(navigator.languages) ? AMERICAN : language;
  const ready = useLoaded(tag, () => loadReadyLists(tag)).value;
  const offers = useMemo(() => offersOf(before.lists, ready ?? [], language), [ready]);
  const listIds = useMemo(() => new Map<Offer, number>(), []);
  const task = useTask();

  const { opens, due, testOpens, test, audience, ignoreAccents, ignoreCapitals } = form.value;
  const shown = audience === "groups" ? groups : [null];
  const given = shown.map((group) => ({ group, ...words.value.get(group) }));
  const ungrouped = before.pupils.filter(({ group }) => group === null).map(({ name }) => name);

  async function set(): Promise<void> {
    const week = weekOf(opens);
    const open = timesOf(opens, due, today);
    if (open.startsAt > endsAt) throw new Error(t("The class ends before then."));
    const activities = [
      { activity: "practise", open },
      ...test === "none" ? [] : [{
        activity: "test",
        dictated: test === "dictated",
        open: test === "own-time" ? timesOf(testOpens, due, today) : undefined,
      }],
    ];
    // After a failure half way, only what is missing is set.
    await plan.refresh();
    const added = plan.view.rounds.filter(({ id }) => !before.rounds.some((old) => old.id === id));
    for (const { group, list } of given) {
      if (!list) continue;
      const name = list.name ||
        [weekText(week), group].filter(Boolean).join(", ").slice(0, MAX_LENGTH.name);
      const held = await hold(plan, list, name, listIds);
      const marking = {
        ignoreAccents: ignoreAccents || held.ignoreAccents,
        ignoreCapitals: ignoreCapitals || held.ignoreCapitals,
      };
      for (const terms of activities) {
        const isSet = added.some((round) =>
          round.week === week && round.group === group && round.activity === terms.activity &&
          round.terms.listName === name
        );
        if (!isSet) {
          await plan.change("/rounds", { ...terms, ...marking, list: held.id, group, week });
        }
      }
    }
    onSet(week);
    goBack();
  }

  const isReady = given.some(({ list }) => list) && !given.some(({ fault }) => fault);
  return (
    <Panel
      title={t("Set a week")}
      class="wide"
      onBack={goBack}
      actions={
        <>
          {task.refusal}
          <Button primary icon="check" disabled={!isReady} onClick={() => task.run(set)}>
            {t("Set the week")}
          </Button>
        </>
      }
    >
      {groups.length > 0 && (
        <Choice
          bare
          label={t("Word list")}
          options={AUDIENCES}
          nameOf={(option) => option === "groups" ? t("By group") : t("Everyone")}
          value={audience}
          hint={audience === "groups" && ungrouped.length > 0 &&
            t("In no group: {names}", { names: ungrouped.join(" · ") })}
          onChange={(audience) => change({ audience })}
        />
      )}
      <div class="class-lists">
        {shown.map((group) => (
          <ListField
            key={group}
            group={groupText(group)}
            {...{ language, offers }}
            value={words.value.get(group) ?? {}}
            onChange={(value) => words.value = new Map(words.value).set(group, value)}
          />
        ))}
      </div>
      <Choice
        label={t("Test ##a noun")}
        options={TESTS}
        nameOf={(option) => testTexts()[option][0]}
        value={test}
        hint={testTexts()[test][1]}
        onChange={(test) => change({ test })}
      />
      <div class="class-dates">
        <DateField label={t("Opens")} value={opens} onChange={(day) => change(datesFrom(day))} />
        {test === "own-time" && (
          <DateField
            label={t("Test opens")}
            value={testOpens}
            onChange={(testOpens) => change({ testOpens })}
          />
        )}
        <DateField label={t("Due")} value={due} onChange={(due) => change({ due })} />
      </div>
      <div class="columns">
        <Toggle
          label={t("Ignore accents")}
          value={ignoreAccents}
          onChange={(ignoreAccents) => change({ ignoreAccents })}
        />
        <Toggle
          label={t("Ignore capitals")}
          value={ignoreCapitals}
          onChange={(ignoreCapitals) => change({ ignoreCapitals })}
        />
      </div>
    </Panel>
  );
}

function testTexts(): Record<typeof TESTS[number], [name: string, hint: string]> {
  return {
    "live": [t("Live"), t("You start it in class, and each device says its pupil’s words.")],
    "dictated": [t("Dictated"), t("You start it in class and read the words. Devices are silent.")],
    "own-time": [t("Own time"), t("Each pupil takes it once, at school or at home.")],
    "none": [t("No test"), t("Pupils only learn and practise the words.")],
  };
}

/** The kind of test to offer: the same as the last one. */
function usualTest(rounds: readonly ClassRound[]): typeof TESTS[number] {
  const last = rounds.findLast(({ activity }) => activity === "test");
  if (last?.terms.mode === "homework") return "own-time";
  return last?.dictated ? "dictated" : "live";
}

function firstFreeDay(rounds: readonly ClassRound[], from: string, today: string): string {
  const taken = weeksOf(rounds);
  let week = from;
  while (week < weekOf(today) || taken.includes(week)) week = addDays(week, 7);
  return week < today ? today : week;
}

function datesFrom(opens: string): Record<"opens" | "testOpens" | "due", string> {
  return { opens, testOpens: opens, due: addDays(opens, 6) };
}

/** From the start of one day to the end of another. Throws if nobody could play between them. */
export function timesOf(
  opens: string,
  due: string,
  today: string,
): Pick<ClassRound, "startsAt" | "endsAt"> {
  if (due < opens) throw new Error(t("It cannot be due before it opens."));
  if (due < today) throw new Error(t("That day has passed."));
  return { startsAt: startOfDay(opens), endsAt: endOfDay(due) };
}

/** Has the class hold a list, once, and gives it with its id. */
async function hold(
  plan: Plan,
  list: Offer,
  name: string,
  ids: Map<Offer, number>,
): Promise<SpellingList & { readonly id: number }> {
  if ("id" in list) {
    const held = await plan.connection.request<{ list: SpellingList }>(`/lists/${list.id}`);
    return { ...held.list, id: list.id };
  }
  const id = ids.get(list) ?? await plan.change("/lists", { list: { ...list, name } });
  ids.set(list, id);
  return { ...list, id };
}
