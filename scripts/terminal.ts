/** Control characters but the tab and the line feed, and the marks that turn text round. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|\p{Bidi_Control}/gu;

/** `text` with all that could steer a terminal written out as `\u001b` and so on. JSON stays JSON. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
