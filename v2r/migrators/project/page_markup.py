"""Finds an element of an HTML page, as it was written."""

from html.parser import HTMLParser


def element_by_id(page: str, wanted: str) -> tuple[str, str] | None:
    """Its markup with its own tags, and without them."""
    finder = _Finder(page, wanted)
    finder.feed(page)
    return finder.found


class _Finder(HTMLParser):
    def __init__(self, page: str, wanted: str) -> None:
        super().__init__()
        self.found: tuple[str, str] | None = None
        self._page, self._wanted = page, wanted
        self._tag, self._depth, self._start, self._inside = "", 0, 0, 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._tag and ("id", self._wanted) in attrs:
            self._tag, self._start = tag, self._offset()
            self._inside = self._start + len(self.get_starttag_text() or "")
        self._depth += tag == self._tag

    def handle_endtag(self, tag: str) -> None:
        self._depth -= tag == self._tag
        if tag == self._tag and self._depth == 0 and not self.found:
            closing = self._offset()
            end = self._page.index(">", closing) + 1
            self.found = self._page[self._start : end], self._page[self._inside : closing]

    def _offset(self) -> int:
        line, column = self.getpos()
        return sum(len(each) + 1 for each in self._page.split("\n")[: line - 1]) + column
