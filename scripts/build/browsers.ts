/** The oldest browsers that the page runs on. game/client/app/too_old.ts turns away older ones. */
export const OLDEST_BROWSERS = { Safari: "16.4", Chrome: "111", Firefox: "115" } as const;
