/** The exports of assembly/simd.ts. */
export interface Simd {
  prepare(block: number): void;
  readAscii(block: number, length: number): void;
  checkBlock(block: number, length: number, root: number): number;
}

/** The custom section of engine.wasm that holds the module. */
export const SIMD_SECTION = "simd";

const compiled = new WeakMap<WebAssembly.Module, WebAssembly.Module>();

/** The part of `module` that needs SIMD, working in `memory`, or `undefined` where there is none. */
export function loadSimd(module: WebAssembly.Module, memory: WebAssembly.Memory): Simd | undefined {
  const [bytes] = WebAssembly.Module.customSections(module, SIMD_SECTION);
  if (!bytes || !WebAssembly.validate(bytes)) return undefined;
  // It is under the 4 KB that every browser will compile without an `await`.
  const simd = compiled.get(module) ?? new WebAssembly.Module(bytes);
  compiled.set(module, simd);
  return new WebAssembly.Instance(simd, { env: { memory } }).exports as unknown as Simd;
}
