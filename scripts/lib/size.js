// Prints what a phone downloads, gzipped, and fails if it is over the tripwire.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { filesIn, inProject } from './project.js';

/** The tuned site misses this; docs/figures.md says where the bytes are. */
const AIM_KB = 2500;
/** Well above the site's size, to catch a library that brings far more than it seems to. */
const TRIPWIRE_KB = 4000;

/**
 * Each file of a site with its gzipped size, and their total, in kB of 1000 bytes.
 * @param {string} site
 */
export function weigh(site) {
  const files = filesIn(site).map((name) => {
    return { name, kilobytes: gzipSync(fs.readFileSync(path.join(site, name)), { level: 9 }).length / 1000 };
  });
  return { files, total: files.reduce((sum, file) => sum + file.kilobytes, 0) };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { files, total } = weigh(process.argv[2] ?? inProject('dist'));
  for (const { name, kilobytes } of files.sort((a, b) => b.kilobytes - a.kilobytes)) {
    console.log(`${kilobytes.toFixed(1).padStart(8)} kB  ${name}`);
  }
  console.log(`${total.toFixed(1).padStart(8)} kB  gzipped in all; the aim is ${AIM_KB} kB, and the tripwire ${TRIPWIRE_KB} kB`);
  if (total > TRIPWIRE_KB) {
    console.error(`error: the site is ${(total - TRIPWIRE_KB).toFixed(1)} kB over the tripwire`);
    process.exitCode = 1;
  }
}
