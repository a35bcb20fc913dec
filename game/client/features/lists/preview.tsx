/** What was made of a list, shown before it is saved. One press changes each guess. */
import type { VNode } from "preact";
import type { ListDraft } from "../../../formats/saves/own_lists.ts";
import { ROLES } from "../../../formats/word_list/guesses.ts";
import { LANGUAGES } from "../../../rules/language.ts";
import { lettersOf, MAX_ENTRIES, withoutMarks } from "../../../rules/spelling_list.ts";
import { listText, t } from "../../platform/messages.ts";
import { Choice, Toggle } from "../../ui/controls/fields.tsx";
import { downloadText } from "../../ui/output/download.ts";
import type { ReadList } from "./reading.ts";
import { guessText, leftOutText, roleText } from "./wording.ts";

/** More rows than this are of no use on a screen. */
const MAX_SHOWN = 100;
const MAX_RESPELLED_SHOWN = 8;

interface PreviewProps {
  readonly list: ReadList;
  readonly draft: ListDraft;
  change(changes: Partial<ListDraft>): void;
}

export function Preview(props: PreviewProps): VNode {
  const { list: { size, entries, guesses, compiled }, draft: { language, choices }, change } =
    props;
  return (
    <>
      <ul class="chips" aria-label={t("Words taken")}>
        {entries.slice(0, MAX_SHOWN).map(({ text }) => (
          <li key={text} lang={language} translate={false}>{text}</li>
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
      {guesses.map((guess) => (
        <Toggle
          key={guess.choice}
          label={guessText(guess)}
          hint={<span translate={false}>{t("“{text}”", { text: guess.example })}</span>}
          value={choices[guess.choice] ?? guess.value}
          onChange={(value) => change({ choices: { ...choices, [guess.choice]: value } })}
        />
      ))}
      <Columns {...props} />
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
  return (
    <p class="hint">
      {t("These are played with plain tiles: {words}.", { words: listText(examples) })}{" "}
      {LANGUAGES.filter(({ code }) => changedIn(code).length < changed.length).map((
        { code, name },
      ) => (
        <button key={code} type="button" class="link" onClick={() => change({ language: code })}>
          {t("This list is in {language}", { language: name })}
        </button>
      ))}
    </p>
  );
}

function Columns({ list: { columns = [] }, draft: { choices }, change }: PreviewProps): VNode {
  const roles = choices.roles?.length === columns.length
    ? choices.roles
    : columns.map(({ role }) => role);
  return (
    <>
      {columns.length > 0 && <h2>{t("What each column holds")}</h2>}
      {columns.map(({ heading, examples, role }, index) =>
        examples.length > 0 && (
          <Choice
            key={index}
            label={heading ?? t("Column {number}", { number: index + 1 })}
            hint={<span class="sample" translate={false}>{examples.join(", ")}</span>}
            options={ROLES}
            nameOf={roleText}
            value={roles[index] ?? role}
            onChange={(role) => change({ choices: { ...choices, roles: roles.with(index, role) } })}
          />
        )
      )}
    </>
  );
}

export function LeftOutEntries(
  { list: { leftOut }, draft: { choices }, change }: PreviewProps,
): VNode {
  const take = (line: number) =>
    change({ choices: { ...choices, wordLines: [...choices.wordLines ?? [], line] } });
  return (
    <>
      {leftOut.length > 0 && <h2>{t("Left out")}</h2>}
      <ul class="entries-left-out" aria-label={t("Left out")}>
        {leftOut.slice(0, MAX_SHOWN).map((entry, index) => (
          <li key={index}>
            {leftOutText(entry)}
            {entry.reason === "heading" && entry.line > 1 &&
              !choices.wordLines?.includes(entry.line) && (
              <button
                type="button"
                class="link"
                onClick={() => take(entry.line)}
              >
                {t("Take it as words")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {leftOut.length > MAX_SHOWN && (
        <button
          type="button"
          class="link"
          onClick={() => downloadText("left-out.txt", leftOut.map(leftOutText).join("\n"))}
        >
          {t("Download all {count, number}, with the reasons", { count: leftOut.length })}
        </button>
      )}
    </>
  );
}
