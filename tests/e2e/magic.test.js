import { expect, test } from './harness/index.js';
import { card, createCaster, field, result, startingWith, storeSample } from './magic-table.js';
import { statesOf } from './stored.js';

test('the FUDGE addresses show exact odds with no caster, and follow each change', async ({ phone, page }) => {
  await phone.open('#/magic/means-ends?means=good,fair&ends=fair&difficulty=good');
  await expect(card(page, 'Odds')).toContainText('Success 29.2%');
  await expect(page.getByRole('row', { name: /^Good 29\.2% 47\.1%/ })).toHaveAttribute('aria-current', 'true');
  await expect(page.getByRole('link', { name: 'shards' })).toHaveAttribute('href', '#/sheet');
  await phone.isAccessible();
  await phone.tap('Remove Means 2');
  await phone.tap('More End');
  await expect(card(page, 'Odds')).toContainText('Success 38.1%');
  await expect(page).toHaveURL(/means=good&ends=good&difficulty=good$/);
  await phone.tap('Cast');
  await expect(result(page)).toContainText('against Good');

  await phone.open('#/magic/noun-verb?noun=mediocre&verb=fair&power=fair&difficulty=good');
  await expect(card(page, 'Odds')).toContainText('Success 3.0% Power lost 66.9%');
  await phone.tap('Add Verb');
  await phone.tap('Less Verb 2');
  await expect(page).toHaveURL(/verb=fair,mediocre&/);
  await phone.tap('Cast');
  await phone.tap('Break off the spell');
  await expect(result(page)).toContainText('The spell is cancelled.');

  await phone.open('#/dice');
  await phone.reload();
  await phone.tap(page.getByRole('link', { name: 'Magic', exact: true }));
  await expect(page.getByRole('link', { name: 'FUDGE Noun-Verb' })).toHaveAttribute('aria-current', 'page');
  await expect(card(page, 'Odds')).toContainText('Success 1.4%');
  await phone.tap('Rules');
  await phone.tap(page.getByText('What words cost', { exact: true }));
  await expect(page.getByRole('dialog')).toContainText('our ruling');
});

test('a bad address is explained and changes nothing', async ({ phone, page }) => {
  await phone.open('#/magic/sorcery');
  await expect(page.getByRole('alert')).toContainText('no magic system');
  const before = await phone.stored();
  const faults = {
    'means-ends?means=splendid': '“splendid” is not a FUDGE level',
    'means-ends?ends=': 'at least one End',
    [`means-ends?means=${'fair,'.repeat(9)}`]: 'at most 8 Means',
    'means-ends?difficulty=good,fair': 'one level for difficulty',
    'means-ends?means': '“means” has no value',
    'noun-verb?nouns=great': '“nouns” is not a name that Noun-Verb knows. Use noun, verb',
    'noun-verb?noun=good&noun=poor': '“noun” is given twice',
    'noun-verb?power=legendary': 'Superb at best',
    'havokk?check=1000000': 'from 0 to 999',
    'havokk?check=99999999999999999999999': 'too large',
    'havokk?check=5&against=x': 'not “x”',
    'havokk?dice=d20&spirit=lots': 'Spirit must be a whole number',
    'havokk?check=5&mastery=<b>frost': '“<b>frost” is not a mastery category',
    'means-ends?ends=splendid': 'cannot be cast',
  };
  for (const [address, fault] of Object.entries(faults)) {
    await phone.open(`#/magic/${address}`);
    await expect(page.getByRole('alert')).toContainText(fault);
  }
  expect(await phone.stored()).toEqual(before);
  await phone.tap(page.getByRole('link', { name: 'Start afresh' }));
  await expect(card(page, 'Odds')).toContainText('38.1%');
});

test('each ready-made caster casts in two taps', async ({ phone, page }) => {
  const firsts = [
    ['means-ends', 'wizard', 'Cast Loose a gust', /Loose a gust( works| goes astray|: nothing happens)/],
    ['noun-verb', 'caster', 'Cast Lantern in the hand', /Lantern in the hand (works|fails)/],
    ['havokk', 'Hero', 'Cast at Fen lurker: Ember dart', /Fen lurker takes \d+ damage/],
  ];
  for (const [system, kind, spell, outcome] of firsts) {
    await phone.open(`#/magic/${system}`);
    await phone.withinTaps(2, async () => {
      await phone.tap(`Ready-made ${kind}`);
      await phone.tap(startingWith(page, spell));
    });
    // The rules give a Noun-Verb caster the choice of cancelling.
    if (system === 'noun-verb') await phone.tap('Go on');
    await expect(result(page)).toContainText(outcome);
    await phone.isAccessible();
  }
  await expect(card(page, 'Hand').getByText('example', { exact: true })).toHaveCount(5);
});

test('casters are switched in two taps, renamed and deleted', async ({ phone, page }) => {
  await storeSample(phone, 'wizard');
  await phone.open('#/magic/means-ends?difficulty=fair');
  await expect(page.getByRole('button', { name: 'Sendiari' })).toBeInViewport();
  await createCaster(phone, 'means-ends', 'wizard', 'Mira');
  await phone.withinTaps(2, async () => {
    await phone.tap('Switch caster: Mira');
    await phone.tap('Sendiari');
  });
  await phone.tap('Switch caster: Sendiari');
  await phone.tap('Rename');
  await field(page, 'Name').fill('Sendiari the Old');
  await field(page, 'Name').press('Enter');
  for (const name of ['Sendiari the Old', 'Mira']) {
    if (name === 'Mira') await phone.tap('Switch caster: Mira');
    await phone.tap('Delete');
    await phone.tap(page.getByRole('dialog', { name: `Delete ${name}?` }).getByRole('button', { name: 'Delete' }));
    await expect(result(page)).toContainText(name);
  }
  await expect(card(page, 'Odds')).toContainText('38.1%');
  expect(await statesOf(phone, 'wizard')).toEqual([]);
});

test('a spell is set up and cast by keyboard alone', async ({ phone, page }) => {
  await phone.open('#/magic/noun-verb');
  const press = async (name) => {
    const target = page.getByRole('button', { name, exact: true });
    for (let tabs = 0; tabs < 40 && !(await target.evaluate((button) => button === document.activeElement)); tabs += 1) {
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await press('More Difficulty');
  await expect(page).toHaveURL(/difficulty=good$/);
  await page.keyboard.press('Enter');
  await press('Cast');
  await press('Go on');
  await expect(result(page)).toContainText('against Great');
});

test('large text breaks no label in mid-word, and nothing spills sideways', async ({ newPhone }) => {
  const phone = await newPhone({ viewport: { width: 320, height: 640 } });
  await phone.open('#/magic/noun-verb');
  await phone.page.addStyleTag({ content: 'html { font-size: 200% }' });
  const lines = (label) => {
    const range = document.createRange();
    range.selectNodeContents(label);
    return range.getClientRects().length;
  };
  const beyondTheEdge = (all) => all.filter((it) => it.getBoundingClientRect().right > 320.5).map((it) => it.outerHTML.slice(0, 80));
  const spill = () => phone.page.locator('main *').evaluateAll(beyondTheEdge);
  expect(await card(phone.page, 'Difficulty').getByText('Difficulty').evaluate(lines)).toBe(1);
  expect.soft(await spill()).toEqual([]);
  for (const [system, kind] of [['means-ends', 'wizard'], ['noun-verb', 'caster'], ['havokk', 'Hero']]) {
    await phone.open(`#/magic/${system}`);
    await phone.tap(`Ready-made ${kind}`);
    await expect(phone.page.getByText(kind === 'Hero' ? 'At this table' : 'Odds by difficulty')).toBeVisible();
    expect.soft(await spill(), system).toEqual([]);
  }
});
