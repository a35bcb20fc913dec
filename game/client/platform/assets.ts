/** Each build step's folder under `dist/`, named by its content. The bundler fills this in. */
declare const ASSET_FOLDERS: Readonly<Record<string, string>>;

/** The address of a file that a build step made. */
export function assetUrl(step: string, path: string): URL {
  return new URL(`${ASSET_FOLDERS[step]}/${path}`, document.baseURI);
}

export async function fetchAsset(step: string, path: string): Promise<Response> {
  const response = await fetch(assetUrl(step, path)).catch(failLoad);
  return response.ok ? response : failLoad(`The server answered ${response.status} for ${path}`);
}

/** One of the game's files did not arrive whole. The message is the browser's or ours, in English. */
export class LoadError extends Error {}

export function failLoad(cause: unknown): never {
  throw new LoadError(cause instanceof Error ? cause.message : String(cause), { cause });
}

/** Each `*_worker.ts` file's bundle, by its path in this folder. The bundler fills this in. */
declare const WORKERS: Readonly<Record<string, string>>;

export function startWorker(path: string): Worker {
  return new Worker(new URL(WORKERS[path] ?? path, document.baseURI), { type: "module" });
}
