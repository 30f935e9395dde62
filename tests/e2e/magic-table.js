import fs from 'node:fs';
import { expect } from './harness/index.js';

/** @typedef {import('@playwright/test').Page | import('@playwright/test').Locator} Scope */
/** @typedef {import('./harness/phone.js').Phone} Phone */

/** @param {Scope} page */
export const result = (page) => page.getByRole('status', { name: 'Result' }).filter({ hasText: /./ });
/** @param {Scope} page */
export const question = (page) => page.getByRole('dialog', { name: 'Question' });
/** @param {Scope} page @param {string} name */
export const card = (page, name) => page.getByRole('group', { name, exact: true });
/** @param {Scope} page @param {string} name */
export const tick = (page, name) => page.getByRole('checkbox', { name });
/** @param {Scope} page @param {string} name */
export const field = (page, name) => page.getByRole('textbox', { name, exact: true });
/** @param {Scope} page @param {string} name */
export const startingWith = (page, name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
/** @param {Scope} page @param {string} name */
export const inResult = (page, name) => result(page).getByRole('button', { name, exact: true });

/**
 * Stores the format 1 sample of a kind, as if the first release had.
 * @param {Phone} phone @param {string} kind
 */
export function storeSample(phone, kind) {
  const state = JSON.parse(fs.readFileSync(new URL(`../samples/v1/${kind}.json`, import.meta.url), 'utf8'));
  return phone.store({ [`knavesack:doc:${kind}:00000000000000aa`]: JSON.stringify({ version: 1, revision: 1, changed: 1, state }) });
}

/** @param {Phone} phone */
export async function switchPhysicalDice(phone) {
  await phone.open('#/settings');
  await phone.tap(phone.page.getByRole('switch', { name: 'Physical dice' }));
}

/** @param {Phone} phone @param {string} system @param {string} kind @param {string} name */
export async function createCaster(phone, system, kind, name) {
  await phone.open(`#/magic/${system}`);
  await phone.tap(`New ${kind}`);
  await field(phone.page, 'Name').fill(name);
  await phone.tap('Create');
}

/**
 * Gives four Fudge dice that add up to `total`, for the roll that is asked for.
 * @param {Phone} phone @param {string} asked @param {number} total
 */
export async function throwFudge(phone, asked, total) {
  await expect(question(phone.page).getByRole('heading')).toHaveText(asked);
  for (let die = 0; die < 4; die += 1) {
    await phone.tap(die >= Math.abs(total) ? 'blank' : total > 0 ? 'plus' : 'minus');
  }
}
