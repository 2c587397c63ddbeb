"""What is known about the app as a whole: its components, and what each name and tag stands for."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar, cast

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.analyse.facts import Facts, letters
from v2r.migrators.compiler.analyse.internals import vue_only_options
from v2r.migrators.compiler.analyse.kits.choice import Choice
from v2r.migrators.compiler.analyse.libraries import libraries_behind, library_of
from v2r.migrators.compiler.analyse.whitespace import Outliner, Stylesheets
from v2r.migrators.compiler.graphs import post_order, reachable, reversed_edges
from v2r.migrators.compiler.names import (
    HTML_TAGS,
    SVG_TAGS,
    file_stem,
    hyphenate,
    pascal_case,
    registered_under,
    spellings,
)
from v2r.migrators.compiler.parse.definition import Definition
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import root_identifier
from v2r.migrators.js.syntax import arguments, items, text, unwrap
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES

T = TypeVar("T")


def is_native(tag: str) -> bool:
    return tag in HTML_TAGS or (tag.lower() in SVG_TAGS and tag[:1].islower())


def tag_of(element: Element) -> str:
    """With a static `is` applied."""
    return element.static("is") or element.tag


@dataclass
class App:
    project: Project
    sources: dict[str, Source]
    opaque: frozenset[str]
    """Files that stay Vue or fail: nothing may be assumed about their components."""
    kept: frozenset[str] = frozenset()
    """Those of them that go on running as Vue."""
    demoted: frozenset[str] = frozenset()
    components: dict[str, Component] = field(default_factory=dict)
    registered: dict[str, Component | None] = field(default_factory=dict)
    """Global components by tag name; None where the definition is not a `.vue` file."""
    variants: dict[str, str] = field(default_factory=dict)
    """By file, the library whose component it extends while bringing no markup of its own."""
    kits: Choice = field(default_factory=Choice)
    outline: Outliner = lambda *_: None
    _rendered: dict[Element, Component | None] = field(default_factory=dict)
    _results: dict[object, object] = field(default_factory=dict)
    _inheriting: dict[Definition, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for path, source in self.sources.items():
            if path not in self.opaque and (library := self._varied_library(source)):
                self.variants[path] = library
        self.opaque |= {*self.variants}
        for path, source in self.sources.items():
            if source.definition and path not in self.opaque:
                self.components[path] = Component(source, source.definition)

    def _varied_library(self, source: Source) -> str | None:
        definition = source.definition
        base = definition and definition.options.get("extends")
        if not (definition and base and definition.node and definition.node.type == "object"):
            return None
        has_markup = definition.template is not None or "render" in definition.hooks
        needs_more = len(definition.bases) > 1 or definition.components or source.is_scoped
        return None if has_markup or needs_more else self.library_behind(base.node, source)

    @cached_property
    def facts(self) -> Facts:
        return Facts(self.sources.values())

    def reads(self, *members: str) -> bool:
        """Whether any code of the app names one of these members of something."""
        return not self.facts.members.isdisjoint(members)

    @cached_property
    def is_bridged(self) -> bool:
        """Whether it needs Vue, which also gives each reactive object its `__ob__`."""
        reached = self.sources.keys() & self.project.reach(self.project.entries)
        needs_vue = (
            self.sources[e].needs_vue or vue_only_options(self.sources[e]) for e in reached
        )
        imported = (
            self.library_of(e.specifier, p) for p in reached for e in self.project.imports(p)
        )
        bridged = {*filter(None, imported), *self.kits.mixed} - self.project.translated
        return bool(bridged or self.kept & reached or any(needs_vue))

    @cached_property
    def moves_roots(self) -> bool:
        """Whether a component may put its own element elsewhere, as a dialog does."""
        moves = {"append", "appendChild", "insertBefore"}
        return any("$el" in each.members and each.members & moves for each in self.sources.values())

    def adds_listener(self, event: str) -> bool:
        return event in self.facts.listened_to

    def has_styles(self, path: str) -> bool:
        """Whether importing the file loads a stylesheet."""
        return path not in self.sources or path in self._styled

    @cached_property
    def _styled(self) -> dict[str, None]:
        imports = {path: self.project.imports(path) for path in self.project.reach(self.sources)}
        own = (
            path
            for path in imports
            if path not in self.sources
            or self.sources[path].styles
            or any(each.specifier.endswith(STYLES) for each in imports[path])
        )
        edges = {path: [str(each.target) for each in found] for path, found in imports.items()}
        return reachable(own, reversed_edges(edges).__getitem__)

    def loads_before(self, first: str, second: str) -> bool:
        """Whether the original has run all of `first` by the end of the imports of `second`."""
        return bool(self._load_orders) and all(
            first in order and order[first] < order.get(second, len(order))
            for order in self._load_orders
        )

    @cached_property
    def _load_orders(self) -> list[dict[str, int]]:
        """For each entry, the place of each module that runs with it."""

        def loaded_by(path: str) -> list[str]:
            return [e.target for e in self.project.imports(path) if e.target and not e.lazy]

        orders = (post_order(each, loaded_by) for each in self.project.entries)
        return [{path: place for place, path in enumerate(each)} for each in orders]

    @cached_property
    def registers_in_bulk(self) -> bool:
        """Whether a plugin or a loop registers components that analysis cannot list."""
        return bool(self.libraries) or self.facts.registers_computed_names

    def kits_restyled(self, written: str) -> str:
        """With the stylesheets of each library that has a kit taken from where that has them."""
        for use in self.kits.uses:
            written = use.kit.restyled(written)
        return written

    def named_like(self, tag: str) -> list[Component]:
        """A loop that registers components takes their names from their options or their files."""
        spelt = letters(tag)
        found = (each for start in range(len(spelt) + 1) for each in self._named[spelt[start:]])
        return [*dict.fromkeys(found)]

    @cached_property
    def _named(self) -> defaultdict[str, list[Component]]:
        found = defaultdict(list)
        for path, component in self.components.items():
            for name in {letters(file_stem(path)), letters(self.name_of(component))}:
                found[name].append(component)
        return found

    def remembered(self, work: Callable[["App"], T]) -> T:
        """A result about the whole app, worked out on first use."""
        if work not in self._results:
            self._results[work] = work(self)
        return cast(T, self._results[work])

    def libraries_of_tag(self, tag: str) -> set[str]:
        return libraries_behind(hyphenate(tag), self.libraries)

    @cached_property
    def stylesheets(self) -> Stylesheets:
        return Stylesheets(self.project, self.sources.values(), self.outline)

    @cached_property
    def libraries(self) -> set[str]:
        found = (
            self.library_of(each.specifier, path)
            for path in self.sources
            for each in self.project.imports(path)
        )
        return {each for each in found if each} | self.kits.mixed

    def library_of(self, specifier: str, importer: str) -> str | None:
        is_in_kit = self.kits.covering(specifier)
        return None if is_in_kit else library_of(specifier, importer, self.project)

    @cached_property
    def router_views(self) -> list[Site]:
        return [
            Site(user, element)
            for user in self.components.values()
            for element in user.elements
            if hyphenate(element.tag) == "router-view"
        ]

    @property
    def names_matter(self) -> bool:
        return self.facts.caches_by_name

    @property
    def captures_errors(self) -> bool:
        return not self.facts.names.isdisjoint(("errorCaptured", "onErrorCaptured"))

    @cached_property
    def needs_models(self) -> tuple[Source, str] | None:
        """A file and a name by which it may open any component, or is told of each one's errors."""
        for source in self.sources.values():
            found = source.names & {"errorCaptured", "onErrorCaptured"} or source.members & {
                "__vue__"
            }
            if found or {"$vnode", "cache"} <= source.members:
                return source, min(found, default="$vnode")
        return None

    def options_behind(self, node: Node, source: Source) -> Node | None:
        """The object literal that an expression stands for, here or in another module."""
        holder, name = self.origin(text(node), source) or (source, text(node))
        exports = (each for each in items(holder.root) if each.type == "export_statement")
        if name == "default":
            node = next(filter(None, (syntax.field(each, "value") for each in exports)), node)
            name = text(node)
        found = unwrap(holder.declaration(name) or node)
        return found if found.type == "object" else None

    def origin(self, local: str, source: Source, depth: int = 0) -> tuple[Source, str] | None:
        """The module of the app that an imported name is defined in, and its exported name."""
        imported = source.imports.get(local)
        target = imported and self.project.resolve(imported.specifier, source.path)
        if not imported or target not in self.sources or depth > 20:
            return None
        return self._export(self.sources[str(target)], imported.name, depth + 1)

    def _export(self, source: Source, name: str, depth: int) -> tuple[Source, str]:
        found = None if source.definition else source.exports.get(name)
        if found is None:
            return source, name
        target = found.specifier and self.project.resolve(found.specifier, source.path)
        if target in self.sources and depth < 20:
            return self._export(self.sources[str(target)], found.name, depth + 1)
        own = name if found.is_value else found.name
        return self.origin(found.name, source, depth) or (source, own)

    def component_behind(self, local: str, source: Source) -> Component | None:
        origin = self.origin(local, source)
        return self.components.get(origin[0].path) if origin and origin[1] == "default" else None

    def imported_by(self, source: Source) -> list[Component]:
        found = (self.components.get(e.target or "") for e in self.project.imports(source.path))
        return [*filter(None, found)]

    def library_behind(self, node: Node, source: Source) -> str | None:
        imported = source.imports.get(text(root_identifier(unwrap(node))))
        return self.library_of(imported.specifier, source.path) if imported else None

    def rendered_by(self, element: Element, user: Component) -> Component | None:
        """The component of the app that a tag renders, where that is certain."""
        if element not in self._rendered:
            self._rendered[element] = self._look_up(element, user)
        return self._rendered[element]

    def _look_up(self, element: Element, user: Component) -> Component | None:
        tag, definition = tag_of(element), user.definition
        if is_native(tag) or (element.attribute("is") and element.static("is") is None):
            return None
        if local := registered_under(tag, definition.components):
            return self.component_behind(text(local), user.source)
        if definition.name in spellings(tag) and user.source.definition is definition:
            return user
        if self.may_inherit_components(user):
            return None
        if found := self.project.auto_component(tag, user.source.path):
            return self.components.get(
                self.project.resolve(found.specifier, user.source.path) or ""
            )
        return registered_under(tag, self.registered)

    def asks_for_its_writer(self, element: Element, user: Component) -> bool:
        """A functional component's `parent` is the one whose template names it."""
        value = registered_under(tag_of(element), user.definition.components)
        origin = self.origin(text(value), user.source)
        if origin is None:
            return False
        source, name = origin
        names = syntax.names_in(source.declaration(name)) or source.names
        is_functional = source.definition and source.definition.is_functional
        return bool(is_functional or "functional" in names) and "parent" in names

    def may_inherit_components(self, component: Component) -> bool:
        """Whether it registers components under names that analysis cannot see."""
        if component.definition not in self._inheriting:
            self._inheriting[component.definition] = self._inherits_components(component)
        return self._inheriting[component.definition]

    def _inherits_components(self, component: Component) -> bool:
        definition, source = component.definition, component.source
        is_spread = {"", "components"} & {*definition.leftovers}
        if is_spread or source.code.has_path("$options", "components"):
            return True
        for base in definition.bases:
            holder, _ = self.origin(text(base), source) or (source, "")
            own = holder is source and "components" in definition.options
            if len(holder.script.values("components")) > own:
                return True
        return False

    def name_of(self, component: Component) -> str:
        stem = file_stem(component.source.path)
        name = component.definition.name
        return pascal_case(name if name and name.isascii() and name != "index" else stem)


def global_calls(source: Source, method: str) -> Iterator[Node]:
    """Calls of `Vue.<method>(…)` with arguments, also on a plugin's parameter."""
    for call in source.script.calls(method):
        holder = text(syntax.field(syntax.field(call, "function"), "object"))
        if re.fullmatch(r"(?i)_?(vue|app)", holder) and arguments(call):
            yield call
