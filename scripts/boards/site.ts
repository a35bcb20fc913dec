/** The boards that a command works on: those in a KV file, or those of a running site. */
import { existsSync } from "node:fs";
import type { BoardRecord } from "../../game/formats/api/archive.ts";
import { API_VERSION } from "../../game/formats/api/protocol.ts";
import type { BoardEntry, BoardName, BoardPage } from "../../game/formats/api/scores.ts";
import { Boards } from "../../game/server/boards/boards.ts";
import { Store } from "../../game/server/storage/store.ts";

export interface Site extends Pick<Boards, "leaders" | "remove" | "records" | "merge"> {
  close(): void;
}

const TIMEOUT_MS = 60_000;

export async function openFile(path: string, { create }: { create: boolean }): Promise<Site> {
  if (!create && !existsSync(path)) throw new Error(`There is no KV file at ${path}`);
  const store = await Store.open(path);
  return Object.assign(new Boards(store), { close: () => store.close() });
}

export function openUrl(url: string, adminToken: string | undefined): Site {
  if (!/^https?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new Error(`--url takes an address such as https://example.com, not "${url}".`);
  }
  // A site may be served under a path, and its address is often copied from the browser.
  const base = new URL(url);
  base.pathname = base.pathname.replace(/(\/index\.html|\/*)$/, "/");

  async function call<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(new URL(`api/${path}`, base), {
      method,
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${adminToken ?? ""}` },
      body: body && JSON.stringify({ version: API_VERSION, ...body }),
      redirect: "error",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((cause) => {
      throw new Error(`${url} cannot be reached: ${(cause.cause ?? cause).message}`, { cause });
    });
    const answer = await response.json().catch(() => ({}));
    if (response.ok && answer.version) return answer;
    throw new Error(answer.message ?? `${url} is not a Letter Rain server (${response.status}).`);
  }

  return {
    async leaders(board: BoardName, limit) {
      const choice = Object.entries({ rulesVersion: 1, ...board, limit });
      const query = new URLSearchParams(
        choice.flatMap(([name, value]) => value ? [[name, String(value)]] : []),
      );
      return [...(await call<BoardPage>("GET", `scores?${query}`)).entries];
    },
    async remove(id) {
      return (await call<{ removed: BoardEntry | null }>("DELETE", `admin/records/${id}`)).removed;
    },
    async records(after) {
      const path = after ? `admin/records?after=${after}` : "admin/records";
      return (await call<{ records: BoardRecord[] }>("GET", path)).records;
    },
    async merge(records) {
      return (await call<{ changes: number }>("POST", "admin/records", { records })).changes;
    },
    close() {},
  };
}
