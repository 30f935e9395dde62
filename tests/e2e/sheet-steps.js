// Steps that the tests of Knave share.
import { expect } from './harness/index.js';

export const result = ({ page }) => page.getByRole('status', { name: 'Result' }).last();
export const panel = ({ page }, name) => page.getByRole('dialog', { name, exact: true });
export const card = ({ page }, name) => page.getByRole('group', { name, exact: true });
export const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
export const button = ({ page }, name) => page.getByRole('button', { name });
export const box = ({ page }, name) => page.getByRole('checkbox', { name, exact: true });
export const closePanel = (phone) => phone.tap(button(phone, /^Close$/).last());

/** Taps physical dice, or choices, in the order that they are asked for. */
export async function answer(phone, ...answers) {
  for (const given of answers) {
    const name = typeof given === 'number' ? new RegExp(`^${given}$`) : given;
    await panel(phone, 'Question').getByRole('button', { name }).tap();
  }
}

export async function usePhysicalDice(phone) {
  await phone.open('#/settings');
  await phone.tap(phone.page.getByRole('switch', { name: 'Physical dice' }));
  await phone.open('#/sheet');
}

export async function turnOnHouseRules(phone, ...names) {
  await phone.open('#/party');
  await phone.tap(button(phone, /^House rules/));
  for (const name of names) await phone.tap(phone.page.getByRole('switch', { name }));
  await closePanel(phone);
}

/** Rolls a knave who has overcome one doubt, and renames them if a name is given. */
export async function rollKnave(phone, doubt, name) {
  await phone.open('#/sheet');
  if (await card(phone, 'Character').isVisible()) await phone.tap(button(phone, /switch character/));
  await phone.tap('Roll a knave');
  for (const number of [1, 2]) await phone.tap(box(phone, `${doubt} ${number}`));
  await phone.tap('Done');
  if (!name) return;
  await phone.tap('Edit values');
  await field(phone, 'Name').fill(name);
  await phone.tap('Save');
  await expect(card(phone, 'Character')).toContainText(name);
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
    await phone.tap(panel(phone, 'Add an item').getByRole('button', { name: new RegExp(`^${item}`) }));
  }
}

export async function showSheet(phone, name) {
  await phone.open('#/party');
  await phone.tap(`Sheet of ${name}`);
}

export async function shop(phone, customer, ...wares) {
  await phone.open('#/party');
  await phone.tap('Shop');
  const customers = phone.page.getByRole('combobox', { name: 'Customer' });
  if (await customers.isVisible()) await customers.selectOption({ label: customer });
  for (const ware of wares) {
    await field(phone, 'Find').fill(ware);
    await phone.tap(button(phone, new RegExp(`^Buy ${ware} for`)));
    await expect(result(phone)).toContainText(`${customer} buys ${ware}`);
  }
  await closePanel(phone);
}

export async function paste(phone, line) {
  await phone.open('#/fight');
  await field(phone, 'Stat line').fill(line);
  await phone.tap('Add foe');
}

export async function listShards(phone) {
  await phone.tap('Add an item');
  await phone.tap(phone.page.getByRole('radio', { name: 'Shard' }));
}

/** With a school, the spell is one of the player's own. */
export async function addShard(phone, spell, { school, owner, name } = {}) {
  const { page } = phone;
  await listShards(phone);
  await page.getByLabel('Search').fill(spell);
  await phone.tap(school ? 'A spell of my own' : panel(phone, 'Add an item').getByRole('button', { name: new RegExp(`^${spell}`) }));
  if (school) await page.getByLabel('School').selectOption({ label: school });
  if (owner) await page.getByLabel('Attuned to').selectOption({ label: owner });
  if (name) await page.getByLabel('Whose aura').fill(name);
  await phone.tap('Add');
  await expect(result(phone)).toContainText(`${spell} shard`);
}

export async function sleepInHaven(phone) {
  await phone.open('#/party');
  await phone.tap('Rest');
  await phone.tap(button(phone, /^Safe haven/));
}

export async function storedCampaigns(phone) {
  const documents = Object.entries(await phone.stored()).filter(([key]) => key.startsWith('knavesack:doc:campaign:'));
  return documents.map(([, text]) => JSON.parse(text).state);
}
