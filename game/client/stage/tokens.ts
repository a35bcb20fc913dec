const cache = new Map<string, string>();

/** A design token of styles/tokens.css, such as `token("ivory")`. Colours are `#rrggbb`. */
export function token(name: string): string {
  let value = cache.get(name);
  if (value === undefined) {
    value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    // The style sheet is minified, which shortens some colours.
    value = value.replace(/^#(\w)(\w)(\w)$/, "#$1$1$2$2$3$3");
    cache.set(name, value);
  }
  return value;
}

/** Call when the theme changes. */
export function forgetTokens(): void {
  cache.clear();
}
