import postcss, { type AtRule, type Root } from 'postcss';
import parser, { type Node, type Pseudo, type Selector } from 'postcss-selector-parser';

const DEEP = new Set(['>>>', '/deep/', '::v-deep', ':deep']);
const GLOBAL = new Set([':global', '::v-global']);

/** Limits every rule to the elements that carry the attribute `scope`. */
export function scopeCss(css: string, scope: string): string {
  const root = postcss.parse(css);
  const selectors = parser((list) => list.each((selector) => scopeSelector(selector, scope)));
  root.walkRules((rule) => {
    const { parent } = rule;
    const isStep = parent?.type === 'atrule' && /keyframes$/.test((parent as AtRule).name);
    if (!isStep && parent?.type !== 'rule' && !/^:(export|import)\b/.test(rule.selector)) {
      rule.selector = selectors.processSync(rule.selector);
    }
  });
  renameAnimations(root, scope.replace('data-v', ''));
  return root.toString();
}

function scopeSelector(selector: Selector, scope: string): void {
  const global = selector.nodes.find((node) => GLOBAL.has(node.value ?? '')) as Pseudo | undefined;
  if (global?.length) {
    selector.nodes = global.first.nodes;
    return;
  }
  const border = selector.nodes.findIndex((node) => DEEP.has(node.value ?? ''));
  const own = selector.nodes.slice(0, border < 0 ? undefined : border);
  const anchor = own.findLast((node) => node.type !== 'pseudo' && node.type !== 'combinator');
  if (border >= 0) removeBorder(selector.nodes[border]);
  const attribute = parser.attribute({ attribute: scope, value: undefined, raws: {} });
  if (anchor) {
    anchor.spaces.after = '';
    selector.insertAfter(anchor, attribute);
  } else {
    if (selector.first && selector.first.type !== 'combinator') selector.first.spaces.before = '';
    selector.prepend(attribute);
  }
}

/** What follows a deep combinator matches any descendant. */
function removeBorder(border: Node): void {
  const space = parser.combinator({ value: ' ' });
  const isSpace = (node?: Node) => node?.type === 'combinator' && node.value === ' ';
  const before = border.prev();
  if (border.type === 'combinator') {
    border.replaceWith(space);
  } else if (border.type === 'pseudo' && border.length) {
    border.replaceWith(...(isSpace(before) ? [] : [space]), ...border.first.nodes);
  } else {
    if (isSpace(before)) before?.remove();
    border.remove();
  }
}

/** Two components may each define an animation of the same name. */
function renameAnimations(root: Root, suffix: string): void {
  const names = new Set<string>();
  root.walkAtRules(/keyframes$/, (rule) => {
    names.add(rule.params);
    rule.params += suffix;
  });
  root.walkDecls(/^(-\w+-)?animation(-name)?$/, (declaration) => {
    declaration.value = declaration.value.replace(/[^\s,]+/g, (word) =>
      names.has(word) ? word + suffix : word,
    );
  });
}
