import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { LAUNCH } from './chromium.js';
import { withPalette } from './png.js';
import { inProject } from './project.js';

// A launcher may cut a maskable icon down to a circle of 80%. iOS rounds the corners by itself.
const ICONS = [
  { name: 'icon-192', side: 192, corners: '22%', scale: 1 },
  { name: 'icon-512', side: 512, corners: '22%', scale: 1 },
  { name: 'maskable-512', side: 512, corners: '0', scale: 0.78 },
  { name: 'apple-touch-icon', side: 180, corners: '0', scale: 0.92 },
];

const drawing = fs.readFileSync(inProject('public/icons/icon.svg'), 'utf8');
const browser = await chromium.launch(LAUNCH);
for (const { name, side, corners, scale } of ICONS) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<style>
    body { margin: 0 } svg { display: block; border-radius: ${corners} }
    #sack { scale: ${scale}; transform-origin: center }
  </style>${drawing}`);
  const png = await page.screenshot({ omitBackground: true });
  fs.writeFileSync(inProject('public/icons', `${name}.png`), withPalette(png, 10));
}
// The manifest's shortcuts wear the icons of their tabs.
const glyphs = fs.readFileSync(inProject('src/ui/components/icon.rs'), 'utf8');
for (const [name, glyph] of Object.entries({ dice: 'DIE', tables: 'BOOK', board: 'TOWER' })) {
  const outline = glyphs.match(new RegExp(`const ${glyph}: Self =\\s*Self\\(\\s*"([^"]+)"`))?.[1];
  const page = await browser.newPage({ viewport: { width: 96, height: 96 } });
  await page.setContent(`<body style="margin: 0; background: #f4ecd8"><svg viewBox="-8 -8 40 40" style="display: block">
    <path d="${outline}" fill="none" stroke="#9c2f1c" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/></svg>`);
  fs.writeFileSync(inProject('public/icons', `shortcut-${name}.png`), withPalette(await page.screenshot(), 10));
}
await browser.close();
