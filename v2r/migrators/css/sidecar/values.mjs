// One spelling for each value. Releases of Sass and Less write colours, numbers and sums differently.
import { colord, extend } from 'colord';
import names from 'colord/plugins/names';
import parse from 'postcss-value-parser';

extend([names]);

const BUNDLED = /^(__VITE_|data:|built:|[a-z]+:|[/#]|$)/;

export const unescaped = (text) =>
  text.replace(/\\([0-9a-f]{1,5}|10[0-9a-f]{4}|0[0-9a-f]{5})\s?/gi, (_, code) =>
    String.fromCodePoint(parseInt(code, 16)),
  );

const rounded = (number) => String(Number(Number(number).toFixed(3)));

function colourOf(text) {
  const colour = colord(text);
  return colour.isValid() ? colour.alpha(Number(colour.alpha().toFixed(2))).toRgbString() : null;
}

/** A made-up size for a unit or a variable. Sums that are equal in all sizes are equal in these. */
function sizeOf(name) {
  return name ? [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 7) + 2 : 1;
}

function sumOf(nodes) {
  const terms = [1];
  let operator = '*';
  for (const node of nodes.filter((each) => each.type !== 'space')) {
    if (/^[-+*/]$/.test(node.value)) {
      operator = node.value;
      continue;
    }
    const { number, unit } = (node.type === 'word' && parse.unit(node.value)) || {};
    const isSum = node.type === 'function' && /^(calc)?$/.test(node.value);
    const value = isSum ? sumOf(node.nodes) : number ? number * sizeOf(unit) : sizeOf(plain([node]));
    if (operator === '+' || operator === '-') terms.push(operator === '-' ? -value : value);
    else terms.push(operator === '*' ? terms.pop() * value : terms.pop() / value);
  }
  return terms.reduce((sum, term) => sum + term);
}

const amount = (number, unit) => `=${(Number(rounded(number)) * sizeOf(unit)).toPrecision(5)}`;

/** A sum in one unit is rounded like the number that a newer Sass writes in its place. */
function plainSum(nodes) {
  const units = new Set();
  parse.walk(nodes, ({ type, value }) => void (type === 'word' && units.add(parse.unit(value).unit)));
  const [unit = '', ...others] = [...units].filter(Boolean);
  return others.length ? `=${sumOf(nodes).toPrecision(5)}` : amount(sumOf(nodes) / sizeOf(unit), unit);
}

function plainNode(node, wantsBundled) {
  if (node.type === 'string') return unescaped(node.value);
  if (node.type === 'word') {
    const { number, unit } = parse.unit(node.value) || {};
    if (number) return amount(number, unit.toLowerCase());
    return colourOf(node.value) ?? unescaped(node.value).toLowerCase();
  }
  if (node.type !== 'function') return node.value;
  if (node.value === 'url') return wantsBundled && !BUNDLED.test(node.nodes[0]?.value ?? '') ? 'url(missing)' : 'url()';
  if (node.value === 'calc') return plainSum(node.nodes);
  return colourOf(parse.stringify(node)) ?? `${node.value.toLowerCase()}(${plain(node.nodes, wantsBundled)})`;
}

function plain(nodes, wantsBundled) {
  const parts = nodes.filter(({ type }) => type !== 'space' && type !== 'comment');
  return parts.map((node) => plainNode(node, wantsBundled)).join(' ');
}

export const plainValue = (value, wantsBundled = false) => plain(parse(value).nodes, wantsBundled);
