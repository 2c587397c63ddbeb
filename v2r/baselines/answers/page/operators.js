// What watching.py puts in place of the operators that a proxy cannot see.
import { watched } from './copies.js';
import { isContainer, recent, spots } from './probes.js';
import { given, has, isNumeric, isScalar, note, rootSpot, TAG, taggedSpot, noteUse } from './spots.js';

// The bits of a comparison's `site`, as in watching.py.
const [NEGATED, LOOSE, LITERAL, FAILS, NEEDED] = [1, 2, 4, 8, 16];
const SUCCESS = /^(0+|1|20[01]|2000+|1000+|ok|success|succeed(ed)?|true)$/i;
const MOST_CHOICES = 12;
const { isArray } = Array;

const isConstant = (value) =>
  typeof value === 'string' ? !TAG.test(value) : typeof value === 'boolean' || Number.isFinite(value);

function equalsOutcome(spot, value, site) {
  const { shape } = spot;
  if (value === '' || (typeof value === 'boolean' && !(site & (FAILS | NEEDED)))) return false;
  if (site & FAILS) note(spot, 'failures', value);
  else if (site & NEEDED && (SUCCESS.test(value) || !shape.success)) {
    if (!SUCCESS.test(shape.success?.[0]) || /^1$/.test(shape.success[0])) shape.success = [value];
  } else if (SUCCESS.test(value) && !shape.failures?.includes(value)) shape.success ??= [value];
  else note(spot, 'equals', value);
  if (site & FAILS && shape.success?.[0] === value) delete shape.success;
  return String(shape.success?.[0]) === String(value);
}

/** Each row is another of the constants, so that each branch runs. The last is none of them. */
function equalsConstant(spot, value, site) {
  // A JSON-RPC call that has failed has an `error` instead, so a result is worth more as data.
  if (spot.path.length === 3 && spot.path[0].includes('#') && spot.path[2] === 'result') return false;
  const isVerdict = !spot.inList && site & LITERAL && /^(ok|success)$/i.test(value);
  if (spot.kind === 'outcome' || isVerdict || (!spot.inList && site & (FAILS | NEEDED) && (value || site & LITERAL)))
    return equalsOutcome(spot, value, site);
  // Vue asks whether a prop is '' or its own name, which both mean true.
  const isCast = spot.wasEmpty && !(site & LITERAL) && /^[a-z-]+$/.test(value);
  spot.wasEmpty = value === '';
  if (isCast || value === '' || value === false || (value === true && !(site & LITERAL))) return false;
  if (value === true) return !isScalar(spot.kind) && !isContainer(spot) && (noteUse(spot, 'flag'), true);
  if (site & LITERAL) {
    note(spot, 'equals', value);
    return !spot.isLast && spot.shape.equals[spot.row] === value;
  }
  if (spot.kind === 'id') return String(value) === String(101 + spot.row);
  if (typeof value === 'number') noteUse(spot, 'like-number');
  if (value) note(spot, 'matched', value);
  // The first row is whatever the app looks for, be it a menu's entry or a permission.
  return Boolean(value) && spot.row === 0 && !isNumeric(spot);
}

function equalsProbe(one, other) {
  const isPlain = (spot) => !isContainer(spot) && isScalar(spot.kind);
  if (one.shape === other.shape || !isPlain(one) || !isPlain(other)) return false;
  for (const spot of [one, other]) noteUse(spot, 'linked');
  return one.row === other.row;
}

function equals(spot, other, site) {
  // Vue compares a value with the one that it replaces.
  if ((spots.has(other) ? has(spots.get(other), 'list') : isArray(other)) && !isContainer({ ...spot, kind: '' })) {
    noteUse(spot, 'like-list');
    spot.replacesList = !isScalar(spot.kind);
  }
  if (spots.has(other)) return equalsProbe(spot, spots.get(other));
  if (isConstant(other)) return !has(spot, 'list') && equalsConstant(spot, other, site);
  const [tag, number] = (typeof other === 'string' && TAG.exec(other)) || [];
  return tag === other && tag ? taggedSpot(number) === spot || equalsProbe(spot, taggedSpot(number)) : false;
}

/** A flag may be 0 or '1' in truth, and a missing error may be a code. */
function equalsFixed({ spot, value }, other, site) {
  if (/absent|zero/.test(spot.kind)) return equalsOutcome(spot, other, site);
  note(spot, 'equals', other);
  const flag = value === 'true' || value;
  return spot.kind === 'parent' ? value === 0 : flag === !/^(0|n|no|false|off)$/i.test(other);
}

// A login stores a made-up flag as "true", where its backend would have sent a 1.
const { getItem } = Storage.prototype;
Storage.prototype.getItem = function (key) {
  const value = getItem.call(this, key);
  if (value === 'true' && Object.hasOwn(given.stored, value)) Object.assign(recent, { spot: rootSpot(`storage ${key}`), value });
  return value;
};

function same(a, b, site) {
  const { spot, value } = recent;
  recent.spot = null;
  if (a === b) return true;
  const [one, other] = [spots.get(a), spots.get(b)];
  if (one || other) return one ? equals(one, b, site) : equals(other, a, site);
  if (spot && site & LITERAL && (a === value || b === value)) {
    const constant = a === value ? b : a;
    if (typeof constant !== 'boolean' && isConstant(constant) && constant !== '')
      return equalsFixed({ spot, value }, constant, site);
  }
  return Boolean(site & LOOSE) && a == b;
}

function typeOf(value, type = typeof value) {
  const spot = type === 'object' && spots.get(value);
  if (!spot || isContainer(spot)) return type;
  return isNumeric(spot) ? 'number' : 'string';
}

/** `if (answer.code)` may mean either. */
function truth(value, site) {
  const spot = spots.get(value);
  if (spot?.kind !== 'outcome') return value;
  if (site & FAILS) spot.shape.success ??= [0];
  return spot.shape.success?.[0] ?? value;
}

/** The key that a table really has, where the app looks up a probe or a text with one in it. */
function keyIn(table, key) {
  if (typeof key === 'string' ? !key.includes('zq') : !spots.has(key)) return key;
  const found = typeof key === 'string' && TAG.exec(key);
  const spot = found ? taggedSpot(found[1]) : spots.get(key);
  if (!spot || !table || typeof table !== 'object' || spots.has(table)) return key;
  const [before, after] = found ? key.split(found[0]) : ['', ''];
  const fits = (each) => each.length > (before + after).length && each.startsWith(before + (spot.prefix ?? '')) && each.endsWith(after);
  const all = Object.keys(table);
  const views = all.filter((each) => each.endsWith('.vue'));
  const short = (view) => (view.slice(0, -4) in table && after !== '.vue' ? view.slice(0, -4) : view);
  const keys = (views.length ? views.map(short) : all).filter((each) => fits(each) && isConstant(each));
  const isPath = Boolean(before) && before.includes('/');
  const isChoice = /^(choice|small|wrapper|)$/.test(spot.kind) && keys.length > 1 && keys.length <= MOST_CHOICES;
  const isComponent = /component$/i.test(spot.path.at(-1));
  if (!keys.length || !(isPath || isChoice || isComponent)) return key;
  if (views.length) noteUse(spot, 'view');
  if (Array.isArray(table)) noteUse(spot, 'like-number');
  for (const each of keys) note(spot, 'choices', each.slice(before.length, each.length - after.length));
  return isComponent && !isPath && spot.isLast ? key : keys[spot.row % keys.length];
}

/** A route's component is asked for only when someone goes there. Its name is wanted now. */
function loadViews(routes, depth = 0) {
  for (const route of depth < 4 && routes && typeof routes === 'object' ? [routes].flat() : []) {
    const own = (name) => (route && Object.keys(route).includes(name) ? route[name] : undefined);
    const load = own('component');
    const isMadeUp = spots.has(route) || spots.has(own('path')) || TAG.test(own('path')) || spots.has(own('name'));
    if (isMadeUp && typeof load === 'function' && !load.options)
      new Promise((resolve) => resolve(load(resolve, resolve))).catch(() => {});
    loadViews(own('children'), depth + 1);
  }
  return routes;
}

Object.assign(globalThis, {
  __v2rSame: (a, b, site) => same(a, b, site) !== Boolean(site & NEGATED),
  __v2rType: typeOf,
  __v2rTruth: truth,
  __v2rKey: keyIn,
  __v2rCopy: watched,
  __v2rRoutes: loadViews,
  __v2rCase(value, cases) {
    const spot = spots.get(value);
    const fitting = spot ? cases.filter((each) => equals(spot, each, LITERAL)) : [];
    return fitting.length ? fitting[0] : value;
  },
});

Array.isArray = (value) => isArray(value) || (spots.has(value) && spots.get(value).isList());
Object.defineProperty(Array, Symbol.hasInstance, {
  value(value) {
    const spot = this === Array && spots.get(value);
    if (spot && !isScalar(spot.kind) && spot.kind !== '') noteUse(spot, 'like-list');
    return spot ? spot.isList() : Function.prototype[Symbol.hasInstance].call(this, value);
  },
});

const { setAttribute } = Element.prototype;
Element.prototype.setAttribute = function (name, value) {
  if (name === 'src' && this.localName === 'img' && spots.has(value)) noteUse(spots.get(value), 'kind picture');
  return setAttribute.call(this, name, value);
};

const { hasOwnProperty } = Object.prototype;
Object.prototype.hasOwnProperty = function (key) {
  return hasOwnProperty.call(this, typeof key === 'string' ? keyIn(this, key) : key);
};

const { indexOf, includes, findIndex } = Array.prototype;
function search(list, wanted) {
  const isAsked = spots.has(wanted) ? !isContainer(spots.get(wanted)) : spots.has(list[0]) && isConstant(wanted);
  const site = spots.get(wanted)?.kind === 'choice' ? LITERAL : 0;
  return isAsked ? findIndex.call(list, (each) => same(each, wanted, site)) : -1;
}
Array.prototype.indexOf = function (wanted, from) {
  const index = indexOf.call(this, wanted, from);
  return index < 0 && !from ? search(this, wanted) : index;
};
Array.prototype.includes = function (wanted, from) {
  return includes.call(this, wanted, from) || (!from && search(this, wanted) >= 0);
};
