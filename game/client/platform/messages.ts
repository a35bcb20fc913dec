/**
 * Every text that a player sees or hears. A message is written in place, in English and in ICU
 * MessageFormat, and that text is its key in each other language's catalogue. Text after `##` tells
 * apart two messages that read alike in English, and is not shown.
 */
import { computed, signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, h } from "preact";

export type Catalogue = Readonly<Record<string, string>>;

type Values<T> = Readonly<Record<string, T>>;
type Tag = (children: ComponentChildren[]) => ComponentChildren;

interface Messages {
  readonly locale: string;
  readonly catalogue: Catalogue;
  readonly parsed: Map<string, IntlMessageFormat>;
}

const messages = signal<Messages>({ locale: "en-GB", catalogue: {}, parsed: new Map() });

/** The interface's locale, for `Intl`. */
export const locale = computed(() => messages.value.locale);

export function isInEnglish(): boolean {
  return locale.peek().startsWith("en");
}

/** For what is in sight on the title, where the language is changed: draws it again then. */
export function useLanguage(): void {
  void locale.value;
}

export function setCatalogue(locale: string, catalogue: Catalogue): void {
  messages.value = { locale, catalogue, parsed: new Map() };
}

/**
 * A message as text. It subscribes to nothing: a component that reads a signal is no longer drawn
 * again with its parent, which most in play rely on, as a game's state is changed in place.
 */
export function t(message: string, values?: Values<string | number>): string {
  return String(parse(message).format(values));
}

/** A message whose values may be elements, and whose `<tags>` are functions that make them. */
export function rich(message: string, values: Values<ComponentChildren | Tag>): ComponentChildren {
  return parse(message).format<ComponentChildren>({ b: bold, ...values });
}

const bold: Tag = (children) => h("b", null, children);

function parse(message: string): IntlMessageFormat {
  const { locale, catalogue, parsed } = messages.peek();
  const format = parsed.get(message) ??
    new IntlMessageFormat(catalogue[message] ?? message.replace(/ ##.*/, ""), locale);
  parsed.set(message, format);
  return format;
}

export function numberText(number: number): string {
  return number.toLocaleString(locale.peek());
}

/** A moment, in the device's time zone. By default, such as "2 Jan 2027, 14:30". */
export function timeText(
  time: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
): string {
  return new Date(time).toLocaleString(locale.peek(), options);
}

/** A calendar date (YYYY-MM-DD), which is the same in every time zone. */
export function dateText(date: string, options: Intl.DateTimeFormatOptions): string {
  return timeText(Date.parse(date), { ...options, timeZone: "UTC" });
}

/** The day of a date or a moment, such as "2 January". */
export function dayText(when: string | number, month: "long" | "short" = "long"): string {
  const options = { day: "numeric", month } as const;
  return typeof when === "string" ? dateText(when, options) : timeText(when, options);
}

/** Such as "a, b and c", or with `disjunction` "a, b or c". */
export function listText(items: readonly string[], type?: Intl.ListFormatType): string {
  return new Intl.ListFormat(locale.peek(), { type }).format(items);
}
