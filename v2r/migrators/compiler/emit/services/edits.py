"""Changes to one module that the analysis of the whole app asks for."""

import posixpath
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field

from tree_sitter import Node

from v2r.migrators.compiler.analyse.services.places import At
from v2r.migrators.compiler.emit.functions import as_expression
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.parse.definition import comments_around
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import declared_names
from v2r.migrators.project.layout import specifier_for
from v2r.migrators.project.resolver import relative

Code = Callable[[], str]


@dataclass
class Edits:
    """Each is written when its node is reached, so that it may hold other edits."""

    module: Module
    rule: syntax.Rule
    replaced: dict[Node, Code] = field(default_factory=dict)
    before: defaultdict[Node, list[Code]] = field(default_factory=lambda: defaultdict(list))
    """Statements that go ahead of one at the top level."""

    def is_here(self, at: At) -> bool:
        return at.source is self.module.source

    def replace(self, at: At, code: Code) -> None:
        if self.is_here(at):
            self.replaced[at.node] = code

    def precede(self, at: At, code: Code) -> None:
        if self.is_here(at):
            self.before[at.statement].append(code)

    def drop(self, at: At) -> None:
        """The statement that holds a value, and the one that exports it as the default."""
        if self.is_here(at):
            names = {*declared_names(at.statement)}
            exports = at.source.script.of_type("export_statement")
            passing = (e for e in exports if syntax.text(syntax.field(e, "value")) in names)
            self.replaced |= dict.fromkeys((at.statement, *passing), str)
            self.module.spare_imports |= dict.fromkeys(at.source.imports, True)

    def code(self, node: Node) -> str:
        return as_expression(node, self.rule)

    def entry(self, node: Node, code: str | None = None) -> str:
        """A member of an object literal with its comments, or `code` in its place."""
        above, trailing = comments_around(node)
        return f"{above}{syntax.rewrite(node, self.rule) if code is None else code},{trailing}"

    def ahead_of(self, statement: Node) -> str:
        written = [each() for each in self.before.get(statement, ())]
        self.module.is_translated |= bool(written)
        return "".join(f"\n{each}\n\n" for each in written)


def specifier_of(path: str, module: Module) -> str:
    """For a source, or for a new module without its extension. Past its own folder, by `@/`."""
    project = module.project
    folder = posixpath.normpath(project.build.aliases.get("@", "/"))
    written = relative(path, module.path)
    if written.startswith("../") and path.startswith(f"{folder}/"):
        written = "@" + path.removeprefix(folder)
    is_source = path in module.app.sources
    return (
        specifier_for(path, written.removesuffix("/index.js"), module.path, project)
        if is_source
        else written
    )
