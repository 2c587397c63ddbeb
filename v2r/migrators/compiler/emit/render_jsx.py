"""Vue's JSX. Its attributes mean other things than React's, so most of it becomes calls of `h`."""

import html
import re

from tree_sitter import Node

from v2r.migrators import syntax
from v2r.migrators.compiler.analyse.app import is_native
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template.jsx import Piece, Tag, object_of
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.scopes import is_local, this_owner
from v2r.migrators.scaffold.names import quote
from v2r.migrators.syntax import field, items, text

JSX_ELEMENTS = ("jsx_element", "jsx_self_closing_element")
_TOP_LEVEL = words("class directives key ref refInFor scopedSlots slot staticClass style model")
_GROUPS = ("props", "domProps", "on", "nativeOn", "hook", "attrs")
_SAME_IN_REACT = {"class": "className", "id": "id", "title": "title"}


def translate_jsx(node: Node, module: Module, rule: syntax.Rule) -> str:
    opening = field(node, "open_tag") or node
    name = text(field(opening, "name"))
    attributes = [
        each for each in items(opening) if each.type in ("jsx_attribute", "jsx_expression")
    ]
    children = _children(node, rule) if node.type == "jsx_element" else []
    plain = {text(items(e)[0]): items(e)[-1] for e in attributes if e.type == "jsx_attribute"}
    is_static = all(n in _SAME_IN_REACT and v.type == "string" for n, v in plain.items())
    if is_native(name) and is_static and len(plain) == len(attributes) and _renders_itself(node):
        props = [(_SAME_IN_REACT[each], _value(value, rule)) for each, value in plain.items()]
        return Tag(name, props, children=children).write(module).code
    is_variable = "." in name or name in module.source.module_names or is_local(name, node)
    target = module.renamed.get(name, name) if is_variable and not is_native(name) else quote(name)
    given = [target, *filter(None, [_data(attributes, name, module, rule)])]
    given += [f"[{', '.join(each.as_value for each in children)}]"] if children else []
    return f"{_factory(node, module)}({', '.join(given)})"


def _renders_itself(node: Node) -> bool:
    """Otherwise a library may have called it, with an `h` of its own."""
    owner = this_owner(node)
    name = owner and syntax.key_name(
        owner.parent if owner.type == "function_expression" and owner.parent else owner
    )
    return name == "render" or not is_local("h", node)


def _factory(node: Node, module: Module) -> str:
    if is_local("h", node):
        return "h"
    owner = this_owner(node)
    is_member = owner and owner.type == "method_definition" and syntax.key_name(owner) != "setup"
    is_functional = re.search(r"\bfunctional\s*:\s*true", module.source.text)
    return "this.$createElement" if is_member and not is_functional else module.helper("h")


def _children(node: Node, rule: syntax.Rule) -> list[Piece]:
    pieces: list[Piece] = []
    source, start = node.text or b"", (field(node, "open_tag") or node).end_byte
    solid = [e for e in items(node)[1:] if e.type not in ("jsx_text", "html_character_reference")]
    for child in solid:
        between = source[start - node.start_byte : child.start_byte - node.start_byte].decode()
        content = re.sub(r"[ \t]*\n\s*", " ", re.sub(r"^[ \t]*\n\s*|\s*\n[ \t]*$", "", between))
        pieces += [Piece(html.unescape(content), "text")] if content else []
        if child.type in JSX_ELEMENTS:
            code = syntax.rewrite(child, rule)
            pieces.append(Piece(code, "element" if code.startswith("<") else "expression"))
        elif child.type == "jsx_expression" and items(child):
            pieces.append(Piece(_value(child, rule).removeprefix("...")))
        start = child.end_byte
    return pieces


def _value(node: Node, rule: syntax.Rule) -> str:
    if node.type == "string":
        return quote(html.unescape(text(node)[1:-1]))
    return syntax.rewrite(items(node)[0] if node.type == "jsx_expression" else node, rule)


def _data(attributes: list[Node], tag: str, module: Module, rule: syntax.Rule) -> str:
    top: list[tuple[str, str]] = []
    groups: dict[str, list[tuple[str, str]]] = {}
    directives, spreads = [], []
    for attribute in attributes:
        if attribute.type == "jsx_expression":
            spreads.append(_value(attribute, rule).removeprefix("..."))
            continue
        name = text(items(attribute)[0])
        value = _value(items(attribute)[1], rule) if items(attribute)[1:] else "true"
        grouped = re.fullmatch(rf"({'|'.join(_GROUPS)})(?:-|(?=[A-Z]))(.+)", name)
        if (
            directive := re.fullmatch(r"v-?([A-Za-z][A-Za-z-]*)(?::([^_]+))?((?:_\w+)*)", name)
            if re.match("v(-|[A-Z])", name)
            else None
        ):
            kind = directive[1][0].lower() + directive[1][1:]
            modifiers = [(each, "true") for each in directive[3].split("_")[1:]]
            if kind == "on":
                module.report(
                    "unsupported-syntax", module.source.line(attribute), what="vOn in JSX"
                )
            elif kind == "model":
                callback = f"(newValue) => {{ {value} = newValue }}"
                top.append(
                    ("model", object_of([("value", value), ("callback", callback), *modifiers]))
                )
            else:
                entries = [
                    ("name", quote(kind)),
                    ("value", value),
                    ("modifiers", object_of(modifiers)),
                ]
                directives.append(
                    object_of([*entries, *([("arg", quote(directive[2]))] if directive[2] else [])])
                )
        elif name in _TOP_LEVEL:
            top.append((name, value))
        elif name in _GROUPS:
            groups.setdefault(name, []).append(("...", value))
        elif grouped:
            groups.setdefault(grouped[1], []).append(
                (grouped[2][0].lower() + grouped[2][1:], value)
            )
        else:
            is_live = name in ("value", "checked") and tag in (
                "input",
                "textarea",
                "select",
                "option",
            )
            groups.setdefault("domProps" if is_live else "attrs", []).append((name, value))
    top += [(name, object_of(entries)) for name, entries in groups.items()]
    top += [("directives", f"[{', '.join(directives)}]")] if directives else []
    parts = [*([object_of(top)] if top else []), *spreads]
    return f"{module.helper('mergeData')}({', '.join(parts)})" if parts[1:] else "".join(parts)
