// Reads QR codes off the main thread, so that the camera's picture stays smooth. Driven by src/browser/camera.rs.
import init, { scan } from 'generated:scanner';

const loaded = init({ module_or_path: WASM_FILE }).then(() => true, () => false);

/** @param {ImageData} frame */
async function read({ data, width }) {
  if (!(await loaded)) return 'missing';
  try {
    return scan(new Uint8Array(data.buffer), width);
  } catch {
    return 'crashed';
  }
}

addEventListener('message', async (event) => postMessage(await read(event.data)));
