// Steps that the tests of an evening of Knave share.
import { expect } from './harness/index.js';

export const result = ({ page }) => page.getByRole('status', { name: 'Result' }).last();
export const panel = ({ page }, name) => page.getByRole('dialog', { name, exact: true });
export const card = ({ page }, name) => page.getByRole('group', { name, exact: true });
export const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
export const button = ({ page }, name) => page.getByRole('button', { name });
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
}

export async function turnOnHouseRules(phone, ...names) {
  await phone.open('#/party');
  await phone.tap(button(phone, /^House rules/));
  for (const name of names) await phone.tap(phone.page.getByRole('switch', { name }));
  await closePanel(phone);
}

/** Rolls a knave who has overcome one doubt, and renames them. */
export async function rollKnave(phone, name, doubt) {
  await phone.open('#/sheet');
  if (await card(phone, 'Character').isVisible()) await phone.tap(button(phone, /switch character/));
  await phone.tap('Roll a knave');
  for (const box of [1, 2]) await phone.tap(phone.page.getByRole('checkbox', { name: `${doubt} ${box}`, exact: true }));
  await phone.tap('Done');
  await phone.tap('Edit values');
  await field(phone, 'Name').fill(name);
  await phone.tap('Save');
  await expect(card(phone, 'Character')).toContainText(name);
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

/** Opens the form for a shard of a known spell, on the open sheet. */
export async function startShard(phone, spell) {
  await phone.tap(button(phone, /^Add( an item)?$/));
  await phone.tap(phone.page.getByRole('radio', { name: 'Shard' }));
  if (!spell) return;
  await field(phone, 'Search').fill(spell);
  await phone.tap(panel(phone, 'Add an item').getByRole('button', { name: new RegExp(`^${spell}`) }));
}

export async function addShard(phone, spell, fillAura = async () => {}) {
  await startShard(phone, spell);
  await fillAura();
  await phone.tap(panel(phone, `${spell} shard`).getByRole('button', { name: 'Add', exact: true }));
}

export async function passHours(phone, hours) {
  await phone.tap(button(phone, /^Game clock/));
  for (let hour = 0; hour < hours; hour += 1) await phone.tap(button(phone, /^Hour/));
  await closePanel(phone);
}

export async function sleepInHaven(phone) {
  await phone.open('#/party');
  await phone.tap('Rest');
  await phone.tap(button(phone, /^Safe haven/));
}
