"""Chooses kit or bridge for each family of components in each source.

One obstacle keeps its family on the bridge in that source, and with it every family that it shares
state with, there or across components.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App, tag_of
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.facts import letters, spelt_in
from v2r.migrators.compiler.analyse.kits.choice import Choice, KitUse, is_covered
from v2r.migrators.compiler.analyse.kits.imports import other_uses, tag_imported_as
from v2r.migrators.compiler.analyse.kits.obstacles import names_in_script, obstacles
from v2r.migrators.compiler.names import hyphenate, registered_under
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js.syntax import text
from v2r.migrators.kits import Kit
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.resolver import package_name
from v2r.specs.translation import Diagnostic

Place = tuple[str, str]
"""A source and a family."""


def choose_kits(app: App) -> None:
    choice = Choice()
    for kit in app.project.kits.available:
        chooser = _Chooser(app, kit, choice.diagnostics)
        if chooser.applies():
            choice.uses.append(chooser.choose())
    app.kits = choice
    vars(app).pop("libraries", None)


def _starts_of_names(source: Source, prefix: str) -> list[Node]:
    """Each `'prefix' + …`, and each template literal that goes on from the prefix."""
    found = []
    for fragment in source.code.of_type("string_fragment") if prefix in source.code.strings else []:
        whole = fragment.parent or fragment
        is_added_to = whole.next_sibling and whole.next_sibling.type == "+"
        if text(whole)[1:].startswith(f"{prefix}${{") or (
            text(whole)[1:-1] == prefix and is_added_to
        ):
            found.append(whole)
    return found


@dataclass
class _Chooser:
    app: App
    kit: Kit
    diagnostics: list[Diagnostic]
    blocked: set[Place] = field(default_factory=set)
    links: dict[Place, set[Place]] = field(default_factory=lambda: defaultdict(set))

    def applies(self) -> bool:
        """Whether the app uses the library, in a way that lets a kit take over installing it."""
        project, kit = self.app.project, self.kit
        if not self._requests:
            return False
        if entries := project.kits.fallen_back & {*project.entries}:
            self.diagnostics.append(diagnostic("kit-off", min(entries), 1, kit=kit.name))
            return False
        found = [*self._reasons_against()]
        for path, line, use in found:
            self._report(path, line, use, "all its components")
        return not found

    def choose(self) -> KitUse:
        app, kit = self.app, self.kit
        for user, element, tag in self._tags:
            self._check(user, element, tag)
        named = {path: dict(names_in_script(app, path, kit)) for path in app.sources}
        for path, tags in named.items():
            self._check_script(path, tags)
        for user in self._users:
            self._check_component(user)
        bridged = self._spread()
        use = KitUse(kit, on_vue={path for path, _ in bridged if path} | self._needing_the_library)
        for user, element, tag in self._tags:
            if self._place(user.source.path, tag) not in bridged:
                use.native[element] = tag
        for path, tags in named.items():
            use.by_name[path] = {tag for tag in tags if self._place(path, tag) not in bridged}
        reached = app.project.reach(app.project.entries) or app.sources
        use.is_mixed = bool(use.on_vue.intersection(reached))
        return use

    @cached_property
    def _requests(self) -> list[tuple[str, str, int]]:
        return [
            (path, each.specifier, each.line)
            for path in self.app.project.sources
            for each in self.app.project.imports(path)
            if package_name(each.specifier) == self.kit.package and not each.target
            if not each.specifier.endswith(STYLES)
        ]

    def _reasons_against(self) -> Iterator[tuple[str, int, str]]:
        app, kit = self.app, self.kit
        major = app.project.manifest.major(kit.package)
        if kit.major and major not in (None, kit.major):
            yield self._requests[0][0], self._requests[0][2], f"Version {major} of {kit.package}"
        for path, source in app.sources.items() if kit.prefix else ():
            for start in _starts_of_names(source, kit.prefix)[:1]:
                yield path, source.line(start), "A tag whose name is put together at run time"
        for path, specifier, line in self._requests:
            if specifier == kit.package and path in app.sources and path not in app.opaque:
                source = app.sources[path]
                if all(each.specifier != specifier for each in source.imports.values()):
                    yield path, line, f"Loading {kit.package} other than by an import statement"
                for tag, node in other_uses(kit, source):
                    yield from [] if tag else [(path, source.line(node), f"`{text(node)[:60]}`")]

    @cached_property
    def _needing_the_library(self) -> set[str]:
        """The sources that import what the kit lacks, or that stay Vue and use the library."""
        app, kit = self.app, self.kit
        found = {
            (path, line, specifier)
            for path, specifier, line in self._requests
            if not is_covered(kit, specifier) or path in app.kept
        }
        for path in app.project.sources:
            for each in app.project.imports(path):
                package = "" if each.target else package_name(each.specifier) or ""
                is_other = package != kit.package and not each.specifier.endswith(STYLES)
                if is_other and kit.dependents and kit.dependents.search(package):
                    found.add((path, each.line, package))
        for path, line, specifier in sorted(found):
            self._report(path, line, specifier, "what it uses")
        kept = {path for path in app.kept if kit.prefix in app.project.files.peek(path)}
        return kept | {path for path, _, _ in found}

    @cached_property
    def _users(self) -> list[Component]:
        """With the components whose template is a string in a script."""
        sources = (each for path, each in self.app.sources.items() if path not in self.app.opaque)
        inline = [Component(source, each) for source in sources for each in source.inline.values()]
        return [*self.app.components.values(), *inline]

    @cached_property
    def _tags(self) -> list[tuple[Component, Element, str]]:
        users = self._users
        found = ((user, each, self._tag(user, each)) for user in users for each in user.elements)
        return [(user, element, tag) for user, element, tag in found if tag]

    def _tag(self, user: Component, element: Element) -> str | None:
        written, chosen = tag_of(element), element.attribute("is")
        if (chosen and chosen.bound) or self.app.rendered_by(element, user):
            return None
        if local := registered_under(written, user.definition.components):
            return tag_imported_as(self.kit, user.source, text(local))
        return hyphenate(written) if hyphenate(written) in self.kit.family_of else None

    def _place(self, path: str, tag: str) -> Place:
        return path, self.kit.family_of[tag]

    def _check(self, user: Component, element: Element, tag: str) -> None:
        path = user.source.path
        for use in obstacles(self.app, user, element, self.kit, tag):
            self._block(self._place(path, tag), element.line, use)
        self._fall_back(path, tag)
        for outer_path, outer in self._around(user, element, set()):
            if self.kit.share_state(tag, outer):
                self._link(self._place(path, tag), self._place(outer_path, outer))

    def _check_script(self, path: str, named: dict[str, int]) -> None:
        """What a script does with a component may reach any use of its family."""
        source, kit = self.app.sources[path], self.kit
        for tag, line in named.items():
            place, mapped = self._place(path, tag), kit.tags.get(tag)
            self._link_everywhere(place)
            self._fall_back(path, tag)
            if mapped is None:
                self._block(place, line, f"<{tag}>")
            for word in [*mapped.unsupported] if mapped else []:
                if letters(word) in spelt_in(source):
                    self._block(place, line, f"`{word.lstrip('@#')}` of <{tag}>")
        for imported, node in other_uses(kit, source):
            if imported:
                self._link_everywhere(self._place(path, imported))
                self._block(self._place(path, imported), source.line(node), f"`{text(node)[:60]}`")

    def _check_component(self, user: Component) -> None:
        path, kit = user.source.path, self.kit
        for directive in (each for element in user.elements for each in element.directives):
            is_own = registered_under(directive.name, user.definition.directives)
            if directive.name in kit.others.directives and not is_own:
                self._block((path, directive.name), directive.line, f"v-{directive.name}")
        for tag, pattern in kit.internals.items():
            strings = user.source.code.of_type("string") if tag in kit.family_of else []
            if found := next((each for each in strings if pattern.search(text(each))), None):
                line = user.source.line(found)
                above = {
                    each
                    for site in user.sites
                    for each in self._around(site.user, site.element, set())
                }
                for outer_path in {each for each, outer in above if outer == tag}:
                    self._link(self._place(path, tag), self._place(outer_path, tag))
                    self._block(self._place(path, tag), line, f"Reaching <{tag}> by {text(found)}")

    def _around(
        self, user: Component, element: Element, seen: set[Element]
    ) -> Iterator[tuple[str, str]]:
        """The library's tags that an element may be inside of, each with its source."""
        if element in seen:
            return
        seen.add(element)
        for outer in element.ancestors:
            if tag := self._tag(user, outer):
                yield user.source.path, tag
            elif host := self.app.rendered_by(outer, user):
                outlets = (each for each in host.elements if each.tag == "slot")
                tags = (self._tag(host, e) for outlet in outlets for e in outlet.ancestors)
                yield from ((host.source.path, each) for each in tags if each)
        for site in user.sites:
            yield from self._around(site.user, site.element, seen)

    def _fall_back(self, path: str, tag: str) -> None:
        if path in self.app.project.kits.fallen_back:
            self.blocked.add(self._place(path, tag))
            self._note(diagnostic("kit-fallback", path, 1, kit=self.kit.name))

    def _link(self, one: Place, other: Place) -> None:
        self.links[one].add(other)
        self.links[other].add(one)

    def _link_everywhere(self, place: Place) -> None:
        self._link(place, ("", place[1]))
        for user, _, tag in self._tags:
            if self.kit.family_of[tag] == place[1]:
                self._link(place, (user.source.path, place[1]))

    def _block(self, place: Place, line: int, use: str) -> None:
        self.blocked.add(place)
        self._report(place[0], line, use, "its family of components")

    def _report(self, path: str, line: int, use: str, what: str) -> None:
        self._note(diagnostic("kit-unsupported", path, line, use=use, kit=self.kit.name, what=what))

    def _note(self, found: Diagnostic) -> None:
        if all((e.file, e.message) != (found.file, found.message) for e in self.diagnostics):
            self.diagnostics.append(found)

    def _spread(self) -> set[Place]:
        bridged, waiting = set(self.blocked), [*self.blocked]
        while waiting:
            added = self.links[waiting.pop()] - bridged
            bridged |= added
            waiting += added
        return bridged
