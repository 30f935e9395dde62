import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { withRanksAsNames } from './similar.js';

const FEATURES = ['--enable-bulk-memory', '--enable-nontrapping-float-to-int', '--enable-sign-ext'];

// Chosen for the gzipped size. Inlining and merging make the file shorter, but leave gzip fewer repeats to find.
const PASSES = [
  '--low-memory-unused',
  '--zero-filled-memory',
  '--one-caller-inline-max-function-size=0',
  '--skip-pass=merge-similar-functions',
  '--flatten',
  '--rereloop',
  '-Oz',
  '-Oz',
];

/**
 * Optimizes a wasm file in place.
 * @param {string} file
 */
export function shrink(file) {
  /** @param {string[]} passes */
  const wasmOpt = (passes) => execFileSync('wasm-opt', [...FEATURES, ...passes, '--strip-debug', file, '-o', file]);
  wasmOpt([...PASSES, '--strip-producers']);
  fs.writeFileSync(file, withRanksAsNames(fs.readFileSync(file)));
  wasmOpt(['--reorder-functions-by-name']);
}
