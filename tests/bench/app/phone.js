// A slow phone with the app installed, and the stopwatches inside it.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, expect } from '@playwright/test';
import { LAUNCH, PHONE } from '../../../scripts/lib/chromium.js';
import { host } from '../../../scripts/lib/host.js';
import { readyForTap } from '../../e2e/harness/slip.js';

export const SLOWDOWN = 4;
const PATIENCE_MS = 120_000;
/** Chromium puts localStorage on disk after 5 s, and one that is closed sooner may not. */
const COMMIT_MS = 6000;

/** Runs in the page. Both stopwatches stop in the task after the next frame, which is when that frame is painted. */
function instrument(usable) {
  const afterThisFrame = (then) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(null);
  };
  requestAnimationFrame(function look() {
    if (document.querySelector(usable)) afterThisFrame((now) => { window.usableAt = now; });
    else requestAnimationFrame(look);
  });

  for (const name of ['instantiate', 'instantiateStreaming']) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...parts) => {
      const made = await original(...parts);
      window.memory = (made.instance ?? made).exports.memory;
      return made;
    };
  }

  window.written = new Set();
  for (const method of ['setItem', 'removeItem']) {
    const original = Storage.prototype[method];
    Storage.prototype[method] = function (key, text) {
      window.written.add(key);
      return original.call(this, key, text);
    };
  }
  addEventListener('click', (tap) => {
    window.written.clear();
    window.lastTap = { at: tap.timeStamp, x: tap.clientX, y: tap.clientY };
    window.painted = new Promise((done) => requestAnimationFrame(() => afterThisFrame((now) => done(now - tap.timeStamp))));
  }, { capture: true });
}

async function switchOn(profile) {
  const context = await chromium.launchPersistentContext(profile, { ...LAUNCH, ...PHONE, deviceScaleFactor: 2 });
  context.setDefaultTimeout(PATIENCE_MS);
  return { context, page: context.pages()[0] };
}

/** Visits a site once, stores `data`, and stops the server. `usable` selects what shows that it has started. */
export async function install(folder, usable, data = {}) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'knavesack-'));
  process.on('exit', () => fs.rmSync(profile, { recursive: true, force: true }));
  const site = await host(folder);
  const first = await switchOn(profile);
  await first.page.goto(site.url);
  const state = () => first.page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: PATIENCE_MS }).toBe('activated');
  const restore = (page, entries) => page.evaluate((entries) => {
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, entries);
  // A turn is played and the app is left, so that what is stored is in this build's own format, with its spare copies.
  await restore(first.page, data);
  if (Object.keys(data).length) {
    await first.page.reload();
    await first.page.getByRole('button', { name: '+ Turn' }).tap();
    await first.page.reload();
    await first.page.locator(usable).first().waitFor();
  }
  const inUse = await first.page.evaluate(() => ({ ...localStorage }));
  await first.page.waitForTimeout(COMMIT_MS);
  await first.context.close();
  await site.stop();

  /** Starts the browser anew, offline and slowed, and answers the time to a usable page. */
  return async function relaunch(use = async () => {}) {
    const { context, page } = await switchOn(profile);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await context.addInitScript(instrument, usable);
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto(site.url, { waitUntil: 'commit' });
    const started = await page.waitForFunction(() => window.usableAt, null, { polling: 200 }).catch(async (cause) => {
      throw new Error(`${folder} never became usable at ${page.url()}: ${await page.innerText('body')}`, { cause });
    });
    const launch = await started.jsonValue();
    await use(page);
    // Figures from an app that could not read its data would be worthless.
    expect([...errors, ...await page.locator('.trouble').allTextContents()].filter(Boolean)).toEqual([]);
    await restore(page, inUse);
    await context.close();
    return launch;
  };
}

/** Taps, and answers the time until the next paint, the keys that were written or removed, and the wasm's memory. */
export async function timedTap(target) {
  await target.evaluate(readyForTap);
  await target.tap();
  return target.page().evaluate(async () => {
    const ms = await window.painted;
    window.painted = undefined;
    if (ms === undefined) throw new Error('The tap made no click');
    const keys = [...window.written];
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    await new Promise((rested) => requestIdleCallback(rested, { timeout: 500 }));
    return { ms, keys, megabytes: window.memory.buffer.byteLength / 1e6 };
  });
}
