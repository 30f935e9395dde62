// What the scripts share: where things are, and how files are named.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** The oldest browsers that scripts and styles are written out for. */
export const BROWSERS = ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'];

/** @param {string[]} parts A path from the top of the project. */
export function inProject(...parts) {
  return path.join(fileURLToPath(new URL('../..', import.meta.url)), ...parts);
}

/**
 * Twelve hex digits that stand for these bytes.
 * @param {string | Buffer} bytes
 */
export function digest(bytes) {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 12);
}

/**
 * Every file below a folder, by its address from there.
 * @param {string} folder
 */
export function filesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return names.filter((name) => fs.statSync(path.join(folder, name)).isFile()).sort();
}
