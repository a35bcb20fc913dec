/** What mail and chat programs put inside a link: line breaks, and marks that show nothing. */
const UNSEEN = /[\s\p{Cf}]/gu;

/** A bracket or quotation mark around a link ends it, whatever follows. */
const CLOSING = /^([^([{<]*?)[)\]}>"”»“«‘’'].*/s;

/** The end of a sentence, or of emphasis. A replay or a list ignores what follows it by itself. */
const PLAIN_VALUE = /^([\p{L}\p{M}\d,-]*[\p{L}\p{M}\d])[\p{P}~`|]+$/u;
const MAX_PLAIN_LENGTH = 200;
const ENVELOPE = /^[a-z]+\d+-\d+-/;

/** The parameters after a link's `?` or `#`, less what the text around it may have added. */
export function linkParameters({ search, hash }: Pick<URL, "search" | "hash">): URLSearchParams {
  const text = `${search.slice(1)}&${hash.slice(1)}`
    // Escaped as part of another address, or for HTML, perhaps more than once.
    .replace(/%(?:25)*(3D|26|23|3F)/gi, (_, code) => decodeURIComponent(`%${code}`))
    .replace(/&(?:amp(?:;|%3B)|#0*38;)+/gi, "&")
    // A tracker's parameters, added with no look at what was there.
    .replace(/[?#](?=\w+=)/g, "&");
  return new URLSearchParams(
    [...new URLSearchParams(text)].map(([name, value]) => [
      name.replace(UNSEEN, "").toLowerCase(),
      trimmed(value.replace(UNSEEN, "").replace(CLOSING, "$1")),
    ]),
  );
}

function trimmed(value: string): string {
  return ENVELOPE.test(value) || value.length > MAX_PLAIN_LENGTH
    ? value
    : value.replace(PLAIN_VALUE, "$1");
}
