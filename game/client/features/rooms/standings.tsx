import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RoomView, Standing } from "../../../formats/api/rooms.ts";
import { languageOf } from "../../../rules/language.ts";
import { numberText, rich, t } from "../../platform/messages.ts";
import { reducedMotion } from "../../platform/storage/preferences.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { pointsText } from "../../ui/wording.ts";
import { TileText } from "../../ui/words/tile_text.tsx";
import { nameFor } from "./wording.ts";

const PODIUM_PLACES = 3;
/** More names than this are written smaller. */
const CROWD = 32;
const MOVE_MS = 600;

export type Row = Pick<Standing, "id" | "name" | "place" | "score">;

interface StandingsProps {
  readonly view: RoomView;
  /** The rows to show, best first. */
  readonly rows: readonly Row[];
}

/** Best first. Equal scores share a place. */
export function ranked(scores: readonly Omit<Row, "place">[]): Row[] {
  return scores.toSorted((a, b) => b.score - a.score).map((row, _, all) => ({
    ...row,
    place: 1 + all.findIndex(({ score }) => score === row.score),
  }));
}

function Name({ row, view }: { readonly row: Row; readonly view: RoomView }): VNode {
  return <bdi translate={false}>{nameFor(row, view)}</bdi>;
}

/** A bar for each player. Rows slide past each other as places change. */
export function Standings({ view, rows }: StandingsProps): VNode {
  const best = Math.max(1, rows[0]?.score ?? 0);
  return (
    <ol class="standings" aria-label={t("Standings")} ref={useSliding()}>
      {rows.map((row) => (
        <li key={row.id} aria-current={row.id === view.you || undefined}>
          <span class="bar" style={{ scale: `${row.score / best} 1` }} />
          <span class="place">{row.score > 0 ? row.place : "–"}</span>
          <Name row={row} view={view} />
          <b key={row.score}>{numberText(row.score)}</b>
        </li>
      ))}
    </ol>
  );
}

/** Has each child of a list glide from where it was last drawn. */
function useSliding(): RefObject<HTMLOListElement | null> {
  const list = useRef<HTMLOListElement>(null);
  const spots = useRef(new WeakMap<Element, readonly [number, number]>()).current;
  useLayoutEffect(() => {
    for (const row of list.current?.querySelectorAll("li") ?? []) {
      const { offsetLeft, offsetTop } = row;
      const [left, top] = spots.get(row) ?? [offsetLeft, offsetTop];
      spots.set(row, [offsetLeft, offsetTop]);
      if (reducedMotion.value || (left === offsetLeft && top === offsetTop)) continue;
      const translate = [`${left - offsetLeft}px ${top - offsetTop}px`, "0 0"];
      row.animate({ translate }, { duration: MOVE_MS, easing: "ease-in-out" });
    }
  });
  return list;
}

/** The first three places. Players with equal scores share a step. */
export function Podium({ view, rows: all }: StandingsProps): VNode {
  const winners = all.filter(isOnPodium);
  if (winners.length === 0) return <p class="empty">{t("Nobody scored in this round.")}</p>;
  const places = [...new Set(winners.map(({ place }) => place))];
  return (
    <ol class="podium" aria-label={t("Podium")}>
      {places.map((place) => {
        const rows = winners.filter((row) => row.place === place);
        return (
          <li key={place} class={`place-${place}`}>
            <div class={rows.length > 2 ? "names many" : "names"}>
              {place === 1 && <Icon name="trophy" />}
              {rows.map((row) => <Name key={row.id} row={row} view={view} />)}
            </div>
            <div class="step">
              <span class="place">{place}</span>
              <b>{pointsText(rows[0]?.score ?? 0)}</b>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

export function isOnPodium({ place, score }: Row): boolean {
  return place <= PODIUM_PLACES && score > 0;
}

/** The round's highest-scoring word; of several, the longest. */
export function BestWord({ view }: { readonly view: RoomView }): VNode | null {
  const [best] = view.standings
    .flatMap((row) => row.bestWord ? [{ row, ...row.bestWord }] : [])
    .sort((a, b) => b.points - a.points || b.word.length - a.word.length);
  if (!best) return null;
  return (
    <div class="best-word">
      <h2>{t("Best word")}</h2>
      <BigWord word={best.word} language={view.terms.language} />
      <p>
        {rich("{name}, for {points, plural, one {# point} other {# points}}", {
          name: <Name row={best.row} view={view} />,
          points: best.points,
        })}
      </p>
    </div>
  );
}

export function hasTiles(word: string, language: string): boolean {
  return [...word].every((letter) => languageOf(language).alphabet.includes(letter));
}

/** A word in tiles or, if it has signs that no tile has, as it is written. */
export function BigWord({ word, language }: { word: string; language: string }): VNode {
  return hasTiles(word, language)
    ? <TileText fitted text={word} language={language} />
    : <p class="written" lang={language} translate={false}>{word}</p>;
}

/** Who is in the room, in the order of joining. */
export function PlayerList({ view }: { readonly view: RoomView }): VNode {
  const rows = view.standings.toSorted((a, b) => a.id - b.id);
  const isHomework = view.terms.mode === "homework";
  return (
    <ul class={`chips roll ${rows.length > CROWD ? "crowded" : ""}`} aria-label={t("Players")}>
      {rows.map((row) => (
        <li key={row.id} aria-current={row.id === view.you || undefined}>
          <Name row={row} view={view} />
          {isHomework && row.finished && (
            <span role="img" aria-label={t("Finished")}>
              <Icon name="check" />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
