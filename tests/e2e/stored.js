// What the app has stored, for tests that check state as well as words.

/** @typedef {import('./harness/phone.js').Phone} Phone */

/**
 * The state of every stored document of a kind.
 * @param {Phone} phone @param {string} kind
 */
export async function statesOf(phone, kind) {
  const documents = Object.entries(await phone.stored()).filter(([key]) => key.startsWith(`knavesack:doc:${kind}:`));
  return documents.map(([, text]) => JSON.parse(text).state);
}

/**
 * The state of the only one.
 * @param {Phone} phone @param {string} kind
 */
export async function stateOf(phone, kind = 'campaign') {
  const states = await statesOf(phone, kind);
  if (states.length !== 1) throw new Error(`${states.length} documents of the kind ${kind} are stored, not one`);
  return states[0];
}
