"""What is known about the app as a whole: its components, and what each name and tag stands for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.component import Component, Site
from v2r.migrators.compiler.analyse.internals import vue_only_options
from v2r.migrators.compiler.analyse.kits.choice import Choice
from v2r.migrators.compiler.analyse.libraries import libraries_behind, library_of
from v2r.migrators.compiler.analyse.whitespace import Stylesheets
from v2r.migrators.compiler.names import (
    HTML_TAGS,
    SVG_TAGS,
    file_stem,
    hyphenate,
    pascal_case,
    registered_under,
    spellings,
)
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import root_identifier
from v2r.migrators.js.syntax import arguments, items, members, string_value, text, unwrap, walk
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES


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
    components: dict[str, Component] = field(default_factory=dict)
    registered: dict[str, Component | None] = field(default_factory=dict)
    """Global components by tag name; None where the definition is not a `.vue` file."""
    variants: dict[str, str] = field(default_factory=dict)
    """By file, the library whose component it extends while bringing no markup of its own."""
    kits: Choice = field(default_factory=Choice)
    _mentioned: dict[str, bool] = field(default_factory=dict)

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

    def mentions(self, pattern: str) -> bool:
        if pattern not in self._mentioned:
            self._mentioned[pattern] = re.search(pattern, self._all_text) is not None
        return self._mentioned[pattern]

    def reads(self, *members: str) -> bool:
        """Whether any code of the app names one of these members of something."""
        return not self._members.isdisjoint(members)

    @cached_property
    def _members(self) -> set[str]:
        return {name for source in self.sources.values() for name in source.members}

    @cached_property
    def is_bridged(self) -> bool:
        """Whether it needs Vue, which also gives each reactive object its `__ob__`."""
        needs_vue = (e.needs_vue or vue_only_options(e) for e in self.sources.values())
        return bool(self.libraries or self.kept or any(needs_vue))

    @cached_property
    def moves_roots(self) -> bool:
        """Whether a component may put its own element elsewhere, as a dialog does."""
        moves = {"append", "appendChild", "insertBefore"}
        return any("$el" in each.members and each.members & moves for each in self.sources.values())

    def adds_listener(self, event: str) -> bool:
        return self.mentions(rf"""(addEventListener|\.on)\(\s*['"]{event}['"]|\.on{event}\s*=""")

    def has_styles(self, path: str) -> bool:
        """Whether importing the file loads a stylesheet."""
        reached = self.project.reach([path])
        imported = (each.specifier for path in reached for each in self.project.imports(path))
        own = (path not in self.sources or self.sources[path].styles for path in reached)
        return any(own) or any(each.endswith(STYLES) for each in imported)

    @cached_property
    def registers_in_bulk(self) -> bool:
        """Whether a plugin or a loop registers components that analysis cannot list."""
        return bool(self.libraries) or self.mentions(r"\.component\(\s*[^'\"\s]")

    def libraries_of_tag(self, tag: str) -> set[str]:
        return libraries_behind(hyphenate(tag), self.libraries)

    @cached_property
    def _all_text(self) -> str:
        return "\n".join(source.text for source in self.sources.values())

    @cached_property
    def stylesheets(self) -> Stylesheets:
        return Stylesheets(self.project, self.sources.values())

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

    @cached_property
    def names_matter(self) -> bool:
        return self.mentions(r"(?i)<keep-?alive[^>]*\b(in|ex)clude|keep-alive\(.*(in|ex)clude")

    @cached_property
    def captures_errors(self) -> bool:
        return self.mentions(r"\b(errorCaptured|onErrorCaptured)\b")

    @cached_property
    def needs_models(self) -> bool:
        """Whether something global acts on every component, or is told of each one's errors."""
        opens_cache = any({"$vnode", "cache"} <= e.members for e in self.sources.values())
        if self.captures_errors or opens_cache or self.reads("__vue__"):
            return True
        for source in self.sources.values():
            for call in global_calls(source, "mixin"):
                given = self.options_behind(arguments(call)[0], source)
                if given is None or members(given).keys() - {"methods", "computed", "filters"}:
                    return True
        return False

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
        for statement in items(source.root) if not source.definition else []:
            if statement.type != "export_statement":
                continue
            specifier = string_value(syntax.field(statement, "source"))
            value = syntax.field(statement, "value")
            if name == "default" and value:
                return self.origin(text(value), source, depth) or (source, name)
            for each in (e for e in walk(statement) if e.type == "export_specifier"):
                inner = text(syntax.field(each, "name"))
                if text(syntax.field(each, "alias") or syntax.field(each, "name")) != name:
                    continue
                target = specifier and self.project.resolve(specifier, source.path)
                if target in self.sources and depth < 20:
                    return self._export(self.sources[str(target)], inner, depth + 1)
                return self.origin(inner, source, depth) or (source, inner)
        return source, name

    def component_behind(self, local: str, source: Source) -> Component | None:
        origin = self.origin(local, source)
        return self.components.get(origin[0].path) if origin and origin[1] == "default" else None

    def library_behind(self, node: Node, source: Source) -> str | None:
        imported = source.imports.get(text(root_identifier(unwrap(node))))
        return self.library_of(imported.specifier, source.path) if imported else None

    def rendered_by(self, element: Element, user: Component) -> Component | None:
        """The component of the app that a tag renders, where that is certain."""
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
        code = text(source.declaration(name)) or source.text
        return bool(re.search(r"\bfunctional\b", code) and re.search(r"(?<![$\w])parent\b", code))

    def may_inherit_components(self, component: Component) -> bool:
        """Whether it registers components under names that analysis cannot see."""
        definition, source = component.definition, component.source
        if "$options.components" in source.text or {"", "components"} & {*definition.leftovers}:
            return True
        for base in definition.bases:
            holder, _ = self.origin(text(base), source) or (source, "")
            own = holder is source and "components" in definition.options
            if len(re.findall(r"\bcomponents\s*:", holder.text)) > own:
                return True
        return False

    def name_of(self, component: Component) -> str:
        stem = file_stem(component.source.path)
        name = component.definition.name
        return pascal_case(name if name and name.isascii() and name != "index" else stem)


def global_calls(source: Source, method: str) -> Iterator[Node]:
    """Calls of `Vue.<method>(…)` with arguments, also on a plugin's parameter."""
    if f".{method}(" in source.text:
        for node in walk(source.root):
            callee = text(syntax.field(node, "function"))
            if re.fullmatch(rf"(?i)_?(vue|app)\.{method}", callee) and arguments(node):
                yield node
