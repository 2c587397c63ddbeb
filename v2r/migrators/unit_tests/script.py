"""One script of the Vue app's unit tests, and the shapes that such scripts share."""

import re
from dataclasses import dataclass
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import IDENTIFIERS, declared_in
from v2r.migrators.js.syntax import ancestors, arguments, field, items, string_value, text, walk
from v2r.migrators.project import Project
from v2r.migrators.project.evaluator.modules import imported_names
from v2r.migrators.project.files import language
from v2r.migrators.project.requests import callee

TEST_UTILS = "@vue/test-utils"
_BLOCK = re.compile(r"[xf]?(it|test|specify|describe|context)\b")


@dataclass(frozen=True)
class Script:
    path: str
    project: Project

    @cached_property
    def root(self) -> Node:
        return syntax.parse(self.project.files.peek(self.path), language(self.path))

    @cached_property
    def imports(self) -> dict[str, tuple[str, str]]:
        """The specifier and the exported name behind each local name."""
        return {
            local: (string_value(field(statement, "source")) or "", name)
            for statement in items(self.root)
            if statement.type == "import_statement"
            for local, name in imported_names(import_clause(statement)).items()
        }

    @cached_property
    def calls(self) -> list[Node]:
        return [node for node in walk(self.root) if node.type == "call_expression"]

    @cached_property
    def mounts(self) -> list[Node]:
        return [call for call in self.calls if self.utility(call) in ("mount", "shallowMount")]

    @cached_property
    def mocked(self) -> list[str]:
        """The specifiers of the modules that it replaces."""
        return [specifier for call in self.calls if (specifier := mocked_by(call))]

    @property
    def is_for_vitest(self) -> bool:
        return "vitest" in self.project.dependencies

    def utility(self, call: Node) -> str | None:
        """The function of Vue's test utilities that is called, if it is one."""
        specifier, name = self.imports.get(callee(call), ("", ""))
        return name if specifier == TEST_UTILS else None

    def value_of(self, node: Node) -> Node:
        """What the nearest variable of this name starts as, or the node itself."""
        blocks = ancestors(node) if node.type in IDENTIFIERS else ()
        return next(filter(None, (declared_in(each, text(node)) for each in blocks)), node)

    def component(self, node: Node) -> str | None:
        """The `.vue` file that a name was imported from."""
        specifier, name = self.imports.get(text(node), ("", ""))
        target = self.project.resolve(specifier, self.path) if name == "default" else None
        return target if target and target.endswith(".vue") else None


def import_clause(statement: Node) -> Node | None:
    return next((each for each in items(statement) if each.type == "import_clause"), None)


def mocked_by(call: Node) -> str | None:
    is_mock = callee(call) in ("jest.mock", "vi.mock")
    return string_value(next(iter(arguments(call)), None)) if is_mock else None


def block_around(node: Node) -> Node | None:
    """The innermost `it(...)` or `describe(...)`."""
    blocks = (
        each
        for each in ancestors(node)
        if each.type == "call_expression" and _BLOCK.match(callee(each)) and arguments(each)
        if each.parent and each.parent.type == "expression_statement"
    )
    return next(blocks, None)


def is_group(block: Node) -> bool:
    return bool(re.match(r"[xf]?(describe|context)", callee(block)))


def event_asked_by(call: Node) -> str | None:
    """The event in `emitted('x')`, `emitted().x`, `emitted()['x']` or `vm.$on('x')`."""
    if not callee(call).endswith((".emitted", ".vm.$on")):
        return None
    if arguments(call):
        return string_value(arguments(call)[0])
    return text(field(call.parent, "property")) or string_value(field(call.parent, "index"))
