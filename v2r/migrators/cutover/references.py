"""Mends the team's files where the cut-over calls for a mechanical change: patterns and Node."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

import yaml

from v2r.migrators.cutover.files import NODE, is_too_old

_YAML = (".yml", ".yaml")
_PATTERN_LIST = re.compile(
    r"(^|/)(CODEOWNERS|\.(prettier|stylelint|docker)ignore|\.gitattributes)$"
)
_TAKES_BRACES = re.compile(r"(^|/)(\.editorconfig|\.lintstagedrc[\w.]*|lint-staged\.config\.\w+)$")
_FOR_ANY_SCRIPT = re.compile(r"\b(prettier|eslint)\b")
_FIRST_WORD = re.compile(r"^(\s*!?)([^\s#]\S*)")
_LIST_ITEM = re.compile(r"""^(\s*- +["']?!?)([^\s"']+)(?=["']?\s*(#.*)?$)""")
_INLINE_FILTER = re.compile(r"\s*(paths(-ignore)?|changes): *\[")
_QUOTED = re.compile(r"""(["']!?)([^"'\s]+)(["'])""")
_IN_A_LIST = re.compile(r"(?<=[{,])(\.?)vue(?=[,}])|(?<=,)(\.)vue\b|(?<= )(\.)vue(?=,)")
_OLD_CONFIG = re.compile(r"(vue|vite)\.config\.\w+")
_NODE_KEY = re.compile(r"(?i)node([_-]?(js|versions?))?")
_VERSION = re.compile(r"v?\d+(\.(\d+|x))*")
_NODE_IMAGE = re.compile(r"(?<=\bnode:)\d+(?:\.\d+)*(?=(-alpine|-slim)?(?![\w.@-]))")

Edit = tuple[int, int, str]


@dataclass(frozen=True)
class Renaming:
    subfolder: str
    renamed: Mapping[str, str]
    keeps_vue: bool
    """Whether the repository will still have `.vue` files."""

    @property
    def extensions(self) -> list[str]:
        """Those that take the place of `vue`."""
        new = {
            name.rpartition(".")[2] for old, name in self.renamed.items() if old.endswith(".vue")
        }
        return [*(["vue"] if self.keeps_vue else []), *sorted(new or {"jsx"})]

    def in_globs(self, text: str) -> str:
        """For tools that understand `*.{js,jsx}`."""

        def listed(found: re.Match[str]) -> str:
            dot = "".join(filter(None, found.groups()))
            return ",".join(dot + each for each in self.extensions)

        several = ",".join(self.extensions)
        one = f"*.{{{several}}}" if "," in several else f"*.{several}"
        return re.sub(r"\*\.vue\b", one, _IN_A_LIST.sub(listed, text))

    def in_command(self, command: str) -> str:
        """Other tools, such as stylelint, read a `.vue` file for what is now elsewhere."""
        parts = re.split(r"(&&|;|\|\|)", command)
        return "".join(self.in_globs(e) if _FOR_ANY_SCRIPT.search(e) else e for e in parts)

    def patterns_for(self, pattern: str, file: str) -> list[str]:
        """Those that match what one of a list in `file` did. GitHub's lists have no braces."""
        if pattern.endswith("*.vue"):
            return [pattern.removesuffix("vue") + each for each in self.extensions]
        if "{" in pattern:
            return [self.in_globs(pattern)]
        is_inside = not self.subfolder or file.startswith(f"{self.subfolder}/")
        app = re.escape(f"{self.subfolder}/")
        if not (found := re.fullmatch(rf"((?:\.?/)?(?:{app}){'?' * is_inside})(.*)", pattern)):
            return [pattern]
        if found[2] == "src/**" and file.endswith(_YAML):
            return [pattern, f"{found[1]}v2r/**"]
        is_config = _OLD_CONFIG.fullmatch(found[2])
        return [
            found[1] + ("vite.config.mjs" if is_config else self.renamed.get(found[2], found[2]))
        ]


def mended(path: str, text: str, renaming: Renaming, *, is_pipeline: bool) -> str:
    """`path` is from the top of the repository."""
    lines = text.splitlines(keepends=True)
    if _PATTERN_LIST.search(path):
        text = "".join(_with_patterns(line, _FIRST_WORD, path, renaming) for line in lines)
    elif _TAKES_BRACES.search(path):
        text = renaming.in_globs(text)
    elif is_pipeline:
        text = "".join(_of_pipeline(line, path, renaming) for line in lines)
        edits = [*_node_edits(path, text)]
        # In a file that serves other parts of the repository too, a version may be another job's.
        is_the_apps = path.startswith(f"{renaming.subfolder}/") or not renaming.subfolder
        for start, end, new in sorted(edits, reverse=True) if is_the_apps or not edits[1:] else []:
            text = text[:start] + new + text[end:]
    return text


def is_mendable(path: str) -> bool:
    return bool(_PATTERN_LIST.search(path) or _TAKES_BRACES.search(path))


def old_nodes(path: str, text: str) -> list[int]:
    """The offsets of the versions of Node in a pipeline that Vite does not run on."""
    return [start for start, _, _ in _node_edits(path, text)]


def _of_pipeline(line: str, path: str, renaming: Renaming) -> str:
    def listed(found: re.Match[str]) -> str:
        return ", ".join(found[1] + e + found[3] for e in renaming.patterns_for(found[2], path))

    if path.endswith(_YAML) and _INLINE_FILTER.match(line):
        return _QUOTED.sub(listed, line)
    if path.endswith(_YAML) and _LIST_ITEM.match(line):
        return _with_patterns(line, _LIST_ITEM, path, renaming)
    return renaming.in_command(line)


def _with_patterns(line: str, form: re.Pattern[str], path: str, renaming: Renaming) -> str:
    if not (found := form.match(line)):
        return line
    rest = line[found.end(2) :]
    lines = [found[1] + each + rest for each in renaming.patterns_for(found[2], path)]
    return ("" if line.endswith("\n") else "\n").join(lines)


def _node_edits(path: str, text: str) -> Iterator[Edit]:
    yield from ((*e.span(), NODE) for e in _NODE_IMAGE.finditer(text) if is_too_old(e[0]))
    if posixpath.splitext(path)[1] in _YAML:
        with suppress(yaml.YAMLError, RecursionError):
            for document in [*yaml.compose_all(text)]:
                yield from dict.fromkeys(_in_yaml(document, text, set()))


def _in_yaml(node: yaml.Node, text: str, seen: set[int]) -> Iterator[Edit]:
    if id(node) in seen or isinstance(node, yaml.ScalarNode):
        return
    seen.add(id(node))
    for entry in node.value:
        key, value = (str(entry[0].value), entry[1]) if isinstance(entry, tuple) else ("", entry)
        if _NODE_KEY.fullmatch(key) and not isinstance(value, yaml.MappingNode):
            yield from _raised(value, text)
        elif key != "exclude":
            yield from _in_yaml(value, text, seen)


def _raised(node: yaml.Node, text: str) -> Iterator[Edit]:
    """A matrix keeps the versions that will do, and gets one if it has none."""
    entries = node.value if isinstance(node, yaml.SequenceNode) else [node]
    old = [e for e in entries if _VERSION.fullmatch(str(e.value)) and is_too_old(e.value)]
    if not old:
        return
    written = {id(each): text[each.start_mark.index : each.end_mark.index] for each in entries}
    kept = [written[id(each)] for each in entries if each not in old]
    raised = written[id(old[0])].replace(old[0].value, NODE + ".x" * old[0].value.endswith("x"))
    start, end = entries[0].start_mark.index, entries[-1].end_mark.index
    indent = text[text.rfind("\n", 0, start) + 1 : start]
    line_break = "\r\n" if "\r\n" in text else "\n"
    is_inline = not isinstance(node, yaml.SequenceNode) or node.flow_style
    yield start, end, (", " if is_inline else line_break + indent).join(kept or [raised])
