"""Where Vue may hand the state of one unkeyed child to another, which React would not."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.names import hyphenate, words
from v2r.migrators.compiler.parse.template import Element, all_elements

_CONTROLS = words("input select textarea")
_HOLD_STATE = words("audio canvas details iframe video")
_HOLD_NONE = words("router-link slot transition transition-group keep-alive router-view")


def lists_paired_by_tag(component: Component, app: App, *, is_exact: bool) -> set[Element]:
    """The parents of such children. With `is_exact`, every element counts as having state."""
    found: set[Element] = set()

    def has_state(element: Element) -> bool:
        return is_exact or any(_has_state(e, component, app) for e in _subtree(element))

    for parent in component.elements:
        if parent.tag == "template" and not parent.slot:
            continue
        for group in _by_tag(parent):
            holders = [each for each in group if has_state(each)]
            if len(holders) > 1 and _may_swap(parent, holders):
                found.add(parent)
            # Whichever takes another's place, its children are paired with that one's.
            if parent in found or all(e.condition or e.is_else for e in holders):
                found |= {*_unlike(holders, has_state)}
    return {each for each in found if _is_patched_by_react(each, component, app)}


def _subtree(element: Element) -> list[Element]:
    return [element, *all_elements(element.children)]


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent.elements:
        if child.loop:  # Vue gives each row a key of its own.
            continue
        if child.tag == "template" and not child.slot:
            yield from _rows(child)
        elif not child.slot or child.slot.on_component:
            yield child


def _by_tag(*parents: Element) -> Iterator[list[Element]]:
    groups = defaultdict(list)
    for child in (each for parent in parents for each in _rows(parent)):
        if not child.attribute("key"):
            groups[hyphenate(tag_of(child))].append(child)
    return (each for each in groups.values() if len(each) > 1)


def _may_swap(parent: Element, alike: list[Element]) -> bool:
    """The ends of the lists pair as places do, as long as only one stretch between them changes."""
    chains = [each for each in parent.children if isinstance(each, Element)]
    changing = [
        first
        for first in chains
        if first.loop or (first.condition and not _always_gives_its_tag(first))
    ]
    if len(changing) == 1 and changing[0].tag == "template":
        inside = {e for each in (changing[0], *changing[0].branches) for e in _rows(each)}
        return not inside.isdisjoint(alike)
    return len(changing) > 1


def _always_gives_its_tag(first: Element) -> bool:
    chain = [first, *first.branches]
    is_alike = len({each.tag for each in chain}) == 1 and first.tag != "template"
    return is_alike and chain[-1].condition is None


def _unlike(alike: list[Element], has_state: Callable[[Element], bool]) -> Iterator[Element]:
    """Those whose children differ in their tags, and have a tag with state in common."""
    if len(alike) < 2 or not is_native(alike[0].tag):
        return
    for group in _by_tag(*alike):
        holders = [each for each in group if has_state(each)]
        if len({each.parent for each in holders}) > 1:
            if len({tuple(e.tag for e in _rows(each)) for each in alike}) > 1:
                yield from alike
            yield from _unlike(holders, has_state)


def _has_state(element: Element, user: Component, app: App) -> bool:
    """State that a render does not set anew."""
    tag = hyphenate(tag_of(element))
    is_bound = element.directive("model") or element.attribute("value")
    if is_native(tag) or tag in _HOLD_NONE:
        return tag in _HOLD_STATE or (tag in _CONTROLS and not is_bound)
    child = app.rendered_by(element, user)
    if child is None:
        return True
    definition = child.definition
    own = definition.data or definition.data_function or definition.hooks or definition.bases
    inner = (each for each in child.elements if is_native(each.tag))
    return bool(own) or any(_has_state(each, child, app) for each in inner)


def _is_patched_by_react(parent: Element, user: Component, app: App) -> bool:
    """Below a library's component Vue does the pairing itself. A wrapper looks at its children."""
    around = (e for e in (parent, *parent.ancestors) if not is_native(tag_of(e)))
    nearest = next(around, None)
    if nearest is None or app.rendered_by(nearest, user):
        return parent.tag not in ("select", "optgroup", "textarea")
    is_outlet = parent == nearest or (parent.slot and parent.parent == nearest)
    is_ours = hyphenate(nearest.tag) in _HOLD_NONE or app.kits.kit_for(nearest)
    return bool(is_ours and not is_outlet)
