// The wasm travels packed with xz. The service worker unpacks it once, to store; the page does so only without one.
import { XzReadableStream } from 'xz-decompress';

self.unpackWasm = ({ body }) => new Response(body && new XzReadableStream(body), {
  headers: { 'content-type': 'application/wasm' },
});
