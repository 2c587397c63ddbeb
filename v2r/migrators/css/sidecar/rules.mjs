// A stylesheet's rules, without what two builds may spell differently to the same effect in Chromium.
import postcss from 'postcss';
import { plainValue, unescaped } from './values.mjs';

const SCOPE = /\[(?:data-v|_v)-\w+\]/g;
const ANIMATION_SUFFIX = /-(data-v-)?[0-9a-f]{8}\b/g;
const FOR_OTHERS = /^-(moz|ms|o|khtml)-/;
const PREFIXED = /(^|[\s,(])-(webkit|moz|ms|o)-/;
const OLD_FLEXBOX = /^-webkit-box-(orient|direction|pack|align|flex|ordinal-group|lines)$/;
const NO_RULE =
  /:(export|import)\b|:-(moz|ms|o)-|:-webkit-(input-placeholder|full-screen|any|file-upload-button|backdrop)/;

function plainSelector(selector) {
  return unescaped(selector)
    .replace(SCOPE, '[data-v]')
    .replace(/\s+/g, ' ')
    .replace(/ ?([>+~,=]) ?|["']/g, '$1')
    .replace(/\[(\w+)=\1\]/g, '[$1]')
    .replace(/::(before|after|first-l)/g, ':$1')
    .replace(/\*(?=[[.:#])/g, '')
    .replace(/^from$/, '0%')
    .replace(/^to$/, '100%')
    .replace(/^[\d.]+(?=%$)/, (number) => Number(number).toFixed(3))
    .trim();
}

/** Autoprefixer's releases add different prefixes, beside the declaration that counts. */
function counts({ prop, value }, all) {
  if (FOR_OTHERS.test(prop)) return false;
  if (OLD_FLEXBOX.test(prop)) return all.findLast((each) => each.prop === 'display')?.value.startsWith('-webkit-');
  if (prop.startsWith('-webkit-')) return !all.some((each) => each.prop === prop.slice('-webkit-'.length));
  return !PREFIXED.test(value) || !all.some((each) => each.prop === prop && !PREFIXED.test(each.value));
}

function declarationsOf(node, wantsBundled) {
  const all = node.nodes.filter((each) => each.type === 'decl');
  const texts = all
    .filter((each) => counts(each, all))
    .map(({ prop, value, important }) => {
      const given = prop.includes('animation') ? value.replace(ANIMATION_SUFFIX, '') : value;
      return `${prop}:${plainValue(given, wantsBundled)}${important ? '!' : ''}`;
    });
  return texts.filter((each, index) => each !== texts[index - 1]);
}

/** With `wantsBundled`, a relative address that is still there is one that the bundler missed. */
export function readRules(css, wantsBundled) {
  const rules = [];
  const visit = (node, around) => {
    if (!node.nodes || (node.type === 'atrule' && node.name.startsWith('-'))) return;
    if (node.type === 'rule' && NO_RULE.test(node.selector)) return;
    const name = node.type === 'rule' ? node.selector : `@${node.name} ${node.params}`;
    const head =
      node.type === 'rule'
        ? [...new Set(node.selectors.map(plainSelector))].sort().join()
        : `@${node.name} ${plainValue(node.params.replace(ANIMATION_SUFFIX, '')).replace(/\s/g, '')}`;
    const declarations = declarationsOf(node, wantsBundled);
    const shown = name.replace(SCOPE, '').replace(/\s+/g, ' ').trim().slice(0, 80);
    if (declarations.length) rules.push({ name: shown, text: `${around}${head}{${declarations.join(';')}}` });
    node.each((child) => visit(child, `${around}${head}{`));
  };
  postcss.parse(css, { map: false }).each((node) => visit(node, ''));
  return rules;
}
