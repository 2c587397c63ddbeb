"""Finds the stylesheet and the line that a rule in the browser was built from."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from v2r.migrators.project.files import STYLES
from v2r.specs.build_record import BuiltStyles
from v2r.specs.evidence import Declaration, Place

_NAME = re.compile(r"[.#]?[A-Za-z_][\w-]*")
_NOT_NAMES = re.compile(r"::?[\w-]+(\([^)]*\))?|\[[^\]]*\]")


@dataclass
class Stylesheets:
    files: Mapping[str, bytes]
    dist: Path | None

    def find(
        self, vue: Declaration | None, react: Declaration | None, likeliest: Sequence[str]
    ) -> tuple[Place, str] | None:
        """The place to mend, and why. `likeliest` names the files to look in first."""
        if react and react.selector and (place := self._place(react, likeliest, is_there=True)):
            return place, f"`{react}` applies, and in Vue " + (f"`{vue}`" if vue else "no rule")
        if vue and vue.selector and (place := self._place(vue, likeliest, is_there=False)):
            return place, f"`{vue}` applies in Vue alone"
        return None

    def _place(
        self, rule: Declaration, likeliest: Sequence[str], *, is_there: bool
    ) -> Place | None:
        order = [path for path in (*likeliest, *self._texts) if path in self._texts]
        found = (
            (score, Place(file=path, line=line))
            for path in dict.fromkeys(order)
            for score, line in _candidates(self._texts[path], rule)
            if score or not is_there
        )
        return max(found, key=lambda each: each[0], default=(0, None))[1]

    @cached_property
    def _texts(self) -> dict[str, str]:
        """The app's own as they are written, and then the packages' as they were built."""
        own = {
            path: content.decode(errors="replace")
            for path, content in self.files.items()
            if path.endswith((*STYLES, ".vue"))
        }
        record = self.dist and BuiltStyles.beside(self.dist)
        built = (
            BuiltStyles.model_validate_json(record.read_bytes()).css
            if record and record.is_file()
            else {}
        )
        return own | {path: css for path, css in built.items() if path.startswith("node_modules/")}


def _candidates(text: str, rule: Declaration) -> Iterator[tuple[int, int]]:
    """Each block that may be the rule's, with a score that is 0 if it lacks the property.

    Sass, Less and Stylus build selectors from parts, so a block goes by the rule's last name.
    """
    *outer, last = _NAME.findall(_NOT_NAMES.sub("", rule.selector)) or ["*"]
    suffixes = [f"&{last[each.start() :]}" for each in re.finditer(r"[-_]+", last)]
    names = "|".join(map(re.escape, [last, *suffixes]))
    start = "" if last[0] in ".#" else r"(?<![\w.#$@-])"
    declaration = re.compile(rf"(?<![\w-]){re.escape(rule.name)}\s*[: ]([^;}}\n]*)")
    for selector in re.finditer(rf"{start}(?:{names})(?![\w-])[^;{{}}\n]*(?:[{{,]|\n)", text):
        end = _end_of_block(text, selector.end())
        found = declaration.search(text, selector.end(), end)
        score = 0
        if found:
            is_same_value = "".join(found[1].split()).lower() == "".join(rule.value.split()).lower()
            score = 1 + 2 * is_same_value + all(name in text[: selector.end()] for name in outer)
        yield score, text.count("\n", 0, (found or selector).start()) + 1


def _end_of_block(text: str, start: int) -> int:
    """Indented syntax has no braces, and mostly ends a block with an empty line."""
    depth = int(text[start - 1] == "{")
    for each in re.compile(r"[{}]" if "{" in text else r"\n\s*\n").finditer(text, start):
        depth += 1 if each[0] == "{" else -1
        if depth <= 0:
            return each.start()
    return len(text)
