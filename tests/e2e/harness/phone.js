import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, expect } from '@playwright/test';
import axe from 'axe-core';
import { LAUNCH, PHONE } from '../../../scripts/lib/chromium.js';
import { inProject } from '../../../scripts/lib/project.js';
import { fakeCamera } from './camera.js';
import { readyForTap } from './slip.js';

const START_MS = 60_000;

/** One browser profile at phone size, with storage of its own. */
export class Phone {
  errors = [];
  taps = 0;

  constructor(browser, site, { restartable = false, ...options } = {}) {
    this.browser = browser;
    this.site = site;
    this.options = { ...PHONE, reducedMotion: 'reduce', ...options };
    this.profile = restartable ? fs.mkdtempSync(path.join(os.tmpdir(), 'knavesack-')) : undefined;
  }

  async switchOn() {
    this.context = this.profile
      ? await chromium.launchPersistentContext(this.profile, { ...LAUNCH, ...this.options })
      : await this.browser.newContext(this.options);
    this.context.on('weberror', (fault) => this.errors.push(fault.error().message));
    this.context.on('console', (message) => {
      if (/panicked at/.test(message.text())) this.errors.push(message.text());
    });
    await this.context.addInitScript(fakeCamera);
    await this.context.addInitScript(() => addEventListener('click', ({ clientX, clientY }) => {
      window.lastTap = { x: clientX, y: clientY, at: performance.now() };
    }, true));
    this.page = this.context.pages()[0] ?? (await this.context.newPage());
  }

  async discard() {
    await this.context?.close();
    if (this.profile) fs.rmSync(this.profile, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Goes to a route such as '#/dice', and waits for the app. If it is already running, it is not reloaded. */
  async open(route = '') {
    await this.page.goto(new URL(route, this.site.url).href);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  async started() {
    await this.page.waitForFunction(() => document.body && !document.querySelector('#splash:not(:has([role=alert]))'), null, { timeout: START_MS });
    await expect(this.page.locator('#splash'), 'the app starts').toHaveCount(0);
  }

  /** Ends the browser and starts it again. `phone.page` is a new page afterwards. */
  async restart(route = '') {
    if (!this.profile) throw new Error('Only a phone made with { restartable: true } can restart');
    await this.context.close();
    await this.switchOn();
    await this.open(route);
  }

  /** Waits until the service worker holds the app. */
  async cached() {
    const state = () => this.page.evaluate(() => navigator.serviceWorker.controller?.state);
    await expect.poll(state, { timeout: START_MS, message: 'the service worker takes over' }).toBe('activated');
  }

  /** Waits until the app is stored, and then really stops the server. */
  async goOffline() {
    await this.cached();
    await this.site.stop();
  }

  /**
   * Taps a locator, or the button with exactly this name, and counts the tap.
   * It is a deliberate tap: where the app would take it for the second of a hurried pair, it waits first.
   */
  async tap(target) {
    const control = typeof target === 'string' ? this.page.getByRole('button', { name: target, exact: true }) : target;
    await control.evaluate(readyForTap);
    await control.tap();
    this.taps += 1;
  }

  /** Taps the header's Undo, whose name goes on to say what it takes back. */
  undo() {
    return this.tap(this.page.getByRole('banner').getByRole('button', { name: /^Undo/ }));
  }

  /** Taps twice on one spot, as a hurried thumb does. */
  async doubleTap(control, apartMs = 150) {
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    await this.page.waitForTimeout(520);
    // The touches bear their own times, so a busy machine cannot stretch the gap.
    const devtools = await this.context.newCDPSession(this.page);
    const began = Date.now();
    for (const timestamp of [began / 1000, (began + apartMs) / 1000]) {
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + width / 2, y: y + height / 2 }], timestamp });
      await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      await this.page.waitForTimeout(apartMs);
    }
    await devtools.detach();
  }

  /** Fails on any breach of WCAG 2.2 AA that axe finds, or if the page scrolls sideways. */
  async isAccessible() {
    await this.page.evaluate(axe.source);
    const faults = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'], resultTypes: ['violations'] });
      const wide = [document.documentElement, ...document.querySelectorAll('.screen:not([aria-hidden]), .panel-body')].filter((box) => box.scrollWidth > box.clientWidth + 1);
      return [...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`), ...wide.map((box) => `${box.tagName} scrolls sideways`)];
    });
    expect(faults, 'faults of accessibility').toEqual([]);
  }

  /** Does a job, and fails if it took more than `most` calls of `tap`. */
  async withinTaps(most, job) {
    const before = this.taps;
    await job();
    expect(this.taps - before, 'taps counted').toBeGreaterThan(0);
    expect(this.taps - before, 'taps taken').toBeLessThanOrEqual(most);
  }

  /** All of localStorage, as raw text by key. */
  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Sets raw keys of localStorage while the app is not running. Call `open` next. */
  async store(entries) {
    await this.page.goto(new URL('icons/icon.svg', this.site.url).href);
    await this.page.evaluate((all) => Object.entries(all).forEach(([key, text]) => localStorage.setItem(key, text)), entries);
  }

  /** Holds a PNG, such as a screenshot of another phone's code, before the camera until the next one. */
  showCamera(png) {
    return this.page.evaluate((data) => window.fakeCamera.show(data), png.toString('base64'));
  }

  /** Makes the camera refuse to start, with a DOMException of this name. */
  breakCamera(name) {
    return this.page.evaluate((fault) => { window.fakeCamera.fault = fault; }, name);
  }

  cameraIsOn() {
    return this.page.evaluate(() => window.fakeCamera.isOn());
  }

  /** Saves test-results/shots/NAME.png. */
  screenshot(name, options = {}) {
    return this.page.screenshot({ path: inProject('test-results', 'shots', `${name}.png`), ...options });
  }
}
