// Finds an order for a wasm file's functions that puts similar ones side by side: gzip looks back only 32 kB.

const [IMPORTS, CODE] = [2, 10];
/** Functions are compared by the runs of this many bytes that they share. */
const RUN = 6;
/** The next function is the one most like this many bytes before it. */
const WINDOW = 24_000;
/** A run that more functions hold than this will be in the window anyway. */
const COMMON = 200;

/** @param {number} number */
function leb128(number) {
  const bytes = [];
  for (; number > 127; number >>= 7) bytes.push(number & 127 | 128);
  return Buffer.from([...bytes, number]);
}

/** @param {Buffer[]} parts */
const withLength = (...parts) => Buffer.concat([leb128(Buffer.concat(parts).length), ...parts]);

/**
 * The bodies of a module's own functions, and the index of the first. wasm-bindgen imports nothing but functions.
 * @param {Buffer} wasm
 */
function functionsOf(wasm) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      if (wasm[at++] < 128) return value;
    }
  };
  const bytes = (length = number()) => wasm.toString('latin1', at, at += length);
  let first = 0;
  while (at < wasm.length) {
    const section = wasm[at++];
    const end = number() + at;
    if (section === IMPORTS) first = number();
    if (section === CODE) return { first, bodies: Array.from({ length: number() }, () => bytes()) };
    at = end;
  }
  throw new Error('The wasm file has no code');
}

/**
 * For each function, its runs of bytes; each run knows the functions that hold it.
 * @param {string[]} bodies
 */
function runsOf(bodies) {
  /** @type {Map<string, { holders: number[], inWindow: number }>} */
  const known = new Map();
  return bodies.map((body, index) => {
    const texts = new Set(Array.from({ length: body.length - RUN + 1 }, (_, start) => body.slice(start, start + RUN)));
    return [...texts].map((text) => {
      const run = known.get(text) ?? { holders: [], inWindow: 0 };
      known.set(text, run);
      run.holders.push(index);
      return run;
    });
  });
}

/** @param {string[]} bodies */
function orderBySimilarity(bodies) {
  const runs = runsOf(bodies).map((all) => all.filter((run) => run.holders.length <= COMMON));
  const likeness = new Float64Array(bodies.length);
  /** @type {(index: number, step: 1 | -1) => number} */
  const shiftWindow = (index, step) => {
    for (const run of runs[index]) {
      run.inWindow += step;
      if (run.inWindow !== Math.max(step, 0)) continue;
      for (const holder of run.holders) likeness[holder] += step / Math.sqrt(run.holders.length);
    }
    return step * bodies[index].length;
  };
  /** @param {number} index */
  const score = (index) => likeness[index] / (bodies[index].length + 10);

  const left = bodies.map((_, index) => index);
  const order = [];
  for (let oldest = 0, filled = 0; left.length > 0;) {
    const best = left.reduce((leader, index) => (score(index) > score(leader) ? index : leader));
    order.push(...left.splice(left.indexOf(best), 1));
    filled += shiftWindow(best, 1);
    while (filled > WINDOW && oldest < order.length - 1) filled += shiftWindow(order[oldest++], -1);
  }
  return order;
}

/**
 * The module with each function named after its rank, for wasm-opt to sort by.
 * @param {Buffer} wasm
 */
export function withRanksAsNames(wasm) {
  const { first, bodies } = functionsOf(wasm);
  /** @type {Buffer[]} */
  const names = [];
  orderBySimilarity(bodies).forEach((index, rank) => {
    names[index] = Buffer.concat([leb128(first + index), withLength(Buffer.from(String(rank).padStart(6, '0')))]);
  });
  const section = withLength(withLength(Buffer.from('name')), leb128(1), withLength(leb128(names.length), ...names));
  return Buffer.concat([wasm, leb128(0), section]);
}
