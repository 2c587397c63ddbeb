"""Faults of the kinds that a migration makes, as edits to a single-file component."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# Kind -> the block it applies to, a pattern, and what replaces it.
_RULES = {
    "handler dropped": ("template", r' @[\w:.-]+="[^"]*"', ""),
    "modifier lost": (
        "template",
        r"( (?:@[\w-]+|v-model))\.(?:stop|prevent|once|self|capture|enter|trim|number|lazy)\b",
        r"\1",
    ),
    "condition inverted": ("template", r' (v-if|v-else-if|v-show)="([^"]*)"', r' \1="!(\2)"'),
    "branch inverted": ("script", r"\bif ?\(([^()]+)\)", r"if (!(\1))"),
    "show became if": ("template", r" v-show=", " v-if="),
    "key lost": ("template", r' :?key="[^"]*"', ""),
    "binding lost": ("template", r' :(?:class|style|disabled)="[^"]*"', ""),
    "model one-way": (
        "template",
        r"(<(?:input|textarea|select)\b[^>]*) v-model[.\w]*=",
        r"\1 :value=",
    ),
    "watcher late": (
        "script",
        r"(?m)^(    \w+\((?:value|now|next)(?:, \w+)?\) \{\n)",
        r"    async\1      await new Promise((resolve) => setTimeout(resolve))\n",
    ),
    "tick skipped": ("script", r"this\.\$nextTick\(", "((now) => now.call(this))("),
    "event not emitted": ("script", r"""this\.\$emit\(['"]""", r"\g<0>x"),
    "write lost": (
        "script",
        r"""(?m)^ +this\.[\w.]+ ?[+-]?= ?[^\n]*[\w'")\]];?\n(?! *[.?:])""",
        "",
    ),
    "hook lost": ("script", r"\b(mounted|updated|beforeDestroy|activated|deactivated)\(", r"no\1("),
    "style lost": ("style", r"(?m)^ +(?!\$)[a-z-]+: [^;{}\n]+;\n", ""),
    "wrong request body": ("script", r"(\$send\('\w+', '[^']+', \{ \w+): ", r"\1Value: "),
}
_COMMENT = re.compile(r"(?ms)<!--.*?-->|^\s*/\*.*?\*/|^ *//[^\n]*")


@dataclass(frozen=True)
class Fault:
    kind: str
    file: Path
    line: int
    text: str
    """The whole file, with the fault."""


def faults_in(root: Path, file: Path) -> Iterator[Fault]:
    text = (root / file).read_text(encoding="utf-8")
    comments = [range(each.start(), each.end() + 1) for each in _COMMENT.finditer(text)]
    for kind, (block, pattern, replacement) in _RULES.items():
        for part in re.finditer(rf"(?ms)^<{block}\b.*?^</{block}>", text):
            for found in re.compile(pattern).finditer(text, *part.span()):
                if any(found.end() - 1 in each for each in comments):
                    continue
                if kind == "watcher late" and not _is_watcher(text[: found.start()]):
                    continue
                mutated = text[: found.start()] + found.expand(replacement) + text[found.end() :]
                yield Fault(kind, file, text.count("\n", 0, found.end() - 1) + 1, mutated)


def _is_watcher(before: str) -> bool:
    return re.findall(r"(?m)^  (\w+): \{", before)[-1:] == ["watch"]
