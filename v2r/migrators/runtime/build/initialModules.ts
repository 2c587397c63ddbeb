import { readFileSync } from 'node:fs';
import type { Rolldown } from 'vite';
import { type Node, parse, withoutQuery } from './ast.ts';

const PACKAGE_ROOT = /^.*(node_modules|v2r[\\/]libraries)[\\/](@[^\\/]+[\\/])?[^\\/.][^\\/]*/;

const nameOf = (node: Node): string => node.name ?? node.value;
const importedBy = (specifier: Node): string =>
  specifier.imported ? nameOf(specifier.imported) : specifier.type === 'ImportDefaultSpecifier' ? 'default' : '*';

/**
 * What webpack loads with the first page. It leaves out only the re-exports that nobody asks for, where
 * Vite also leaves out the imports of unused statements, whose styles would then come after the app's.
 */
export class InitialModules {
  private readonly bundler: Rolldown.PluginContext;
  private readonly included = new Set<string>();
  private readonly parsed = new Map<string, Node[]>();

  constructor(bundler: Rolldown.PluginContext) {
    this.bundler = bundler;
  }

  async find(): Promise<Set<string>> {
    for (const id of this.bundler.getModuleIds()) if (this.bundler.getModuleInfo(id)?.isEntry) await this.include(id);
    return this.included;
  }

  private async include(id: string): Promise<void> {
    if (this.included.has(id)) return;
    this.included.add(id);
    const imported = this.bundler.getModuleInfo(id)?.importedIds ?? [];
    if (!imported.some(maySkipModules)) {
      for (const each of imported) await this.include(each);
      return;
    }
    const narrowed = new Set<string>();
    for (const statement of this.statements(id).filter((each) => each.source)) {
      const target = await this.target(statement, id);
      if (!maySkipModules(target) || (statement.type === 'ImportDeclaration' && !statement.specifiers.length)) continue;
      narrowed.add(target);
      for (const name of this.namesUsed(statement, id)) await this.ask(target, name);
    }
    for (const each of imported) if (!narrowed.has(each)) await this.include(each);
  }

  private namesUsed(statement: Node, id: string): string[] {
    if (statement.type === 'ImportDeclaration') return statement.specifiers.map(importedBy);
    if (maySkipModules(id)) return [];
    return statement.specifiers?.map((each: Node) => nameOf(each.local)) ?? ['*'];
  }

  /** Includes the module that defines an export, and tells whether there is one. `*` asks for all. */
  private async ask(id: string, name: string, asked = new Set<string>()): Promise<boolean> {
    if (asked.has(`${name} ${id}`)) return false;
    asked.add(`${name} ${id}`);
    const statements = maySkipModules(id) ? this.statements(id) : [];
    if (name === '*' || !statements.some((each) => each.type.startsWith('Export'))) {
      await this.include(id);
      for (const each of statements) if (each.source) await this.ask(await this.target(each, id), '*', asked);
      return name === '*';
    }
    const origin = originOf(name, statements);
    if (origin === 'here') await this.include(id);
    else if (origin) await this.ask(await this.target(origin.statement, id), origin.name, asked);
    if (origin) return true;
    for (const each of statements.filter(({ type, exported }) => type === 'ExportAllDeclaration' && !exported))
      if (await this.ask(await this.target(each, id), name, asked)) return true;
    return false;
  }

  private statements(id: string): Node[] {
    if (!this.parsed.has(id)) this.parsed.set(id, parse('module.js', this.bundler.getModuleInfo(id)?.code ?? '').body);
    return this.parsed.get(id)!;
  }

  private async target(statement: Node, importer: string): Promise<string> {
    return (await this.bundler.resolve(statement.source.value, importer))?.id ?? '';
  }
}

/** Where a module gets an export from, leaving `export *` aside. */
function originOf(name: string, statements: Node[]): 'here' | { statement: Node; name: string } | undefined {
  for (const statement of statements.filter((each) => each.type.startsWith('Export'))) {
    if (statement.type === 'ExportDefaultDeclaration') {
      if (name === 'default') return 'here';
      continue;
    }
    if (statement.exported && nameOf(statement.exported) === name) return { statement, name: '*' };
    const declared: Node[] = statement.declaration?.declarations ?? [statement.declaration ?? []].flat();
    if (declared.some(({ id }) => id.name === name)) return 'here';
    const local = statement.specifiers?.find((each: Node) => nameOf(each.exported) === name)?.local;
    if (local) return statement.source ? { statement, name: nameOf(local) } : importOf(local.name, statements);
  }
}

function importOf(local: string, statements: Node[]): 'here' | { statement: Node; name: string } {
  for (const statement of statements.filter((each) => each.type === 'ImportDeclaration')) {
    const specifier = statement.specifiers.find((each: Node) => each.local.name === local);
    if (specifier) return { statement, name: importedBy(specifier) };
  }
  return 'here';
}

const skipping = new Map<string, boolean>();

/** Whether the script's package says, by `sideEffects`, that unused ones can be left out. */
function maySkipModules(id: string): boolean {
  const root = /\.m?js$/.test(withoutQuery(id)) && !id.startsWith('\0') && PACKAGE_ROOT.exec(id)?.[0];
  if (!root) return false;
  if (!skipping.has(root)) {
    const { sideEffects = true } = JSON.parse(readFileSync(`${root}/package.json`, 'utf8'));
    skipping.set(root, sideEffects !== true);
  }
  return skipping.get(root)!;
}
