// Turns marked JSON into probes, and keeps watching an object after the app has copied it.
import { isField, MARK, ORIGIN, spots, valueAt } from './probes.js';
import { fieldSpot, given, rootSpot, spotAt, use } from './spots.js';

const { parse } = JSON;
const { assign, defineProperty, getPrototypeOf, setPrototypeOf } = Object;

function revived(_, value) {
  if (!value?.[MARK] || spots.has(value)) return value;
  const { [MARK]: path, row$: row, made$: made, ...own } = value;
  const revival = valueAt(spotAt(path, row), given.exact ? made : undefined, made);
  return spots.has(revival) ? assign(revival, own) : revival;
}

JSON.parse = function (text, reviver) {
  const spot = spots.get(text);
  if (spot) {
    if (spot.path.length > 1) use(spot, 'json');
    return text;
  }
  if (typeof text !== 'string') return parse(text, reviver);
  if (text.includes(`"${MARK}"`)) return parse(text, revived);
  const value = parse(text, reviver);
  const key = Object.hasOwn(given.stored, text) && given.stored[text];
  return key && value && typeof value === 'object' ? valueAt(rootSpot(key), value) : value;
};

Response.prototype.json = async function () {
  return JSON.parse(await this.text());
};

const response = Object.getOwnPropertyDescriptor(XMLHttpRequest.prototype, 'response');
const responses = new WeakMap();
defineProperty(XMLHttpRequest.prototype, 'response', {
  ...response,
  get() {
    const value = response.get.call(this);
    if (!value?.[MARK]) return value;
    if (!responses.has(value)) responses.set(value, revived('', value));
    return responses.get(value);
  },
});

/** What the copy lacks is looked for in its prototype, which asks the answer. */
export function watched(copy, spot = copy[ORIGIN]) {
  if (!spot || spots.has(copy) || getPrototypeOf(copy) !== Object.prototype) return copy;
  use(spot, 'object');
  // A form's empty fields are there to be filled by the answer.
  for (const [name, value] of Object.entries(copy))
    if (isField(name) && (value === '' || value === null || value === undefined))
      Reflect.set(copy, name, valueAt(fieldSpot(spot, name)));
  const get = (_, key, receiver) => {
    if (!isField(key) || /^(length|\d)$/.test(key)) return Reflect.get(Object.prototype, key, receiver);
    const value = valueAt(fieldSpot(spot, key));
    Reflect.defineProperty(receiver, key, { value, writable: true, enumerable: true, configurable: true });
    return value;
  };
  Reflect.setPrototypeOf(copy, new Proxy(setPrototypeOf({}, Object.prototype), { get }));
  return copy;
}

// `Object.assign` sets the mark, and Babel's helpers define it.
defineProperty(Object.prototype, ORIGIN, {
  set(spot) {
    Object.defineProperty(this, ORIGIN, { value: spot, enumerable: true, writable: true, configurable: true });
  },
});
Object.defineProperty = function (object, key, descriptor) {
  defineProperty(object, key, descriptor);
  return key === ORIGIN ? watched(object, descriptor.value) : object;
};
