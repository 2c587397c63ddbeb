"""A component's `<style>` blocks, as stylesheets beside its module."""

import hashlib
import posixpath
import re
import textwrap
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from v2r.migrators.css.stylesheets import find_file, port_stylesheet, without_comments
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.js.names import identifier, quote
from v2r.migrators.project import Project
from v2r.migrators.project.layout import output_path
from v2r.migrators.project.resolver import relative
from v2r.specs.translation import Diagnostic

_EXTENSIONS = {"css": "css", "postcss": "css", "pcss": "css", "scss": "scss", "sass": "sass"} | {
    "less": "less",
    "stylus": "styl",
    "styl": "styl",
}
_BINDING = re.compile(r"""v-bind\(\s*(?:'([^']*)'|"([^"]*)"|((?:[^()]|\([^()]*\))*?))\s*\)""")
_IMPORT = re.compile(r"""(?m)^[ \t]*@import\s*(url\()?\s*['"]?([^'"()\s;]+)['"]?\s*\)?[ \t]*;?$""")


@dataclass(frozen=True)
class StyleBlock:
    content: str
    lang: str | None = None
    scoped: bool = False
    module: str | bool | None = None
    """True for `<style module>`, or the name that the attribute gives."""
    src: str | None = None
    line: int = 1


@dataclass
class PortedStyles:
    files: dict[str, str] = field(default_factory=dict)
    imports: list[tuple[str, str]] = field(default_factory=list)
    """Each specifier, with the local name of a CSS module. They go after the other imports."""
    modules: dict[str, str] = field(default_factory=dict)
    """The local name for `$style` and for each named CSS module."""
    variables: dict[str, str] = field(default_factory=dict)
    """The expression of `v-bind()` behind each CSS variable, such as `--Card-colour`."""
    diagnostics: list[Diagnostic] = field(default_factory=list)


def port_styles(
    blocks: Sequence[StyleBlock], source: str, project: Project, taken: Collection[str] = ()
) -> PortedStyles:
    """`taken` are the names that a CSS module must not be imported under."""
    ported = PortedStyles()
    stem = posixpath.splitext(output_path(source, project))[0]
    for block in blocks:
        lang = (block.lang or posixpath.splitext(block.src or "")[1][1:] or "css").lower()
        if lang not in _EXTENSIONS:
            ported.diagnostics.append(diagnostic("style-language", source, block.line, lang=lang))
            continue
        extension = _EXTENSIONS[lang]
        if block.src:
            specifier = _external(block, source, project, ported)
            if not specifier:
                continue
            if not (block.scoped or block.module) and specifier.endswith(f".{extension}"):
                ported.imports.append((specifier, ""))
                continue
            css = f"@import {quote(specifier)}{'' if extension in ('sass', 'styl') else ';'}"
        else:
            css = port_stylesheet(textwrap.dedent(block.content), source, project)
            css = _bind_variables(css, source, ported)
            if block.scoped and not _inlines_css_imports(project):
                css = _lift_css_imports(css, extension, source, project, ported)
        # An empty scoped block still marks the elements, which other selectors can rely on.
        if css.strip() or block.scoped or block.module:
            path = _free_path(stem, block, extension, project, ported)
            ported.files[path] = css.strip("\n").rstrip() + "\n"
            ported.imports.append((relative(path, source), _local_name(block, taken, ported)))
    return ported


def _external(block: StyleBlock, source: str, project: Project, ported: PortedStyles) -> str | None:
    specifier = (block.src or "").removeprefix("~")
    if target := find_file(specifier, source, project):
        return relative(target, source)
    if project.resolver.locate(specifier, source) is None:
        return specifier
    ported.diagnostics.append(diagnostic("missing-file", source, block.line, specifier=specifier))
    return None


def bound_expressions(block: StyleBlock) -> list[str]:
    """What its `v-bind()`s read."""
    return ["".join(each) for each in _BINDING.findall(without_comments(block.content))]


def _bind_variables(css: str, source: str, ported: PortedStyles) -> str:
    code = without_comments(css)

    def variable(found: re.Match[str]) -> str:
        if code[found.start()] == " ":
            return found[0]
        expression = found[1] or found[2] or found[3]
        # Variables are inherited, so the name must differ from that of any other component's.
        unique = hashlib.sha256(f"{source} {expression}".encode()).hexdigest()[:4]
        name = "--" + "-".join([*re.findall(r"[A-Za-z\d]+", expression)[:3], unique])
        ported.variables[name] = expression
        return f"var({name})"

    return _BINDING.sub(variable, css)


@lru_cache(maxsize=8)
def _inlines_css_imports(project: Project) -> bool:
    configs = [path for path in project.files.paths if "postcss" in path and "/" not in path]
    said = "".join(project.files.peek(path) for path in configs)
    return project.build.tool in ("vite", "none") or "postcss-import" in said


def _lift_css_imports(
    css: str, extension: str, source: str, project: Project, ported: PortedStyles
) -> str:
    """Webpack followed imports of plain CSS only after scoping, so their rules stayed global."""
    code = without_comments(css)

    def lift(found: re.Match[str]) -> str:
        is_plain = extension == "css" or found[2].endswith(".css")
        is_plain = is_plain or (extension in ("scss", "sass") and bool(found[1]))
        if not is_plain or "//" in found[2] or not code[found.start() : found.end()].strip():
            return found[0]
        target = find_file(found[2], source, project)
        ported.imports.append((relative(target, source) if target else found[2], ""))
        return ""

    return _IMPORT.sub(lift, css)


def _free_path(
    stem: str, block: StyleBlock, extension: str, project: Project, ported: PortedStyles
) -> str:
    scoped, module = ".scoped" if block.scoped else "", ".module" if block.module else ""
    path, number = f"{stem}{scoped}{module}.{extension}", 1
    while path in ported.files or project.files.in_any_case(path):
        number += 1
        path = f"{stem}{scoped}.{number}{module}.{extension}"
    return path


def _local_name(block: StyleBlock, taken: Collection[str], ported: PortedStyles) -> str:
    if not block.module:
        return ""
    name = block.module if isinstance(block.module, str) else "$style"
    local = "styles" if name == "$style" else identifier(f"{name} styles")
    while local in taken or local in ported.modules.values():
        local = identifier(f"own {local}")
    ported.modules[name] = local
    return local
