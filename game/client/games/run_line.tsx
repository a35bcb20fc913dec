import type { ComponentChildren, VNode } from "preact";
import type { RunRecord } from "../../formats/saves/runs.ts";
import { isGameId } from "../../rules/games.ts";
import { t, timeText } from "../platform/messages.ts";
import { boardNameOf, kindText } from "./kinds.ts";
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
