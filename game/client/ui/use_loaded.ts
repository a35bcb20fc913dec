import { useEffect, useState } from "preact/hooks";

export type Loaded<T> =
  | { readonly status: "loading" | "failed"; readonly value?: undefined }
  | { readonly status: "ready"; readonly value: T };

/** The result of `load`, which runs again whenever `key` changes. */
export function useLoaded<T>(key: unknown, load: () => Promise<T>): Loaded<T> {
  const [result, setResult] = useState<{ key: unknown; loaded: Loaded<T> }>();
  useEffect(() => {
    let isWanted = true;
    const finish = (loaded: Loaded<T>) => isWanted && setResult({ key, loaded });
    load().then((value) => finish({ status: "ready", value }), () => finish({ status: "failed" }));
    return () => void (isWanted = false);
  }, [key]);
  return result && result.key === key ? result.loaded : { status: "loading" };
}
