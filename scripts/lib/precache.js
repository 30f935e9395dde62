import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { transformSync } from 'esbuild';
import { BROWSERS, digest, filesIn, inProject } from './project.js';

const WORKER = 'service-worker.js';
/** Only the browser's offer to install shows these, so they are not kept. */
export const SCREENSHOTS = 'screenshots';

/**
 * Stamps a finished site with a version taken from its bytes, and writes the service worker that stores it.
 * @param {string} site
 */
export function precache(site) {
  /** @param {string} name */
  const read = (name) => fs.readFileSync(path.join(site, name));
  /** @param {string} stamp */
  const stampPage = (stamp) => {
    const page = read('index.html').toString().replace(/(<meta name="build" content=")\w*/, `$1${stamp}`);
    fs.writeFileSync(path.join(site, 'index.html'), page);
  };
  stampPage('');
  const source = fs.readFileSync(inProject('public', WORKER), 'utf8');
  /** @param {string} part */
  const isLeftOut = (part) => part.startsWith('.') || [WORKER, SCREENSHOTS].includes(part);
  const names = filesIn(site).filter((name) => !name.split(path.sep).some(isLeftOut));
  const hashes = names.map((name) => `sha256-${createHash('sha256').update(read(name)).digest('base64')}`);
  const version = digest([source, ...names, ...hashes].join());
  stampPage(version);

  // Some hosts redirect index.html, and some repack pages and pictures; none may alter code.
  const files = Object.fromEntries(names.map((name, index) => [
    name === 'index.html' ? './' : name,
    /\.(js|wasm|css)$/.test(name) ? hashes[index] : '',
  ]));
  const define = { PRECACHE: JSON.stringify({ version, files }) };
  fs.writeFileSync(path.join(site, WORKER), transformSync(source, { define, minify: true, target: BROWSERS }).code);
}
