/**
 * The server adds a `<meta>` of this name to the page that it serves. A static host does not, so the
 * page knows whether there is an API without sending a request that could fail.
 */
export const SERVER_MARKER = "letter-rain-server";
