"""The attributes of an element, as React spells them."""

import re
from functools import cache

from tree_sitter import Node

from v2r.migrators.compiler.analyse.kinds import TEXTS
from v2r.migrators.compiler.emit.bundler.requires import required
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import camelize, hyphenate, object_of, vocabulary, words
from v2r.migrators.compiler.parse.expressions import Expression
from v2r.migrators.compiler.parse.template import Attribute, Element
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import field, items, text, unwrap

# React differs from Vue only for `true`, which none of these is given.
_TAKE_TEXT = words("""action alt colSpan d fill height href htmlFor id max maxLength min name
    poster rel rowSpan rows src step stroke target type width xlinkHref""")
# React leaves these out unless they are numbers.
_ONLY_NUMBERS = words("cols rows rowspan size span start")
_TAKE_NUMBERS = words("col colgroup input ol select td textarea th")
_ASSETS = {"img": "src srcset", "source": "src srcset", "video": "src poster", "audio": "src"}
_ASSETS |= dict.fromkeys(("image", "use"), "href xlink:href")
_RELATIVE = (".", "~", "@")
_FIXED_VALUE_TYPES = words("button checkbox hidden image radio reset submit")


@cache
def _react_names() -> dict[str, str]:
    names = {name.lower(): name for name in vocabulary("HTML_ATTRIBUTES")}
    names |= {hyphenate(name): name for name in vocabulary("HYPHENATED_ATTRIBUTES")}
    return names | {"for": "htmlFor"}


def react_name(name: str) -> str:
    if re.match(r"(xlink|xml|xmlns):", name):
        return camelize(name.replace(":", "-"))
    return _react_names().get(name.lower(), name)


def computed_name(view: View, attribute: Attribute, element: Element) -> str:
    """An object with the attribute, or with nothing if its name is null."""
    assert attribute.dynamic_name and attribute.bound
    name = view.operand(attribute.dynamic_name, element)
    return f"{name} && {{ [{name}]: {view.value(attribute.bound, element)} }}"


def add_attributes(visit: Visit) -> None:
    view, element, tag = visit.view, visit.element, visit.tag
    live: list[tuple[str, str]] = []
    raw: list[tuple[str, str]] = []
    control = quote(tag.name) if tag.name in ("input", "textarea", "select", "option") else ""
    for each in element.directives:
        if each.name == "bind" and each.value:
            spread = view.code(each.value, element)
            if "prop" in each.modifiers:
                live.append(("...", spread))
            else:
                tag.defaults.append(view.call("toAttributes", spread, control))
    for attribute in visit.attributes:
        name = camelize(attribute.name) if "camel" in attribute.modifiers else attribute.name
        bound = attribute.bound and view.value(attribute.bound, element)
        if attribute.dynamic_name:
            named = computed_name(view, attribute, element)
            tag.additions.append(view.call("toAttributes", named, control))
        elif bound and "prop" in attribute.modifiers:
            live.append((camelize(name).replace("innerHtml", "innerHTML"), bound))
        elif bound and _is_live(view, attribute, element, tag.name):
            live.append((name, bound))
        elif _is_refused_by_react(attribute, name, tag.name):
            raw.append((name, bound or quote(attribute.static or "")))
        elif name == "autofocus":
            pass  # The ref below writes it.
        elif bound:
            tag.add(react_name(name), _bound_value(view, attribute, element, bound))
        else:
            tag.add(*_static(view, attribute, element, tag.name))
        if _is_never_written(attribute, tag.name):
            given = f"{view.call('flag', bound)} && " if bound else ""
            raw.append((name, given + quote("" if name == "muted" else name)))
    if raw:
        tag.refs.append(view.call("rawAttributes", object_of(raw)))
    if live:
        tag.refs.append(view.call("domProps", object_of(live)))


def _is_live(view: View, attribute: Attribute, element: Element, tag: str) -> bool:
    """Whether Vue sets a property, which the user can then change and React would put back."""
    if attribute.name != "value":
        return f"{tag} {attribute.name}" in ("input checked", "option selected", "video muted")
    if tag == "option" and attribute.bound:
        select = next((each for each in element.ancestors if each.tag == "select"), None)
        keeps_type = not select or bool(select.directive("model") and select not in view.controlled)
        return keeps_type and view.kind(attribute.bound, element) != "string"
    return tag in ("input", "textarea", "select") and element.static("type") != "button"


def _is_never_written(attribute: Attribute, tag: str) -> bool:
    """React acts on these, or ignores them, but does not put them on the element."""
    if attribute.name in ("checked", "selected"):
        return tag not in ("input", "option")
    return attribute.name == "autofocus" or (attribute.name == "muted" and not attribute.bound)


def _is_refused_by_react(attribute: Attribute, spelling: str, tag: str) -> bool:
    if spelling in vocabulary("HYPHENATED_ATTRIBUTES"):
        return True  # React would give `strokeWidth` the hyphen that makes it work.
    written = text(attribute.bound.node) if attribute.bound else attribute.static or ""
    name = attribute.name.lower()
    if name in ("href", "src", "action"):
        return "javascript:" in written.lower() or (not written and tag != "a")
    if name in _ONLY_NUMBERS and not re.fullmatch(r"[1-9]\d*", written):
        return not attribute.bound or tag not in _TAKE_NUMBERS
    is_inert = name == "value" and tag in ("select", "textarea")
    is_invalid = not re.fullmatch(r"[a-z_][\w:.-]*", name)
    return is_inert or is_invalid or bool(re.fullmatch(r"on[a-z-]+|children|classname", name))


def _bound_value(view: View, attribute: Attribute, element: Element, code: str) -> str:
    assert attribute.bound
    name, kind = react_name(attribute.name), view.kind(attribute.bound, element)
    if name in vocabulary("BOOLEAN_ATTRIBUTES"):
        return code if kind in ("boolean", "flag") else view.call("flag", code)
    if name in vocabulary("TOGGLE_ATTRIBUTES"):
        return code if kind == "boolean" else view.call("toggle", code)
    is_text = kind in TEXTS or (
        name in _TAKE_TEXT and kind == "unknown" and not view.module.is_exact
    )
    code = code if is_text else view.call("attr", code)
    return view.call("address", code) if name == "src" and _may_be_empty(attribute.bound) else code


def _may_be_empty(value: Expression) -> bool:
    return bool(value.filters) or not _has_text(value.node)


def _has_text(node: Node) -> bool:
    node = unwrap(node)
    operator, sides = text(field(node, "operator")), items(node)
    if node.type in ("string", "template_string"):
        return any(each.type != "template_substitution" for each in sides)
    if node.type == "ternary_expression":
        return all(map(_has_text, sides[1:]))
    if operator in ("+", "||"):
        return any(map(_has_text, sides if operator == "+" else sides[1:]))
    return text(field(node, "function")) == "require"


def _static(view: View, attribute: Attribute, element: Element, tag: str) -> tuple[str, str]:
    name, value = react_name(attribute.name), attribute.static or ""
    if name == "checked":
        return "defaultChecked", "true"
    if name in vocabulary("BOOLEAN_ATTRIBUTES"):
        return name, "true"
    if name in vocabulary("TOGGLE_ATTRIBUTES"):
        return name, quote(value if value in ("false", "plaintext-only") else "true")
    if name == "value" and tag == "input" and element.static("type") not in _FIXED_VALUE_TYPES:
        return "defaultValue", quote(value)
    if attribute.name in _ASSETS.get(tag, "").split():
        return name, (_sources if name == "srcSet" else asset_url)(view, value, attribute.line)
    is_count = name in ("colSpan", "rowSpan", "maxLength", "minLength", "tabIndex", "rows", "cols")
    return name, value if is_count and re.fullmatch(r"-?[1-9]\d*|0", value) else quote(value)


def asset_url(view: View, url: str, line: int) -> str:
    """The build made a module request of a relative address."""
    if not url.startswith(_RELATIVE):
        return quote(url)
    path, mark, fragment = re.sub(r"^~/?", "", url).partition("#")
    return required(path, line, view.module) + (f" + {quote(mark + fragment)}" if mark else "")


def _sources(view: View, candidates: str, line: int) -> str:
    split = [each.strip().partition(" ") for each in candidates.split(",")]
    if not any(url.startswith(_RELATIVE) for url, _, _ in split):
        return quote(candidates)
    parts = (
        f"{asset_url(view, url, line)} + {quote(' ' + size.strip())}" for url, _, size in split
    )
    return " + ', ' + ".join(parts)
