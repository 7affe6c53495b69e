// QR codes. Few visits need one, so load this by `import()`.
import { encode } from "uqr";

const QUIET_ZONE = 4; // The blank margin, in modules, that the standard asks for.

/**
 * Low error correction: a screen is never smudged, and fewer modules are easier on a camera.
 * Throws a RangeError if the text does not fit, which is past 2,953 bytes.
 * @param {string} text
 * @returns {boolean[][]} Rows of modules, true for dark, with the quiet zone around them.
 */
export function qrModules(text) {
  return encode(text, { ecc: "L", border: QUIET_ZONE }).data;
}
