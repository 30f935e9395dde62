import fs from 'node:fs';
import { inProject } from '../../scripts/lib/project.js';
import { expect, test } from './harness/index.js';
import { statesOf } from './stored.js';

const button = ({ page }, name) => page.getByRole('button', { name });
const result = ({ page }) => page.getByRole('status', { name: 'Result' }).last();
const preview = ({ page }) => page.getByRole('group', { name: 'What the code holds' });
const picture = ({ page }) => page.getByRole('img', { name: 'QR code' });
const released = (name) => fs.readFileSync(inProject('tests/phones/released-codes', `${name}.txt`), 'utf8').trim();
const close = (phone) => phone.tap(button(phone, /^Close$/).last());
const choosePicture = ({ page }, buffer) => page.getByLabel('Scan a picture').setInputFiles({ name: 'shot.png', mimeType: 'image/png', buffer });

async function party(phone) {
  return (await statesOf(phone, 'campaign')).flatMap((campaign) => campaign.party);
}

async function paste(phone, code) {
  await phone.open('#/settings');
  await phone.open('#/receive');
  await phone.page.getByRole('textbox', { name: 'Code', exact: true }).fill(code);
}

async function accept(phone, code) {
  await paste(phone, code);
  await phone.tap('Accept');
}

async function copied(phone) {
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await phone.tap('Copy as text');
  await expect(result(phone)).toContainText('Copied');
  return phone.page.evaluate(() => navigator.clipboard.readText());
}

async function takeBack(phone) {
  await phone.tap('Take it back');
  await expect(phone.page.getByText('safe only if the code was never accepted')).toBeVisible();
  await phone.tap(button(phone, 'Take it back').last());
}

/** A referee who has the card of Zoë, who lives on the player's phone. */
async function seat(referee, player) {
  await accept(player, released('knave-copied'));
  await player.open('#/party');
  await player.tap('Show my knave');
  await accept(referee, await copied(player));
  await close(player);
  await expect(result(referee)).toContainText('Zoë joins the table');
}

/** Films the giver's screen with the taker's camera until the taker has read it. */
async function scan(giver, taker) {
  await taker.tap(taker.page.getByRole('link', { name: 'Scan a code' }));
  await expect.poll(() => taker.cameraIsOn()).toBe(true);
  await expect(async () => {
    await taker.showCamera(await picture(giver).screenshot());
    await expect(preview(taker)).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [50], timeout: 60_000 });
  await expect.poll(() => taker.cameraIsOn()).toBe(false);
}

test('an offline player catches up with the table through the camera, in two taps and only once', async ({ phone: referee, newPhone }) => {
  const player = await newPhone();
  await seat(referee, player);
  await referee.open('#/party');
  await referee.tap('Give XP');
  await referee.tap(button(referee, /^100 XP/));
  await expect(result(referee)).toContainText('when you show the table');
  await referee.tap('+ Turn');
  await referee.screenshot('phones-party');
  await referee.tap('Show the table');
  await expect(referee.page.getByText('Behind, by their last cards: Zoë.')).toBeVisible();
  await referee.isAccessible();
  await referee.screenshot('phones-table');
  const code = await copied(referee);
  await referee.cached();
  await player.goOffline();

  await player.withinTaps(2, async () => {
    await scan(referee, player);
    await expect(preview(player)).toContainText('100 XP to Zoë');
    await player.isAccessible();
    await player.screenshot('phones-preview');
    await player.tap('Accept');
  });
  await expect(result(player)).toContainText('Up to date: Day 1, 06:10');
  await accept(player, code);
  await expect(result(player)).toContainText('Nothing new');
  expect([(await party(player))[0].xp, (await party(referee))[0].xp]).toEqual([100, 0]);

  await close(referee);
  await referee.tap(button(referee, /^100 XP for Zoë/));
  await takeBack(referee);
  await referee.tap('Show the table');
  await accept(player, await copied(referee));
  expect((await party(player))[0].xp).toBe(0);

  await referee.site.start();
  const newcomer = await newPhone();
  await newcomer.open('#/sheet');
  await newcomer.tap('Roll a knave');
  await accept(newcomer, code);
  await newcomer.screenshot('phones-joined');
  await newcomer.tap(result(newcomer).getByRole('button', { name: 'Show my knave' }));
  await accept(referee, await copied(newcomer));
  expect((await party(referee)).map((knave) => knave.id)).toContain((await party(newcomer))[0].id);
  await newcomer.open('#/party');
  await expect(newcomer.page.getByText(/on other phones: Zoë/)).toBeVisible();
});

test('a late scan shows its guesses, and the referee pencils in a card', async ({ phone: referee, newPhone }) => {
  const player = await newPhone({ viewport: { width: 360, height: 640 } });
  await seat(referee, player);
  const [{ hp }] = await party(player);
  await referee.open('#/party');
  await referee.tap(button(referee, /^Zoë/));
  await referee.tap('Less HP');
  await close(referee);
  await expect(referee.page.getByRole('group', { name: 'Zoë' })).toContainText(`≈${hp - 1}/`);
  await referee.tap('Rest');
  await referee.tap(button(referee, /haven/i));
  await referee.tap('Show the table');
  const code = await copied(referee);

  await player.open('#/sheet');
  await player.tap(button(player, /^HP/));
  await player.tap('Less HP');
  await close(player);
  await paste(player, code);
  const wound = player.page.getByRole('switch', { name: 'Zoë took 1 damage after the night' });
  await expect(wound).toBeChecked();
  await expect(preview(player)).toContainText('took afterwards stays');
  await player.screenshot('phones-late');
  await player.tap(wound);
  await expect(preview(player)).not.toContainText('took afterwards stays');
  await player.tap('Accept');
  expect((await party(player))[0].hp).toBe(hp);
});

test('a whole knave crosses in moving frames, askew and dim, and an old code of them goes over the bin', async ({ phone, newPhone }) => {
  const taker = await newPhone();
  await taker.open('#/dice');
  await accept(phone, released('knave-copied'));
  const [knave] = await party(phone);
  await phone.tap('More');
  await phone.tap(button(phone, /^Move to another phone/));
  await phone.tap('Someone else');
  await expect(phone.page.getByText(/any [2-9] frames will do/)).toBeVisible();
  await phone.screenshot('phones-give');
  await phone.tap('Still, for a screenshot');
  await taker.open('#/receive');
  await choosePicture(taker, await phone.page.screenshot());
  await expect(preview(taker)).toContainText('Zoë now lives on this phone');
  await taker.open('#/dice');
  await phone.tap('Still, for a screenshot');
  await phone.page.addStyleTag({ content: '.code-picture > svg { transform: perspective(900px) rotateY(12deg) rotate(7deg) scale(.88); filter: blur(.5px) } .code-picture { filter: brightness(.5) }' });
  await scan(phone, taker);
  await taker.tap('Accept');
  await expect.poll(() => party(taker)).toMatchObject([knave]);
  expect(await party(phone)).toMatchObject([{ name: 'Zoë', items: [], seat: { card: {} } }]);

  await accept(taker, released('coins'));
  await paste(taker, released('knave-copied'));
  await expect(preview(taker)).toContainText('goes to Deleted things');
  await taker.tap('Accept');
  expect(await party(taker)).toEqual([knave]);
  const binned = Object.entries(await taker.stored()).filter(([key]) => key.includes(':bin:'));
  expect(binned.map(([, text]) => text).join()).toContain(`"copper":${knave.purse.copper + 50}`);
});

test('coins leave at once, stay on their way across a restart, and are taken once, from a screenshot', async ({ phone, newPhone }) => {
  const taker = await newPhone();
  await accept(taker, released('knave-copied'));
  await accept(phone, released('knave-copied'));
  await accept(phone, released('coins'));
  const copper = async (holder) => (await party(holder))[0].purse.copper;
  const [had, held] = [await copper(phone), await copper(taker)];
  await phone.reload();
  await phone.tap(button(phone, /^Coins \d+ copper/));
  await phone.page.getByRole('textbox', { name: 'Copper' }).fill('50');
  await phone.tap('To another phone');
  await phone.tap('Someone else');
  await expect(phone.page.getByText('show it to one phone only')).toBeVisible();
  await phone.isAccessible();
  expect(await copper(phone)).toBe(had - 50);
  const [screenshot, code] = [await phone.page.screenshot(), await copied(phone)];
  await taker.open('#/receive');
  await choosePicture(taker, Buffer.from('No picture'));
  await expect(taker.page.getByRole('alert')).toContainText('not a picture');
  await choosePicture(taker, await taker.page.screenshot());
  await expect(taker.page.getByRole('alert')).toContainText('No code could be read');
  await choosePicture(taker, screenshot);
  await taker.tap('Accept');

  await phone.open('#/party');
  await phone.reload();
  await phone.screenshot('phones-on-its-way');
  await phone.tap(button(phone, /^50 copper for someone else/));
  expect(await copied(phone)).toBe(code);
  await paste(taker, code);
  await expect(taker.page.getByRole('alert')).toContainText('already received');
  await phone.tap('It arrived');
  expect([await copper(phone), await copper(taker)]).toEqual([had - 50, held + 50]);
  await expect(phone.page.getByRole('group', { name: 'On its way' })).toHaveCount(0);
  await phone.tap(phone.page.getByText('Given earlier', { exact: true }));
  await phone.tap(button(phone, /^50 copper for someone else/));
  expect(await copied(phone)).toBe(code);
});

test('a table code asks before it meets a history, and then finds its campaign; a spoilt code changes nothing', async ({ phone, page, newPhone }) => {
  await paste(phone, released('knave-copied').slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut short');
  expect(await phone.stored()).toEqual({});

  await accept(phone, `Here you are:\n> ${released('knave-copied')}\n`);
  await phone.tap('+ Turn');
  const referee = await newPhone();
  await referee.open('#/party');
  await referee.tap('Show the table');
  const code = await copied(referee);
  await paste(phone, code);
  await expect(preview(phone).getByRole('alert')).toContainText('has a history of its own');
  await phone.screenshot('phones-which');
  await phone.tap('A new campaign');
  await phone.tap('Accept');
  await accept(phone, released('knave-copied'));
  await expect(page.getByRole('button', { name: /Day 1, 06:10/ })).toBeVisible();
  await paste(phone, code);
  await expect(preview(phone)).toContainText('which will open');
  await phone.tap('Accept');
  await expect(page.getByRole('button', { name: /Day 1, 06:00/ })).toBeVisible();
  expect(await party(phone)).toHaveLength(1);
});

test('the scanner advises, retries, notices a black picture, and remembers its camera and zoom', async ({ phone, page }) => {
  const settings = () => page.evaluate(() => window.fakeCamera.settings);
  await phone.open('#/dice');
  await phone.breakCamera('NotAllowedError');
  await phone.open('#/receive');
  await expect(page.getByRole('alert')).toContainText('beside the address');
  await page.evaluate(() => { navigator.standalone = true; });
  await phone.open('#/dice');
  await phone.open('#/receive');
  await expect(page.getByRole('alert')).toContainText('Close this app fully');
  await phone.breakCamera(undefined);
  await phone.tap('Try again');
  await expect(page.getByText(/cannot focus close/)).toBeVisible();
  await phone.isAccessible();
  await phone.screenshot('phones-scanner');

  await phone.tap(page.getByRole('radio', { name: '2×' }));
  await phone.reload();
  await expect.poll(settings).toEqual({ deviceId: 'wide', zoom: 2 });
  await page.getByRole('combobox', { name: 'Camera' }).selectOption({ label: 'Back macro camera' });
  await expect.poll(settings).toEqual({ deviceId: 'macro', zoom: 1 });
  await phone.reload();
  await expect.poll(settings).toEqual({ deviceId: 'macro', zoom: 1 });

  await page.evaluate(() => { window.fakeCamera.isBlack = true; });
  await expect(page.getByRole('alert')).toContainText('no picture');
  await page.evaluate(() => { window.fakeCamera.isBlack = false; });
  await expect(page.getByRole('alert')).toHaveCount(0);
  await phone.open('#/dice');
  await expect.poll(() => phone.cameraIsOn()).toBe(false);
});

test("the phone's own detector is used where there is one, and both screens stay awake", async ({ phone, page }) => {
  await page.addInitScript((frames) => {
    let turn = 0;
    window.BarcodeDetector = class {
      static getSupportedFormats = async () => ['qr_code'];
      detect = async () => [{ format: 'qr_code', rawValue: frames[turn++ % frames.length] }];
    };
    window.locks = [];
    navigator.wakeLock.request = async () => window.locks[window.locks.push({ released: false, release() {} }) - 1];
  }, [released('knave-copied')]);
  const isAwake = () => page.evaluate(() => window.locks.some((lock) => !lock.released));
  const workers = [];
  page.on('worker', (worker) => workers.push(worker.url()));
  await phone.open('#/receive');
  await expect(preview(phone)).toContainText('Zoë, level 1');
  expect([workers.filter((url) => url.includes('scan-worker')), await isAwake()]).toEqual([[], true]);

  await phone.open('#/party');
  await phone.tap('Show the table');
  await page.evaluate(() => window.locks.forEach((lock) => { lock.released = true; }));
  await expect.poll(isAwake, { timeout: 20_000, message: 'a still picture asks again every 10 s' }).toBe(true);
});

test('a detector that finds nothing, and says nothing, is backed up by our own reader', async ({ phone, page, newPhone }) => {
  await page.addInitScript(() => {
    window.BarcodeDetector = class {
      static getSupportedFormats = async () => ['qr_code'];
      detect = async () => [];
    };
  });
  const referee = await newPhone();
  await referee.open('#/party');
  await referee.tap('Show the table');
  await phone.open('#/dice');
  await scan(referee, phone);
  await expect(preview(phone)).toContainText('The table at Day 1');
});

test("the app's address is shown as a code that any reader takes", async ({ phone, page, site }) => {
  await phone.open('#/settings');
  await phone.tap('Show this app’s address');
  const shot = await picture(phone).screenshot();
  const read = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    const reader = new Worker('scan-worker.js', { type: 'module' });
    reader.postMessage(pen.getImageData(0, 0, bitmap.width, bitmap.height));
    return new Promise((done) => { reader.onmessage = (reply) => done(reply.data); });
  }, shot.toString('base64'));
  expect(read).toBe(site.url);
});
