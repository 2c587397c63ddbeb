// A probe stands for a value that is not known yet, and becomes what the app takes it for.
import {
  fieldSpot,
  has,
  isNumeric,
  isScalar,
  ITEM,
  itemSpot,
  tagOf,
  noteUse,
} from './spots.js';

/** Probe -> its spot. */
export const spots = new WeakMap();
/** This key names a probe's spot. JSON texts and copies carry it along, even one that respells keys. */
export const MARK = 'vranswer';
const { stringify } = JSON;
/** Its claims are probes. */
export const TOKEN = `e30.${btoa(stringify({ [MARK]: '[0,"token"]' })).replace(/=/g, '')}.c2lnbg`;
/** The last flag or absent value that was read. A comparison of it follows at once, if at all. */
export const recent = { spot: null, value: undefined };

const ROWS = 3;
const DEEPEST = 10;
const MOST_READS = 3_000_000;
const FAR_FUTURE = 4102444800000;
// Frameworks and promises ask every value for these.
const NO_FIELD =
  /^(_(?!id$)|\$|@@|zq\d+qz|\[object )|^(then|catch|prototype|nodeType|tagName|asymmetricMatch|jquery|window|callee|isAxiosError|isComment|componentOptions|componentInstance|isRootInsert|elm|pipe|buffer|byteLength|undefined|null|NaN|toJSON|)$/;
const PLAINLY_TEXT = /^(text|prose|word|email|phone|link)$/;
const BOTH = /^(slice|indexOf|lastIndexOf|includes|concat|at)$/;
const isMethodOf = (kind, key) => key in kind.prototype && !(key in Object.prototype);
// These are no methods that anyone calls on an answer, but common names of fields.
const FIELDS = /^(link|anchor|bold|big|small|sub|sup|fixed|search|sort|values|keys|entries|fill|repeat)$/;

export const isField = (key) =>
  typeof key === 'string' && !NO_FIELD.test(key) && !(key in Object.prototype);
// A table of translations stays empty. The page then shows its keys, which say what a control does.
const WORDING = /\/(lang|locale|i18n|translation)s?\/(\*|[a-z]{2}([-_][a-z]{2,4})?)(\.json)?$/i;
const ENVELOPE = /^(data|result|code|status|success|errno)$/;
export const mayHave = (spot, key) => isField(key) && (!WORDING.test(spot.path[0]) || ENVELOPE.test(key));
export const isContainer = (spot) =>
  spot.kind === 'wrapper'
    ? !has(spot, 'text', 'number')
    : has(spot, 'list', 'object') || hasFields(spot);
const isText = (spot) => !has(spot, 'list') && (PLAINLY_TEXT.test(spot.kind) || has(spot, 'text'));
const hasFields = (spot) => Object.keys(spot.shape.fields ?? {}).length > 0;
/** An interceptor asks every answer for its status and message, be it a list. */
const isOnlyAsked = (spot, name, shape) => spot.path.length === 1 && /^(status|code|msg|message|error)$/.test(name) && !shape.success;
const hasUsedFields = (spot) =>
  Object.entries(spot.shape.fields ?? {}).some(([name, each]) => Object.keys(each).length && !isOnlyAsked(spot, name, each));

/** A tree ends at its second level, and so does a chain of parents. */
function isTooDeep({ path }) {
  const name = path.at(-1);
  const times = path.filter((each) => each === name).length;
  const isTree = path[path.indexOf(name) + 1] === ITEM;
  return path.length > DEEPEST || times > (/^(data|result)$/.test(name) ? 3 : isTree ? 1 : 2);
}

function rowsOf(spot) {
  const count = spot.inList ? 2 : ROWS;
  return Array.from({ length: count }, (_, row) => valueAt(itemSpot(spot, row, count)));
}

const FIXED = {
  absent: () => null,
  zero: () => 0,
  more: () => false,
  yes: (spot) => spot.row !== 1,
  no: (spot) => spot.row === 1,
  parent: (spot) => (spot.row < 2 ? 0 : 101),
};

/** `known` is what the frozen answer would hold. Without it, all that is open stays a probe. */
export function valueAt(spot, known, made) {
  if (has(spot, 'routes') && made !== undefined) return made;
  if (Array.isArray(known))
    return known.map((each, row) => valueAt(itemSpot(spot, row, known.length), each, each));
  if (known && typeof known === 'object') return probe(spot, known, known);
  if (known !== undefined && Object.keys(spot.shape).length) return known;
  if (spot.kind in FIXED && !isContainer(spot)) {
    // A shape without a use counts as unknown.
    noteUse(spot, 'fixed');
    return FIXED[spot.kind](spot);
  }
  if (spot.path.at(-1) !== ITEM && isTooDeep(spot)) {
    noteUse(spot, 'end');
    return /list|plural/.test(spot.kind) ? [] : null;
  }
  return has(spot, 'list') && !has(spot, 'json') && !hasUsedFields(spot) ? rowsOf(spot) : probe(spot, undefined, made);
}

function primitive(spot, hint) {
  if (spot.kind === 'outcome') return spot.shape.success?.[0] ?? 200;
  if (spot.kind === 'expiry') return FAR_FUTURE;
  if (spot.kind === 'id') return 101 + spot.row;
  if (isNumeric(spot) || hint === 'number') return 3 + spot.row;
  if (spot.kind === 'date') return '2025-03-04 09:30:00';
  if (spot.kind === 'language') return 'en';
  if (spot.kind === 'currency') return 'USD';
  if (spot.kind === 'zone') return 'UTC';
  if (spot.kind === 'token') return TOKEN;
  return tagOf(spot);
}

function shown(spot, hint) {
  noteUse(spot, hint === 'number' ? 'number' : 'shown');
  return primitive(spot, hint);
}

const takenPrefixes = new Set();
/** Code may pick a view's folder by how its name begins. Each beginning gets one row. */
function takesPrefix(spot, prefix) {
  if (!spot.prefix && !takenPrefixes.has(prefix)) takenPrefixes.add((spot.prefix = prefix));
  return spot.prefix === prefix;
}

/** A method of text, numbers or dates. */
function methodOf(spot, key) {
  if (isMethodOf(Number, key)) {
    noteUse(spot, 'number');
    return Number.prototype[key].bind(primitive(spot, 'number'));
  }
  if (isMethodOf(Date, key)) {
    noteUse(spot, 'date');
    return Date.prototype[key].bind(new Date());
  }
  noteUse(spot, 'text');
  return (...args) => {
    if (key === 'startsWith' && /component$/i.test(spot.path.at(-1))) return takesPrefix(spot, args[0]);
    if (key === 'split' && typeof args[0] === 'string') noteUse(spot, `split ${args[0]}`);
    return String(primitive(spot))[key](...args);
  };
}

let reads = 0;

function probe(spot, known, made) {
  const target = { [MARK]: stringify([spot.row, ...spot.path]) };
  const fixed = new Map();
  let rows;
  let isBeingObserved = false;

  const asList = () => (noteUse(spot, 'list'), (rows ??= rowsOf(spot)));
  // Code may look for a list in a field first, and then take the value itself for one.
  const mayBeList = () => !known && !hasUsedFields(spot);
  const looksLikeList = () => rows || /wrapper|list|rights|plural/.test(spot.kind) || has(spot, 'like-list');

  function add(name) {
    const field = fieldSpot(spot, name);
    const value = valueAt(field, known?.[name], made?.[name]);
    if (!spots.has(value)) fixed.set(name, field);
    const plain = { value, writable: true, enumerable: true, configurable: true };
    Reflect.defineProperty(target, name, plain);
    return value;
  }

  function fromList(key) {
    const value = asList()[key];
    return typeof value === 'function' ? value.bind(rows) : value;
  }

  function symbol(key) {
    if (key === Symbol.toPrimitive) return (hint) => (rows ? String(rows) : shown(spot, hint));
    if (key === Symbol.toStringTag)
      return rows ? 'Array' : isContainer(spot) ? undefined : isNumeric(spot) ? 'Number' : 'String';
    if (key === Symbol.iterator && isText(spot)) return methodOf(spot, key);
    if (key === Symbol.iterator && mayBeList()) return fromList(key);
    if (key === Symbol.isConcatSpreadable && mayBeList() && looksLikeList()) return !!asList();
    return target[key];
  }

  function get(_, key, receiver) {
    if (++reads > MOST_READS) throw new Error('the app reads without end');
    if (typeof key === 'symbol') return symbol(key);
    if (Object.hasOwn(target, key)) return remembered(key, Reflect.get(target, key, receiver));
    if (key === 'toJSON') return () => rows ?? { ...target };
    if (/^to(Locale)?String$/.test(key) && !isContainer(spot))
      return () => String(shown(spot, key === 'toString' ? 'string' : 'default'));
    if (mayBeList() && !(key in Object.prototype)) {
      const isIndex = /^\d$/.test(key);
      if (key === 'length') return rows?.length ?? (noteUse(spot, 'sized'), spot.inList ? 2 : ROWS);
      if (isIndex && (isScalar(spot.kind) || has(spot, 'text'))) return methodOf(spot, 'charAt')(key);
      const isCall = !FIELDS.test(key) || (looksLikeList() && isMethodOf(Array, key) && (rows || key === 'sort'));
      const isOfList = isMethodOf(Array, key) && (!BOTH.test(key) || looksLikeList());
      if (isIndex || (isCall && isOfList)) return fromList(key);
      const isOfScalar = [String, Number, Date].some((kind) => isMethodOf(kind, key));
      if (isOfScalar && (isCall || isScalar(spot.kind))) return methodOf(spot, key);
    }
    // A deep copy keeps what it takes for a text, and so the probe lives on.
    if (key === 'constructor') return rows ? Array : known || isContainer(spot) ? Object : isNumeric(spot) ? Number : String;
    // An app may start a field as an empty list, and then put an object in it.
    const asksTheList = rows && (!spot.replacesList || key in rows || /^\d+$/.test(key));
    if (!mayHave(spot, key) || asksTheList || /^(length|indexOf|forEach|includes)$/.test(key)) return Reflect.get(target, key, receiver);
    return remembered(key, add(key));
  }

  function remembered(key, value) {
    if (fixed.has(key)) Object.assign(recent, { spot: fixed.get(key), value });
    return value;
  }

  /** `in` throws for a text, so it outweighs what the name suggests. */
  function holds(key, isObject = !isScalar(spot.kind)) {
    if (key === Symbol.iterator) return mayBeList();
    if (rows) return key in rows;
    if (!(key in target) && mayHave(spot, key) && isObject && !isMethodOf(Array, key) && !/^\d$/.test(key))
      return add(key) !== null;
    return key in target;
  }

  const self = new Proxy(target, {
    get,
    // `Array.prototype.filter.call` asks for the length, and then whether each place is filled.
    has: (_, key) => (key === '0' && mayBeList() && has(spot, 'sized') ? key in asList() : holds(key, true)),
    set(_, key, value) {
      fixed.delete(key);
      // A text takes no fields.
      if (!rows && mayHave(spot, key) && !/^\d+$|^length$/.test(key) && key !== MARK) noteUse(spot, 'object');
      return key === '__proto__' || Reflect.set(rows && /^\d+$/.test(String(key)) ? rows : target, key, value);
    },
    defineProperty(_, key, descriptor) {
      isBeingObserved = key === '__ob__';
      return Reflect.defineProperty(target, key, descriptor);
    },
    getOwnPropertyDescriptor(_, key) {
      if (typeof key === 'string') holds(key);
      return Reflect.getOwnPropertyDescriptor(target, key);
    },
    ownKeys() {
      if (!isBeingObserved && !hasFields(spot)) noteUse(spot, 'keyed');
      isBeingObserved = false;
      // Code that loops over a dictionary would take the mark for one of its values. See bodies.py.
      const isDictionary = known && 'maple' in known && has(spot, 'keyed');
      return Reflect.ownKeys(target).filter((key) => !isDictionary || key !== MARK);
    },
  });
  spots.set(self, spot);
  spot.isList = () => Boolean(rows) || (mayBeList() && (spot.kind === 'list' || Boolean(spot.replacesList)) && !!asList());
  for (const name of Object.keys(known ?? spot.shape.fields ?? {})) add(name);
  return self;
}
