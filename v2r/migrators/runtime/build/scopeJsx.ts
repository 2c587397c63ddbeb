import MagicString from 'magic-string';
import { walk, type Node } from './ast.ts';

const WRAPPER = '__withScope';

/** Puts the attribute `scope` on each element that a module renders. */
export function scopeJsx(code: string, program: Node, scope: string): MagicString {
  const edits = new MagicString(code);
  const id = JSON.stringify(scope);
  let wraps = false;
  walk(program, (node, around) => {
    if (node.type === 'Identifier' && node.name === '__SCOPE_ID__') {
      edits.update(node.start, node.end, id);
    } else if (node.type === 'JSXOpeningElement' && !isFragment(node)) {
      edits.appendLeft((node.typeArguments ?? node.name).end, ` ${scope}=""`);
    } else if (node.type === 'JSXExpressionContainer' && isChildOfOwnElements(around)) {
      for (const content of contentFromOutside(node.expression)) {
        edits.appendRight(content.start, `${WRAPPER}(`).prependLeft(content.end, `, ${id})`);
        wraps = true;
      }
    }
  });
  return wraps ? edits.append(`\nimport { withScope as ${WRAPPER} } from '@v2r/jsx/scope';\n`) : edits;
}

function isFragment({ name }: Node): boolean {
  return (name.property ?? name).name === 'Fragment';
}

/** Content that is handed on to another component takes that component's scope instead. */
function isChildOfOwnElements(around: Node[]): boolean {
  const isOwn = ({ openingElement }: Node) =>
    isFragment(openingElement) || /^[a-z]/.test(openingElement.name.name ?? '');
  return (
    around.at(-1)?.type !== 'JSXAttribute' &&
    around.filter((node) => node.type === 'JSXElement').every(isOwn)
  );
}

/** The parts of an expression that may hold elements made by another module. */
function contentFromOutside(node: Node): Node[] {
  switch (node.type) {
    case 'ConditionalExpression':
      return [node.consequent, node.alternate].flatMap(contentFromOutside);
    case 'LogicalExpression':
      return [...(node.operator === '&&' ? [] : [node.left]), node.right].flatMap(
        contentFromOutside,
      );
    case 'CallExpression': {
      const body = node.callee.property?.name === 'map' ? node.arguments[0]?.body : undefined;
      return body?.type.startsWith('JSX') ? [] : [node];
    }
    case 'Identifier':
    case 'MemberExpression':
    case 'ChainExpression':
    case 'ArrayExpression':
    case 'TSAsExpression':
    case 'TSNonNullExpression':
      return [node];
    default:
      return [];
  }
}
