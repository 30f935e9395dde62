// A static host, for scripts/serve, the browser tests and the benchmark.
import { once } from 'node:events';
import fs from 'node:fs/promises';
import http from 'node:http';
import path from 'node:path';

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * Serves a folder. By default it does so on loopback, on a free port, under a sub-path.
 * @param {string} folder
 * @param {{ port?: number, address?: string, prefix?: string }} [options]
 */
export async function host(folder, { port = 0, address = '127.0.0.1', prefix = '/games/knavesack/' } = {}) {
  /** @param {string} target */
  async function find(target) {
    // Parsing resolves every "..", and nothing is decoded afterwards, so no path leaves the folder.
    const { pathname } = new URL(target, 'http://localhost');
    if (!pathname.startsWith(prefix)) throw new Error('outside the site');
    const file = path.join(folder, pathname.slice(prefix.length) || 'index.html');
    return { type: TYPES[path.extname(file)] ?? 'application/octet-stream', body: await fs.readFile(file) };
  }
  const server = http.createServer((request, reply) => {
    find(request.url ?? '').then(
      ({ type, body }) => reply.writeHead(200, { 'content-type': type, 'cache-control': 'no-cache' }).end(body),
      () => reply.writeHead(404).end('Not found'),
    );
  });
  const start = () => once(server.listen(port, address), 'listening');
  await start();
  port = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
  return {
    url: `http://localhost:${port}${prefix}`,
    /** Listens again, at the same address. */
    start,
    /** Closes the port, and every open connection. */
    async stop() {
      const closed = new Promise((done) => server.close(done));
      server.closeAllConnections();
      await closed;
    },
    /** @param {string} other The folder to serve from now on. */
    publish(other) {
      folder = other;
    },
  };
}
