"""Puts a module together: the author's statements in their order, and what was added to them."""

from collections.abc import Sequence
from itertools import takewhile

from tree_sitter import Node

from v2r.migrators.compiler.emit.bundler import commonjs
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js import lines, syntax


def assemble(
    module: Module,
    codes: dict[Node, str],
    *,
    imports: Sequence[str] = (),
    styles: Sequence[str] = (),
    declarations: str = "",
    component: str = "",
) -> str:
    """With marks of its lines. `codes` holds what becomes of each node at the top level.

    After the author's last import come `imports`, what was required, `styles` and `declarations`.
    """
    required = [e for each in module.required.specifiers for e in module.required.statements(each)]
    preamble = [f"const {name} = {value};" for value, name in module.preamble.items()]
    opening, last = _last_imports(codes)
    is_apart = bool(imports or styles or declarations)
    added: dict[Node | None, str] = {None: "", opening: "", last: ""}
    added[last] += "".join(f"\n{each}" for each in (*imports, *required, *styles))
    added[opening] += "\n" * bool(preamble) + "".join(f"\n{each}" for each in preamble)
    added[last] += f"\n\n{declarations}" * bool(declarations) + "\n\n" * is_apart
    spaced = _spaced(module, codes)
    before, after = commonjs.around(module)
    head = added[None].strip()
    for node in filter(None, added):
        spaced[node] += added[node]
    after += _place_component(module, spaced, component)
    body = before + "".join(spaced.values()).lstrip() + after
    code = "\n\n".join(filter(None, (head, body.strip())))
    helpers = "\n".join(module.helper_imports())
    gap = "\n" if lines.unmarked(code[:40]).startswith("import") else "\n\n"
    return f"{helpers}{gap}{code}".strip() + "\n"


def _last_imports(codes: dict[Node, str]) -> tuple[Node | None, Node | None]:
    """The last of those that open the module, and the last of all. A `require` may become one."""

    def is_import(node: Node) -> bool:
        return node.type == "import_statement" or codes[node].startswith("import ")

    leading = takewhile(lambda e: is_import(e) or e.type == "comment" or not codes[e], codes)
    opening = [each for each in leading if is_import(each)][-1:]
    written = [each for each in codes if each.type == "import_statement"][-1:]
    last = sorted([*opening, *written], key=lambda each: each.start_byte)[-1:]
    return next(map(_with_its_comment, opening), None), next(map(_with_its_comment, last), None)


def _with_its_comment(statement: Node) -> Node:
    """The comment at the end of its line, or else the statement."""
    after = statement.next_named_sibling
    return after if after and after.type == "comment" and _ends_a_line(after) else statement


def _spaced(module: Module, codes: dict[Node, str]) -> dict[Node, str]:
    """Each after the author's gap. An empty line above a statement that is left out stays."""
    spaced, owed = {}, ""
    gaps = [each for each in syntax.parts(module.source.root) if isinstance(each, str)]
    for node, gap in zip(codes, gaps, strict=False):
        code = codes[node] or ("" if node.type == "comment" else syntax.in_place_of(node))
        owed = max(gap, owed, key=lambda each: each.count("\n"))
        mark = "" if node.type == "hash_bang_line" else lines.mark(syntax.line(node))
        spaced[node] = owed + mark + code if code else ""
        owed = "" if code else owed
    return spaced


def _place_component(module: Module, spaced: dict[Node, str], component: str) -> str:
    """Where the author exported it. Returns what goes at the end of the module instead."""
    if not component:
        return ""
    constants = constants_of(module)
    if not module.source.replaced:
        return f"\n\n{constants}\n\n{component}"
    export = module.source.replaced[0]
    above = export.prev_named_sibling
    is_described = above and above.type == "comment" and not _ends_a_line(above)
    first = above if above and is_described else export
    spaced[first] = f"\n\n{constants}\n\n{spaced[first]}"
    spaced[export] += f"\n{lines.mark(syntax.line(export))}{component}\n"
    return ""


def _ends_a_line(comment: Node) -> bool:
    before = comment.prev_named_sibling
    return before is not None and before.end_point[0] == comment.start_point[0]


def constants_of(module: Module) -> str:
    return "\n".join(f"\n{each}\n" if "\n" in each else each for each in module.constants.values())
