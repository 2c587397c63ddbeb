"""Writes a template again as HTML, with counters that change nothing of what it renders."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from v2r.migrators.counters.probes import EACH, RAN, Counted, Probe, first_line
from v2r.migrators.counters.scripts import tokens_of, with_counters, words_of
from v2r.migrators.js.syntax import FUNCTIONS, items, parse, text

Markup = dict[str, Any]
"""An element, text or comment, as the compiler's sidecar gives it."""

_INTERPOLATION = re.compile(r"\{\{(.+?)\}\}", re.DOTALL)
_LOOP = re.compile(r"(.*?\s(?:in|of)\s)(.*)", re.DOTALL)
_SLOT = re.compile(r"v-slot\b|#")
_LISTENER = re.compile(r"v-on:|@")
_EXPRESSION = re.compile(r"[:.]|v-(?!model\b|slot\b)")
_PATH = re.compile(r"\s*[\w$.]*(\[[^\]]*\][\w$.]*)*\s*")


@dataclass
class TemplateCounter:
    counted: Counted
    first_line: int
    pug: str | None = None
    """The source, if it is Pug. Its HTML has no lines, so places are found by their text."""
    _position: int = 0
    _words: set[str] = field(default_factory=set)
    _keys: set[str] = field(default_factory=set)

    def template(self, nodes: list[Markup]) -> str:
        first = len(self.counted.probes)
        root = next((each for each in nodes if "tag" in each and _can_count(each)), None)
        entry = (
            self._counter("template", f"<{root['tag']}>", self._line(root, "")) if root else None
        )
        html = self._children(nodes, entry)
        if probes := self.counted.probes[first:]:
            words, keys = frozenset(self._words), frozenset(self._keys)
            self.counted.probes[first] = replace(probes[0], words=words, keys=keys)
        return html

    def _children(self, nodes: list[Markup], entry: str | None, is_verbatim: bool = False) -> str:
        """`entry` is a counter for the first element, which tells that these were rendered."""
        pieces = []
        for node in nodes:
            if "tag" in node:
                is_host = entry and _can_count(node)
                pieces.append(self._element(node, entry if is_host else None, is_verbatim))
                entry = None if is_host else entry
            elif "text" in node:
                pieces.append(_escaped(node["text"] if is_verbatim else self._text(node)))
        return "".join(pieces)

    def _text(self, node: Markup) -> str:
        written = node["written"]
        lines = (written.count("\n", 0, each.start()) for each in _INTERPOLATION.finditer(written))

        def counted(found: re.Match[str]) -> str:
            line = self._line(node, found[1]) + (0 if self.pug else next(lines, 0))
            return f"{{{{ {self._expression(found[1], line)} }}}}"

        return _INTERPOLATION.sub(counted, node["text"])

    def _element(self, node: Markup, entry: str | None, is_verbatim: bool) -> str:
        tag, given = node["tag"], {each["name"]: each for each in node["attributes"]}
        self._words.add(f"<{tag}")
        is_verbatim = is_verbatim or "v-pre" in given
        values = {
            name: each["value"] if is_verbatim else self._attribute(each)
            for name, each in given.items()
        }
        if not is_verbatim:
            if "v-else" in values:
                del values["v-else"]
                line = self._line(given["v-else"], "v-else")
                values["v-else-if"] = self._counter("branch", "v-else", line)
            if entry:
                _require(values, entry)
        inner = None if is_verbatim else self._slot_counter(node, values)
        attributes = "".join(
            f" {name}" if not value else f' {name}="{_escaped(value).replace(chr(34), "&quot;")}"'
            for name, value in values.items()
        )
        content = self._children(node["children"], inner, is_verbatim)
        return f"<{tag}{attributes}>{content}</{tag}>" if content else f"<{tag}{attributes} />"

    def _slot_counter(self, node: Markup, values: dict[str, str]) -> str | None:
        """A scoped slot's content runs only if the child asks for it."""
        for each in node["attributes"]:
            name = each["name"]
            is_old = name == "slot-scope" or (name, node["tag"]) == ("scope", "template")
            if not (is_old or _SLOT.match(name)):
                continue
            if is_old and node["tag"] != "template":
                if _can_count(node):
                    _require(values, self._counter("slot", _written(each), self._line(each, name)))
            elif any("tag" in child and _can_count(child) for child in node["children"]):
                return self._counter("slot", _written(each), self._line(each, name))
        return None

    def _attribute(self, attribute: Markup) -> str:
        name, value = attribute["name"], str(attribute["value"])
        if not value.strip() or not (_LISTENER.match(name) or _EXPRESSION.match(name)):
            return value
        line = self._line(attribute, value)
        if _LISTENER.match(name):
            return self._handler(attribute, line)
        if name == "v-for":
            if not (found := _LOOP.fullmatch(value)):
                return value
            number = self._probe("loop body", _written(attribute), line)
            return f"{found[1]}{EACH}({number},({self._expression(found[2], line)}))"
        if name in ("v-if", "v-else-if"):
            counter = self._counter("branch", _written(attribute), line)
            return f"({self._expression(value, line)})&&({counter})"
        return self._expression(value, line)

    def _handler(self, attribute: Markup, line: int) -> str:
        value = str(attribute["value"])
        root = parse(value)
        self._note_words(list(tokens_of(root)))
        if _PATH.fullmatch(value):
            return value
        if root.has_error or not items(root):
            return self._expression(value, line)
        first = items(root)[0]
        is_function = any(each.type in FUNCTIONS for each in (first, *items(first)[:1]))
        opening = "" if is_function else f"{self._counter('handler', _written(attribute), line)};"
        return opening + with_counters(root, value, line, self.counted)

    def _expression(self, value: str, line: int) -> str:
        value, filters = _split_filters(value)
        code = f"({value}\n)"
        root = parse(code)
        if root.has_error:
            self.counted.leave_out(line, "an expression that v2r cannot read")
            return value + filters
        self._note_words(list(tokens_of(root)))
        self._words.update(re.findall(r"[\w$]+", filters))
        return with_counters(root, code, line, self.counted)[1:-2] + filters

    def _note_words(self, tokens: list[Any]) -> None:
        words, keys = words_of(tokens)
        self._words |= words
        self._keys |= keys

    def _counter(self, kind: str, written: str, line: int) -> str:
        return f"{RAN}={self._probe(kind, written, line)}"

    def _probe(self, kind: str, written: str, line: int) -> int:
        number, counted = next(self.counted.numbers), self.counted
        counted.probes.append(
            Probe(number, counted.file, line, kind, first_line(written), code=hash(written))
        )
        return number

    def _line(self, node: Markup, written: str) -> int:
        if self.pug is None:
            return self.first_line + int(node["line"]) - 1
        found = self.pug.find(first_line(written), self._position)
        self._position = max(found, self._position)
        return self.first_line + self.pug.count("\n", 0, self._position)


def _can_count(node: Markup) -> bool:
    """Whether a `v-if` on it would be evaluated whenever its parent's content is."""
    names = [each["name"] for each in node["attributes"]]
    is_named_slot = node["tag"] == "template" and any(map(_SLOT.match, names))
    return not (is_named_slot or {"v-pre", "v-else", "v-else-if", "v-for"} & {*names})


def _require(values: dict[str, str], counter: str) -> None:
    """A counter's value is its number, which is never 0."""
    values["v-if"] = f"({counter})&&({values['v-if']})" if "v-if" in values else counter


def _split_filters(value: str) -> tuple[str, str]:
    depth = 0
    for token in tokens_of(parse(f"({value}\n)")):
        depth += (token.type in ("(", "[", "{", "${")) - (token.type in (")", "]", "}"))
        if depth == 1 and text(token) == "|" and not token.is_named:
            written, offset = value.encode(), token.start_byte - 1
            return written[:offset].decode(), written[offset:].decode()
    return value, ""


def _written(attribute: Markup) -> str:
    value = " ".join(attribute["value"].split())
    return f'{attribute["name"]}="{value}"' if value else str(attribute["name"])


def _escaped(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;")
