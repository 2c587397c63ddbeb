"""Finding a server's placeholders in a page, and telling them from the browser's own templates."""

import re
from dataclasses import dataclass
from typing import Literal

Place = Literal["url", "code", "string", "head", "body"]

# The React app's `serverTemplate` plugin knows the same forms.
_PLACEHOLDER = re.compile(
    r"\[\{\[.*?\]\}\]|\[\[-? *(?:\.\w|if |range |else\b|end\b).*?\]\]|\{\{[^{};]+\}\}"
    r"|\{%.*?%\}|\{# .*?#\}|<%.*?%>|<\?(?:php\b|=).*?\?>|\{!!.*?!!\}",
    re.DOTALL,
)
_DELIMITERS = re.compile(
    r"^(?:\[\{\[|\[\[|\{[{%]|\{!!|<%=*|<\?(?:php\s+(?:echo\b)?|=))-?\s*"
    r"|[\s;]*-?(?:\]\}\]|\]\]|[%}]\}|!!\}|[%?]>)$"
)
_SCRIPT = re.compile(r"(?is)<script\b([^>]*)>(.*?)</script>")
_CLIENT_TEMPLATE = re.compile(r"(?i)\btype=['\"]?text/(?!javascript)")
_URL = re.compile(r"(?i)<(?:script|link|base)\b[^>]*?\b(?:src|href)=['\"]?([^\s'\">]*)")
_STRING = re.compile(r"""(?s)//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`[^`]*`)""")
_GO = re.compile(r"(?:^|\s)\.[A-Za-z]|^(?:else|end)$")


@dataclass(frozen=True)
class Placeholder:
    text: str
    start: int
    place: Place
    before: str
    """The page's text just before it."""
    after: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def expression(self) -> str:
        return " ".join(_DELIMITERS.sub("", self.text).split())

    @property
    def is_the_servers(self) -> bool:
        """False where it may be a template that Vue or another script fills in."""
        if self.text.startswith("{{") and _GO.search(self.expression):
            return True
        if self.place == "string" and self.text.startswith(("{{", "<%")):
            return bool(re.search(r"""[=:(,]\s*['"`][\w/:.-]*$""", self.before))
        if self.place == "code" and self.text.startswith("{{"):
            return bool(re.search(r"[=:(,\[]\s*$", self.before))
        return self.place != "body" or not self.text.startswith("{{")


def find_placeholders(page: str) -> list[Placeholder]:
    """Empty unless at least one of them can only be the server's."""
    masked = _PLACEHOLDER.sub(lambda found: "_" * len(found[0]), page)
    body = re.search(r"(?i)<body\b|</head>|<div\b", masked)
    spans: list[tuple[int, int, Place | None]] = [
        (*e.span(1), "url") for e in _URL.finditer(masked)
    ]
    spans += [(*comment.span(), None) for comment in re.finditer(r"(?s)<!--.*?-->", masked)]
    for script in _SCRIPT.finditer(masked):
        if _CLIENT_TEMPLATE.search(script[1]):
            spans.append((*script.span(2), None))
        strings = _STRING.finditer(masked, *script.span(2))
        spans += [(*each.span(), "string" if each[1] else None) for each in strings]
        spans.append((*script.span(2), "code"))
    spans += [(0, body.start() if body else 0, "head"), (0, len(page), "body")]

    found = []
    for each in _PLACEHOLDER.finditer(page):
        start, end = each.span()
        if place := next(place for first, last, place in spans if first <= start < last):
            found.append(Placeholder(each[0], start, place, masked[:start][-60:], page[end:][:1]))
    return found if any(each.is_the_servers for each in found) else []


def with_marks(page: str, placeholders: list[Placeholder]) -> str:
    """The page with a word in each placeholder's place, so that HTML and script parsers read it."""
    for index, each in reversed(list(enumerate(placeholders))):
        page = f"{page[: each.start]}__v2r{index}__{page[each.end :]}"
    return page


MARK = re.compile(r"__v2r(\d+)__")
