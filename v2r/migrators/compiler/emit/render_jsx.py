"""Vue's JSX. Its attributes mean other things than React's, so most of it becomes calls of `h`."""

import html
import re

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template.jsx import Piece, Tag
from v2r.migrators.compiler.names import object_of, words
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.scopes import is_local, this_owner
from v2r.migrators.js.syntax import field, items, text

JSX_ELEMENTS = ("jsx_element", "jsx_self_closing_element")
_TOP_LEVEL = words("class directives key ref refInFor scopedSlots slot staticClass style model")
_GROUPS = ("props", "domProps", "on", "nativeOn", "hook", "attrs")
_DIRECTIVE = re.compile(r"v(?:-|(?=[A-Z]))([A-Za-z][A-Za-z-]*)(?::([^_]+))?((?:_\w+)*)")
_SAME_IN_REACT = {"class": "className", "id": "id", "title": "title"}


def translate_jsx(node: Node, module: Module, rule: syntax.Rule, *, for_vue: bool = False) -> str:
    """With `for_vue`, the code is for Vue's own `h`."""
    opening = field(node, "open_tag") or node
    name = text(field(opening, "name"))
    attributes = [
        each for each in items(opening) if each.type in ("jsx_attribute", "jsx_expression")
    ]
    children = _children(node, rule) if node.type == "jsx_element" else []
    plain = {text(items(e)[0]): items(e)[-1] for e in attributes if e.type == "jsx_attribute"}
    is_static = all(n in _SAME_IN_REACT and v.type == "string" for n, v in plain.items())
    is_static &= len(plain) == len(attributes) and not for_vue
    if is_native(name) and is_static and _renders_itself(node):
        props = [(_SAME_IN_REACT[each], _value(value, rule)) for each, value in plain.items()]
        return Tag(name, props, children=children).write(module).code
    is_variable = "." in name or name in module.source.module_names or is_local(name, node)
    target = module.renamed.get(name, name) if is_variable and not is_native(name) else quote(name)
    given = [target, *filter(None, [_data(attributes, name, module, rule, for_vue)])]
    given += [f"[{', '.join(each.as_value for each in children)}]"] if children else []
    return f"{_factory(node, module, for_vue)}({', '.join(given)})"


def _renders_itself(node: Node) -> bool:
    """Otherwise a library may have called it, with an `h` of its own."""
    owner = this_owner(node)
    name = owner and syntax.key_name(
        owner.parent if owner.type == "function_expression" and owner.parent else owner
    )
    return name == "render" or not is_local("h", node)


def _factory(node: Node, module: Module, for_vue: bool) -> str:
    if is_local("h", node):
        return "h"
    owner = this_owner(node)
    is_member = owner and owner.type == "method_definition" and syntax.key_name(owner) != "setup"
    is_functional = "true" in map(text, module.source.script.values("functional"))
    if is_member and not is_functional:
        return "this.$createElement"
    return module.helper("h", "vue" if for_vue else "@v2r")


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


def _data(
    attributes: list[Node], tag: str, module: Module, rule: syntax.Rule, for_vue: bool
) -> str:
    groups: dict[str, list[tuple[str, str]]] = {"": []}
    directives, spreads = [], []
    for attribute in attributes:
        if attribute.type == "jsx_expression":
            spreads.append(_value(attribute, rule).removeprefix("..."))
            continue
        name, *given = items(attribute)
        value = _value(given[0], rule) if given else "true"
        directive = _DIRECTIVE.fullmatch(text(name))
        if directive is None:
            group, key = _place(text(name), tag)
            groups.setdefault(group, []).append((key, value))
        elif directive[1].lower() == "on":
            spreads.append(_listener(directive, value, module))
        elif directive[1].lower() == "model" and for_vue and is_native(tag):
            spreads.append(_control(_model(directive, value), tag, attributes, module))
        elif directive[1].lower() == "model":
            groups[""].append(("model", _model(directive, value)))
        else:
            directives.append(_directive(directive, value))
    top = groups.pop("") + [(name, object_of(entries)) for name, entries in groups.items()]
    top += [("directives", f"[{', '.join(directives)}]")] if directives else []
    parts = [object_of(top), *spreads] if top else spreads
    return f"{module.helper('mergeData')}({', '.join(parts)})" if parts[1:] else "".join(parts)


def _place(name: str, tag: str) -> tuple[str, str]:
    """The group of `h`'s data that an attribute goes in, and its key there."""
    if name in _TOP_LEVEL:
        return "", name
    if name in _GROUPS:
        return name, "..."
    if grouped := re.fullmatch(rf"({'|'.join(_GROUPS)})(?:-|(?=[A-Z]))(.+)", name):
        return grouped[1], _in_camel_case(grouped[2])
    is_live = name in ("value", "checked") and tag in ("input", "textarea", "select", "option")
    return "domProps" if is_live else "attrs", name


def _in_camel_case(name: str) -> str:
    return name[0].lower() + name[1:]


def _modifiers(directive: re.Match[str]) -> list[tuple[str, str]]:
    return [(each, "true") for each in directive[3].split("_")[1:]]


def _model(directive: re.Match[str], target: str) -> str:
    callback = f"(newValue) => {{ {target} = newValue }}"
    return object_of([("value", target), ("callback", callback), *_modifiers(directive)])


def _listener(directive: re.Match[str], handler: str, module: Module) -> str:
    given = [quote(directive[2] or ""), handler, object_of(_modifiers(directive))]
    return f"{module.helper('onWith')}({', '.join(given)})"


def _control(model: str, tag: str, attributes: list[Node], module: Module) -> str:
    """Vue's `h` takes `model` only for a component."""
    types = [text(items(each)[-1]) for each in attributes if text(items(each)[0]) == "type"]
    given = [model, quote(tag), *(each.strip("{}") for each in types)]
    return f"{module.helper('controlData', '@v2r/bridge')}({', '.join(given)})"


def _directive(directive: re.Match[str], value: str) -> str:
    entries = [("name", quote(_in_camel_case(directive[1]))), ("value", value)]
    entries += [("arg", quote(directive[2]))] if directive[2] else []
    entries += [("modifiers", object_of(_modifiers(directive)))] if directive[3] else []
    return object_of(entries)
