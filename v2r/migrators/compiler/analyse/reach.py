"""Notes which components other code gets hold of: by a ref, `$parent` or `$children`."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.uses import key_read
from v2r.migrators.compiler.names import file_stem, hyphenate, registered_under, spellings
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element, all_elements
from v2r.migrators.js.syntax import field, text, unwrap, walk
from v2r.migrators.project.blocks import split_blocks, template_tags


def note_reach(app: App) -> None:
    for user in app.components.values():
        for child in _held_by(app, user):
            child.is_reached = True
    for source in app.sources.values():
        for component in _reached_from(app, source):
            component.is_reached = True
    for path in app.kept:
        _note_kept(app, path)
    for component in _shown_to_inspectors(app) if app.reads("componentOptions") else []:
        component.is_open = component.is_reached = component.is_inspected = True


def instances_behind(app: App, holder: Node, source: Source) -> list[str] | None:
    """The components of the app that an expression may stand for. None if they cannot be listed."""
    user, holder = app.components.get(source.path), unwrap(holder)
    inner = unwrap(field(holder, "object") or holder)
    if user is None:
        return [] if source.definition else None
    if key_read(holder) == "$parent" and inner.type == "this":
        found = _above(app, user, climbs=False)
    elif key_read(inner) == "$refs" and text(field(inner, "object")) == "this":
        named = (e for e in user.elements if e.static("ref") == key_read(holder))
        found = [each for element in named for each in _may_be_rendered(app, element, user)]
    else:
        found = [user, *_imported_by(app, source), *_above(app, user, climbs=True)]
    return [each.source.path for each in found]


def _note_kept(app: App, path: str) -> None:
    """Analysis does not see what a file that stays Vue passes to others, or asks of them."""
    blocks = split_blocks(app.project.read(path)) if path.endswith(".vue") else []
    tags = [tag for each in blocks if each.tag == "template" for tag in template_tags(each)]
    names = {hyphenate(tag) for tag in tags if not is_native(tag)}
    imported = {each.target for each in app.project.imports(path)}
    registered = [registered_under(tag, app.registered) for tag in tags]
    source = app.sources.get(path)
    holds_pages = not source or "keep-alive" in names or "$refs" in source.members
    for each in app.components.values():
        is_named = each in registered or any(_goes_by(app, each, tag) for tag in names)
        is_page = each.is_routed and "router-view" in names
        is_written = each.source.path in imported or (is_named and not each.is_routed)
        each.is_open |= is_written or is_page
        each.is_reached |= is_written or (is_page and holds_pages)


def inherited_modules(app: App, source: Source) -> list[str]:
    """The file, and those that it may take members from."""
    found = [source.path]
    for path in found:
        holder = app.sources[path]
        if holder.definition:
            names = (e for base in holder.definition.bases for e in walk(base))
            origins = (app.origin(text(each), holder) for each in names)
            targets = [each[0].path for each in origins if each]
        else:
            inherits = not holder.members.isdisjoint(("extends", "mixins"))
            targets = [str(each.target) for each in app.project.imports(path) if inherits]
        found += [e for e in dict.fromkeys(targets) if e in app.sources and e not in found]
    return found


def _shown_to_inspectors(app: App) -> Iterator[Component]:
    """Those in the slot of a component that may read or change their nodes."""
    inspectors = {e.path for e in app.sources.values() if "componentOptions" in e.members}
    for user in app.components.values():
        for element in (each for each in user.elements if not is_native(tag_of(each))):
            known, tag = app.rendered_by(element, user), tag_of(element)
            local = registered_under(tag, user.definition.components)
            origin = (known.source, "") if known else app.origin(text(local), user.source)
            if origin:
                is_inspector = not inspectors.isdisjoint(inherited_modules(app, origin[0]))
            else:
                is_inspector = any(each in app.registered for each in spellings(tag))
            for inner in all_elements(element.children) if is_inspector else []:
                yield from _may_be_rendered(app, inner, user)


def _held_by(app: App, user: Component) -> Iterator[Component]:
    render = user.definition.hooks.get("render")
    if render and re.search(r"\bref\b", text(render.node)):
        yield from (each for each in app.components.values() if each.is_open)
    for element in user.elements:
        has_hook = any(each.event.startswith("hook:") for each in element.listeners)
        if has_hook or element.attribute("ref"):
            yield from _may_be_rendered(app, element, user)


def _may_be_rendered(app: App, element: Element, user: Component) -> list[Component]:
    everyone, tag = app.components.values(), tag_of(element)
    if known := app.rendered_by(element, user):
        return [known]
    if hyphenate(tag) == "router-view":
        return [each for each in everyone if each.is_routed or each.is_open]
    if element.attribute("is"):
        return [each for each in everyone if each.is_open]
    if registered_under(tag, user.definition.components):
        return [each for each in _imported_by(app, user.source) if each.is_open]
    return [] if is_native(tag) else [e for e in everyone if e.is_open and _goes_by(app, e, tag)]


def may_be_own(app: App, tag: str) -> bool:
    """Whether a loop may have registered one of the app's components under this tag."""
    return any(each.is_open and _goes_by(app, each, tag) for each in app.components.values())


def _goes_by(app: App, component: Component, tag: str) -> bool:
    """A loop that registers components takes their names from their options or their files."""
    stem = file_stem(component.source.path)
    names = (stem, app.name_of(component))
    return any(_letters(tag).endswith(_letters(name)) for name in names)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _imported_by(app: App, source: Source) -> list[Component]:
    found = (app.components.get(each.target or "") for each in app.project.imports(source.path))
    return [*filter(None, found)]


def _reached_from(app: App, source: Source) -> Iterator[Component]:
    if (source.inline or source.path in app.variants) and re.search(r"\sref=", source.text):
        yield from _imported_by(app, source)
    looks_up = re.search(r"\$parent\b|\bfunctional\b[\s\S]*\bparent\b", source.text)
    opens_slots = "$slots" in source.text and ".componentInstance" in source.text
    looks_down = opens_slots or "$children" in source.text
    if not looks_up and not looks_down:
        return
    climbs = source.text.count("$parent") > 1
    climbs &= re.search(r"\$parent\.\$parent|\bwhile\b", source.text) is not None
    holders = [app.components[source.path]] if source.path in app.components else []
    if not holders:
        holders = [each for each in app.components.values() if _imports(app, each, source)]
        yield from holders
    for holder in holders or app.components.values():
        if looks_up:
            yield from _above(app, holder, climbs=climbs)
        if looks_down:
            yield from (each for each in app.components.values() if holder in _parents(app, each))


def _imports(app: App, user: Component, source: Source) -> bool:
    return any(each.target == source.path for each in app.project.imports(user.source.path))


def _above(app: App, component: Component, *, climbs: bool) -> list[Component]:
    found = [*dict.fromkeys(_parents(app, component))]
    for each in found if climbs else []:
        found += [parent for parent in dict.fromkeys(_parents(app, each)) if parent not in found]
    return found


def _parents(app: App, component: Component) -> Iterator[Component]:
    for site in component.sites:
        yield site.user
        yield from filter(None, (app.rendered_by(e, site.user) for e in site.element.ancestors))
    for other in app.components.values() if component.is_routed or component.is_open else []:
        shows_routes = any(hyphenate(each.tag) == "router-view" for each in other.elements)
        is_dynamic = any(each.attribute("is") for each in other.elements)
        has_tag = any(
            not is_native(e.tag) and _goes_by(app, component, e.tag) for e in other.elements
        )
        may_show = is_dynamic or has_tag or _imports(app, other, component.source)
        if (component.is_routed and shows_routes) or (component.is_open and may_show):
            yield other
