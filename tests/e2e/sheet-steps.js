import { expect } from './harness/index.js';

export const result = (page) => page.getByRole('status', { name: 'Result' });
export const card = (page, name) => page.getByRole('group', { name, exact: true });
export const panel = (page, name) => page.getByRole('dialog', { name, exact: true });
export const box = (page, name) => page.getByRole('checkbox', { name, exact: true });

export async function rollKnave(phone) {
  await phone.tap('Roll a knave');
  await phone.tap(box(phone.page, 'Wounding 1'));
  await phone.tap(box(phone.page, 'Casting 1'));
  await phone.tap('Done');
}

/** A knave with 8 HP and +1 in everything. */
export async function typeKnave(phone, name, gear = []) {
  const { page } = phone;
  if (page.url() === 'about:blank') await phone.open('#/sheet');
  await phone.tap('Type one in from paper');
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Maximum HP').fill('8');
  await phone.tap('Add this knave');
  for (const item of gear) {
    await phone.tap('Add an item');
    await page.getByLabel('Search').fill(item);
    await phone.tap(panel(page, 'Add an item').getByRole('button', { name: new RegExp(`^${item}`) }));
  }
}

/** With a school, the spell is one of the player's own. */
export async function addShard(phone, spell, { school, owner, name } = {}) {
  const { page } = phone;
  await phone.tap('Add an item');
  await phone.tap(page.getByRole('radio', { name: 'Shard' }));
  await page.getByLabel('Search').fill(spell);
  await phone.tap(school ? 'A spell of my own' : page.getByRole('button', { name: new RegExp(`^${spell}`) }));
  if (school) await page.getByLabel('School').selectOption({ label: school });
  if (owner) await page.getByLabel('Attuned to').selectOption({ label: owner });
  if (name) await page.getByLabel('Whose aura').fill(name);
  await phone.tap('Add');
  await expect(result(page)).toContainText(`${spell} shard`);
}

export async function useOwnDice(phone) {
  await phone.open('#/settings');
  await phone.tap(phone.page.getByRole('switch', { name: /physical dice/i }));
  await phone.open('#/sheet');
}

export async function throwDice(phone, ...faces) {
  for (const face of faces) {
    await phone.tap(panel(phone.page, 'Question').getByRole('button', { name: String(face), exact: true }));
  }
}
