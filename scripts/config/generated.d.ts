// What exists only once the site is built: wasm-bindgen's modules, and the names that the assembler fills in.

declare module 'generated:app' {
  export default function init(options: { module_or_path: string }): Promise<unknown>;
}

declare module 'generated:scanner' {
  export default function init(options: { module_or_path: string }): Promise<unknown>;
  export function scan(rgba: Uint8Array, width: number): string[];
}

/** The address of the wasm file that belongs to this script. */
declare const WASM_FILE: string;

/** This build, and each of its files with the hash that it must have ('' if a host may alter it). */
declare const PRECACHE: { version: string; files: Record<string, string> };
