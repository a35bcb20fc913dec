/** A browser's version of wasm/read_file.ts. */
export async function readFile(address: string | URL): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`Cannot read ${address}: the answer was ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}
