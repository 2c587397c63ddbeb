"""A quick split of a `.vue` file, for the import graph. The compiler uses Vue's own parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

_OPENING = re.compile(r"<!--.*?-->|<([A-Za-z][\w-]*)((?:\"[^\"]*\"|'[^']*'|[^>\"'])*)>", re.DOTALL)
_TEMPLATE_TAG = re.compile(
    r"<!--.*?-->|<(/?)template(?=[\s/>])(?:\"[^\"]*\"|'[^']*'|[^>\"'])*>", re.DOTALL | re.IGNORECASE
)
_ATTRIBUTE = re.compile(r"""([\w:@.-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?""")


@dataclass(frozen=True)
class Block:
    tag: str
    attributes: dict[str, str]
    content: str
    line: int
    """Where the content starts."""


def _attributes(text: str) -> dict[str, str]:
    return {name.lower(): "".join(values) for name, *values in _ATTRIBUTE.findall(text)}


def split_blocks(source: str) -> list[Block]:
    return [
        Block(
            opening[1].lower(),
            _attributes(opening[2]),
            source[opening.end() : end],
            source.count("\n", 0, opening.end()) + 1,
        )
        for opening, end, _ in _top_level(source)
    ]


def with_lower_case_blocks(source: str) -> str:
    """Only their own tags change, since `<Style>` inside a template is a component."""
    pieces, done = [], 0
    for opening, end, after in _top_level(source):
        pieces += [source[done : opening.start(1)], opening[1].lower()]
        pieces += [source[opening.end(1) : end], source[end:after].lower()]
        done = after
    return "".join([*pieces, source[done:]])


def _top_level(source: str) -> Iterator[tuple[re.Match[str], int, int]]:
    """Each block's opening tag, and where its closing tag starts and ends."""
    position = 0
    while opening := _OPENING.search(source, position):
        position = end = opening.end()
        if opening[1]:
            if not opening[2].endswith("/"):
                end, position = _closing(source, opening[1].lower(), position)
            yield opening, end, position


def _closing(source: str, tag: str, start: int) -> tuple[int, int]:
    if tag == "template":
        depth = 1
        for found in _TEMPLATE_TAG.finditer(source, start):
            if found[1] is not None and not found[0].endswith("/>"):
                depth += -1 if found[1] else 1
            if depth == 0:
                return found.span()
    closing = re.compile(rf"</{re.escape(tag)}\s*>", re.IGNORECASE).search(source, start)
    return closing.span() if closing else (len(source), len(source))


def template_tags(template: Block) -> list[str]:
    """The tag names that a template may use, in HTML or in Pug."""
    is_pug = template.attributes.get("lang") in ("pug", "jade")
    pattern = r"(?m)(?:^\s*|: )([A-Za-z][\w-]*)" if is_pug else r"<([A-Za-z][\w:-]*)"
    content = re.sub(r"(?s)<!--.*?-->", "", template.content)
    return [*dict.fromkeys(re.findall(pattern, content))]
