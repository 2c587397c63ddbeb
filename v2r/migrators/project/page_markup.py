"""The tags of an HTML page, with their places in its text."""

from dataclasses import dataclass
from html.parser import HTMLParser
from itertools import accumulate


@dataclass
class PageTag:
    name: str
    attributes: dict[str, str]
    start: int
    opening: str
    content: str = ""
    closing: str = ""
    """Empty, as the content is, where it is never closed."""

    @property
    def written(self) -> str:
        return self.opening + self.content + self.closing


class Page(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.tags: list[PageTag] = []
        self._text = text
        self._open: dict[str, list[PageTag]] = {}
        self._line_starts = [0, *accumulate(len(each) + 1 for each in text.split("\n"))]
        self.feed(text)

    def named(self, *names: str) -> list[PageTag]:
        return [each for each in self.tags if each.name in names]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        self.tags.append(PageTag(tag, attributes, self._position(), self.get_starttag_text() or ""))
        self._open.setdefault(tag, []).append(self.tags[-1])

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        self._open[tag].pop()

    def handle_endtag(self, tag: str) -> None:
        if self._open.get(tag):
            opened, at = self._open[tag].pop(), self._position()
            opened.content = self._text[opened.start + len(opened.opening) : at]
            opened.closing = self._text[at : self._text.index(">", at) + 1]

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column
