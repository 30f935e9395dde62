// Reads QR codes off the main thread, so that the camera's picture stays smooth. Driven by src/browser/camera.rs.
import decodeQR from 'qr/decode.js';

/** How long the reader may keep trying a frame that is blurred or askew. */
const PATIENCE_MS = 120;

/** @param {ImageData} frame */
function read(frame) {
  try {
    return decodeQR(frame, { effort: Infinity, timeLimit: PATIENCE_MS });
  } catch {
    // It throws for a frame with no code in it, which most are.
    return '';
  }
}

addEventListener('message', (event) => postMessage(read(event.data)));
