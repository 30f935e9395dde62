// Compares QR readers on the same modelled camera frames. FRAMES=n sets how many there are to a cell.
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import encodeQR from 'qr';
import decodeQR from 'qr/decode.js';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { photograph, seeded } from './camera.js';

const FRAMES = Number(process.env.FRAMES ?? 20);
/** The characters that fill a code of so many squares a side. */
const SIZES = { 61: 468, 69: 619 };
const CLEAR = { fill: 0.6, tilt: 5, blur: 0.8, white: 230, noise: 3 };
const VIEWS = {
  clear: CLEAR,
  blurred: { ...CLEAR, blur: 2.2 },
  'very blurred': { ...CLEAR, blur: 2.7 },
  tilted: { ...CLEAR, tilt: 35 },
  dim: { ...CLEAR, white: 45, noise: 7 },
  far: { ...CLEAR, fill: 0.3 },
  'blurred, tilted and dim': { fill: 0.6, tilt: 20, blur: 1.7, white: 70, noise: 6 },
};

const wasmBinary = fs.readFileSync(fileURLToPath(import.meta.resolve('zxing-wasm/reader/zxing_reader.wasm')));
await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });

const READERS = {
  qr(frame) {
    try {
      return decodeQR(frame, { effort: Infinity, timeLimit: 120 });
    } catch {
      return '';
    }
  },
  'zxing-wasm': async (frame) => (await readBarcodes(frame, { formats: ['QRCode'], maxNumberOfSymbols: 1, tryInvert: false }))[0]?.text,
};

const random = seeded(1);
const letter = () => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'[Math.floor(random() * 32)];
console.log(`| Frames read of ${FRAMES} (mean CPU ms) | Squares | ${Object.keys(READERS).join(' | ')} |\n|---|---|---|---|`);
for (const [name, view] of Object.entries(VIEWS)) {
  for (const [side, length] of Object.entries(SIZES)) {
    const scores = Object.values(READERS).map((reader) => ({ reader, read: 0, ms: 0 }));
    for (let count = 0; count < FRAMES; count += 1) {
      const text = Array.from({ length }, letter).join('');
      const squares = encodeQR(text, 'raw', { ecc: 'low', border: 1 }).slice(1, -1).map((row) => row.slice(1, -1));
      if (squares.length !== Number(side)) throw new Error(`${length} characters made ${squares.length} squares`);
      const frame = photograph(squares, view, random);
      for (const score of scores) {
        const before = process.cpuUsage();
        if (await score.reader(frame) === text) score.read += 1;
        score.ms += process.cpuUsage(before).user / 1000;
      }
    }
    console.log(`| ${name} | ${side} | ${scores.map(({ read, ms }) => `${read} (${Math.round(ms / FRAMES)})`).join(' | ')} |`);
  }
}
