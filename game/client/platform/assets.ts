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

export async function fetchBytes(step: string, path: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await (await fetchAsset(step, path)).arrayBuffer());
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

/** Gives a worker one message, and ends it once it has answered. */
export function askWorker<Answer>(path: string, question: unknown): Promise<Answer> {
  const worker = startWorker(path);
  return new Promise<Answer>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new LoadError(`${path} did not start`));
    };
    worker.postMessage(question);
  }).finally(() => worker.terminate());
}

/** Makes `load` run once for each key. After a failure, the next call tries again. */
export function loadOnce<Key, T>(load: (key: Key) => Promise<T>): (key: Key) => Promise<T> {
  const loads = new Map<Key, Promise<T>>();
  return (key) => {
    const loading = loads.get(key) ?? load(key).catch((error: unknown) => {
      loads.delete(key);
      throw error;
    });
    loads.set(key, loading);
    return loading;
  };
}
