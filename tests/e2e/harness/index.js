// The fixtures of every browser test; see ../README.md.
import { test as base, expect } from '@playwright/test';
import { host } from '../../../scripts/lib/host.js';
import { inProject } from '../../../scripts/lib/project.js';
import { Phone } from './phone.js';

export const DIST = process.env.DIST ?? inProject('dist');

export const test = base.extend({
  phoneOptions: [{}, { option: true }],

  // Playwright reads a fixture's needs from this pattern.
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await host(DIST);
    await use(site);
    await site.stop();
  },

  newPhone: async ({ browser, site }, use, info) => {
    const phones = [];
    await use(async (options) => {
      const phone = new Phone(browser, site, options);
      phones.push(phone);
      await phone.switchOn();
      return phone;
    });
    for (const [index, phone] of phones.entries()) {
      if (info.status !== info.expectedStatus) {
        await phone.page?.screenshot({ path: info.outputPath(`phone-${index + 1}.png`) }).catch(() => {});
      }
      await phone.discard();
    }
    expect(phones.flatMap((phone) => phone.errors), 'errors and panics in the page').toEqual([]);
  },

  phone: async ({ newPhone, phoneOptions }, use) => use(await newPhone(phoneOptions)),

  page: async ({ phone }, use) => use(phone.page),
});

export { expect };
