import type { ComponentChildren, VNode } from "preact";
import type { RunRecord } from "../../formats/saves/runs.ts";
import { type GameId, isGameId } from "../../rules/games.ts";
import { languageOf } from "../../rules/language.ts";
import { t, timeText } from "../platform/messages.ts";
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
  const when = timeText(record.at, { dateStyle: "medium", timeStyle: "short" });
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
  return parseKind(kind).map((part) => partText(game, part)).join(", ");
}

function partText(game: GameId, part: KindPart): string {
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
      return t("Own lists");
    case "rules":
      return t("Rules {version}", { version: part.version });
    case "variant":
      return GAMES[game].variantText?.(part.text) ?? part.text;
  }
}
