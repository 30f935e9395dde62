// Makes the wasm as small as it can be for the journey to a phone.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';

const FEATURES = ['--enable-bulk-memory', '--enable-nontrapping-float-to-int', '--enable-sign-ext'];

// Chosen for the packed size, which gains from repeats: so little is inlined or merged, and kin stand together.
const PASSES = [
  '--low-memory-unused',
  '--zero-filled-memory',
  '--one-caller-inline-max-function-size=0',
  '--skip-pass=merge-similar-functions',
  '--flatten',
  '--rereloop',
  '-Oz',
  '-Oz',
  '--reorder-functions-by-name',
  '--strip-debug',
  '--strip-producers',
];

/**
 * Optimizes a wasm file in place.
 * @param {string} file
 */
export function optimize(file) {
  execFileSync('wasm-opt', [...FEATURES, ...PASSES, file, '-o', file]);
}

/**
 * Packs a file with xz, which is a fifth smaller than the gzip that most static hosts stop at.
 * @param {string} file
 * @param {boolean} hard
 */
export function pack(file, hard) {
  const options = ['--threads=1', '--check=crc32', `--lzma2=preset=${hard ? '9e' : '0'},lc=4,pb=0,dict=2MiB`];
  return execFileSync('xz', options, { input: fs.readFileSync(file), maxBuffer: Infinity });
}
