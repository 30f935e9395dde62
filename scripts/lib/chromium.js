// How the tests, the benchmark and the pictures find Chromium and make it a phone.
import fs from 'node:fs';
import path from 'node:path';

/** The shell has no window to draw for each new profile, and so runs the tests much sooner. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_APPS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

/** The browser that `CHROMIUM` names, or else an installed one; undefined leaves it to Playwright's own copy. */
export function installedChromium() {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM || [...onPath, ...MAC_APPS].find((file) => fs.existsSync(file));
}

/** A name for loopback that a browser does not count as secure, as it does not a LAN address. */
export const PLAIN_HOST = 'lan.test';

export const LAUNCH = {
  executablePath: installedChromium(),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--no-proxy-server',
    `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost`,
  ],
};

export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
