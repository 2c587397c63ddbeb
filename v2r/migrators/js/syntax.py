"""Reading JavaScript and TypeScript with tree-sitter, and rewriting it as edits to its text."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache

import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Node, Parser, Range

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
LITERALS = ("string", "number", "true", "false", "null")
_WRAPPERS = frozenset(
    {"parenthesized_expression", "as_expression", "satisfies_expression", "non_null_expression"}
)
# A no-break space before `?`, and a line's end before a name such as `in_use`.
_MISREAD = re.compile(rb"""(?<=[\w\])>'"])(?:\xc2\xa0(?=\?)|(?=[ \t\r]*\n\s*in[_\d$]))""")
_FAR = 2**32 - 1
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": ""}


@cache
def _language(lang: str) -> Language:
    if lang == "ts":
        return Language(tree_sitter_typescript.language_typescript())
    if lang == "tsx":
        return Language(tree_sitter_typescript.language_tsx())
    return Language(tree_sitter_javascript.language())


def parse(code: str, lang: str = "js", first_line: int = 1) -> Node:
    """`lang` is js, jsx, ts or tsx. The nodes count their lines from `first_line`."""
    encoded, row = code.encode(), first_line - 1
    whole = Range((row, 0), (_FAR, _FAR), 0, _FAR)
    root = Parser(_language(lang), included_ranges=[whole]).parse(encoded).root_node
    # The JavaScript grammar takes no keyword as the name of a JSX attribute, and Vue's has `class`.
    if root.has_error and lang in ("js", "jsx") and re.search(r"\s(class|for)=", code):
        return parse(code, "tsx", first_line)
    if root.has_error and (respelt := _respelt(encoded, root)) != encoded:
        return parse(respelt.decode(), lang, first_line)
    return root


def parse_bytes(code: bytes) -> Node:
    """JavaScript as it is, so that a node's place is also one in `code`."""
    return Parser(_language("js")).parse(code).root_node


def _respelt(code: bytes, root: Node) -> bytes:
    """With the same meaning, but without what the grammars misread."""

    def respell(found: re.Match[bytes]) -> bytes:
        last = root.descendant_for_byte_range(found.start() - 1, found.start())
        is_text = last is None or last.type in ("comment", "string_fragment", "jsx_text")
        return found[0] if is_text else b" " if found[0] else b";"

    return _MISREAD.sub(respell, code)


def text(node: Node | None) -> str:
    return node.text.decode() if node and node.text else ""


def bare_text(node: Node | None) -> str:
    """The text without its comments."""
    whole = text(node)
    if node is None or ("//" not in whole and "/*" not in whole):
        return whole
    return rewrite(node, lambda each: "" if each.type == "comment" else None)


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


def contains(node: Node | None, *kinds: str) -> bool:
    """Whether it is, or has inside it, a node of one of these types."""
    return node is not None and any(each.type in kinds for each in walk(node))


def names_in(node: Node | None) -> set[str]:
    """Those of variables, members and keys, but no word of a comment or a string."""
    return {text(each) for each in walk(node) if "identifier" in each.type} if node else set()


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


def in_place_of(statement: Node) -> str:
    """What must stay of one that is left out, so that those around it do not run together."""
    after = statement.next_named_sibling
    while after and after.type == "comment":
        after = after.next_named_sibling
    return (
        ";"
        if after and (after.text or b"").startswith((b"[", b"(", b"`", b"+", b"-", b"/"))
        else ""
    )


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
    if "\\" not in (whole := text(node)):
        return whole[1:-1]
    escape = r"\\(u\{[0-9a-fA-F]+\}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)"
    value = re.sub(escape, _unescape, whole[1:-1], flags=re.DOTALL)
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


def key_read(node: Node) -> str | None:
    """The `x` of `a.x` or `a['x']`."""
    return text(field(node, "property")) or string_value(field(node, "index"))


def member_value(member: Node) -> Node:
    """What an object's member holds: the value of a pair, else the method or shorthand itself."""
    value = field(member, "value")
    return unwrap(value) if value else member


def members(node: Node | None) -> dict[str, Node]:
    """The values of an object literal by key."""
    if node is None or node.type != "object":
        return {}
    return {name: member_value(each) for each in items(node) if (name := key_name(each))}


Parts = list[str | Node]
Edit = str | Sequence[str | Node]
"""Finished text, or text around inner nodes that the same rewriting is still to be asked about."""
Rule = Callable[[Node], Edit | None]


def rewrite(node: Node, rule: Rule) -> str:
    """The node's text, with each outermost node for which `rule` gives an edit replaced by it."""
    edit = rule(node)
    return rewrite_inside(node, rule) if edit is None else written(edit, rule)


def rewrite_inside(node: Node, rule: Rule) -> str:
    """As `rewrite`, without asking about the node itself."""
    source, origin = node.text or b"", node.start_byte
    done: list[str] = []
    position = 0
    stack = node.named_children[::-1]
    while stack:
        current = stack.pop()
        edit = rule(current)
        if edit is None:
            stack.extend(reversed(current.named_children))
        else:
            done += [source[position : current.start_byte - origin].decode(), written(edit, rule)]
            position = current.end_byte - origin
    return "".join(done) + source[position:].decode()


def written(edit: Edit, rule: Rule) -> str:
    if isinstance(edit, str):
        return edit
    return "".join(each if isinstance(each, str) else rewrite(each, rule) for each in edit)


def parts(node: Node, replaced: Mapping[Node, str] | None = None) -> Parts:
    """The node as an edit: its text around its children, with any inner nodes `replaced`."""
    replaced = replaced or {}
    if node in replaced:
        return [replaced[node]]
    opened = {each for inner in replaced for each in (inner, *ancestors(inner))}
    source, origin, position = node.text or b"", node.start_byte, 0
    found: Parts = []
    for child in node.named_children:
        found.append(source[position : child.start_byte - origin].decode())
        found += parts(child, replaced) if child in opened else [child]
        position = child.end_byte - origin
    return [*found, source[position:].decode()]
