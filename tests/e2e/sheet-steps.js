// What the tests of the sheet share: a knave in mid-game, and ways to find things.
import fs from 'node:fs';
import { inProject } from '../../scripts/lib/project.js';
import { stateOf } from './stored.js';

/** @typedef {import('./harness/phone.js').Phone} Phone */

/** @param {Phone} phone */
export const result = ({ page }) => page.getByRole('status', { name: 'Result' }).last();
/** @type {(phone: Phone, name: string) => import('@playwright/test').Locator} */
export const group = ({ page }, name) => page.getByRole('group', { name, exact: true });
/** @type {(phone: Phone, name: string) => import('@playwright/test').Locator} */
export const field = ({ page }, name) => page.getByRole('textbox', { name, exact: true });
/** @type {(phone: Phone, name: string | RegExp) => import('@playwright/test').Locator} */
export const button = ({ page }, name) => page.getByRole('button', { name });
/** @type {(phone: Phone, name: string) => import('@playwright/test').Locator} */
export const box = ({ page }, name) => page.getByRole('checkbox', { name, exact: true });

/**
 * Taps physical dice, or choices, in the order that they are asked for.
 * @param {Phone} phone
 * @param {(number | string | RegExp)[]} answers
 */
export async function answer(phone, ...answers) {
  for (const given of answers) {
    const name = typeof given === 'number' ? new RegExp(`^${given}$`) : given;
    await phone.tap(phone.page.getByRole('dialog', { name: 'Question' }).getByRole('button', { name }));
  }
}

/** @param {string} kind */
const sample = (kind) => JSON.parse(fs.readFileSync(inProject('tests', 'samples', 'v1', `${kind}.json`), 'utf8'));
/** @param {number} number */
const id = (number) => number.toString(16).padStart(16, '0');
/** @type {(left: number, length: number) => object} */
const timer = (left, length) => ({ left, length });
const SORREL = { id: id(0x100), name: 'Sorrel Wormwood' };

/** @type {(position: number, name: string, kind?: string | object, more?: object) => object} */
export const item = (position, name, kind = 'gear', more = {}) => ({
  id: id(position), name, kind, slots: 1, position, count: 1, quality: null, price: 5, note: '', cast_today: false, out_of_reach: null, ...more,
});

/** @type {(position: number, name: string, school: string, text: string, state?: object) => object} */
export const shard = (position, name, school, text, state = { aura: { owner: SORREL, fading: null } }) => item(position, `${name} shard`, {
  shard: { spell: { name, school, text, lasts: { per_level: 600 } }, integrity: 'whole', aura: null, attuning: null, ...state },
}, { price: 0 });

/** @type {(boxes: number, faced?: boolean) => object} */
const doubt = (boxes, faced = false) => ({ boxes, faced_today: faced, adrenaline_spent: boxes > 0 });

/** A level 2 knave at 14:30 on the first day. */
export const sorrel = () => ({
  ...SORREL, level: 2, xp: 1350, hp: 9, max_hp: 12, abilities: [2, 1, 3, 1, 1, 1], armor_adjustment: 0,
  doubts: [doubt(1), doubt(0, true), doubt(0), doubt(0), doubt(2)],
  items: [
    item(1, 'Sword', { weapon: { die: { sided: 8 }, hands: 1, ranged: false, needs_ammunition: false } }, { slots: 2, quality: { left: 2, full: 3 } }),
    item(3, 'Shield', 'shield', { quality: { left: 1, full: 1 } }),
    shard(4, 'Sleep', 'psychomancy', 'L creatures nod off, though not deeply.'),
    item(5, 'Gambeson', { armor: 12 }, { quality: { left: 3, full: 3 } }),
    item(6, 'Torch', { light: { fuel: timer(2400, 3600), lit: true } }, { count: 3 }),
    shard(7, 'Arcane Eye', 'spiritualism', 'An eye drifts about.', { attuning: { who: SORREL, timer: timer(55_800, 86_400), away: false } }),
    item(8, 'Rations', 'rations'),
    item(9, 'Crowbar'),
  ],
  purse: { copper: 34, silver: 6, gold: 0 },
  conditions: [{ id: id(0x200), name: 'Skittish', text: 'You fidget and sweat.', effect: 'reminder', timer: timer(420, 600) }],
  traits: [['Physique', 'Wiry'], ['Face', 'Sharp'], ['Virtue', 'Loyal'], ['Vice', 'Greedy'], ['Background', 'Smuggler'], ['Misfortune', 'Framed']]
    .map(([name, value]) => ({ name, value })),
  notes: 'Owes the ferryman 12 silver.', henchman_of: null, unfinished: false, may_swap: false,
});

export const bram = () => ({ ...sorrel(), id: id(0x101), name: 'Bram Oakum', items: [], conditions: [] });

/**
 * Opens the sheet on a stored campaign.
 * @param {Phone} phone
 * @param {{ knaves?: object[], physicalDice?: boolean }} options
 */
export async function openSheet(phone, { knaves = [sorrel(), bram()], physicalDice = false } = {}) {
  const state = { ...sample('campaign'), clock: { now: 30_600, running_since: null }, party: knaves, ground: [], graveyard: [], active_spells: [], fight: null };
  /** @param {object} stored */
  const envelope = (stored) => JSON.stringify({ version: 1, revision: 1, changed: 1, state: stored });
  await phone.store({
    [`knavesack:doc:campaign:${id(1)}`]: envelope(state),
    [`knavesack:doc:settings:${id(0)}`]: envelope({ ...sample('settings'), theme: 'system', physical_dice: physicalDice, remembered: {} }),
  });
  await phone.open('#/sheet');
}

/**
 * The stored party.
 * @param {Phone} phone
 */
export async function party(phone) {
  return (await stateOf(phone)).party;
}
