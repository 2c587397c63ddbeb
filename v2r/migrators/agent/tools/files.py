"""Reading, searching and patching."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from pydantic import Field

from v2r.migrators.agent.governance.effects import Effect
from v2r.migrators.agent.tools.tool import ARTIFACT, Arguments, Output, ToolContext, ToolError
from v2r.migrators.js import syntax
from v2r.migrators.project.blocks import split_blocks
from v2r.migrators.project.files import CODE, language

_MOST_MATCHES = 200
_LONGEST_MATCH = 240
_DEFINITIONS = {
    *("function_declaration", "generator_function_declaration", "class_declaration"),
    *("method_definition", "field_definition", "public_field_definition", "variable_declarator"),
    *("pair", "interface_declaration", "type_alias_declaration", "enum_declaration"),
}


class ReadFile(Arguments):
    """Read a file, with line numbers, or list a folder. The React app is under react/."""

    path: str
    first_line: int = Field(default=1, ge=1)
    lines: int = Field(default=250, ge=1, le=2000)

    def effects(self, context: ToolContext) -> list[Effect]:
        return [] if self.path.startswith(ARTIFACT) else [Effect("read", self.path)]

    def run(self, context: ToolContext) -> Output:
        lines = self._text(context).removesuffix("\n").split("\n")
        shown = list(enumerate(lines, 1))[self.first_line - 1 :][: self.lines]
        rest = len(lines) - (shown[-1][0] if shown else len(lines))
        numbered = [f"{number}\t{line}" for number, line in shown]
        return Output("\n".join(numbered + [f"[{rest} more lines]"] * bool(rest)))

    def _text(self, context: ToolContext) -> str:
        if self.path.startswith(ARTIFACT):
            kept = {ARTIFACT + file.stem: file for file in context.artifacts.glob("*.txt")}
            if self.path in kept:
                return kept[self.path].read_text(encoding="utf-8")
        path = context.workspace.app.resolve(self.path) or ""
        if (content := context.workspace.read(path)) is not None:
            if b"\0" in content:
                raise ToolError(f"{path} is not text.")
            return content.decode(errors="replace")
        folder = "" if path == "." else f"{path}/"
        if inside := [
            each for each in context.workspace.visible_paths() if each.startswith(folder)
        ]:
            return "\n".join(inside)
        raise ToolError(f"There is no {self.path}.")


class SearchText(Arguments):
    """Find the lines that hold a text, in any letter case, in both apps."""

    text: str = Field(min_length=1)
    """Plain text, not a pattern."""
    paths: str = "*"
    """A glob, such as react/src/*.jsx. A star also matches slashes."""

    def run(self, context: ToolContext) -> Output:
        wanted = self.text.lower()
        return _listed(
            (path, number, line)
            for path, text in _texts(context, self.paths)
            for number, line in enumerate(text.split("\n"), 1)
            if wanted in line.lower()
        )


class SearchSymbols(Arguments):
    """Find where a function, class, method, variable or option is defined, in both apps."""

    name: str = Field(min_length=1)

    def run(self, context: ToolContext) -> Output:
        return _listed(
            (path, number, text.split("\n")[number - 1])
            for path, text in _texts(context, "*")
            if path.endswith(CODE) and self.name in text
            for number in self._lines_in(path, text)
        )

    def _lines_in(self, path: str, text: str) -> Iterator[int]:
        scripts = [(text, language(path), 1)]
        if path.endswith(".vue"):
            blocks = (each for each in split_blocks(text) if each.tag == "script")
            scripts = [(b.content, b.attributes.get("lang", "js"), b.line) for b in blocks]
        for code, lang, first_line in scripts:
            for node in syntax.walk(syntax.parse(code, lang)):
                names = (syntax.field(node, each) for each in ("name", "key", "property"))
                if node.type in _DEFINITIONS and self.name in map(syntax.text, names):
                    yield syntax.line(node) + first_line - 1


class Patch(Arguments):
    """Change one of the task's files: replace a passage, write it whole, or delete it."""

    path: str
    old: str | None = Field(default=None, min_length=1)
    """A passage that the file holds exactly once. Leave it out to write the whole file."""
    new: str | None
    """What takes its place. null, with no `old`, deletes the file."""

    def effects(self, context: ToolContext) -> list[Effect]:
        return [Effect("write", self.path)]

    def run(self, context: ToolContext) -> Output:
        path = context.workspace.app.resolve(self.path) or ""
        text = self.new if self.old is None else self._replaced(context, path, self.old)
        return Output("", edits={path: text})

    def _replaced(self, context: ToolContext, path: str, old: str) -> str:
        if (content := context.workspace.read(path)) is None:
            raise ToolError(f"There is no {path}.")
        try:
            text = content.decode()
        except UnicodeDecodeError as error:
            raise ToolError(f"{path} is not in UTF-8. Write it whole.") from error
        ending = "\r\n" if "\r\n" in text else "\n"
        old, new = (re.sub(r"\r?\n", ending, each) for each in (old, self.new or ""))
        if (count := text.count(old)) != 1:
            raise ToolError(f"{path} holds `old` {count} times, and must hold it once.")
        return text.replace(old, new)


def _texts(context: ToolContext, glob: str) -> Iterator[tuple[str, str]]:
    for path in context.workspace.visible_paths():
        if fnmatchcase(path, glob) and "\0" not in (text := context.workspace.text(path)):
            yield path, context.mask(text)


def _listed(matches: Iterator[tuple[str, int, str]]) -> Output:
    lines = [f"{path}:{number}: {line.strip()[:_LONGEST_MATCH]}" for path, number, line in matches]
    more = [f"[{len(lines) - _MOST_MATCHES} more]"] * (len(lines) > _MOST_MATCHES)
    return Output("\n".join(lines[:_MOST_MATCHES] + more) or "Nothing was found.")
