// An installed copy of the first release takes this build as an update. scripts/test-upgrade builds that release.
import fs from 'node:fs';
import { inProject } from '../../scripts/lib/project.js';
import { DIST, expect, test } from '../e2e/harness/index.js';

const RELEASED = process.env.RELEASED_DIST;
if (!RELEASED) throw new Error('RELEASED_DIST must name a build of the first release: run scripts/test-upgrade');

const BACKUP = inProject('tests/samples/v1/backup.txt');
const buildOf = (site) => fs.readFileSync(`${site}/index.html`, 'utf8').match(/name="build" content="(\w+)"/)[1];
const running = (page) => page.locator('meta[name=build]').getAttribute('content');
const keysIn = (stored, area) => Object.keys(stored).filter((key) => key.startsWith(`knavesack:${area}:`)).sort();

async function backUp(phone) {
  await phone.open('#/settings');
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.tap('Download')]);
  return JSON.parse(fs.readFileSync(await download.path(), 'utf8'));
}

test('the first release updates at a tap, and all that it stored opens offline', async ({ newPhone, site }) => {
  site.publish(RELEASED);
  const phone = await newPhone({ restartable: true });
  await phone.open('#/sheet');
  await phone.tap('Roll a knave');
  await phone.open('#/settings');
  await phone.tap(phone.page.getByText('Everything stored'));
  await phone.tap('Delete Our campaign');
  await phone.page.locator('input[type=file]').setInputFiles(BACKUP);
  await phone.tap('Import');
  await phone.cached();
  const released = await backUp(phone);
  expect([released.version, released.documents.length]).toEqual([1, 9]);

  site.publish(DIST);
  await phone.tap('Check for a new version');
  const update = phone.page.getByRole('button', { name: 'Update', exact: true }).first();
  await expect(update).toBeVisible();
  expect(await running(phone.page)).toBe(buildOf(RELEASED));
  await site.stop();
  await Promise.all([phone.page.waitForEvent('load'), phone.tap(update)]);
  await phone.started();
  expect(await running(phone.page)).toBe(buildOf(DIST));
  await expect.poll(() => phone.page.evaluate(() => caches.keys())).toEqual([expect.stringContaining(buildOf(DIST))]);

  await phone.restart();
  const { page } = phone;
  await expect(page.getByText(released.documents[0].state.party[0].name).first()).toBeVisible();
  for (const route of ['party', 'fight', 'delve', 'tables', 'dice', 'magic/means-ends', 'magic/noun-verb', 'magic/havokk', 'board']) {
    await phone.open(`#/${route}`);
    await expect(page.locator('main').getByRole('button').first(), route).toBeVisible();
    await expect(page.getByRole('alert'), route).toHaveCount(0);
  }
  const outline = ({ documents }) => documents.map(({ kind, id, log }) => ({ kind, id, log }));
  const updated = await backUp(phone);
  expect([updated.version, outline(updated)]).toEqual([2, outline(released)]);

  await phone.tap(page.getByText('Deleted things', { exact: true }));
  await phone.tap('Restore Our campaign');
  const stored = await phone.stored();
  expect([keysIn(stored, 'doc:campaign').length, keysIn(stored, 'log:campaign').length]).toEqual([2, 2]);
  expect(keysIn(stored, 'damaged')).toEqual([]);
});
