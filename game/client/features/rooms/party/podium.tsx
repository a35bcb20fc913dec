import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Match } from "../../../../formats/api/parties.ts";
import type { RoomView } from "../../../../formats/api/rooms.ts";
import { EFFECTS } from "../../../platform/audio/effects.ts";
import { playEffect } from "../../../platform/audio/mod.ts";
import { listText, numberText, t } from "../../../platform/messages.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Panel } from "../../../ui/panels/panel.tsx";
import { BigWord, isOnPodium, Podium, type Row } from "../standings.tsx";

interface PodiumProps {
  readonly view: RoomView;
  readonly match: Match;
  onAgain(): void;
  onBack(): void;
}

export function totalsOf({ rows }: Match): Row[] {
  return rows.map((row) => ({ ...row, score: row.total }));
}

/** The end of a match: the podium, and each player's best word. */
export function MatchEnd({ view, match, onAgain, onBack }: PodiumProps): VNode {
  useLayoutEffect(() => playEffect(EFFECTS.victory), []);
  const rows = totalsOf(match);
  const winners = rows.filter((row) => row.place === 1 && isOnPodium(row));
  const title = winners.length === 1
    ? t("{name} wins!", { name: listText(winners.map(({ name }) => name)) })
    : t("A draw!");
  return (
    <Panel
      title={title}
      class="wide party"
      onBack={onBack}
      actions={<Button primary icon="again" onClick={onAgain}>{t("Play again")}</Button>}
    >
      <div class="columns">
        <Podium view={view} rows={rows} />
        <div class="stack">
          <h2>{t("Best words")}</h2>
          <ul class="best-words" aria-label={t("Best words")}>
            {rows.map((row) => <BestOf key={row.id} row={row} match={match} />)}
          </ul>
        </div>
      </div>
    </Panel>
  );
}

function BestOf({ row, match }: { readonly row: Row; readonly match: Match }): VNode {
  const words = match.rounds.flatMap(({ runs, terms: { language } }) =>
    runs.find(({ id }) => id === row.id)?.words.map((word) => ({ ...word, language })) ?? []
  );
  const best = words.toSorted((a, b) => b.points - a.points)[0];
  return (
    <li>
      <span>
        <bdi translate={false}>{row.name}</bdi>
        {!isOnPodium(row) && <small class="hint">{numberText(row.score)}</small>}
      </span>
      <div class="best-word">{best ? <BigWord {...best} /> : "–"}</div>
      <b>{best && numberText(best.points)}</b>
    </li>
  );
}
