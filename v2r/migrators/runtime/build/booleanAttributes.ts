import postcss from 'postcss';
import parser from 'postcss-selector-parser';
import type { Plugin } from 'vite';

// Not `checked` and `selected`, which Vue sets as properties.
const NAMES = /^(disabled|readonly|required|multiple|hidden|open)$/;

/** Vue writes `disabled="disabled"` and React `disabled=""`, so selectors must not ask for the value. */
export function booleanAttributes(): Plugin {
  const selectors = parser((list) =>
    list.walkAttributes((node) => {
      const { attribute, operator, value } = node;
      if (operator === '=' && value === attribute && NAMES.test(attribute))
        node.replaceWith(parser.attribute({ attribute, spaces: { before: node.spaces.before, after: node.spaces.after } } as never));
    }),
  );
  return {
    // Without `enforce`, this sees plain CSS.
    name: 'v2r:boolean-attributes',
    transform: {
      filter: { id: /\.(css|scss|sass|less|styl|stylus)(\?(?!raw|url)|$)/, code: '=' },
      handler(css) {
        const root = postcss.parse(css);
        root.walkRules(/=/, (rule) => void (rule.selector = selectors.processSync(rule.selector)));
        return { code: root.toString(), map: null };
      },
    },
  };
}
