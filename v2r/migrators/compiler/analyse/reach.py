"""Notes which components other code gets hold of: by a ref, `$parent` or `$children`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, is_native, tag_of
from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.analyse.family import Family, Seen
from v2r.migrators.compiler.analyse.library_tags import registered_from_libraries
from v2r.migrators.compiler.analyse.plugins import Plugins
from v2r.migrators.compiler.names import hyphenate, registered_under, spellings
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element, all_elements
from v2r.migrators.js.syntax import (
    field,
    key_read,
    names_in,
    text,
    unwrap,
    walk,
)
from v2r.migrators.project.blocks import split_blocks, template_tags

_BY_VUE = "This file stays Vue, and may get hold of its instance."
_Walk = Callable[[Family, Iterable[Component], Seen], list[Component]]


def note_reach(app: App) -> None:
    for user in app.components.values():
        for element in user.elements:
            has_hook = any(each.event.startswith("hook:") for each in element.listeners)
            child = app.rendered_by(element, user)
            if child and element.static("ref") and not has_hook:
                child.held_by.append(Site(user, element))
            elif has_hook or (element.attribute("ref") and _may_be_read(element, user, app)):
                why = f"This tag may render it, and has a {'hook listener' if has_hook else 'ref'}."
                for each in _may_be_rendered(app, [(user, element)]):
                    each.reach(user.source.path, element.line, why)
    for source, component in _held_by_scripts(app):
        component.reach(source.path, 1, "A ref in this script may hold it.")
    _note_relatives(app)
    for path in app.kept:
        _note_kept(app, path)
    for component in _shown_to_inspectors(app) if app.reads("componentOptions") else []:
        component.is_open = component.is_inspected = True
        component.reach(component.source.path, 1, "It is in a slot whose nodes other code reads.")


def _may_be_read(element: Element, user: Component, app: App) -> bool:
    """The ref of a tag, by its own component or through that one's instance."""
    name, definition = element.static("ref"), user.definition
    is_open = definition.bases or not definition.is_expanded or user.is_inherited
    if not name or is_open or "setup" in definition.hooks or user.uses_of(""):
        return True
    shared = app.remembered(Plugins).members
    if user.uses_of("$refs") or any(shared[e.name].asks_for for e in user.uses if e.name in shared):
        return True
    return any(each.code.has_path("$refs", name) for each in app.sources.values())


def instances_behind(app: App, holder: Node, source: Source) -> list[str] | None:
    """The components of the app that an expression may stand for. None if they cannot be listed."""
    user, holder = app.components.get(source.path), unwrap(holder)
    inner = unwrap(field(holder, "object") or holder)
    if user is None:
        return [] if source.definition else None
    if key_read(holder) == "$parent" and inner.type == "this":
        found = app.remembered(Family).parents([user])
    elif key_read(inner) == "$refs" and text(field(inner, "object")) == "this":
        named = ((user, e) for e in user.elements if e.static("ref") == key_read(holder))
        found = _may_be_rendered(app, named)
    else:
        found = [user, *app.imported_by(source), *app.remembered(Family).ancestors([user])]
    return [each.source.path for each in found]


def _note_kept(app: App, path: str) -> None:
    """Analysis does not see what a file that stays Vue passes to others, or asks of them."""
    blocks = split_blocks(app.project.read(path)) if path.endswith(".vue") else []
    tags = [tag for each in blocks if each.tag == "template" for tag in template_tags(each)]
    names = {hyphenate(tag) for tag in tags if not is_native(tag)}
    imported = (app.components.get(each.target or "") for each in app.project.imports(path))
    named = [registered_under(tag, app.registered) for tag in tags]
    named += [each for tag in names for each in app.named_like(tag)]
    for each in filter(None, (*imported, *(e for e in named if e and not e.is_routed))):
        each.is_open = True
        each.reach(path, 1, _BY_VUE)
    source = app.sources.get(path)
    holds_pages = not source or "keep-alive" in names or "$refs" in source.members
    for each in app.components.values() if "router-view" in names else ():
        each.is_open |= each.is_routed
        if each.is_routed and holds_pages:
            each.reach(path, 1, _BY_VUE)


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


def _shown_to_inspectors(app: App) -> list[Component]:
    """Those in the slot of a component that may read or change their nodes."""
    inspectors = {e.path for e in app.sources.values() if "componentOptions" in e.members}
    own_tags = app.registered.keys() - app.remembered(registered_from_libraries).keys()
    shown = []
    for user in app.components.values():
        for element in (each for each in user.elements if not is_native(tag_of(each))):
            known, tag = app.rendered_by(element, user), tag_of(element)
            local = registered_under(tag, user.definition.components)
            origin = (known.source, "") if known else app.origin(text(local), user.source)
            if origin:
                is_inspector = not inspectors.isdisjoint(inherited_modules(app, origin[0]))
            else:
                is_inspector = any(each in own_tags for each in spellings(tag))
            shown += [(user, e) for e in all_elements(element.children)] if is_inspector else []
    return _may_be_rendered(app, shown)


def _may_be_rendered(app: App, tags: Iterable[tuple[Component, Element]]) -> list[Component]:
    found, has_view, has_dynamic = [], False, False
    for user, element in tags:
        tag = tag_of(element)
        if known := app.rendered_by(element, user):
            found.append(known)
        elif hyphenate(tag) == "router-view":
            has_view = True
        elif element.attribute("is"):
            has_dynamic = True
        elif registered_under(tag, user.definition.components):
            found += [each for each in app.imported_by(user.source) if each.is_open]
        elif not is_native(tag):
            found += [each for each in app.named_like(tag) if each.is_open]
    everyone = app.components.values() if has_view or has_dynamic else ()
    return found + [each for each in everyone if each.is_open or (has_view and each.is_routed)]


def may_be_own(app: App, tag: str) -> bool:
    """Whether a loop may have registered one of the app's components under this tag."""
    return any(each.is_open for each in app.named_like(tag))


def _held_by_scripts(app: App) -> Iterator[tuple[Source, Component]]:
    """Through a ref in a render function, or in a template that analysis does not follow."""
    renders = (
        (each.source, each.definition.hooks.get("render")) for each in app.components.values()
    )
    if holder := next((e for e, each in renders if each and "ref" in names_in(each.node)), None):
        yield from ((holder, each) for each in app.components.values() if each.is_open)
    for source in app.sources.values():
        has_ref = any(each.attribute("ref") for each in source.elements) or "$refs" in source.names
        if has_ref and (source.inline or source.path in app.variants):
            yield from ((source, each) for each in app.imported_by(source))


def _note_relatives(app: App) -> None:
    """Through `$parent` and `$children`. A module's code may be that of any that imports it."""
    importers = defaultdict(list)
    for path, component in app.components.items():
        for request in app.project.imports(path):
            importers[request.target].append(component)
    seen: dict[_Walk, Seen] = defaultdict(set)
    for path, source in app.sources.items():
        for way, name in _walks(source):
            own = app.components.get(path)
            users = [] if own else importers[path] or _users_through_scripts(app, path)
            line = source.line(next(iter(source.code.accesses(name)), source.root))
            why = f"Code that uses `{name}` may get hold of its instance."
            for each in users:
                each.reach(path, line, why)
            starts = [own] if own else users or app.components.values()
            for each in way(app.remembered(Family), starts, seen[way]):
                each.reach(path, line, why, as_parent=way is not Family.children)


def _users_through_scripts(app: App, path: str) -> list[Component]:
    """Those that import it by way of other scripts. None, if an entry may give it to all."""

    def leads_there(script: str) -> bool:
        return script not in app.components and path in app.project.reach([script], stop=stops)

    stops = [each for each in app.sources if each.endswith(".vue")]
    if any(map(leads_there, app.project.entries)):
        return []
    found = []
    for user in app.components.values():
        origins = (app.origin(name, user.source) for name in user.source.imports)
        found += [user] * any(leads_there(each[0].path) for each in origins if each)
    return found


def _walks(source: Source) -> Iterator[tuple[_Walk, str]]:
    names = source.names
    is_functional = "functional" in names or (source.definition and source.definition.is_functional)
    if "$parent" in names or (is_functional and "parent" in names):
        yield Family.ancestors if _climbs(source) else Family.parents, "$parent"
    if "$children" in names or {"$slots", "componentInstance"} <= names:
        yield Family.children, "$children"


def _climbs(source: Source) -> bool:
    """Whether it may go past the first parent: `$parent` is then read of more than `this`."""
    holders = (field(each, "object") or each for each in source.code.accesses("$parent"))
    is_indirect = any(unwrap(each).type != "this" for each in holders)
    return is_indirect or (source.needs_vue and "$parent" in source.names)
