"""Reading JavaScript and TypeScript with tree-sitter, and rewriting it as edits to its text."""

import re
from collections.abc import Callable, Iterator
from functools import cache

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser

FUNCTIONS = frozenset(
    {
        "arrow_function",
        "function_declaration",
        "function_expression",
        "generator_function",
        "generator_function_declaration",
        "method_definition",
    }
)
_WRAPPERS = frozenset(
    {"parenthesized_expression", "as_expression", "satisfies_expression", "non_null_expression"}
)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}


@cache
def _language(lang: str) -> Language:
    if lang == "ts":
        return Language(tree_sitter_typescript.language_typescript())
    if lang == "tsx":
        return Language(tree_sitter_typescript.language_tsx())
    return Language(tree_sitter_javascript.language())


def parse(code: str, lang: str = "js") -> Node:
    """`lang` is js, jsx, ts or tsx."""
    root = Parser(_language(lang)).parse(code.encode()).root_node
    # The JavaScript grammar takes no keyword as the name of a JSX attribute, and Vue's has `class`.
    if root.has_error and lang in ("js", "jsx") and re.search(r"\s(class|for)=", code):
        return parse(code, "tsx")
    return root


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def line(node: Node) -> int:
    return node.start_point[0] + 1


def field(node: Node | None, name: str) -> Node | None:
    return node.child_by_field_name(name) if node else None


def items(node: Node | None) -> list[Node]:
    """The named children, without comments."""
    return [child for child in node.named_children if child.type != "comment"] if node else []


def arguments(call: Node) -> list[Node]:
    return items(field(call, "arguments"))


def walk(node: Node, enter: Callable[[Node], bool] = lambda _: True) -> Iterator[Node]:
    """Named nodes in source order. Below the first, only those that `enter` accepts are opened."""
    yield node
    stack = node.named_children[::-1]
    while stack:
        current = stack.pop()
        yield current
        if enter(current):
            stack.extend(reversed(current.named_children))


def ancestors(node: Node) -> Iterator[Node]:
    parent = node.parent
    while parent:
        yield parent
        parent = parent.parent


def unwrap(node: Node) -> Node:
    """The expression inside parentheses and type assertions."""
    while node.type in _WRAPPERS and items(node):
        node = items(node)[0]
    return node


def first_error(root: Node) -> Node | None:
    if not root.has_error:
        return None
    node = root
    while not node.is_error and (inner := next((c for c in node.children if c.has_error), None)):
        node = inner
    return node


def string_value(node: Node | None) -> str | None:
    """The value of a string literal, or of a template literal with nothing substituted."""
    if node is None or node.type not in ("string", "template_string"):
        return None
    if any(child.type == "template_substitution" for child in node.children):
        return None
    escape = r"\\(u\{[0-9a-fA-F]+\}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)"
    value = re.sub(escape, _unescape, text(node)[1:-1], flags=re.DOTALL)
    return value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:].strip("{}"), 16)) if len(code) > 1 else _ESCAPES.get(code, code)


def key_name(member: Node) -> str | None:
    """The name of an object's or class's member, unless it is computed or spread."""
    if member.type == "shorthand_property_identifier":
        return text(member)
    key = field(member, "key") or field(member, "name") or field(member, "property")
    if key is None or key.type == "computed_property_name":
        return None
    return string_value(key) if key.type == "string" else text(key)


def member_value(member: Node) -> Node:
    """What an object's member holds: the value of a pair, else the method or shorthand itself."""
    value = field(member, "value")
    return unwrap(value) if value else member


def members(node: Node | None) -> dict[str, Node]:
    """The values of an object literal by key."""
    if node is None or node.type != "object":
        return {}
    return {name: member_value(each) for each in items(node) if (name := key_name(each))}


Rule = Callable[[Node], str | None]


def rewrite(node: Node, rule: Rule) -> str:
    """The node's text, with each outermost node for which `rule` gives text replaced by it."""
    replacement = rule(node)
    return rewrite_inside(node, rule) if replacement is None else replacement


def rewrite_inside(node: Node, rule: Rule) -> str:
    """As `rewrite`, without asking about the node itself."""
    source, origin = node.text or b"", node.start_byte
    parts: list[str] = []
    position = 0
    stack = node.named_children[::-1]
    while stack:
        current = stack.pop()
        replacement = rule(current)
        if replacement is None:
            stack.extend(reversed(current.named_children))
        else:
            parts += [source[position : current.start_byte - origin].decode(), replacement]
            position = current.end_byte - origin
    return "".join(parts) + source[position:].decode()
