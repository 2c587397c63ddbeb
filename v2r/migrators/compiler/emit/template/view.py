"""One template while it is written: the component, and the way to spell its expressions."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.analyse.component import Component
from v2r.migrators.compiler.analyse.kinds import Kind, join
from v2r.migrators.compiler.analyse.literals import primitives
from v2r.migrators.compiler.analyse.passing import Passed, passed_to
from v2r.migrators.compiler.analyse.sites import root_elements
from v2r.migrators.compiler.analyse.uses import template_member
from v2r.migrators.compiler.emit.access import Access
from v2r.migrators.compiler.emit.bundler.requires import port_require
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.emit.template import assets
from v2r.migrators.compiler.parse.expressions import Expression, Parameters
from v2r.migrators.compiler.parse.template import Attribute, Element
from v2r.migrators.js import syntax
from v2r.migrators.js.names import KEYWORDS, quote
from v2r.migrators.js.scopes import IDENTIFIERS, is_local
from v2r.migrators.js.syntax import text


@dataclass
class View:
    access: Access
    script: syntax.Rule
    """Translates a piece of the author's script."""
    own_name: str = ""
    """What the component calls itself, where it renders itself."""
    is_recursive: bool = False
    forwarded: dict[str, str] = field(default_factory=dict)
    """The local names of `className`, `style` and `...`, which the root element takes."""
    keeps: set[str] = field(default_factory=set)
    """Which of `components`, `directives` and `filters` are looked up in the model."""
    name_their_slot: set[Element] = field(default_factory=set)
    """The elements that stay among a library component's children, with a `slot` attribute."""
    controlled: set[Element] = field(default_factory=set)
    """Each `<select>` whose value React keeps."""

    @property
    def module(self) -> Module:
        return self.access.module

    @property
    def component(self) -> Component:
        return self.access.component

    @property
    def app(self) -> App:
        return self.module.app

    @cached_property
    def passed(self) -> Passed:
        return passed_to(self.component, self.app)

    def forwarded_to(self, element: Element) -> dict[str, str]:
        return self.forwarded if self.forwarded and element in root_elements(self.component) else {}

    def call(self, helper: str, *arguments: str) -> str:
        package = helper if helper == "clsx" else "@v2r"
        return f"{self.module.helper(helper, package)}({', '.join(filter(None, arguments))})"

    def code(self, node: Node, element: Element, renamed: dict[str, str] | None = None) -> str:
        bound = element.bound_names
        if element.loop and node == element.loop.source:
            bound = element.parent.bound_names if element.parent else set()

        def rule(inner: Node) -> syntax.Edit | None:
            whole = self.access.rewrite(inner, lambda part: syntax.rewrite(part, rule))
            if whole is not None:
                return whole
            name = text(inner) if inner.type in IDENTIFIERS else ""
            if renamed and name in renamed and not is_local(name, inner):
                value = renamed[name]
            elif member := template_member(inner, bound):
                value = self.access.read(member, inner)
            elif inner.type == "this":
                return self.access.model
            else:
                return port_require(inner, self.module)
            is_shorthand = inner.type == "shorthand_property_identifier" and value != name
            return f"{name}: {value}" if is_shorthand else value

        return syntax.rewrite(node, rule)

    def operand(self, node: Node, element: Element) -> str:
        """Safe beside any operator. Prettier drops the parentheses that are not needed."""
        code = self.code(node, element)
        return code if node.type in IDENTIFIERS else f"({code})"

    def value(self, expression: Expression, element: Element) -> str:
        code = self.code(expression.node, element)
        code = f"({code})" if expression.node.type == "sequence_expression" else code
        for applied in expression.filters:
            given = [code, *(self.code(each, element) for each in applied.arguments)]
            function = assets.filter_named(applied.name, self.access, self.script, self.keeps)
            code = f"{function}({', '.join(given)})"
        return code

    def attribute(self, given: Attribute, element: Element) -> str:
        return self.value(given.bound, element) if given.bound else quote(given.static or "")

    def kind(self, expression: Expression | Node, element: Element) -> Kind:
        if isinstance(expression, Expression):
            return "unknown" if expression.filters else self.kind(expression.node, element)
        kind = self.component.kind(expression, element)
        if kind == "unknown" and (values := primitives(expression, element, self.component)):
            kind = join(*("string" if isinstance(each, str) else "number" for each in values))
        # These rest on what other components pass, which a demoted one no longer trusts.
        return "unknown" if self.module.is_exact and kind in ("text", "flag") else kind

    def free_name(self, element: Element, nodes: Iterable[Node], *wanted: str) -> str:
        """A name for a parameter, which hides nothing that these nodes mention."""
        used = {text(e) for node in nodes for e in syntax.walk(node) if e.type in IDENTIFIERS}
        used |= element.bound_names | KEYWORDS
        candidates = (*wanted, *(wanted[-1] + "_" * count for count in range(1, 9)))
        return next(name for name in candidates if name not in used)

    def typed(self, parameter: str) -> str:
        """For a parameter whose type the context does not give."""
        if not self.module.is_typed or not parameter:
            return parameter
        loose = self.module.helper("type Loose")
        return f"{parameter}: {loose}{'[]' * parameter.startswith('...')}"

    def parameters(self, given: Parameters, element: Element) -> list[str]:
        return [self.code(each, element) for each in given.nodes]
