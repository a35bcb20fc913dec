import type { ComponentChildren, VNode } from "preact";
import { compare, type Step } from "../../../rules/compare.ts";
import { textOf } from "../../../rules/letters.ts";
import type { Listen } from "../../../rules/listen/state.ts";
import { t } from "../../platform/messages.ts";
import type { RunProps } from "../../play/game_view.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { spelledOut } from "../../ui/wording.ts";
import { type Cell, cellsOf } from "./cells.ts";
import { useTurn } from "./use_turn.ts";

interface TrayProps extends RunProps<Listen> {
  readonly text: string;
}

interface RowProps {
  readonly label: string;
  readonly count: number;
  readonly class?: string;
  readonly children: ComponentChildren;
}

function Row({ label, count, children, ...props }: RowProps): VNode {
  return (
    <div
      class={`listen-row ${props.class ?? ""}`}
      role="img"
      aria-label={label}
      translate={false}
      style={{ "--count": count }}
    >
      {children}
    </div>
  );
}

function markIn({ mark }: { readonly mark: string }): VNode {
  return <span class="listen-mark">{mark}</span>;
}

/** The letters placed so far. With the whole alphabet, the word's length is not given away. */
export function Attempt({ run, text }: TrayProps): VNode {
  const { typed, given, word, isAlphabet } = useTurn(run).turn;
  const cells = cellsOf(run.settings.language, text);
  for (let index = word.length; index < typed.length + Number(isAlphabet); index++) {
    cells.push({ index, written: "" });
  }
  const isNeeded = (cell: Cell) => !isAlphabet || "mark" in cell || cell.index <= typed.length;
  const shown = cells.slice(0, cells.findLastIndex(isNeeded) + 1);
  const label = t("So far: {letters}", { letters: spelledOut(textOf(typed)) });
  return (
    <Row label={label} count={shown.length}>
      {shown.map((cell) => {
        if ("mark" in cell) return markIn(cell);
        const tile = typed[cell.index];
        if (!tile) {
          return (
            <span
              key={cell.index}
              class={`listen-slot ${cell.index === typed.length ? "next" : ""}`}
            />
          );
        }
        // A key of the alphabet cannot be put back, so only the last letter can go.
        const isLast = cell.index === typed.length - 1;
        return (
          <span
            key={`${cell.index} ${tile.id}`}
            class={`tile placed ${cell.index < given ? "given" : ""}`}
            onClick={() => isAlphabet ? isLast && run.act("undo") : run.act(tile.id)}
          >
            {tile.letter}
          </span>
        );
      })}
    </Row>
  );
}

/** The word as it is written. */
export function Answer({ run, text }: TrayProps): VNode {
  const cells = cellsOf(run.settings.language, text);
  return (
    <Row label={`${text}: ${spelledOut(text)}`} count={cells.length} class={useTurn(run).phase}>
      {cells.map((cell, order) =>
        "mark" in cell
          ? markIn(cell)
          : <span key={order} class="tile" style={{ "--order": order }}>{cell.written}</span>
      )}
    </Row>
  );
}

/** A mark has no step, and a letter too many has no cell. */
interface Column {
  readonly step?: Step;
  readonly cell?: Cell;
}

function typedIn({ step, cell }: Column): VNode | undefined {
  if (!step) return cell && "mark" in cell ? markIn(cell) : undefined;
  if (step.kind === "missing") return <span class="listen-slot gap" />;
  if (step.kind === "right") return <span class="tile">{step.typed}</span>;
  return (
    <span class="tile slip">
      {step.typed}
      <Icon name="cross" />
    </span>
  );
}

function wantedIn({ step, cell }: Column): VNode {
  if (!cell) return <span class="listen-slot blank" />;
  if ("mark" in cell) return markIn(cell);
  return <span class={`tile ${step?.kind === "right" ? "" : "fix"}`}>{cell.written}</span>;
}

/** A wrong try above the right word, letter over letter. */
export function Correction({ run, text }: TrayProps): VNode {
  const { typed, word } = run.state.turn;
  const steps = compare(textOf(typed), word);
  const columns: Column[] = [];
  for (const cell of cellsOf(run.settings.language, text)) {
    while (steps[0]?.kind === "extra") columns.push({ step: steps.shift() });
    columns.push({ cell, step: "mark" in cell ? undefined : steps.shift() });
  }
  columns.push(...steps.map((step) => ({ step })));
  return (
    <div class="listen-correction">
      <p aria-hidden="true">{t("You wrote")}</p>
      <Row
        label={t("You wrote {letters}", { letters: spelledOut(textOf(typed)) })}
        count={columns.length}
      >
        {columns.map(typedIn)}
      </Row>
      <p aria-hidden="true">{t("It is spelled")}</p>
      <Row
        label={t("It is spelled {letters}", { letters: spelledOut(text) })}
        count={columns.length}
      >
        {columns.map(wantedIn)}
      </Row>
    </div>
  );
}
