"""One call of `mount` or `shallowMount`: what it renders, and whether React can do the same."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from html.parser import HTMLParser

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native
from v2r.migrators.compiler.analyse.facts import letters
from v2r.migrators.compiler.names import hyphenate
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import read_imports
from v2r.migrators.js.syntax import arguments, items, key_name, members, string_value, text
from v2r.migrators.project.blocks import split_blocks, template_tags
from v2r.migrators.unit_tests.script import Script
from v2r.specs.translation import FileResult

_OF_THE_COMPONENT = ("propsData", "attrs", "listeners", "slots", "scopedSlots", "stubs")
_OF_THE_APP = ("store", "router", "i18n", "provide", "mocks", "localVue")
_IDLE = ("attachTo", "attachToDocument", "sync")
_NEVER_STUBBED = ("slot", "transition", "transition-group", "keep-alive")
_IN_REACT = {
    "routerlink": ["RouterLink", "AppLink", "LinkBox", "Link"],
    "routerview": ["RouterView", "Outlet"],
}
# How a translated component reads what a test gives to its root model.
_READ_AS = {"$route": "currentRoute", "$router": "useRouter", "$store": "useStore"}
_EXPORTED = re.compile(r"(?m)^export default (?:function |\w+\()?(\w+)")


@lru_cache(maxsize=256)
def _imports_in(code: str) -> list[tuple[str, str]]:
    return [(name, e.specifier) for name, e in read_imports(syntax.parse(code, "tsx")).items()]


@dataclass(frozen=True)
class Mount:
    call: Node
    script: Script
    results: Mapping[str, FileResult]

    @cached_property
    def component(self) -> str | None:
        found = self.script.component(arguments(self.call)[0]) if arguments(self.call) else None
        return found if found in self.results else None

    @cached_property
    def options(self) -> dict[str, Node]:
        return members(next(iter(arguments(self.call)[1:]), None))

    @property
    def is_shallow(self) -> bool:
        return self.script.utility(self.call) == "shallowMount"

    @property
    def needs_an_app(self) -> bool:
        return not self.options.keys().isdisjoint(_OF_THE_APP)

    @cached_property
    def _rendered(self) -> list[str]:
        """The sources of the components that are no stubs."""
        found = [str(self.component)]
        for path in found if not self.is_shallow else ():
            stubbed = {self._source_of(tag, path) for tag in self._asked}
            reached = self.script.project.reach([path], stop=self._components - {path})
            imported = (e.target for each in reached for e in self.script.project.imports(each))
            found += sorted(self._components.intersection(imported) - stubbed - {*found})
        return found

    @cached_property
    def _components(self) -> set[str]:
        return {path for path in self.results if path.endswith(".vue")}

    @cached_property
    def _asked(self) -> dict[str, Node | None]:
        """The option `stubs`. A name that cannot be read is empty."""
        given = self.options.get("stubs")
        if given is None or given.type == "array":
            return {string_value(each) or "": None for each in items(given)}
        if given.type != "object":
            return {"": None}
        return {key_name(each) or "": syntax.member_value(each) for each in items(given)}

    @cached_property
    def stubs(self) -> dict[str, list[str]]:
        """Each tag to stub, with the names that its component may have in React."""
        asked = {letters(name): name for name in self._asked}
        own = self._tags(str(self.component)) if self.is_shallow else []
        tags = [tag for tag in own if letters(tag) not in asked]
        tags += [name for name, value in self._asked.items() if text(value) != "false"]
        return {tag: self._names_of(tag) for tag in tags if hyphenate(tag) not in _NEVER_STUBBED}

    def is_stubbed(self, source: str) -> bool:
        return any(self._source_of(tag, e) == source for tag in self.stubs for e in self._rendered)

    def _tags(self, path: str) -> list[str]:
        blocks = split_blocks(self.script.project.files.peek(path))
        tags = (tag for each in blocks if each.tag == "template" for tag in template_tags(each))
        return [tag for tag in tags if not is_native(tag) and hyphenate(tag) not in _NEVER_STUBBED]

    def _code(self, path: str) -> str:
        return self.results[path].files.get(self.results[path].output, "")

    def _source_of(self, tag: str, user: str) -> str | None:
        """That of the component which a module imports under the name of this tag."""
        project = self.script.project
        scripts = (e.content for e in split_blocks(project.files.peek(user)) if e.tag == "script")
        imports = (e for code in (*scripts, self._code(user)) for e in _imports_in(code))
        targets = (project.resolve(e, user) for name, e in imports if letters(name) == letters(tag))
        return next((each for each in targets if each in self._components), None)

    def _names_of(self, tag: str) -> list[str]:
        names = [tag, *_IN_REACT.get(letters(tag), [])]
        for kit in self.script.project.kits.available:
            names += [kit.tags[hyphenate(tag)].component] if hyphenate(tag) in kit.tags else []
        sources = filter(None, (self._source_of(tag, each) for each in self._rendered))
        names += [name for each in sources for name in _EXPORTED.findall(self._code(each))]
        return [*{letters(each): each for each in names}.values()]

    def obstacles(self) -> Iterator[str]:
        """Each with the words that complete "it ..."."""
        given = arguments(self.call)[1:2]
        if self.component is None:
            yield "mounts something other than a component of the app"
            return
        if given and given[0].type != "object":
            yield "mounts with computed options"
        for option in items(given[0]) if given else ():
            if key_name(option) not in (*_OF_THE_COMPONENT, *_OF_THE_APP, *_IDLE):
                yield f"mounts with `{key_name(option) or text(option)}`"
        yield from self._in_content()
        yield from self._in_mocks()
        stubbed = {*map(letters, self.stubs)}
        tags = {letters(tag) for path in self._rendered for tag in self._tags(path)}
        if self.is_shallow and "component" in tags:
            yield "stubs a child that is chosen at run time"
        has_links = not (tags - stubbed).isdisjoint(_IN_REACT) and "router" not in self.options
        used = (self.results[path] for path in self._rendered)
        if has_links or any(e.libraries or (e.translated and not self.is_shallow) for e in used):
            yield "mounts a component without the plugins that it renders"

    def _in_content(self) -> Iterator[str]:
        for option in ("slots", "scopedSlots"):
            given = self.options.get(option)
            values = (syntax.member_value(each) for each in items(given))
            parts = (
                e for each in values for e in (items(each) if each.type == "array" else [each])
            )
            if given and (given.type != "object" or not all(map(_is_plain_markup, parts))):
                yield f"mounts with `{option}` that are more than HTML"
        for name, value in self._asked.items():
            template = members(value).get("template") if len(items(value)) == 1 else None
            is_named = text(value) in ("", "true", "false", "RouterLinkStub")
            if not (name and (is_named or (value and _is_plain_markup(template or value)))):
                yield "mounts with `stubs` that are more than HTML"

    def _in_mocks(self) -> Iterator[str]:
        mocks = self.options.get("mocks")
        declared = syntax.unwrap(self.script.value_of(mocks)) if mocks else None
        names = [key_name(each) for each in items(declared)]
        if declared and (declared.type != "object" or None in names):
            yield "mounts with computed `mocks`"
        names += ["$store"] * ("store" in self.options) + ["inject"] * ("provide" in self.options)
        for path in self._rendered:
            written, code = self.script.project.files.peek(path), self._code(path)
            for name in filter(None, names):
                pattern = rf"{re.escape(name)}\b"
                is_read = re.search(pattern, code) or _READ_AS.get(name, pattern) in code
                if code and re.search(pattern, written) and not is_read:
                    yield f"replaces `{name}`, which {path} no longer reads from an instance"


class _Markup(HTMLParser):
    is_plain = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        names = (name for name, _ in attrs)
        scope = dict(attrs).get("slot-scope") or "props"
        is_bound = any(re.match(r"v-|[:@#]", each) for each in names) or not scope.isidentifier()
        self.is_plain &= is_native(tag) and tag != "slot" and not is_bound

    def handle_data(self, data: str) -> None:
        self.is_plain &= "{{" not in re.sub(r"\{\{\s*\w+(\.\w+)*\s*\}\}", "", data)


def _is_plain_markup(node: Node) -> bool:
    """Whether it is a string of HTML, which shows nothing but paths in its scope."""
    markup, parser = string_value(node), _Markup()
    parser.feed(markup or "")
    parser.close()
    return markup is not None and parser.is_plain
