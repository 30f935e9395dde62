import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium, expect } from '@playwright/test';
import { LAUNCH, PHONE } from '../../../scripts/lib/chromium.js';
import { inProject } from '../../../scripts/lib/project.js';
import { fakeCamera } from './camera.js';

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

  /** Taps a locator, or the button with exactly this name, and counts the tap. */
  async tap(target) {
    await (typeof target === 'string' ? this.page.getByRole('button', { name: target, exact: true }) : target).tap();
    this.taps += 1;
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
