"""One of the author's functions in another form: a method, an arrow or a declaration."""

from dataclasses import dataclass, replace

from tree_sitter import Node

from v2r.migrators.compiler.names import key
from v2r.migrators.compiler.parse.definition import Member, returned
from v2r.migrators.js import syntax
from v2r.migrators.js.syntax import field, text


@dataclass(frozen=True)
class Function:
    prefix: str
    star: str
    signature: str
    body: str
    is_block: bool
    reads_arguments: bool

    @classmethod
    def of(cls, node: Node, rule: syntax.Rule) -> "Function":
        marks = {each.type for each in node.children}
        listed, body = field(node, "parameters"), field(node, "body") or node
        given = syntax.rewrite(listed, rule) if listed else f"({text(field(node, 'parameter'))})"
        result = field(node, "return_type")
        signature = text(field(node, "type_parameters")) + given
        signature += syntax.rewrite(result, rule) if result else ""
        return cls(
            "async " * ("async" in marks),
            "*" * ("*" in marks),
            signature,
            syntax.rewrite(body, rule),
            body.type == "statement_block",
            "arguments" in syntax.names_in(body),
        )

    @property
    def block(self) -> str:
        return self.body if self.is_block else f"{{ return ({self.body}); }}"

    def method(self, name: str) -> str:
        return f"{self.prefix}{self.star}{name}{self.signature} {self.block}"

    def declaration(self, name: str = "") -> str:
        return f"{self.prefix}function{self.star} {name}{self.signature} {self.block}"

    def arrow(self) -> str:
        """Its `this` is that of the code around it."""
        if self.star or self.reads_arguments:
            return self.declaration()
        return f"{self.prefix}{self.signature} => {self.body}"


def short_arrow(node: Node, rule: syntax.Rule) -> str:
    """With no block, where the function only returns a value."""
    function, result = Function.of(node, rule), returned(node)
    if (
        result is None
        or function.star
        or function.reads_arguments
        or syntax.contains(node, "comment")
    ):
        return function.arrow()
    return replace(function, body=f"({syntax.rewrite(result, rule)})").arrow()


def as_expression(node: Node, rule: syntax.Rule) -> str:
    """The value of an object's member."""
    if node.type == "method_definition":
        return Function.of(node, rule).declaration()
    code = syntax.rewrite(node, rule)
    is_shorthand = node.type == "shorthand_property_identifier"
    return code.removeprefix(f"{text(node)}: ") if is_shorthand else code


def accessors(computed: Member, rule: syntax.Rule) -> list[str]:
    """A computed value's getter, and its setter if it has one."""
    name = key(computed.name)
    written = [computed.comments + Function.of(computed.node, rule).method(f"get {name}")]
    if computed.setter:
        setter = Function.of(computed.setter, rule).method(f"set {name}")
        written.append(setter.replace(f"set {name}()", f"set {name}(value)", 1))
    return written
