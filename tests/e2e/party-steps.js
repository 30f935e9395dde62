/** Steps that the tests of the Party and Delve screens share. */
import fs from 'node:fs';

/** @typedef {import('./harness/phone.js').Phone} Phone */

/** @param {Phone} phone @param {string | RegExp} name */
export const button = (phone, name) => phone.page.getByRole('button', { name, exact: true });
/** @param {Phone} phone @param {string} name */
export const field = (phone, name) => phone.page.getByRole('textbox', { name, exact: true });
/** @param {Phone} phone @param {string} name */
export const group = (phone, name) => phone.page.getByRole('group', { name, exact: true });
/** @param {Phone} phone */
export const result = (phone) => phone.page.getByRole('status', { name: 'Result' }).last();
/** @param {Phone} phone */
export const closePanel = (phone) => phone.page.keyboard.press('Escape');

const hex = (/** @type {number} */ number) => number.toString(16).padStart(16, '0');

/**
 * Stores a campaign of knaves with 8 HP, 13 slots, 3 gold, and a sword, a gambeson, torches and rations each.
 * @param {Phone} phone
 * @param {string[]} names
 * @param {(campaign: any) => void} [change]
 */
export async function storeParty(phone, names, change = () => {}) {
  const state = JSON.parse(fs.readFileSync(new URL('../samples/v1/campaign.json', import.meta.url), 'utf8'));
  const [model] = state.party;
  const hour = { left: 3600, length: 3600 };
  const gear = [
    { name: 'Sword', kind: { weapon: { die: { sided: 8 }, hands: 1, ranged: false, needs_ammunition: false } }, slots: 2, position: 1, price: 10, quality: { left: 2, full: 3 } },
    { name: 'Torch', kind: { light: { fuel: hour, lit: false } }, position: 3, count: 2, price: 1 },
    { name: 'Gambeson', kind: { armor: 12 }, position: 5, price: 60 },
    { name: 'Rations', kind: 'rations', position: 6, price: 5 },
  ];
  const party = names.map((name, at) => ({
    ...model,
    id: hex(at + 1),
    name,
    level: 1,
    xp: 0,
    hp: 8,
    max_hp: 8,
    abilities: [2, 1, 3, 1, 1, 2],
    armor_adjustment: 0,
    doubts: model.doubts.map((doubt) => ({ ...doubt, boxes: 0, faced_today: false })),
    conditions: [],
    henchman_of: null,
    unfinished: false,
    purse: { copper: 0, silver: 0, gold: 3 },
    items: gear.map((item, slot) => structuredClone({
      id: hex(100 + at * 10 + slot), slots: 1, count: 1, quality: null, note: '', cast_today: false, out_of_reach: null, ...item,
    })),
  }));
  Object.assign(state, {
    name: 'Our campaign', clock: { now: 0, running_since: null }, party, ground: [], graveyard: [], active_spells: [], own_spells: [], fight: null,
  });
  change(state);
  await phone.store({ [`knavesack:doc:campaign:${hex(77)}`]: JSON.stringify({ version: 1, revision: 1, changed: Date.now(), state }) });
}
