import { expect, test } from './harness/index.js';
import { addShard, button, card, closePanel, field, panel, result, rollKnave, storedCampaigns, typeKnave } from './sheet-steps.js';

const party = async (phone) => (await storedCampaigns(phone)).flatMap((campaign) => campaign.party);

async function startReceiving(phone) {
  await phone.open('#/settings');
  await phone.tap('Receive from another phone');
}

/** Films the giver's screen with the taker's camera until the taker has read every part. */
async function scan(giver, taker) {
  await startReceiving(taker);
  await expect.poll(() => taker.cameraIsOn()).toBe(true);
  await expect(async () => {
    await taker.showCamera(await panel(giver, 'To another phone').screenshot());
    await expect(panel(taker, 'Accept this?')).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [50], timeout: 90_000 });
  await expect.poll(() => taker.cameraIsOn()).toBe(false);
}

async function offerShard(giver) {
  await giver.tap(card(giver, 'Spells').getByRole('button', { name: /^Adhere/ }));
  await giver.tap('Give');
  await giver.tap(button(giver, /^To another phone/));
}

test('a character crosses between two offline phones through the camera', async ({ phone, newPhone }) => {
  const taker = await newPhone({ deviceScaleFactor: 2 });
  await taker.open();
  await rollKnave(phone, 'Wounding', 'Zoë <b>');
  await taker.cached();
  await phone.goOffline();
  const [knave] = await party(phone);

  await phone.tap('More');
  await phone.tap('To another phone');
  await expect(phone.page.getByText(/^Part \d of [2-9]/)).toBeVisible();
  // As a hand would hold it: askew, a little out of focus, and dim.
  await phone.page.addStyleTag({ content: '.qr { transform: perspective(900px) rotateY(12deg) rotate(9deg) scale(.85); filter: blur(.5px) brightness(.7) }' });
  await scan(phone, taker);
  await taker.tap('Accept');
  await expect.poll(() => party(taker)).toEqual([knave]);

  expect(await party(phone), 'the giver has not let go yet').toEqual([knave]);
  await phone.tap(button(phone, /^It arrived/));
  await expect.poll(() => party(phone)).toEqual([]);
});

test('a shard keeps its aura across two clocks, and scanning it twice does not double it', async ({ phone, newPhone }) => {
  const taker = await newPhone();
  await typeKnave(taker, 'Bram');
  await taker.tap(button(taker, /^Game clock/));
  await taker.tap(button(taker, /^Hour/));
  await closePanel(taker);
  await typeKnave(phone, 'Ada');
  await addShard(phone, 'Adhere', { owner: 'Ada' });
  const shards = async (holder) => (await party(holder))[0].items.filter((item) => item.name.startsWith('Adhere'));

  await offerShard(phone);
  await scan(phone, taker);
  await taker.tap('Bram takes it');
  await scan(phone, taker);
  await taker.tap('Bram takes it');
  await expect(result(taker)).toContainText('already');
  expect(await shards(taker)).toHaveLength(1);
  await taker.open('#/sheet');
  await expect(card(taker, 'Spells')).toContainText('Ada');

  await phone.tap(button(phone, /^It did not arrive/));
  expect(await shards(phone)).toHaveLength(1);
});

test('with no camera, the time passes as copied text, and a spoilt text is refused', async ({ phone, page, newPhone }) => {
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await phone.open('#/sheet');
  await phone.tap(button(phone, /^Game clock/));
  await phone.tap(button(phone, /^Hour/));
  await phone.tap('Share with the table');
  await phone.tap('Copy as text');
  await expect(result(phone)).toContainText('Copied');
  const text = await page.evaluate(() => navigator.clipboard.readText());

  const taker = await newPhone();
  await taker.open();
  await taker.breakCamera('NotAllowedError');
  await startReceiving(taker);
  await expect(taker.page.getByRole('alert')).toContainText('The camera is not allowed');
  await field(taker, 'Or paste a copied code').fill(text.slice(0, -20));
  await taker.tap('Read the code');
  await expect(taker.page.getByRole('alert')).toHaveCount(2);
  expect(await taker.stored()).toEqual({});

  await field(taker, 'Or paste a copied code').fill(`Here you are:\n> ${text}\n`);
  await taker.tap('Read the code');
  await taker.tap('Accept');
  await expect(button(taker, /^Game clock/)).toContainText('07:00');
});

test('an old copy scanned over a character leaves the newer one in the bin', async ({ phone, page }) => {
  await phone.context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await typeKnave(phone, 'Ada');
  await phone.tap('More');
  await phone.tap('To another phone');
  await phone.tap('Copy as text');
  await expect(result(phone)).toContainText('Copied');
  await phone.open('#/sheet');
  await phone.reload();
  await phone.tap('Edit values');
  await field(phone, 'Name').fill('Ada the Bold');
  await phone.tap('Save');

  await startReceiving(phone);
  await field(phone, 'Or paste a copied code').fill(await page.evaluate(() => navigator.clipboard.readText()));
  await phone.tap('Read the code');
  await phone.tap('Accept');
  expect((await party(phone)).map(({ name }) => name)).toEqual(['Ada']);
  await phone.tap(page.getByText(/^Deleted things/));
  await expect(button(phone, /^Restore Ada the Bold/)).toBeVisible();
});

test("the app's address is shown as a code that any reader takes", async ({ phone, page, site }) => {
  await phone.open('#/settings');
  await phone.tap('Show this app’s address');
  const picture = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const read = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    const reader = new Worker('scan-worker.js', { type: 'module' });
    reader.postMessage(pen.getImageData(0, 0, bitmap.width, bitmap.height));
    return new Promise((done) => { reader.onmessage = (reply) => done(reply.data); });
  }, picture.toString('base64'));
  expect(read).toBe(site.url);
});
