// Starts the wasm, and says so on the splash page if it cannot.
import init from 'generated:app';

// The browser may make its offer before the wasm runs, and makes it once. src/browser/install.rs picks it up.
addEventListener('beforeinstallprompt', (offer) => {
  offer.preventDefault();
  Object.assign(window, { installOffer: offer });
});

async function fetchWasm() {
  const response = await fetch(WASM_FILE);
  if (!response.ok) throw new Error(`${WASM_FILE} answered ${response.status}`);
  // The service worker's copy is unpacked already.
  if (response.headers.get('content-type') === 'application/wasm') return response;
  await import(new URL(UNPACKER, import.meta.url).href);
  return unpackWasm(response);
}

init({ module_or_path: fetchWasm() }).catch((error) => {
  const note = document.getElementById('splash-note');
  const advice = typeof WebAssembly === 'undefined'
    ? 'This browser has WebAssembly switched off, as Lockdown Mode does. Allow it for this site.'
    : 'Check the connection and reload. If that does not help, update the browser.';
  note?.setAttribute('role', 'alert');
  note?.replaceChildren(`Knavesack could not start. ${advice} What you have stored is untouched.`);
  throw error;
});

// The first look at storage waits for the disk, so it is taken while the wasm is on its way.
try {
  localStorage.key(0);
} catch { /* The app reports denied storage itself. */ }
