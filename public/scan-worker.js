// Reads QR codes off the main thread, so that the camera's picture stays smooth. Driven by src/browser/camera/reader.rs.
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';

// Left to itself, the library would fetch its wasm from a CDN.
prepareZXingModule({ overrides: { locateFile: () => new URL(READER_FILE, location.href).href } });

// Answers with the code's text, '' for a frame with none, or null if the reader could not be loaded.
addEventListener('message', (/** @type {MessageEvent<ImageData>} */ { data }) => {
  readBarcodes(data, { formats: ['QRCode'], maxNumberOfSymbols: 1, tryInvert: false }).then(
    ([found]) => postMessage(found?.text ?? ''),
    () => postMessage(null),
  );
});
