import type { RunRecord } from "../../formats/saves/runs.ts";
import type { GameId } from "../../rules/games.ts";
import { DEFAULT_LANGUAGE, isLanguage, languageOf } from "../../rules/language.ts";
import { DIFFICULTIES } from "../../rules/settings.ts";
import { t } from "../platform/messages.ts";
import { dailyDateOf } from "../play/records/origin.ts";
import { difficultyText } from "../ui/wording.ts";
import { GAMES } from "./table.ts";

/** A run's kind, or a board's name, as a player reads it. */
export function kindText(game: GameId, kind: string): string {
  return kind.split(", ").map((part) => GAMES[game].variantText?.(part) ?? partText(part))
    .join(", ");
}

function partText(part: string): string {
  const difficulty = DIFFICULTIES.find((known) => known === part);
  if (difficulty) return difficultyText(difficulty);
  if (isLanguage(part)) return languageOf(part).name;
  if (part === "daily") return t("Daily");
  if (part === "practice") return t("Practice");
  if (part === "own lists") return t("Own lists");
  const [, version] = part.match(/^rules (\d+)$/) ?? [];
  return version ? t("Rules {version}", { version }) : part;
}

export function languageOfKind(kind: string): string {
  return kind.split(", ").find(isLanguage) ?? DEFAULT_LANGUAGE;
}

/** A run's kind, in which a daily's first attempt has `daily` for its difficulty. */
export function boardNameOf({ kind, origin }: RunRecord): string {
  return dailyDateOf(origin) ? kind.replace(/^\w+/, "daily") : kind;
}
