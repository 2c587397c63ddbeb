// A spot is one place in one answer. What the app does there is noted in its shape (shapes.py).

/** learning.py fills these in. */
export const given = { shapes: {}, kinds: {}, numbers: [], stored: {}, exact: false, /* given */ };

const kinds = Object.entries(given.kinds).map(([kind, each]) => [kind, new RegExp(`^(?:${each})$`)]);
const snake = (name) =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .replace(/[^a-zA-Z\d]/g, '_')
    .toLowerCase();
export const kindOf = (name) => kinds.find(([, pattern]) => pattern.test(snake(name)))?.[0] ?? '';
export const isScalar = (kind) => !/^(|wrapper|list|rights|plural)$/.test(kind);
export const isNumeric = (spot) => given.numbers.includes(spot.kind);

/** The shapes of the answers that this document has been given. */
export const touched = {};
export const ITEM = '[]';

export function rootSpot(key) {
  const shape = (touched[key] ??= given.shapes[key] ?? {});
  return { shape, kind: 'wrapper', path: [key], row: 0, isLast: false, inList: false };
}

export function fieldSpot(parent, name) {
  const shape = ((parent.shape.fields ??= {})[name] ??= {});
  const spot = { ...parent, shape, kind: kindOf(name), path: [...parent.path, name] };
  // Only an envelope's status tells how the request went.
  if (spot.kind === 'outcome' && (spot.inList || spot.path.length > 3))
    spot.kind = /code$/i.test(name) ? 'word' : 'choice';
  return spot;
}

export function itemSpot(parent, row, count) {
  const kind = kindOf(String(parent.path.at(-1)).replace(/_?[lL]ist$|s$/, ''));
  return {
    shape: (parent.shape.item ??= {}),
    kind: isScalar(kind) && !/^(yes|no|more|absent|outcome)$/.test(kind) ? kind : '',
    path: [...parent.path, ITEM],
    row,
    isLast: row === count - 1,
    inList: true,
  };
}

export function spotAt([row, key, ...steps]) {
  const next = (spot, step) => (step === ITEM ? itemSpot(spot, row) : fieldSpot(spot, step));
  return steps.reduce(next, rootSpot(key));
}

const MOST_VALUES = 400;

export function note(spot, group, value) {
  const values = (spot.shape[group] ??= []);
  if (values.length < MOST_VALUES && !values.some((each) => each === value)) values.push(value);
}
export const noteUse = (spot, how) => note(spot, 'uses', how);
export const has = (spot, ...uses) => spot.shape.uses?.some((e) => uses.some((how) => how === e));

// A probe that is made into text gives a tag, by which it is known again in a key or a URL.
const tagged = [];
export const TAG = /zq(\d+)qz/;
export const tagOf = (spot) => (spot.tag?.[0] === spot ? spot.tag : newTag(spot))[1];
const newTag = (spot) => (spot.tag = [spot, `zq${tagged.push(spot) - 1}qz`]);
export const taggedSpot = (number) => tagged[number];
