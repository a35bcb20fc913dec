/** Sets a week for every group at once: a list to learn and practise, and its test. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { addDays, localDate, weekOf } from "../../../../formats/api/calendar.ts";
import type { ClassList, ClassRound } from "../../../../formats/api/classes.ts";
import { MAX_LENGTH, type SpellingList } from "../../../../rules/spelling_list.ts";
import { t } from "../../../platform/messages.ts";
import { goBack } from "../../../platform/navigation.ts";
import { Choice, Toggle } from "../../../ui/controls/fields.tsx";
import type { RoomProps } from "../connection.ts";
import { DateField, FormPanel, useForm } from "../forms.tsx";
import { ListField, useOffers, type Words } from "../list_field.tsx";
import type { Plan, PlanProps } from "./plan.ts";
import { groupsOf, groupText, weeksOf, weekText } from "./weeks.ts";

const TESTS = ["live", "dictated", "own-time", "none"] as const;
const AUDIENCES = ["groups", "everyone"] as const;

interface SetWeekProps extends PlanProps, RoomProps {
  /** The form begins on the first free week from this one. */
  readonly from: string;
  onSet(week: string): void;
}

export function SetWeek({ plan, connection, view, from, onSet }: SetWeekProps): VNode {
  const { language } = view.terms;
  const before = useMemo(() => plan.view, []);
  const groups = groupsOf(before.pupils);
  const { values, change, bind } = useForm({
    ...datesFrom(firstFreeDay(before.rounds, from, localDate(connection.now()))),
    test: usualTest(before.rounds),
    audience: AUDIENCES[groups.length > 0 ? 0 : 1] as typeof AUDIENCES[number],
    words: new Map<string | null, Words>(),
    ignoreAccents: false,
    ignoreCapitals: false,
  });
  const { opens, due, testOpens, test, audience, words } = values;
  const offers = useOffers(language, before.lists);
  const listIds = useMemo(() => new Map<SpellingList, number>(), []);
  const given = (audience === "groups" ? groups : [null])
    .map((group) => ({ group, ...words.get(group) }));
  const ungrouped = before.pupils.filter(({ group }) => group === null).map(({ name }) => name);

  async function set(): Promise<void> {
    const week = weekOf(opens);
    const activities = [
      { activity: "practise", open: plan.timesOf(opens, due) },
      ...test === "none" ? [] : [{
        activity: "test",
        dictated: test === "dictated",
        open: test === "own-time" ? plan.timesOf(testOpens, due) : undefined,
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
        ignoreAccents: values.ignoreAccents || held.ignoreAccents,
        ignoreCapitals: values.ignoreCapitals || held.ignoreCapitals,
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

  return (
    <FormPanel
      title={t("Set a week")}
      class="wide"
      action={t("Set the week")}
      isReady={given.some(({ list }) => list) && !given.some(({ fault }) => fault)}
      submit={set}
    >
      {groups.length > 0 && (
        <Choice
          bare
          label={t("Word list")}
          options={AUDIENCES}
          nameOf={(option) => option === "groups" ? t("By group") : t("Everyone")}
          hint={audience === "groups" && ungrouped.length > 0 &&
            t("In no group: {names}", { names: ungrouped.join(" · ") })}
          {...bind("audience")}
        />
      )}
      <div class="class-lists">
        {given.map(({ group, ...value }) => (
          <ListField
            key={group}
            group={groupText(group)}
            {...{ language, offers, value }}
            onChange={(value) => change({ words: new Map(words).set(group, value) })}
          />
        ))}
      </div>
      <Choice
        label={t("Test ##a noun")}
        options={TESTS}
        nameOf={(option) => testTexts()[option][0]}
        hint={testTexts()[test][1]}
        {...bind("test")}
      />
      <div class="class-dates">
        <DateField label={t("Opens")} value={opens} onChange={(day) => change(datesFrom(day))} />
        {test === "own-time" && <DateField label={t("Test opens")} {...bind("testOpens")} />}
        <DateField label={t("Due")} {...bind("due")} />
      </div>
      <div class="columns">
        <Toggle label={t("Ignore accents")} {...bind("ignoreAccents")} />
        <Toggle label={t("Ignore capitals")} {...bind("ignoreCapitals")} />
      </div>
    </FormPanel>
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

/** Has the class hold a list, once, and gives it with its id. */
async function hold(
  plan: Plan,
  list: ClassList | SpellingList,
  name: string,
  ids: Map<SpellingList, number>,
): Promise<SpellingList & { readonly id: number }> {
  if ("id" in list) {
    const held = await plan.connection.request<{ list: SpellingList }>(`/lists/${list.id}`);
    return { ...held.list, id: list.id };
  }
  const id = ids.get(list) ?? await plan.change("/lists", { list: { ...list, name } });
  ids.set(list, id);
  return { ...list, id };
}
