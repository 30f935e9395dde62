// What the measured phone holds.
import { id, sample, settings, stored } from '../../../scripts/lib/samples.js';

const PARTY = 6;
/** The app's cap on one log. */
const FULL_LOG = 32_000;

/** The sample campaign, its party grown with copies that have ids of their own. */
function campaign(number) {
  const state = sample('campaign');
  const originals = state.party.map((knave) => JSON.stringify(knave));
  for (let copy = state.party.length; copy < PARTY; copy++) {
    const text = originals[copy % originals.length].replace(/"[0-9a-f]{4}([0-9a-f]{12})"/g, `"c0c${copy}$1"`);
    state.party.push({ ...JSON.parse(text), name: `Knave ${copy + 1}` });
  }
  return { ...state, name: `Campaign ${number}`, fight: null };
}

function log(kind, number, length) {
  const line = { text: 'Wren passes a STR save', tone: 'good', working: '14 + STR 2 = 16, over 15: passed' };
  const outcome = `${JSON.stringify({ lines: [line] })}\n`;
  return { [`knavesack:log:${kind}:${id(number)}`]: outcome.repeat(Math.floor(length / outcome.length)) };
}

/** For `times` = 10: sixty characters in ten campaigns, twenty games, fifty tables, and full logs. */
export function phoneData(times) {
  const each = (count, make) => Array.from({ length: count * times }, (_, index) => make(index + 1));
  const logLength = (FULL_LOG * times) / 10;
  const table = (number) => {
    const state = sample('table');
    return { ...state, table: { ...state.table, id: `own.${id(number)}`, title: `Table ${number}` } };
  };
  return Object.assign(
    settings({ campaign: 1, game: 1 }),
    ...each(1, (number) => ({ ...stored('campaign', number, campaign(number)), ...log('campaign', number, logLength) })),
    ...each(2, (number) => ({ ...stored('game', number, sample('game')), ...log('game', number, logLength) })),
    ...each(5, (number) => stored('table', number, table(number))),
  );
}
