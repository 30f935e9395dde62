const isGame = (key) => /^knavesack:doc\w*:game:/.test(key);

/** @param {import('@playwright/test').Page} page @param {string} square */
export const cell = (page, square) => page.getByRole('gridcell', { name: new RegExp(`^${square},`) });

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const prompt = (page) => page.locator('.board-prompt');

export const hand = (page) => page.locator('button.board-card');

export const card = (page, name) => page.getByRole('button', { name: new RegExp(`^${name} `) });

export const lastTurn = (page) => page.getByRole('group', { name: 'Last turn' });

async function storedEntry(phone) {
  return Object.entries(await phone.stored()).find(([key]) => isGame(key));
}

export async function storedGame(phone) {
  return JSON.parse((await storedEntry(phone))[1]).state;
}

/** The stored pawns, each like 'white knave d4', in the order of the alphabet. */
export async function storedPawns(phone) {
  const { board } = (await storedGame(phone)).position;
  return board.map(([square, { owner, kind }]) => `${owner} ${kind} ${square}`).sort();
}

/** The key and text of a new game, made once for all the tests of a run. */
let standardGame;

async function startOne(phone) {
  await phone.open('#/board');
  if (!(await storedEntry(phone))) await phone.tap('Standard game');
  await phone.page.getByRole('grid').waitFor();
  return storedEntry(phone);
}

const storedIfOpen = (phone) => (phone.page.url().startsWith('http') ? storedEntry(phone) : undefined);

/** Opens a game in which `computer` plays Black. Each side's pawns read like 'knave d4, army a1 captive'. */
export async function loadGame(phone, { pawns, hand: ours = [], theirs = [], computer = null, setup, layout = 'back_rows', ...position }) {
  standardGame ??= await startOne(phone);
  const [key, text] = (await storedIfOpen(phone)) ?? standardGame;
  const stored = JSON.parse(text);
  const side = (words, seat) =>
    words.split(', ').map((pawn) => {
      const [kind, square, captive] = pawn.split(' ');
      return [square, { kind, owner: ['white', 'black', 'red', 'blue'][seat], captive: Boolean(captive) }];
    });
  const fresh = { board: pawns.flatMap(side), hands: [ours, theirs, [], []], discards: [], mover: 'white', phase: 'start', round: 2 };
  Object.assign(stored.state.position, fresh, position);
  Object.assign(stored.state, { recap: [], record: { start: [], turns: [] }, struck_out: null, skipped_acting: false, lessons: [] });
  Object.assign(stored.state.setup, { open_hands: false }, setup);
  stored.state.position.rules.layout = layout;
  stored.state.setup.players = ['White', 'Black', 'Red', 'Blue']
    .slice(0, pawns.length)
    .map((name) => ({ name, computer: name === 'Black' ? computer : null, plays_on: false }));
  await phone.store({ [key]: JSON.stringify(stored) });
  await phone.open('#/board');
}
