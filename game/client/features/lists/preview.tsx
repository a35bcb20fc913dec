/** What was made of a list, shown before it is saved. One press changes each guess. */
import type { VNode } from "preact";
import type { ListDraft } from "../../../formats/saves/own_lists.ts";
import { type LeftOut, ROLES } from "../../../formats/word_list/types.ts";
import { LANGUAGES } from "../../../rules/language.ts";
import { lettersOf, MAX_ENTRIES, withoutMarks } from "../../../rules/spelling_list.ts";
import { listText, t } from "../../platform/messages.ts";
import { LinkButton } from "../../ui/controls/button.tsx";
import { Choice, Toggle } from "../../ui/controls/fields.tsx";
import { downloadText } from "../../ui/output/download.ts";
import type { ReadList } from "./reader_worker.ts";

/** More rows than this are of no use on a screen. */
const MAX_SHOWN = 100;
const MAX_RESPELLED_SHOWN = 8;

interface PreviewProps {
  readonly list: ReadList;
  readonly draft: ListDraft;
  change(changes: Partial<ListDraft>): void;
}

export function Preview(props: PreviewProps): VNode {
  const { size, entries, compiled } = props.list;
  return (
    <>
      <ul class="chips" aria-label={t("Words taken")}>
        {entries.slice(0, MAX_SHOWN).map(({ text }) => (
          <li key={text} lang={props.draft.language} translate={false}>{text}</li>
        ))}
      </ul>
      {size > MAX_SHOWN && (
        <p class="hint">{t("And {count, number} more.", { count: size - MAX_SHOWN })}</p>
      )}
      {compiled && (
        <p class="hint">
          {t(
            "A list this long keeps only its words of 2 to 15 letters, with no capitals or clues. Each game takes up to {count, number} of them.",
            { count: MAX_ENTRIES },
          )}
        </p>
      )}
      <Respelled {...props} />
      <Guesses {...props} />
      <LeftOutEntries {...props} />
    </>
  );
}

/** The words whose tiles differ from their letters, and any language that would keep more. */
function Respelled({ list, draft: { language }, change }: PreviewProps): VNode | null {
  const texts = list.entries.slice(0, MAX_SHOWN).map(({ text }) => text);
  const changedIn = (code: string) =>
    texts.filter((text) => lettersOf(code, text) !== withoutMarks(text).toLowerCase());
  const changed = changedIn(language);
  if (changed.length === 0) return null;
  const examples = changed.slice(0, MAX_RESPELLED_SHOWN)
    .map((text) => `${text} → ${lettersOf(language, text).toUpperCase()}`);
  const better = LANGUAGES.filter(({ code }) => changedIn(code).length < changed.length);
  return (
    <p class="hint">
      {t("These are played with plain tiles: {words}.", { words: listText(examples) })}{" "}
      {better.map(({ code, name }) => (
        <LinkButton
          key={code}
          onClick={() => change({ language: code })}
        >
          {t("This list is in {language}", { language: name })}
        </LinkButton>
      ))}
    </p>
  );
}

function Guesses({ list: { guesses, table }, draft: { choices }, change }: PreviewProps): VNode {
  const labels = {
    hasHeading: t("The first line is a heading"),
    splitsAtSpaces: t("A space starts a new word"),
    notesAreWords: t("Both are words to spell, not a word and its clue"),
    joinsSyllables: t("The marks part syllables, not words"),
  };
  const names = {
    word: t("Words"),
    clue: t("Clues"),
    sentence: t("Sentences"),
    group: t("Groups"),
    ignore: t("Skip ##a column"),
  };
  const roles = (choices.roles?.length === table?.roles.length ? choices : table)?.roles ?? [];
  return (
    <>
      {guesses.map(({ choice, value, example }) => (
        <Toggle
          key={choice}
          label={labels[choice]}
          hint={<span translate={false}>{t("“{text}”", { text: example })}</span>}
          value={choices[choice] ?? value}
          onChange={(value) => change({ choices: { ...choices, [choice]: value } })}
        />
      ))}
      {table && <h2>{t("What each column holds")}</h2>}
      {table?.columns.map(({ heading, examples }, index) =>
        examples.length > 0 && (
          <Choice
            key={index}
            label={heading ?? t("Column {number}", { number: index + 1 })}
            hint={<bdi class="sample" translate={false}>{examples.join(", ")}</bdi>}
            options={ROLES}
            nameOf={(role) => names[role]}
            value={roles[index] ?? "ignore"}
            onChange={(role) => change({ choices: { ...choices, roles: roles.with(index, role) } })}
          />
        )
      )}
    </>
  );
}

function LeftOutEntries({ list: { leftOut }, draft: { choices }, change }: PreviewProps): VNode {
  const reasons = {
    "heading": t("a title or heading"),
    "note": t("a note that could not be kept"),
    "other-column": t("not in a column of words"),
    "repeat": t("already in the list"),
    "several-words": t("more than four words"),
    "apostrophe": t("a stray apostrophe"),
    "hyphen": t("only part of a word"),
    "digit": t("has a digit"),
    "symbol": t("has a character that is not a letter"),
    "other-script": t("has a letter that the list’s language lacks"),
    "garbled": t("has a garbled letter; save the list as UTF-8"),
    "too-short": t("too short"),
    "too-long": t("too long"),
  };
  const lineOf = ({ line, text, reason }: LeftOut) =>
    t("Line {line, number}: “{text}” ({reason})", { line, text, reason: reasons[reason] });
  const { wordLines = [] } = choices;
  const take = (line: number) =>
    change({ choices: { ...choices, wordLines: [...wordLines, line] } });
  return (
    <>
      {leftOut.length > 0 && <h2>{t("Left out")}</h2>}
      <ul class="hint" aria-label={t("Left out")}>
        {leftOut.slice(0, MAX_SHOWN).map((entry, index) => (
          <li key={index}>
            {lineOf(entry)}
            {entry.reason === "heading" && entry.line > 1 && !wordLines.includes(entry.line) && (
              <LinkButton onClick={() => take(entry.line)}>{t("Take it as words")}</LinkButton>
            )}
          </li>
        ))}
      </ul>
      {leftOut.length > MAX_SHOWN && (
        <LinkButton onClick={() => downloadText("left-out.txt", leftOut.map(lineOf).join("\n"))}>
          {t("Download all {count, number}, with the reasons", { count: leftOut.length })}
        </LinkButton>
      )}
    </>
  );
}
