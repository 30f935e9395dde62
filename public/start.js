// Starts the wasm, and says so on the splash page if it cannot.
import init from 'generated:app';

// The browser may make its offer before the wasm runs, and makes it once. src/browser/install.rs picks it up.
addEventListener('beforeinstallprompt', (offer) => {
  offer.preventDefault();
  Object.assign(window, { installOffer: offer });
});

init({ module_or_path: WASM_FILE }).catch((error) => {
  const note = document.getElementById('splash-note');
  const advice = typeof WebAssembly === 'undefined'
    ? 'This browser has WebAssembly switched off, as Lockdown Mode does. Allow it for this site.'
    : 'Check the connection and reload. If that does not help, update the browser.';
  note?.setAttribute('role', 'alert');
  note?.replaceChildren(`Knavesack could not start. ${advice} What you have stored is untouched.`);
  throw error;
});
