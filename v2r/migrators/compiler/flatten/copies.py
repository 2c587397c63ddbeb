"""Copies a mixin or a composable into a component's script, with what it needs of its module."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from tree_sitter import Node

from v2r.migrators.compiler.graphs import reachable
from v2r.migrators.compiler.names import capitalize
from v2r.migrators.compiler.parse.classes import CLASSES, bases_of, decorators
from v2r.migrators.compiler.parse.definition import Mixin, comments_around, returned
from v2r.migrators.compiler.parse.script_setup import gap_before
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import lines, syntax
from v2r.migrators.js.imports import Imported, names_of, narrowed
from v2r.migrators.js.names import identifier, is_hook_name
from v2r.migrators.js.scopes import (
    declared_in,
    declared_names,
    free_names,
    outer_names,
    parameters,
    references,
)
from v2r.migrators.js.syntax import FUNCTIONS, items, text
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.resolver import rebased
from v2r.specs.plain import Obstacle

_RUNS = ("call_expression", "new_expression", "await_expression")
_AROUND_A_NAME = re.compile(r"^(create|get|make)(?=[A-Z])|Mixin$")
_SAY_NOTHING = ("", "index", "mixin", "mixins", "src")


class NotFlatError(Exception):
    """The component is then translated as it was written."""

    def __init__(self, source: Source, at: Node, message: str) -> None:
        super().__init__(message)
        self.obstacle = Obstacle(
            code="custom-hook", file=source.path, line=source.line(at), message=message
        )


@dataclass(frozen=True)
class Origin:
    """What a module of the app exports, as a component imports it."""

    source: Source
    export: str
    value: Node
    mention: Node
    """In the component."""

    @property
    def statement(self) -> Node:
        return _top(self.value)

    @property
    def hook_name(self) -> str:
        """Made from its own module alone, so that all its users agree on it."""
        *folders, stem = posixpath.splitext(self.source.path)[0].split("/")
        named = [self.export if self.export != "default" else stem, *reversed(folders), "shared"]
        bare = (_AROUND_A_NAME.sub("", identifier(each)) for each in named)
        name = next(each for each in bare if each.lower() not in _SAY_NOTHING)
        return name if is_hook_name(name) else f"use{capitalize(name)}"


def runs_code(node: Node) -> bool:
    """As it is worked out, and not only in the functions that it makes."""
    inner = () if node.type in FUNCTIONS else syntax.walk(node, lambda e: e.type not in FUNCTIONS)
    return any(each.type in _RUNS for each in inner)


@dataclass
class Copies:
    host: Source
    project: Project
    sources: Mapping[str, Source]
    mixins: list[Mixin] = field(default_factory=list)
    name: str | None = None
    """That in the options which a function makes for the component."""
    _ahead: dict[Node, str] = field(default_factory=dict)
    """By the component's import statement, the code that takes the place of some of its names."""
    _replaced: set[str] = field(default_factory=set)
    _declared: dict[str, object] = field(default_factory=dict)
    """By name at the top level, what it stands for."""

    def __post_init__(self) -> None:
        host = self.host
        self._declared = dict.fromkeys(host.module_names, host)
        self._declared |= {name: self._meaning(each, host) for name, each in host.imports.items()}

    def _meaning(self, imported: Imported, source: Source) -> object:
        target = self.project.resolve(imported.specifier, source.path)
        return target or imported.specifier, imported.name

    def origin(self, mention: Node) -> Origin:
        imported = self.host.imports.get(text(mention))
        path = imported and self.project.resolve(imported.specifier, self.host.path)
        source = self.sources.get(path or "")
        if not imported or source is None or source.definition:
            raise NotFlatError(self.host, mention, f"`{text(mention)}` is not a script's export.")
        value = _exported(source, imported.name)
        if value is None or len(references(imported.local)) > 1:
            why = f"`{text(mention)}` is passed on by its module, or is used twice here."
            raise NotFlatError(self.host, mention, why)
        if (source.lang == "js") != (self.host.lang == "js"):
            raise NotFlatError(self.host, mention, f"`{text(mention)}` is in another language.")
        return Origin(source, imported.name, value, mention)

    def add_mixin(self, mention: Node) -> None:
        if mention.type == "call_expression":
            self._add_made(mention)
            return
        origin = self.origin(mention)
        value = origin.value
        if value.type in CLASSES and not bases_of(value):
            marks = "".join(f"@{text(each)} " for each in decorators(value))
            self.add(origin, f"{marks}class {text(syntax.field(value, 'body'))}", text(mention))
        elif value.type == "object":
            self.add(origin, text(value), text(mention))
        else:
            raise NotFlatError(origin.source, value, "This mixin's members are not written out.")

    def _add_made(self, call: Node) -> None:
        """By a function that gives the same options to all, but for their name."""
        origin = self.origin(syntax.field(call, "function") or call)
        options = _made_by(origin.value)
        given = [self.host.constant(each) for each in syntax.arguments(call)]
        named = [text(each) for each in parameters(origin.value)]
        entries = [each for each in items(options) if syntax.key_name(each) != "name"]
        is_same = all(syntax.names_in(each).isdisjoint((*named, "arguments")) for each in entries)
        if options is None or not is_same or None in given:
            raise NotFlatError(self.host, call, "These options are only known when the app runs.")
        is_whole = self.host.definition and self.host.definition.node is None
        if is_whole and (name := syntax.members(options).get("name")):
            self.name = dict(zip(named, given, strict=False)).get(
                text(name)
            ) or syntax.string_value(name)
        code = ",\n".join(comments_around(each)[0] + text(each) for each in entries)
        self.add(origin, f"{{\n{code}\n}}", text(origin.mention))

    def add(self, origin: Origin, options: str, local: str, constants: Iterable[str] = ()) -> None:
        """`options` is declared as `local`, after the `constants` that it needs."""
        host, module = self.host, origin.source
        statements = _needed(origin)
        declared = {name for each in statements for name in declared_names(each)}
        declared |= {e for code in constants for e in declared_names(items(syntax.parse(code))[0])}
        self._replaced.add(text(origin.mention))
        self._declared.pop(text(origin.mention))
        imports = [self._import(each, module) for each in module.script.of_type("import_statement")]
        hidden = free_names(module.root, self._declared) + free_names(
            host.root, module.module_names
        )
        if clashes := [*hidden, *(declared | {local}) & self._declared.keys()]:
            why = f"`{clashes[0]}` means something else in {module.path}."
            raise NotFlatError(host, origin.mention, why)
        self._declared |= dict.fromkeys((*declared, local), origin)
        copied = [_without_export(each) for each in statements]
        code = "\n".join([*imports, *copied, *constants, f"const {local} = {options};"])
        # It has no lines of its own here, so all of it counts as the line that brings it in.
        mark = lines.mark(host.line(origin.mention))
        statement = _top(host.imports[text(origin.mention)].node)
        marked = "".join(f"\n{mark}{each}" for each in lines.unmarked(code).split("\n"))
        self._ahead[statement] = self._ahead.get(statement, "") + marked
        comments = comments_around(origin.statement)[0]
        self.mixins.append(
            Mixin(module.path, origin.export, origin.hook_name, local, declared, comments)
        )

    def _import(self, statement: Node, module: Source) -> str:
        """As the component would write it, without the names that it has already."""
        specifier = syntax.string_value(syntax.field(statement, "source")) or ""
        moved = rebased(specifier, module.path, self.host.path)
        target = self.project.resolve(specifier, module.path)
        has_styles = (target or "").endswith((*STYLES, ".vue"))
        is_same = target == self.project.resolve(moved, self.host.path)
        if not names_of(statement) or has_styles or not is_same:
            raise NotFlatError(module, statement, "This import cannot move to a hook's module.")
        new = set()
        for name in names_of(statement):
            meaning = self._meaning(module.imports[name], module)
            new |= {name} - self._declared.keys()
            if self._declared.setdefault(name, meaning) != meaning:
                why = f"`{name}` means something else in {self.host.path}."
                raise NotFlatError(module, statement, why)
        return narrowed(statement, new, moved)

    def applied(self, edits: Mapping[Node, str]) -> Source:
        """The component's file, with the copies in place of its imports of them."""
        host, written = self.host, []
        for each in host.root.named_children:
            code = syntax.rewrite(each, edits.get)
            if each in self._ahead:
                code = narrowed(each, names_of(each).keys() - self._replaced) + self._ahead[each]
            written.append(gap_before(each) + lines.mark(syntax.line(each)) + code)
        root = host.placement.parse("".join(written), host.lang, syntax.line(host.root))
        return replace(host, root=root, definition=None, replaced=[])


def _made_by(function: Node) -> Node | None:
    """The object that a function returns, at once or by way of a variable."""
    body = syntax.field(function, "body")
    result = returned(function) if function.type in FUNCTIONS else None
    if len(statements := items(body)) == 2 and statements[1].type == "return_statement":
        name = text(next(iter(items(statements[1])), None))
        mentions = (e for e in syntax.walk(function) if e.type == "identifier" and text(e) == name)
        result = declared_in(body, name) if len([*mentions]) == 2 else None
    is_listed = result and result.type == "object" and all(map(syntax.key_name, items(result)))
    return result if is_listed else None


def _top(node: Node) -> Node:
    return [node, *syntax.ancestors(node)][-2]


def _exported(source: Source, name: str) -> Node | None:
    listed = source.exports.get(name)
    if listed and listed.specifier:
        return None
    found = source.declaration(listed.name if listed else name)
    for each in source.script.of_type("export_statement") if name == "default" else ():
        if any(child.type == "default" for child in each.children):
            found = found or syntax.field(each, "value") or syntax.field(each, "declaration")
    return found and syntax.unwrap(found)


def _needed(origin: Origin) -> list[Node]:
    """The declarations of its module that it names. They are copied, so they may hold no state."""
    module = origin.source
    declaring = {name: each for each in items(module.root) for name in declared_names(each)}
    for each in items(module.root):
        if not each.type.endswith(("import_statement", "export_statement", "declaration")):
            raise NotFlatError(module, each, "Its module does this as it loads.")

    def named_by(node: Node) -> list[Node]:
        return [declaring[name] for name in outer_names(node) if name in declaring]

    inside = (e for e in items(origin.value) if e != syntax.field(origin.value, "name"))
    found = reachable((statement for each in inside for statement in named_by(each)), named_by)
    for each in (origin.value, *found):
        words = {e.type for e in syntax.walk(each)} | syntax.names_in(each) & {"require"}
        if words & {"require", "import", "meta_property"}:
            raise NotFlatError(module, each, "This asks for a module by a path from its own.")
    for each in found:
        keyword = text((syntax.field(each, "declaration") or each).children[0])
        if each == origin.statement or keyword in ("let", "var") or runs_code(each):
            raise NotFlatError(module, each, "This may hold state that all its users share.")
    return sorted(found, key=lambda each: each.start_byte)


def _without_export(statement: Node) -> str:
    above, trailing = comments_around(statement)
    return above + text(syntax.field(statement, "declaration") or statement) + trailing
