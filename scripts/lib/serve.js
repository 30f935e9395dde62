import os from 'node:os';
import { host } from './host.js';
import { inProject } from './project.js';

const [address, port] = process.argv.slice(2);
const site = await host(inProject('dist'), { address, port: Number(port), prefix: '/' }).catch((error) => {
  console.error(`error: port ${port} cannot be used (${error.code}). Choose another with --port.`);
  process.exit(1);
});
console.log(`\nKnavesack is at ${site.url} (Ctrl-C stops it).`);
if (address === '0.0.0.0') {
  const cards = Object.values(os.networkInterfaces()).flatMap((card) => card ?? []);
  for (const card of cards.filter(({ family, internal }) => family === 'IPv4' && !internal)) {
    console.log(`On this network: ${site.url.replace('localhost', card.address)}`);
  }
  console.log('A phone can run it from there, but installs only from https: see docs/hosting.md.');
}
