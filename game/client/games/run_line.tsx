import type { ComponentChildren, VNode } from "preact";
import type { RunRecord } from "../../formats/saves/runs.ts";
import { currentRules, type GameId, isGameId } from "../../rules/games.ts";
import { languageOf } from "../../rules/language.ts";
import { ACTIVITIES } from "../../rules/listen/state.ts";
import { t, timeText } from "../platform/messages.ts";
import { activityText } from "../play/list_words/activities.ts";
import { boardNameOf, type KindPart, parseKind } from "../play/records/kind.ts";
import { difficultyText } from "../ui/wording.ts";
import { GAMES } from "./table.ts";

/** Such as "Rain · Easy, Calm". */
export function runTitle(record: RunRecord): string {
  const { game } = record;
  if (!isGameId(game)) return game;
  return `${GAMES[game].name()} · ${kindText(game, boardNameOf(record))}`;
}

interface RunLineProps {
  readonly record: RunRecord;
  readonly children: ComponentChildren;
}

/** A run in a list, with what can be done about it. */
export function RunLine({ record, children }: RunLineProps): VNode {
  const when = timeText(record.at);
  return (
    <li class="row spread">
      <div>
        <h3>{runTitle(record)}</h3>
        <p class="hint">
          {t("{score, plural, one {# point} other {# points}}, {when}", {
            score: record.score,
            when,
          })}
        </p>
      </div>
      {children}
    </li>
  );
}

/** A run's kind, or a board's name, as a player reads it. */
export function kindText(game: GameId, kind: string): string {
  const rules = currentRules(game);
  const parts = parseKind(kind);
  const isCurrent = (parts.find((part) => part.type === "rules")?.version ?? 1) === rules.version;
  const texts = (parts: KindPart[]) => parts.map((part) => partText(game, part));
  if (rules.needsList && isCurrent) {
    // These have no difficulty and always a list. The kind of Practise names no activity.
    const activity = ACTIVITIES.find((known) => parts.some(({ text }) => text === known));
    const others = parts.filter(({ type }) => type === "language" || type === "practice");
    return [activityText(activity ?? "practise"), ...texts(others)].join(", ");
  }
  return [...texts(parts), !isCurrent && t("Old rules")].filter(Boolean).join(", ");
}

function partText(game: GameId, part: KindPart): string | undefined {
  switch (part.type) {
    case "difficulty":
      return difficultyText(part.text);
    case "language":
      return languageOf(part.text).name;
    case "daily":
      return t("Daily");
    case "practice":
      return t("Practice");
    case "own lists":
      return currentRules(game).needsList ? undefined : t("Own lists");
    case "rules":
      return undefined;
    case "variant":
      return GAMES[game].variantText?.(part.text) ?? part.text;
  }
}
