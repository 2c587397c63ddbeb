"""Writes `<script setup>` out as the options that it stands for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.faults import UntranslatableError
from v2r.migrators.compiler.names import camelize, capitalize, key, spellings
from v2r.migrators.compiler.parse.template import Child, all_elements, code_of
from v2r.migrators.js import lines, syntax
from v2r.migrators.js.imports import read_imports
from v2r.migrators.js.index import Index
from v2r.migrators.js.scopes import declared_names
from v2r.migrators.js.syntax import field, items, text

_MODULE_LEVEL = ("import_statement", "export_statement")
_TYPES = ("interface_declaration", "type_alias_declaration", "ambient_declaration")
_CONSTRUCTORS = {"string": "String", "number": "Number", "boolean": "Boolean"}


@dataclass(frozen=True)
class Shown:
    """What the template and the styles ask of the script."""

    variables: frozenset[str]
    named: set[str]
    """By a `ref` or an `is`."""
    tags: set[str]
    directives: set[str]

    @classmethod
    def by(cls, template: list[Child], in_styles: Iterable[Node]) -> "Shown":
        elements = [*all_elements(template)]
        binders = (each.parameters for e in elements for each in (e.loop, e.slot) if each)
        code = [node for each in elements for node in code_of(each)]
        code += [node for each in binders if each for node in each.nodes]
        return cls(
            Index([*code, *in_styles]).variables,
            {name for e in elements for name in (e.static("ref"), e.static("is")) if name},
            {each.tag.partition(".")[0] for each in elements},
            {directive.name for each in elements for directive in each.directives},
        )


def as_options(
    root: Node, other: Node, shown_in: Shown, line_of: Callable[[Node], int]
) -> tuple[str, set[str]]:
    """The script with marks of its lines, and the names that `setup` returns.

    `other` is the file's other script.
    """
    mentioned = shown_in.variables | shown_in.named
    tags = {name for tag in shown_in.tags for name in spellings(tag)}
    directives = {"v" + capitalize(camelize(each)) for each in shown_in.directives}
    imported = [*read_imports(root), *read_imports(other)]
    macros = _Macros(root, line_of)
    head = [_marked(each) for each in items(root) if each.type in (*_MODULE_LEVEL, *_TYPES)]
    inner = [each for each in root.named_children if each.type not in (*_MODULE_LEVEL, *_TYPES)]
    body = "".join(gap_before(each) + _marked(each, macros.rule) for each in inner)
    declared = [name for each in inner for name in declared_names(each)]
    shown = [name for name in declared if name in mentioned | tags | directives]
    # An imported value may be a ref, which only a member of the model unwraps.
    in_code = {name for name in shown_in.variables if not name[0].isupper()}
    shown += [name for name in imported if name in in_code and name not in directives]

    exported = next((e for e in items(other) if field(e, "value")), None)
    options = [_marked(each) for each in _option_entries(exported)]
    head += [_marked(each) for each in other.named_children if each != exported]
    if macros.props:
        options.append(f"props: {macros.props}")
    if components := [name for name in imported if name in tags]:
        options.append(f"components: {{ {', '.join(components)} }}")
    if used := [name for name in imported if name in directives]:
        options.append(f"directives: {{ {', '.join(f'{name[1:]}: {name}' for name in used)} }}")
    if shown or syntax.bare_text(syntax.parse(body)).strip("; \n"):
        context = f", {{ {', '.join(sorted(macros.context))} }}" if macros.context else ""
        signature = f"{macros.props_name}{context}" if macros.props or context else ""
        shown += [name for name in macros.bound if name in mentioned]
        options.append(f"setup({signature}) {{{body}\n\nreturn {{ {', '.join(shown)} }} }}")
    elif bound := [name for name in macros.bound if name in mentioned]:
        context = f", {{ {', '.join(macros.context)} }}" if macros.context else ""
        options.append(f"setup({macros.props_name}{context}) {{ return {{ {', '.join(bound)} }} }}")
    opening = f"\n{lines.mark(syntax.line(root))}export default {{"
    return "\n".join([*head, opening, ",\n".join(options), "}"]), {*shown}


def _marked(node: Node, rule: syntax.Rule = lambda _: None) -> str:
    code = syntax.rewrite(node, rule)
    return code and lines.mark(syntax.line(node)) + code


def gap_before(node: Node) -> str:
    before = node.prev_named_sibling
    distance = node.start_point[0] - before.end_point[0] if before else 1
    return " " if distance == 0 and node.type == "comment" else "\n" * max(1, min(distance, 2))


def _option_entries(exported: Node | None) -> list[Node]:
    value = field(exported, "value")
    if value and value.type == "call_expression":
        value = next(iter(syntax.arguments(value)), None)
    return items(value)


class _Macros:
    """Takes `defineProps` and its kin out of the code, and remembers what they said."""

    def __init__(self, root: Node, line_of: Callable[[Node], int]) -> None:
        self.root, self.line_of = root, line_of
        self.props = ""
        self.props_name = "props"
        self.context: set[str] = set()
        self.bound: list[str] = []

    def rule(self, node: Node) -> str | None:
        is_statement = node.type in ("expression_statement", "lexical_declaration")
        if not is_statement or len(items(node)) != 1 or node.parent != self.root:
            return None
        target = field(items(node)[0], "name") if node.type == "lexical_declaration" else None
        call = field(items(node)[0], "value") if target else items(node)[0]
        macro = text(field(call, "function"))
        if call and macro in ("defineProps", "withDefaults"):
            self.props = self._props(call)
            if target and target.type != "identifier":
                return f"const {text(target)} = props"
            self.props_name = text(target) or "props"
        elif macro == "defineEmits" and target:
            self.context.add("emit" if text(target) == "emit" else f"emit: {text(target)}")
        elif call and macro == "defineExpose":
            self.context.add("expose")
            return f"expose{text(field(call, 'arguments'))}"
        elif macro != "defineEmits":
            return None
        self.bound += [text(target)] if target else []
        return ""

    def _props(self, call: Node) -> str:
        given = syntax.arguments(call)
        defaults: dict[str, Node] = {}
        if text(field(call, "function")) == "withDefaults":
            call, defaults, given = given[0], syntax.members(given[-1]), []
        if given or not field(call, "type_arguments"):
            return text(given[0]) if given else "{}"
        entries = []
        for signature in self._signatures(items(field(call, "type_arguments"))[0]):
            name, written = str(syntax.key_name(signature)), text(field(signature, "type"))[1:]
            parts = [f"type: {_constructor(written)}"]
            if name in defaults:
                is_method = defaults[name].type == "method_definition"
                value = text(defaults[name]).removeprefix(name if is_method else "")
                parts.append(f"default{'' if is_method else ': '}{value}")
            elif not any(each.type == "?" for each in signature.children):
                parts.append("required: true")
            entries.append(f"{key(name)}: {{ {', '.join(parts)} }}")
        return "{\n" + ",\n".join(entries) + "}"

    def _signatures(self, written: Node) -> list[Node]:
        for statement in items(self.root):
            declared = field(statement, "declaration") or statement
            if declared.type in _TYPES and text(field(declared, "name")) == text(written):
                written = field(declared, "body") or field(declared, "value") or written
        if written.type not in ("object_type", "interface_body"):
            line = self.line_of(written)
            raise UntranslatableError("unsupported-syntax", line, what="This type of defineProps")
        return items(written)


def _constructor(written: str) -> str:
    def one(part: str) -> str:
        if "=>" in written:
            return "Function"
        if part.endswith("[]") or part.startswith("Array<"):
            return "Array"
        return "String" if part[:1] in "'\"" else _CONSTRUCTORS.get(part, "Object")

    parts = [part.strip() for part in written.split("|")]
    found = [*dict.fromkeys(one(part) for part in parts if part not in ("null", "undefined", ""))]
    return found[0] if len(found) == 1 else f"[{', '.join(found)}]"
