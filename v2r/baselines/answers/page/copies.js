// Turns marked JSON into probes, and keeps watching an object after the app has copied it.
import { isField, MARK, mayHave, spots, TOKEN, valueAt } from './probes.js';
import { fieldSpot, given, rootSpot, spotAt, noteUse } from './spots.js';

const { parse } = JSON;
const { assign, create, defineProperty, getPrototypeOf } = Object;
const plain = (value) => ({ value, writable: true, enumerable: true, configurable: true });
const markOf = (value) => (value && Object.hasOwn(value, MARK) ? value[MARK] : undefined);

function revived(_, value) {
  if (spots.has(value) || !markOf(value)) return value;
  const { [MARK]: mark, made$: made, ...own } = value;
  const revival = valueAt(spotAt(parse(mark)), given.exact ? made : undefined, made);
  return spots.has(revival) ? assign(revival, own) : revival;
}

const LOGS_IN = /(log_?-?in|sign_?-?in|renew|refresh|token|auth\w*)\/?$/i;
/** The last answer to a login that was read as text. It is a bare token, unless the app parses it. */
let bare;

JSON.parse = function (text, reviver) {
  if (bare && text === TOKEN) {
    bare.shape.uses = bare.shape.uses.filter((each) => each !== 'token');
    text = bare.text;
  }
  const spot = spots.get(text);
  if (spot) {
    if (spot.path.length > 1) noteUse(spot, 'json');
    return text;
  }
  if (typeof text !== 'string') return parse(text, reviver);
  if (text.includes(`"${MARK}"`)) return parse(text, revived);
  const value = parse(text, reviver);
  const key = Object.hasOwn(given.stored, text) && given.stored[text];
  return key && value && typeof value === 'object' ? valueAt(rootSpot(key), value) : value;
};

const { text: readText } = Response.prototype;
Response.prototype.json = async function () {
  return JSON.parse(await readText.call(this));
};
Response.prototype.text = async function () {
  const text = await readText.call(this);
  const spot = text.startsWith(`{"${MARK}"`) && spotAt(parse(parse(text)[MARK]));
  if (!spot || !LOGS_IN.test(spot.path[0])) return text;
  noteUse(spot, 'token');
  bare = { shape: spot.shape, text };
  return TOKEN;
};

const response = Object.getOwnPropertyDescriptor(XMLHttpRequest.prototype, 'response');
const responses = new WeakMap();
defineProperty(XMLHttpRequest.prototype, 'response', {
  ...response,
  get() {
    const value = response.get.call(this);
    if (!markOf(value)) return value;
    if (!responses.has(value)) responses.set(value, revived('', value));
    return responses.get(value);
  },
});

const copies = new WeakSet();

/** What the copy lacks is looked for in its prototype, which asks the answer. */
export function watched(copy) {
  if (spots.has(copy) || copies.has(copy) || typeof markOf(copy) !== 'string') return copy;
  if (copy._isVue || Array.isArray(copy)) return copy;
  copies.add(copy);
  const spot = spotAt(parse(copy[MARK]));
  noteUse(spot, 'object');
  // A form's empty fields are there to be filled by the answer.
  for (const [name, value] of Object.entries(copy))
    if (isField(name) && (value ?? '') === '') Reflect.set(copy, name, valueAt(fieldSpot(spot, name)));
  function get(prototype, key, receiver) {
    // A deep copy took it for an object. The next round knows better.
    if (key === Symbol.iterator || /^(forEach|map|filter|reduce|slice|some|findIndex)$/.test(String(key))) noteUse(spot, 'like-list');
    if (key === 'length') noteUse(spot, 'sized');
    if (!mayHave(spot, key) || key in prototype || key in Array.prototype || /^\d$/.test(key))
      return Reflect.get(prototype, key, receiver);
    const value = valueAt(fieldSpot(spot, key));
    Reflect.defineProperty(receiver, key, plain(value));
    return value;
  }
  Reflect.setPrototypeOf(copy, new Proxy(create(getPrototypeOf(copy)), { get }));
  return copy;
}

// `Object.assign` and deep copies set the mark, and Babel's helpers define it.
defineProperty(Object.prototype, MARK, {
  set(mark) {
    Object.defineProperty(this, MARK, plain(mark));
  },
});
Object.defineProperty = function (object, key, descriptor) {
  defineProperty(object, key, descriptor);
  return key === MARK ? watched(object) : object;
};
