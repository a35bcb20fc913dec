/** What the build tells the page and the service worker about the release that they belong to. */
export interface Release {
  /** A hash of the whole site. */
  readonly id: string;
  /** The files, besides the page, that every game needs to work offline. */
  readonly files: readonly string[];
  /** The folders whose other files are kept only once the page has asked for them. */
  readonly onDemand: readonly string[];
  /** Each language's editions. A device has used the language if it holds a file with `prefix`. */
  readonly languages: readonly {
    readonly code: string;
    readonly prefix: string;
    readonly files: readonly string[];
  }[];
}

/** The page carries its `Release` as JSON, in the element with this id. */
export const RELEASE_ELEMENT = "release";

/**
 * Names both a release's cache and the lock that its open tabs hold. `root` is the site's address,
 * because several copies of the game may share one origin.
 */
export function releaseName(root: string, id: string): string {
  return `letter-rain ${root} ${id}`;
}
