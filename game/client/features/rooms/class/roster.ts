/** Reads a roster as it is pasted from a spreadsheet, a register or a note. */
import type { Pupil } from "../../../../formats/api/classes.ts";
import { eachRow } from "../../../../formats/word_list/rows.ts";
import { withoutAccents } from "../../../../rules/language.ts";

export type NewPupil = Pick<Pupil, "name" | "group">;

export interface Roster {
  readonly pupils: readonly NewPupil[];
  /** Whether the last column was read as the group. Left out where there is no doubt. */
  readonly endsInGroup?: boolean;
}

/** What columns are called, in the page's four languages. A name is joined in this order. */
const HEADINGS = {
  first: /^((first|given|preferred) ?name|first|forename|prenom|nombre|vorname)s?$/,
  name:
    /^((pupil|student|child|full)('?s)? ?)?(names?)?$|^(children|noms?|eleves?|alumn[oa]s?|schuler(in)?)$/,
  last: /^((last|family) ?name|last|surname|apellido|nachname|nom de famille)s?$/,
  group: /^(spelling )?(group|set|table|level|groupe|grupo|gruppe|niveau|nivel)s?$/,
};

/** `Red group`, `Group 2`, `Red:`. */
const GROUP_LINE = /^(?:groupe?|grupo|gruppe) \S+$|^\S+ group$|:$/i;
const TITLE_LINE = /^(?:class|year|grade|classe|clase|klasse)\b|\b(?:list|roster|register)$/i;
const NUMBERING = /^(?:\d+[.)]? +|\d+[.)]|[-•*] +)(?=\p{L})/u;
/** A register's other columns: a row's number, a date of birth, an address for mail. */
const NOT_A_NAME = /^[^\p{L}]*$|@/u;

/** Up to this many different values in a column can be groups, however few the pupils. */
const FEW_GROUPS = 4;

export function readRoster(text: string, endsInGroup?: boolean): Roster {
  const { rows, joint } = rowsOf(text);
  const [head = [], ...body] = rows;
  const columns = Object.values(HEADINGS).map((heading) =>
    head.findIndex((cell) => cell !== "" && heading.test(withoutAccents(cell.toLowerCase())))
  );
  const groupColumn = columns.pop() ?? -1;
  if (columns.some((column) => column >= 0) && head.length > 1) {
    const pupils = body.map((row) =>
      pupilOf(columns.map((column) => row[column]), " ", row[groupColumn])
    );
    return { pupils: tidied(pupils) };
  }
  if (head.length > 1 && head.every((cell) => GROUP_LINE.test(cell))) {
    const pupils = head.flatMap((group, at) => body.map((row) => pupilOf([row[at]], "", group)));
    return { pupils: tidied(pupils) };
  }
  return readUnheaded(columns.some((column) => column >= 0) ? body : rows, joint, endsInGroup);
}

function rowsOf(source: string): { rows: string[][]; joint: string } {
  const text = source.replace(/\r\n?/g, "\n").replace(/^\ufeff|\s+$/g, "")
    // `Red: Mia, Tom` is a group's line and a line for each pupil.
    .replace(
      /^([^:\t\n]+:) *(\p{L}.*)$/gmu,
      (_, group, names) => [group, ...names.split(/[,;]/)].join("\n"),
    )
    // `Mia - Red` and `Mia (Red)` are two cells.
    .replace(/(?<=\p{L}\.?)(?: [-–—] (.+)| \((.+)\))$/gmu, "\t$1$2");
  const delimiter = (["\t", ";", ",", "  "] as const)
    .find((sign) => text.includes(sign)) ?? "\t";
  const rows: string[][] = [];
  eachRow(text, delimiter, ({ cells }) => cells.some(Boolean) && rows.push([...cells]));
  const [first = []] = rows;
  // `Mia, Tom, Ava` on its own is three pupils.
  if (rows.length === 1 && first.length > 2) return { rows: first.map((one) => [one]), joint: "" };
  const hasTitle = first.filter(Boolean).length === 1 && TITLE_LINE.test(first[0] ?? "");
  return {
    rows: rows.slice(hasTitle ? 1 : 0),
    joint: delimiter === "," && text.includes(", ") ? ", " : " ",
  };
}

function readUnheaded(rows: string[][], joint: string, chosen: boolean | undefined): Roster {
  const isNumbered = rows.every(([first = "", second]) => /^\d+\.?$/.test(first) && second);
  const lines = rows.map((row) => row.slice(isNumbered ? 1 : 0));
  const last = Math.max(0, ...lines.map((cells) => cells.findLastIndex(Boolean)));
  const values = lines.flatMap((cells) => cells[last]?.toLowerCase() || []);
  const isGroup = last > 0 &&
    (chosen ?? new Set(values).size <= Math.max(FEW_GROUPS, values.length / 3));
  let heading: string | undefined;
  const pupils = lines.flatMap((cells) => {
    const [first = ""] = cells;
    if (GROUP_LINE.test(first) && !cells.slice(1).some(Boolean)) {
      heading = first;
      return [];
    }
    const group = isGroup ? cells[last] : undefined;
    return pupilOf(isGroup ? cells.slice(0, last) : cells, joint, group || heading);
  });
  return { pupils: tidied(pupils), ...last > 0 && { endsInGroup: isGroup } };
}

function pupilOf(parts: readonly (string | undefined)[], joint: string, group = ""): NewPupil {
  // Some schools know a pupil by a number alone.
  const name = parts.filter((part = "") => !NOT_A_NAME.test(part)).join(joint) ||
    (parts.find(Boolean) ?? "");
  return { name: name.replace(NUMBERING, ""), group: group.replace(/ *:$/, "") || null };
}

/** With no empty rows, and with `red` in the group `Red`. */
function tidied(pupils: readonly NewPupil[]): NewPupil[] {
  const groups = pupils.flatMap(({ group }) => group ?? []);
  return pupils.filter(({ name }) => name !== "")
    .map(({ name, group }) => ({ name, group: group && asWritten(group, groups) }));
}

/** `group` as the first of `known` that differs only by its capitals has it. */
export function asWritten(group: string, known: readonly string[]): string {
  return known.find((other) => other.toLowerCase() === group.toLowerCase()) ?? group;
}
