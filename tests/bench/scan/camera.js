// A model of a camera: a code on a screen, seen in perspective, out of focus and through sensor noise.

/** The side of the square that the app cuts from a 720p picture. */
export const SIDE = 720;
const MARGIN = 4;

/**
 * @typedef {object} View
 * @property {number} fill The share of the picture's width that the code takes.
 * @property {number} tilt Degrees away from facing the camera.
 * @property {number} blur The standard deviation of the defocus, in pixels.
 * @property {number} white The grey level, of 255, that the screen's white comes to.
 * @property {number} noise The standard deviation of each pixel's noise, in grey levels.
 */

/**
 * Numbers from 0 to 1 that are the same on every run.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * How bright each pixel is, from 0 to 1, with the phone turned at random and tilted about one axis.
 * @param {boolean[][]} squares
 * @param {View} view
 * @param {() => number} random
 */
function project(squares, { fill, tilt }, random) {
  const across = squares.length + 2 * MARGIN;
  const turn = (random() - 0.5) * 0.6;
  const [cosTurn, sinTurn] = [Math.cos(turn), Math.sin(turn)];
  const [cosTilt, sinTilt] = [Math.cos(tilt * Math.PI / 180), Math.sin(tilt * Math.PI / 180)];
  const [centreX, centreY] = [0.5 + (random() - 0.5) * 0.08, 0.5 + (random() - 0.5) * 0.08];
  // In widths of the code, for a lens that is as long as the picture is wide.
  const distance = 1 / fill;
  const light = new Float32Array(SIDE * SIDE);
  for (let y = 0; y < 2 * SIDE; y += 1) {
    for (let x = 0; x < 2 * SIDE; x += 1) {
      const right = x / (2 * SIDE) - centreX;
      const down = y / (2 * SIDE) - centreY;
      const rayX = right * cosTurn + down * sinTurn;
      const rayY = down * cosTurn - right * sinTurn;
      const u = rayX * distance / (cosTilt - rayX * sinTilt);
      const v = rayY * (distance + u * sinTilt);
      const onScreen = Math.abs(u) < 0.5 && Math.abs(v) < 0.5;
      const dark = onScreen && squares[Math.floor((v + 0.5) * across) - MARGIN]?.[Math.floor((u + 0.5) * across) - MARGIN];
      light[(y >> 1) * SIDE + (x >> 1)] += (onScreen && !dark ? 1 : 0.12) / 4;
    }
  }
  return light;
}

/**
 * A Gaussian blur along rows (a step of 1) or columns (a step of SIDE).
 * @param {Float32Array} light
 * @param {number} sigma
 * @param {number} step
 */
function smear(light, sigma, step) {
  const reach = Math.ceil(2.5 * sigma);
  const weights = Array.from({ length: 2 * reach + 1 }, (_, index) => Math.exp(-((index - reach) ** 2) / (2 * sigma ** 2)));
  const total = weights.reduce((sum, weight) => sum + weight);
  const smeared = light.slice();
  for (let at = reach * step; at < light.length - reach * step; at += 1) {
    let sum = 0;
    for (let index = 0; index < weights.length; index += 1) sum += weights[index] * light[at + (index - reach) * step];
    smeared[at] = sum / total;
  }
  return smeared;
}

/**
 * @param {boolean[][]} squares A QR code with no margin; true is dark.
 * @param {View} view
 * @param {() => number} random
 */
export function photograph(squares, view, random) {
  const light = smear(smear(project(squares, view, random), view.blur, 1), view.blur, SIDE);
  const data = new Uint8ClampedArray(4 * light.length).fill(255);
  light.forEach((level, at) => {
    const grain = (random() + random() + random() - 1.5) * 2 * view.noise;
    data[4 * at] = data[4 * at + 1] = data[4 * at + 2] = level * view.white + grain;
  });
  return { width: SIDE, height: SIDE, data };
}
