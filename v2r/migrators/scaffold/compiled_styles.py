"""The CSS that the original's build made, by the stylesheet of the React app that stands for it."""

import posixpath
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from v2r.migrators.css.style_blocks import StyleBlock, port_styles
from v2r.migrators.css.stylesheets import find_file
from v2r.migrators.project import Project
from v2r.migrators.project.blocks import Block, split_blocks
from v2r.specs.build_record import BuildRecord, Stylesheet
from v2r.specs.translation import FileResult

_IMPORT = re.compile(r"""@import\s*(?:url\(\s*)?['"]?([^'"()\s;]+)['"]?\s*\)?\s*([^;\n]*);?""")
_RELATIVE_URL = re.compile(r"""(url\(\s*['"]?)(?![a-z]+:|[/#~@'"\s)])([^'")]+)""")
_GENERATED = re.compile(r"""v-bind\(|@tailwind\b|['"]~?tailwindcss\b""")
_SCOPE = re.compile(r"\[(?:data-v|_v)-\w{6,8}\]")
_COMMENT = re.compile(
    r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|url\([^)]*\))|/\*(?!!).*?\*/""", re.DOTALL
)


def stylesheet_name(path: str) -> str:
    """The same for all the modules that the React build makes of one stylesheet."""
    path = re.sub(r"\.built(\.module)?\.css$", "", path).replace(".exports.module.", ".")
    return re.sub(r"(\.vue\.style\d+)\.[\w.]+$", r"\1", path)


@dataclass(frozen=True)
class Compiled:
    name: str
    """Its path in the React app, as that build names it."""
    source: str
    line: int
    css: str
    includes: tuple[str, ...] = ()
    is_comparable: bool = True
    """Not if each build makes up names in it, or makes rules of the words in the sources."""


class CompiledStyles:
    def __init__(
        self, project: Project, record: BuildRecord, results: Mapping[str, FileResult]
    ) -> None:
        self._project, self._record, self._results = project, record, results
        self._files = {e.file: e for e in record.stylesheets if e.block is None and not e.component}
        self._generated = "\n".join(e for each in results.values() for e in each.files.values())
        loaded = sorted({place for bundle in record.bundles for place in bundle})
        self._parts = {place: [*self._split(record.stylesheets[place])] for place in loaded}
        self.by_name = {each.name: each for parts in self._parts.values() for each in parts}

    def bundles_of(self, module: str) -> list[list[str]]:
        """The stylesheets that came with an entry or a lazy module of the original."""
        bundles = (self._record.bundles[each] for each in self._record.loads.get(module, []))
        return [
            [each.name for place in bundle for each in self._parts[place] if each.css.strip()]
            for bundle in bundles
        ]

    def _split(self, sheet: Stylesheet) -> Iterator[Compiled]:
        component = sheet.component or (sheet.file if sheet.block is not None else None)
        includes = tuple(sheet.includes)
        if component is None or not component.endswith(".vue"):
            is_own = ".module." in sheet.file or _GENERATED.search(
                self._project.files.peek(sheet.file)
            )
            css = self._flattened(sheet)
            yield Compiled(self._name(sheet.file), sheet.file, 1, css, includes, not is_own)
            return
        if component.startswith("node_modules/"):
            if sheet.block is not None:
                css = _SCOPE.sub("[data-v-kept]", self._flattened(sheet))
                yield Compiled(f"{component}.style{sheet.block}", component, 1, css)
            return
        blocks = [e for e in split_blocks(self._project.files.peek(component)) if e.tag == "style"]
        index = self._index(sheet, blocks)
        names = self._names(component, blocks, index) if index is not None else []
        if index is None or not names:
            return
        block = blocks[index]
        for name in names[:-1]:  # Imports of plain CSS, which the React module makes itself.
            if imported := self._files.get(name):
                yield Compiled(self._name(name), name, 1, self._flattened(imported))
        css = self._flattened(sheet, without=names[:-1])
        css = _SCOPE.sub("[data-v-kept]", css) if "scoped" in block.attributes else css
        if sheet.component:
            css = _moved(css, sheet.file, names[-1])
        is_own = "module" in block.attributes or _GENERATED.search(block.content)
        yield Compiled(self._name(names[-1]), component, block.line, css, includes, not is_own)

    def _index(self, sheet: Stylesheet, blocks: list[Block]) -> int | None:
        if sheet.block is not None:
            return sheet.block if sheet.block < len(blocks) else None
        name = posixpath.splitext(posixpath.basename(sheet.file))[0].lstrip("_").lower()
        sources = (each.attributes.get("src", "").lower() for each in blocks)
        return next((index for index, each in enumerate(sources) if name in each), None)

    def _names(self, component: str, blocks: list[Block], index: int) -> list[str]:
        result, given = self._results.get(component), blocks[index].attributes
        if result is None or component in result.files:  # It is still a `.vue` file.
            return [f"{component}.style{index}"]
        styles = [_style_block(each) for each in blocks[: index + 1]]
        before = port_styles(styles[:-1], component, self._project).imports
        added = port_styles(styles, component, self._project).imports[len(before) :]
        specifiers = [specifier for specifier, _ in added]
        names = [
            self._project.resolver.locate(e, component) or f"node_modules/{e}" for e in specifiers
        ]
        is_placeholder = names and not given.get("src") and names[-1] not in result.files
        return [] if is_placeholder else names

    def _name(self, file: str) -> str:
        """A kit takes a library's stylesheets from a package of their own."""
        for kit in self._project.kits.available if file.startswith("node_modules/") else []:
            if kit.specifier in self._generated:
                file = kit.restyled(file)
        return file

    def _flattened(self, sheet: Stylesheet, without: list[str] | None = None) -> str:
        """Webpack followed the imports of plain CSS later, where Vite writes them out."""
        above = [*(without or []), sheet.file]

        def inline(rule: re.Match[str]) -> str:
            imported = self._imported(rule[1], sheet.file)
            if imported is None:
                return rule[0]
            if imported.file in above:
                return ""
            css = _moved(self._flattened(imported, above), imported.file, sheet.file)
            return f"@media {rule[2]} {{\n{css}\n}}" if rule[2].strip() else css

        css = _COMMENT.sub(lambda found: found[1] or "", sheet.css.lstrip("\ufeff"))
        return _IMPORT.sub(inline, css)

    def _imported(self, request: str, importer: str) -> Stylesheet | None:
        name = request.removeprefix("~")
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(importer), name))
        package = f"node_modules/{name.rpartition('node_modules/')[2]}"
        paths = [find_file(name, importer, self._project) or "", beside, package]
        paths += [f"{beside}.css", f"{package}.css"]
        paths += [each for each in self._files if each.startswith(f"{package}/")]
        return next((self._files[each] for each in paths if each in self._files), None)


def _style_block(block: Block) -> StyleBlock:
    given = block.attributes
    module = (given["module"] or True) if "module" in given else None
    return StyleBlock(block.content, given.get("lang"), "scoped" in given, module, given.get("src"))


def _moved(css: str, old: str, new: str) -> str:
    """With its relative addresses as seen from another file."""

    def address(found: re.Match[str]) -> str:
        path = posixpath.join(posixpath.dirname(old), found[2])
        return found[1] + posixpath.relpath(path, posixpath.dirname(new) or ".")

    is_beside = posixpath.dirname(old) == posixpath.dirname(new)
    return css if is_beside else _RELATIVE_URL.sub(address, css)
