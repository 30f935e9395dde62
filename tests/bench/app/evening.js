// The taps that are timed: the commonest jobs of each tab, in the data of data.js.

/** `tap(what, locator)` taps, and records the time under that name. */
export async function playEvening(page, tap) {
  const button = (name) => page.getByRole('button', { name, exact: true });
  const inPanel = (name) => page.getByRole('dialog').last().getByRole('button', { name, exact: true });
  const tab = (name) => tap(`tab: ${name}`, page.getByRole('link', { name, exact: true }));
  const cell = (square) => page.getByRole('gridcell', { name: new RegExp(`^${square},`) });
  const undo = () => tap('undo', page.getByRole('status', { name: 'Result' }).getByRole('button', { name: 'Undo' }));
  const startingWith = (words) => button(new RegExp(`^${words}`));

  for (const ability of ['STR', 'DEX']) {
    await tap('open a save', startingWith(ability));
    await tap('roll a save', inPanel(/^Save/));
  }
  await undo();
  await tap('open a hit', startingWith('Take a hit'));
  await tap('take a hit', button('1 damage'));
  await undo();
  await tap('tick a doubt', page.getByRole('checkbox', { name: 'Wounding 1', exact: true }));
  await tap('open the clock', button(/^Game clock/));
  for (const step of [/^Round/, /^Hour/]) await tap('pass time', inPanel(step));
  await tap('dismiss a result', inPanel('Dismiss'));
  await tap('close a panel', inPanel('Close'));
  await tap('open the roster', button(/switch knave$/));
  await tap('switch character', inPanel(/^Knave 4\b/));

  await tab('Referee');
  await tap('a turn', button('+ Turn'));
  await tab('Fight');
  await tap('open a foe', button(/: HP \d/).first());
  await tap('wound a foe', button('1 damage'));
  await tab('Party');
  await tap('open XP', button('Give XP'));
  await tap('give XP', inPanel(/^100 XP/));

  await tab('Tables');
  await tap('open a table', button('Wounding mishaps'));
  for (let roll = 0; roll < 2; roll++) await tap('roll on a table', inPanel('Roll d6'));
  await tap('dismiss a result', inPanel('Dismiss'));
  await tap('close a panel', inPanel('Close'));

  await tab('Dice');
  for (const key of ['Add d6', 'Add d6', '+1']) await tap('a key of the tray', button(key));
  for (let roll = 0; roll < 2; roll++) await tap('roll dice', button('Roll'));

  await tab('Magic');
  await tap('change a level', button('More Difficulty'));
  await tap('cast', button('Cast'));

  await tab('Board');
  await tap('pick a card', button(/^Poison /));
  await tap('play a card', cell('d5'));
  await tap('done acting', button('Done acting'));
  await tap('keep and roll', button('Keep and roll'));
  await tap('pick a pawn', cell('d4'));
  await tap('move a pawn', cell('d3'));

  await tab('Sheet');
}
