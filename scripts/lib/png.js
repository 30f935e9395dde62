import UPNG from '@pdf-lib/upng';

/**
 * Repacks a PNG with a palette, which takes a third of the bytes.
 * @param {Buffer} png
 * @param {number} colours
 */
export function withPalette(png, colours) {
  // The package's types leave out that it is CommonJS with a `default` of its own.
  const { decode, encode, toRGBA8 } = /** @type {typeof UPNG} */ (Reflect.get(UPNG, 'default'));
  const picture = decode(new Uint8Array(png).buffer);
  return Buffer.from(encode(toRGBA8(picture), picture.width, picture.height, colours));
}
