"""What a tag asks of a library's component that the kit's cannot give."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.facts import letters
from v2r.migrators.compiler.analyse.kits.refs import members_used
from v2r.migrators.compiler.analyse.sites import passed_slots
from v2r.migrators.compiler.names import hyphenate
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js.syntax import string_value, text, walk
from v2r.migrators.kits import Kit, KitTag


def obstacles(app: App, user: Component, element: Element, kit: Kit, tag: str) -> Iterator[str]:
    """Each as the subject of a sentence."""
    mapped = kit.tags.get(tag)
    if mapped is None:
        yield f"<{tag}>"
        return
    found = [*_unsupported(app, element, mapped), *_values(element, mapped)]
    found += _members(app, user, element, mapped, kit)
    yield from (f"{each} of <{tag}>" for each in found)
    if "$children" in user.source.names:
        yield f"Finding <{tag}> in `$children`"
    if any("$parent" in each.names for each in _code_inside(app, user, element)):
        yield f"Finding <{tag}> as a `$parent`"


def _unsupported(app: App, element: Element, mapped: KitTag) -> Iterator[str]:
    used = {hyphenate(each.name) for each in element.attributes}
    used |= {f"@{e.event}" for e in element.listeners if "native" not in e.modifiers}
    slots = [name for name, _ in passed_slots(element)]
    used |= {f"#{name}" for name in slots}
    is_open = None in slots or _has_unlisted(element)
    for word in mapped.unsupported:
        if word in used or (is_open and letters(word) in app.facts.spelt):
            kind = {"@": "event", "#": "slot"}.get(word[0], "prop")
            yield f"The {kind} `{word.lstrip('@#')}`"


def _has_unlisted(element: Element) -> bool:
    is_spread = any(each.name in ("bind", "on") for each in element.directives)
    is_computed = any(each.dynamic_name for each in element.attributes)
    return is_spread or is_computed or any(each.dynamic_name for each in element.listeners)


def _values(element: Element, mapped: KitTag) -> Iterator[str]:
    for name, supported in mapped.values.items():
        given = next((each for each in element.attributes if hyphenate(each.name) == name), None)
        if given is None:
            is_spread = any(each.name == "bind" for each in element.directives)
            yield from [f"A computed `{name}`"] if is_spread else []
            continue
        value = string_value(given.bound.node) if given.bound else given.static or ""
        if value is None:
            yield f"A computed `{name}`"
        elif value not in supported:
            yield f'`{name}="{value}"`'


def _members(
    app: App, user: Component, element: Element, mapped: KitTag, kit: Kit
) -> Iterator[str]:
    if not element.attribute("ref"):
        return
    held = [kit.tags.get(hyphenate(tag_of(e))) for e in user.elements if e.attribute("ref")]
    for member, is_certain in dict.fromkeys(members_used(app, user, element.static("ref"))):
        # `$refs[key].validate()` is taken to mean a ref that has such a member.
        is_anothers = not is_certain and any(not each or member in each.members for each in held)
        if member not in ("$el", *mapped.members) and not is_anothers:
            yield f"The member `{member}`" if member else "Handing on the ref"


def _code_inside(app: App, user: Component, element: Element) -> Iterator[Source]:
    """That of the app's components whose parent in Vue is this element's instance."""
    for child in element.elements:
        if is_native(tag_of(child)):
            yield from _code_inside(app, user, child)
        elif inner := app.rendered_by(child, user):
            bases = (app.origin(text(each), inner.source) for each in inner.definition.bases)
            yield inner.source
            yield from (found[0] for found in bases if found)


def names_in_script(app: App, path: str, kit: Kit) -> Iterator[tuple[str, int]]:
    """The tags that render functions and `is` look up by name, with their lines."""
    source = app.sources[path]
    if not any(each.startswith(kit.prefix) for each in (*source.code.strings, *source.names)):
        return
    for node in walk(source.root):
        parent = node.parent or node
        is_tag = parent.type.startswith("jsx_") and parent.child_by_field_name("name") == node
        name = text(node) if is_tag else string_value(node) or ""
        if name in kit.family_of and not _is_no_tag(parent):
            yield name, source.line(node)
    elements = app.components[path].elements if path in app.components else []
    for chosen in filter(None, (each.attribute("is") for each in elements)):
        names = map(string_value, walk(chosen.bound.node)) if chosen.bound else ()
        yield from ((name, chosen.line) for name in names if name and name in kit.family_of)


def _is_no_tag(parent: Node) -> bool:
    """A library's tags are often its class names too."""
    code = text(parent.parent if parent.type == "arguments" else parent)
    return bool(
        re.match(r"""[^(:=]*([cC]lass|\.component|indexOf|includes)\w*[\w.'"]*\s*[(:=]""", code)
    )
