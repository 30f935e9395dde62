// Trunk's post_build hook: turns the page and wasm-bindgen's output into the finished site, in place.
import fs from 'node:fs';
import path from 'node:path';
import { buildSync, transformSync } from 'esbuild';
import { precache } from './precache.js';
import { BROWSERS, digest, inProject } from './project.js';

/** Later sheets build on these. The rest follow by name. */
const FIRST_STYLES = ['tokens.css', 'base.css', 'widgets.css', 'shell.css'];

const site = process.env.TRUNK_STAGING_DIR ?? '';
if (!site) throw new Error('TRUNK_STAGING_DIR is not set: run scripts/build');
const minify = process.env.TRUNK_PROFILE === 'release';

/**
 * Writes a file under a name that holds the hash of its bytes, and answers that name.
 * @param {string} name
 * @param {string | Buffer} bytes
 */
function writeHashed(name, bytes) {
  const hashed = name.replace('.', `-${digest(bytes)}.`);
  fs.writeFileSync(path.join(site, hashed), bytes);
  return hashed;
}

function styles() {
  const all = fs.existsSync(inProject('style')) ? fs.readdirSync(inProject('style')) : [];
  const rest = all.filter((name) => name.endsWith('.css') && !FIRST_STYLES.includes(name)).sort();
  const ordered = [...FIRST_STYLES.filter((name) => all.includes(name)), ...rest];
  const text = ordered.map((name) => fs.readFileSync(inProject('style', name), 'utf8')).join('\n');
  return transformSync(text, { loader: 'css', minify, target: BROWSERS, logLevel: 'warning' }).code;
}

/**
 * Writes a wasm file to the site, and bundles its bindings with the script that starts it.
 * @param {string} name What the script imports it as, after `generated:`.
 * @param {string} stem wasm-bindgen's output, less `.js` and `_bg.wasm`.
 * @param {string} script A file in public/.
 */
function program(name, stem, script) {
  const wasm = writeHashed(`${name}.wasm`, fs.readFileSync(`${stem}_bg.wasm`));
  const { outputFiles } = buildSync({
    entryPoints: [inProject('public', script)],
    alias: { [`generated:${name}`]: path.resolve(`${stem}.js`) },
    define: { WASM_FILE: JSON.stringify(wasm) },
    bundle: true,
    format: 'esm',
    target: BROWSERS,
    write: false,
    minify,
  });
  return { wasm, code: outputFiles[0].text };
}

const generated = fs.readdirSync(site).filter((name) => name !== 'index.html');
const stem = generated.find((name) => name.endsWith('_bg.wasm'))?.replace('_bg.wasm', '') ?? 'knavesack';
const app = program('app', path.join(site, stem), 'start.js');
for (const name of generated) fs.rmSync(path.join(site, name), { recursive: true });

let page = fs.readFileSync(path.join(site, 'index.html'), 'utf8').replace(/ *<link data-trunk.*\n/, '');
page = page.replace('app.wasm', app.wasm).replace('app.js', writeHashed('app.js', app.code));
// The benchmark's baseline is assembled here too, and asks for none of these.
page = page.replace('app.css', () => writeHashed('app.css', styles()));
if (page.includes('manifest.webmanifest')) {
  for (const name of ['manifest.webmanifest', 'icons']) {
    fs.cpSync(inProject('public', name), path.join(site, name), { recursive: true });
  }
}
if (process.env.SCANNER_DIR) {
  const scanner = program('scanner', path.join(process.env.SCANNER_DIR, 'scanner'), 'scan-worker.js');
  fs.writeFileSync(path.join(site, 'scan-worker.js'), scanner.code);
}
fs.writeFileSync(path.join(site, 'index.html'), page);
precache(site);
