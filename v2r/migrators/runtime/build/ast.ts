import { parseSync } from 'vite';

export interface Node {
  type: string;
  start: number;
  end: number;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any
  [field: string]: any;
}

export function parse(file: string, code: string): Node {
  return parseSync(file, code, { preserveParens: false }).program as unknown as Node;
}

/** Calls `visit` for each node, with the nodes around it from the outermost in. */
export function walk(node: Node, visit: (node: Node, around: Node[]) => void, around: Node[] = []) {
  visit(node, around);
  around.push(node);
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === 'string') walk(child, visit, around);
  }
  around.pop();
}

export function withoutQuery(id: string): string {
  return id.split('?')[0];
}
