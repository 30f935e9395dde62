import fs from 'node:fs';
import { expect } from './harness/index.js';

export const result = (page) => page.getByRole('status', { name: 'Result' }).filter({ hasText: /./ });
export const question = (page) => page.getByRole('dialog', { name: 'Question' });
export const card = (page, name) => page.getByRole('group', { name, exact: true });
export const tick = (page, name) => page.getByRole('checkbox', { name });
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
export const startingWith = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });

/** Stores the sample document of each kind, as if an earlier visit had. */
export function storeSamples(phone, ...kinds) {
  const entry = (kind) => {
    const state = JSON.parse(fs.readFileSync(new URL(`../samples/v1/${kind}.json`, import.meta.url), 'utf8'));
    return [`knavesack:doc:${kind}:00000000000000aa`, JSON.stringify({ version: 1, revision: 1, changed: 1, state })];
  };
  return phone.store(Object.fromEntries(kinds.map(entry)));
}

export async function switchPhysicalDice(phone) {
  await phone.open('#/settings');
  await phone.tap(phone.page.getByRole('switch', { name: 'Physical dice' }));
}

export async function createCaster(phone, system, kind, name) {
  await phone.open(`#/magic/${system}`);
  await phone.tap(`New ${kind}`);
  await field(phone.page, 'Name').fill(name);
  await phone.tap('Create');
}

/** Gives four Fudge dice that add up to `total`, for the roll that is asked for. */
export async function throwFudge(phone, asked, total) {
  await expect(question(phone.page).getByRole('heading')).toHaveText(asked);
  for (let die = 0; die < 4; die += 1) {
    await phone.tap(die >= Math.abs(total) ? 'blank' : total > 0 ? 'plus' : 'minus');
  }
}
