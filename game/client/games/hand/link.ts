/** Hand's settings in a link. */
import * as v from "valibot";
import {
  HAND_SETTINGS,
  type HandSettings,
  MAX_HAND_SIZE,
  MIN_HAND_SIZE,
} from "../../../rules/hand/settings.ts";
import { DEFAULT_LANGUAGE, type Language } from "../../../rules/language.ts";
import { SHORTEST_WORD } from "../../../rules/letters.ts";
import { t } from "../../platform/messages.ts";
import { parseGivenLetters } from "./given_letters.ts";

export function makeLinkParameters(settings: HandSettings): string {
  const { difficulty, letters, custom, language } = settings;
  const shape = custom && { size: `${custom.size}`, shortest: `${custom.shortest}` };
  return `${new URLSearchParams({
    difficulty,
    ...letters && { letters },
    ...shape,
    ...language !== DEFAULT_LANGUAGE && { language },
  })}`;
}

export function settingsFromLink(
  parameters: URLSearchParams,
  language: Language,
): Partial<HandSettings> {
  return { ...lettersIn(parameters, language), ...customIn(parameters) };
}

function lettersIn(parameters: URLSearchParams, language: Language): Partial<HandSettings> {
  const text = parameters.get("letters");
  if (text === null) return {};
  const given = parseGivenLetters(text, language);
  if ("problem" in given) throw new Error(given.problem);
  return given;
}

function customIn(parameters: URLSearchParams): Partial<HandSettings> {
  const [size, shortest] = [parameters.get("size"), parameters.get("shortest")];
  if (size === null && shortest === null) return {};
  const custom = { size: Number(size), shortest: Number(shortest ?? SHORTEST_WORD) };
  if (v.is(HAND_SETTINGS.entries.custom, custom)) return { custom };
  throw new Error(
    t(
      "A custom hand needs a size from {min} to {max}, and a shortest word from {shortest} to that size.",
      { min: MIN_HAND_SIZE, max: MAX_HAND_SIZE, shortest: SHORTEST_WORD },
    ),
  );
}
