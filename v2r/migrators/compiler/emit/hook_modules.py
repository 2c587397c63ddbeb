"""Moves a custom hook, with its constants and imports, from a component's module to its own."""

from collections import defaultdict
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.emit.module import CustomHook, Module
from v2r.migrators.compiler.emit.opt_out import opt_out
from v2r.migrators.compiler.emit.services.edits import specifier_of
from v2r.migrators.compiler.faults import NoHookError
from v2r.migrators.js import lines, syntax
from v2r.migrators.js.imports import import_statement, names_of, narrowed
from v2r.migrators.js.scopes import declared_names, outer_names
from v2r.migrators.js.syntax import items, text
from v2r.migrators.project.resolver import rebased


@dataclass
class HookModule:
    """Components can share one if they agree on its `statements`."""

    path: str
    hook_name: str
    head: str
    statements: dict[str, str]
    """By the first name that each declares."""
    exported: set[str]
    """What its users import."""
    results: set[str]

    @property
    def key(self) -> tuple[str, ...]:
        codes = (syntax.bare_text(syntax.parse(each, "tsx")) for each in self.statements.values())
        return (*(" ".join(each.split()) for each in codes),)

    @property
    def code(self) -> str:
        written = [self.head]
        for name, code in self.statements.items():
            if name == self.hook_name and self.results:
                code = f"{code[:-1]}\n\nreturn {{ {', '.join(sorted(self.results))} }};\n}}"
            declaration = items(syntax.parse(code, "tsx"))[0]
            is_exported = not {self.hook_name, *self.exported}.isdisjoint(
                declared_names(declaration)
            )
            above, _, _ = code.rpartition(text(declaration))
            written.append(above + "export " * is_exported + code.removeprefix(above))
        return "\n\n".join(written)


def move_hook(code: str, hook: CustomHook, module: Module, path: str) -> tuple[str, HookModule]:
    """`path` is that of the hook's module, without its extension."""
    root = syntax.parse(lines.apart_from_tags(code), "tsx" if module.is_typed else "js")
    if root.has_error:
        raise NoHookError("Its translation has syntax that v2r cannot take apart.")
    imports = [each for each in items(root) if each.type == "import_statement"]
    others = [each for each in items(root) if each.type != "import_statement"]
    moved = [each for each in others if hook.names.intersection(declared_names(each))]
    there = {name for each in moved for name in outer_names(each)}
    staying = [each for each in others if each not in moved]
    here = {name for each in staying for name in outer_names(each)}
    if held := there.intersection(name for each in staying for name in declared_names(each)):
        raise NoHookError(f"`{hook.mixin.hook_name}` would need `{min(held)}` of this module.")
    comments = _comments_of(root)
    edits = {node: "" for each in moved for node in (each, *comments[each])}
    head = []
    for each in (e for e in imports if there.intersection(names_of(e))):
        specifier = syntax.string_value(syntax.field(each, "source")) or ""
        head.append(narrowed(each, there, rebased(specifier, module.path, path)))
        edits[each] = narrowed(each, here | (names_of(each).keys() - there))
    statements = {
        next(declared_names(each)): lines.unmarked("\n".join(map(text, (*comments[each], each))))
        for each in moved
    }
    taken = sorted(here & hook.names)
    if taken:
        own = import_statement(specifier_of(path, module), {name: name for name in taken})
        if last := next((each for each in reversed(imports) if names_of(each)), None):
            edits[last] = f"{edits.get(last, text(last))}\n{own}".strip()
        else:
            first = next(each for each in items(root) if each.type != "expression_statement")
            edits[first] = f"{own}\n\n{edits.get(first, text(first))}"
    written = HookModule(
        path + (".ts" if module.is_typed else ".js"),
        hook.mixin.hook_name,
        opt_out(module) * (hook.mixin.hook_name in hook.names) + "\n".join(head),
        {name: each.strip() for name, each in statements.items()},
        {*taken},
        {*hook.results},
    )
    return _edited(root, edits), written


def _edited(root: Node, edits: dict[Node, str]) -> str:
    """What is left out takes its line with it."""
    done: list[str] = []
    for each in syntax.parts(root):
        code = each if isinstance(each, str) else edits.get(each, text(each))
        if isinstance(each, Node) and not code:
            done[-1] = done[-1].rstrip(" ").removesuffix("\n")
        done.append(code)
    return "".join(done)


def _comments_of(root: Node) -> defaultdict[Node, list[Node]]:
    """By statement, those on the lines above it."""
    found: defaultdict[Node, list[Node]] = defaultdict(list)
    waiting, row = list[Node](), -1
    for each in root.named_children:
        if each.type != "comment":
            found[each], waiting, row = waiting, [], each.end_point[0]
        elif each.start_point[0] > row:
            waiting.append(each)
    return found
