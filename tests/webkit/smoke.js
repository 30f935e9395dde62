import assert from 'node:assert/strict';
import fs from 'node:fs';
import { after, before, test } from 'node:test';
import { host } from '../../scripts/lib/host.js';
import { inProject } from '../../scripts/lib/project.js';
import { startWebKit, until } from './driver.js';

let site;
let webkit;

async function keepPicture(name) {
  fs.mkdirSync(inProject('test-results', 'shots'), { recursive: true });
  fs.writeFileSync(inProject('test-results', 'shots', `webkit-${name}.png`), await webkit.screenshot());
}

before(async () => {
  site = await host(process.env.DIST ?? inProject('dist'));
  webkit = await startWebKit();
  console.log(webkit.name);
});

after(async () => {
  await webkit?.quit();
  await site.stop();
});

test('a knave is rolled, and is the same after a reload', async () => {
  await webkit.go(site.url);
  await webkit.click('button', /^Roll a knave$/);
  await webkit.click('[role=checkbox]', /^Wounding 1$/);
  await webkit.click('[role=checkbox]', /^Casting 1$/);
  await webkit.click('button', /^Done$/);
  const sheet = async () => {
    await webkit.see('button', /^Attack$/);
    return webkit.run(() => document.querySelector('.sheet').textContent);
  };
  const rolled = await sheet();
  await webkit.reload();
  assert.equal(await sheet(), rolled);
  await webkit.see('[role=checkbox][aria-checked=true]', /^Casting 1$/);
  await keepPicture('sheet');

  await webkit.click('button', /^STR/);
  await webkit.click('button', /^Save/);
  await webkit.see('.result', /STR.*(passed|failed)/);
});

test('a board turn moves a pawn and hands over', async () => {
  await webkit.click('a', /^Board$/);
  await webkit.click('button', /^Standard game$/);
  await webkit.click('button', /^I am White$/);
  await webkit.see('button', /^End turn$/);
  await webkit.click('[role=gridcell]', /^[a-h]2, White (?!Castle)/);
  await webkit.click('[role=gridcell]', /^[a-h]3, empty, costs 1$/);
  await webkit.see('[role=gridcell]', /^[a-h]3, White/);
  await keepPicture('board');
  await until('the next curtain', async () => {
    if (await webkit.find('button', /^End turn$/)) await webkit.click('button', /^End turn$/);
    return webkit.find('button', /^I am Black$/);
  });
});
