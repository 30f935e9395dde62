import { expect, test } from './harness/index.js';
import { card, createCaster, field, result, storeSamples } from './magic-table.js';

test('the tab opens on the system and the quick casting last used', async ({ phone, page }) => {
  await phone.open('#/magic/noun-verb');
  await phone.tap('More Difficulty');
  await expect(page).toHaveURL(/difficulty=good$/);
  await phone.open('#/dice');
  await phone.reload();
  await phone.tap(page.getByRole('link', { name: 'Magic' }));
  await expect(page.getByRole('link', { name: 'Noun-Verb' })).toHaveAttribute('aria-current', 'page');
  await expect(card(page, 'Difficulty')).toContainText('Good');
});

test('a bad address is explained and changes nothing', async ({ phone, page }) => {
  await phone.open('#/dice');
  const before = await phone.stored();
  const faults = {
    'means-ends?means=splendid': '“splendid” is not a FUDGE level',
    'means-ends?ends=': 'at least one of the Ends',
    [`means-ends?means=${'fair,'.repeat(9)}`]: 'at most 8 Means',
    'means-ends?difficulty=good,fair': 'one level for difficulty',
    'noun-verb?power=legendary': 'Superb at best',
    'noun-verb?difficulty=99999999999': 'is not a FUDGE level',
    'havokk?check=1000000': 'from 0 to 999',
    'havokk?check=99999999999999999999999': 'too large',
    'havokk?check=5&against=x': 'not “x”',
    'havokk?check=5&mastery=<b>frost': '“<b>frost” is not a mastery category',
    sorcery: 'no magic system',
  };
  for (const [address, fault] of Object.entries(faults)) {
    await phone.open(`#/magic/${address}`);
    await expect(page.getByRole('alert')).toContainText(fault);
  }
  expect(await phone.stored()).toEqual(before);
  await phone.open('#/magic/means-ends?means=splendid');
  await phone.tap('Start afresh');
  await expect(card(page, 'Odds')).toContainText('38.1%');
});

test('casters are switched in two taps, renamed and deleted', async ({ phone, page }) => {
  await storeSamples(phone, 'wizard');
  await phone.open('#/magic/means-ends?difficulty=fair');
  await createCaster(phone, 'means-ends', 'wizard', 'Mira');
  await phone.withinTaps(2, async () => {
    await phone.tap('Switch caster: Mira');
    await phone.tap('Sendiari');
  });
  await phone.tap('Switch caster: Sendiari');
  await phone.tap('Rename');
  await field(page, 'Name').fill('Sendiari the Old');
  await field(page, 'Name').press('Enter');
  await phone.tap('Delete');
  await phone.tap(page.getByRole('dialog', { name: 'Delete Sendiari the Old?' }).getByRole('button', { name: 'Delete' }));
  await expect(result(page)).toContainText('Deleted Sendiari the Old');
  await expect(page.getByRole('button', { name: 'Switch caster: Mira' })).toBeVisible();
  await phone.tap('Switch caster: Mira');
  await phone.tap('Delete');
  await phone.tap(page.getByRole('dialog', { name: 'Delete Mira?' }).getByRole('button', { name: 'Delete' }));
  await expect(card(page, 'Odds')).toContainText('38.1%');
  await phone.tap('More Difficulty');
  await expect(page).toHaveURL(/difficulty=good$/);
});

test('each system shows its own rules, with our rulings marked', async ({ phone, page }) => {
  const pages = [
    ['means-ends', 'Means & Ends', 'Ed Heil', 'Degrees of success'],
    ['noun-verb', 'Noun-Verb magic', 'Andy Skinner', 'Rulings on prepared spells'],
    ['havokk', 'Void mastery', 'Toxic or Anima', 'Rulings on sight'],
  ];
  const rules = page.getByRole('dialog');
  for (const [system, theirs, words, ours] of pages) {
    await phone.open(`#/magic/${system}`);
    await phone.tap('Rules');
    await phone.tap(rules.getByText(theirs, { exact: true }));
    await expect(rules).toContainText(words);
    await expect(rules).not.toContainText('our ruling');
    await phone.tap(rules.getByText(ours, { exact: true }));
    await expect(rules).toContainText('our ruling');
    await phone.tap('Close');
  }
});

test('a spell is set up and cast by keyboard alone', async ({ phone, page }) => {
  await phone.open('#/magic/noun-verb');
  const press = async (name) => {
    const target = page.getByRole('button', { name, exact: true });
    for (let tabs = 0; tabs < 30 && !(await target.evaluate((button) => button === document.activeElement)); tabs += 1) {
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
