// Seeded randomness. Frameworks draw from a stream of their own: see script_edits.py.
import { settings } from './settings.js';

export const reseed = (() => {
  if (!settings.seeded) return () => {};
  const stream = (seed) => {
    let state = BigInt(seed);
    const next = () => {
      state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
      return Number((state ^ (state >> 29n)) >> 11n) / 2 ** 53;
    };
    next();
    return next;
  };
  let draw = stream(1);
  const byte = () => Math.floor(draw() * 256);
  const hex = (length) => Array.from({ length }, () => (byte() % 16).toString(16)).join('');

  Math.random = () => draw();
  Object.defineProperty(Math, 'v2rOwn', { value: stream(0) });
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(byte));
    return array;
  };
  crypto.randomUUID = () => `${hex(8)}-${hex(4)}-4${hex(3)}-a${hex(3)}-${hex(12)}`;

  // Each step starts afresh, so one extra draw cannot spoil all the steps after it.
  return (step) => {
    draw = stream(step * 7919 + 1);
  };
})();
