/** Each measure has a Chromium of its own. */
import { launchChromium } from "../../test/browser.ts";
import { type Site, withSite } from "../../test/page.ts";
import { type Held, measureEndurance } from "./endurance.ts";
import { idleScriptTime } from "./idle.ts";
import { framesToShow } from "./key_delay.ts";
import { measureStress } from "./stress.ts";
import {
  BUDGETS,
  firstVisitBudget,
  measureFirstVisit,
  measureSecondVisit,
  measureTitle,
} from "./transfer.ts";

export type Pair = readonly [game: number, yardstick: number];

/** One long run serves all the cases about it. */
let endured: ReturnType<typeof measureEndurance> | undefined;

async function onSite<T>(measure: (site: Site) => Promise<T>): Promise<T> {
  await using browser = await launchChromium();
  return await withSite(browser, measure);
}

export async function firstVisit(language: string): Promise<Pair> {
  const { bytes } = await onSite((site) => measureFirstVisit(site, language));
  return [bytes / 1000, firstVisitBudget(language) / 1000];
}

export async function titleDelay(): Promise<Pair> {
  const { title, files } = await onSite(measureTitle);
  return [title, files];
}

export async function secondVisit(): Promise<Pair> {
  return [(await onSite(measureSecondVisit)).bytes / 1000, BUDGETS.secondVisit / 1000];
}

export async function crowdedFrame(): Promise<Pair> {
  const { game, plain } = await onSite(({ browser }) => measureStress(browser));
  return [game, plain];
}

export async function keyDelay(path: string, key: string): Promise<Pair> {
  return [await onSite((site) => framesToShow(site, path, key)), 1];
}

export function idleTitle(): Promise<Pair> {
  return onSite(async (site) => [
    await idleScriptTime(site, "/"),
    await idleScriptTime(site, "/?game=rain&seed=1&edition=2"),
  ]);
}

export async function growth(of: keyof Held): Promise<Pair> {
  const { early, late } = await (endured ??= onSite(measureEndurance));
  return [late[of], early[of]];
}
