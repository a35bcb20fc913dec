/** Holds each language's catalogue to the messages that the client's source uses. */
import { IntlMessageFormat } from "intl-messageformat";

/** The lint rule makes sure that a message is always one plain string. */
const CALL = /(?<![\w.])(?:t|rich)\(\s*(?:("(?:[^"\\]|\\.)*")|'([^']*)')/g;

export function messagesIn(source: string): string[] {
  return [...source.matchAll(CALL)].map(([, quoted, plain = ""]) =>
    quoted ? JSON.parse(quoted) : plain
  );
}

/** A line for each message that is missing, unused, or takes other values than the English one. */
export function catalogueFaults(
  used: ReadonlySet<string>,
  catalogue: Readonly<Record<string, string>>,
): string[] {
  const missing = [...used].filter((message) => !Object.hasOwn(catalogue, message));
  return [
    ...missing.map((message) => `lacks ${JSON.stringify(message)}`),
    ...Object.entries(catalogue).flatMap(([message, translation]) => {
      const fault = used.has(message) ? faultIn(message, translation) : "has no use for";
      return fault ? `${fault} ${JSON.stringify(message)}` : [];
    }),
  ];
}

function faultIn(message: string, translation: string): string | undefined {
  try {
    if (translation.trim() === "" || translation.includes("##")) return "has no translation of";
    // The page's parser is built without them: see scripts/build/plugins.ts.
    if (`${message} ${translation}`.includes("::")) return "has a skeleton in";
    return valuesOf(message) === valuesOf(translation) ? undefined : "changes the values of";
  } catch {
    return "breaks the syntax of";
  }
}

type Part = ReturnType<IntlMessageFormat["getAst"]>[number];

function valuesOf(message: string): string {
  return [...new Set(new IntlMessageFormat(message).getAst().flatMap(namesIn))].sort().join();
}

function namesIn(part: Part): string[] {
  const options = "options" in part ? Object.values(part.options) : [];
  const inner = "children" in part ? part.children : options.flatMap(({ value }) => value);
  // Type 0 is plain text.
  const name = "value" in part && part.type !== 0 ? [part.value] : [];
  return [...name, ...inner.flatMap(namesIn)];
}
