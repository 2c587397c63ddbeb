// A stylesheet as it was written, before any preprocessor: its rules, and what each one says.
import less from 'postcss-less';
import scss from 'postcss-scss';

function said(node) {
  if (node.type === 'decl') return `${node.prop}: ${node.value}`;
  return node.mixin ? `@include ${node.name}` : `@${node.name} ${node.params}`;
}

function outlineOf(container) {
  const nodes = container.nodes.filter(({ type }) => type !== 'comment');
  return {
    selectors: container.type === 'rule' ? container.selectors : [],
    statements: nodes.filter(({ type }) => type !== 'rule').map(said),
    rules: nodes.filter((node) => node.nodes).map(outlineOf),
  };
}

/** Null for a syntax that PostCSS does not read, such as an indented one. */
export function readOutline({ css, lang }) {
  if (/^(sass|styl)/.test(lang)) return null;
  try {
    return outlineOf((lang === 'less' ? less : scss).parse(css, { map: false }));
  } catch {
    return null;
  }
}
