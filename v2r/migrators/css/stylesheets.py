"""Making a stylesheet's text mean to Vite what it meant to the original build.

These are edits to text, because PostCSS reads neither Stylus nor indented Sass. It reads the
compiled result, which must equal the original's.
"""

import posixpath
import re
from collections.abc import Callable
from functools import partial

from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.resolver import package_name, relative

_TILDE = re.compile(r"""(['"]|url\(\s*)~(?=[\w@])""")
_DEEP = re.compile(r"(?<![\w/.*>-])[ \t]*(?:/deep/|>>>(?!>))[ \t]*|(?<=\w)>>>(?!>)[ \t]*")
_GLUED_DEEP = re.compile(r"(?m)(?<=\w)/deep/(?=[^;(){}\n'\"]*(?:[{,]|$))[ \t]*")
_URL = re.compile(r"""(url\(\s*['"]?)([^'"()?#\s][^'"()?#]*?)(?=\s*['"?#)])""")
_IMPORT_RULE = re.compile(r"@(?:import|use|forward|require)\b[ \t]*(?:\([\w, ]+\))?([^;\n]*)")
_ELSEWHERE = re.compile(r"[a-z][\w+.-]*:|//|.*[$#{]|@(?![\w-]*/)", re.IGNORECASE)
_IN_PACKAGES = re.compile(r"[./]*(node_modules/.+)")
_STRING = r"""(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')"""
# Text that a page shows, or that a selector looks for.
_LITERAL = re.compile(
    rf"((?<![\w$@-])(?:content|quotes)[ \t]*:?(?:[ \t]*(?:{_STRING}|(?:attr|counter)\([^()]*\)))+"
    rf"|\[[\w-]+[~|^$*]?={_STRING})"
)
_COMMENT = re.compile(r"(?s)/\*.*?\*/|(?m:^[ \t]*//[^\n]*)")


def port_stylesheet(css: str, path: str, project: Project) -> str:
    """`path` is the file that holds the text: a stylesheet or a component."""
    css = _outside_literals(_with_v_deep, without_tildes(css))
    css = _IMPORT_RULE.sub(lambda rule: _as_meant(rule[0], path, project), css)
    css = _IMPORT_RULE.sub(lambda rule: _in_true_case(rule[0], path, project), css)
    return _URL.sub(lambda found: found[1] + _url(found[2], path, project), css)


def without_tildes(css: str) -> str:
    return _outside_literals(partial(_TILDE.sub, r"\1"), css)


def without_comments(css: str) -> str:
    """Lines stay where they were."""
    return _COMMENT.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), css)


def requests(css: str) -> list[str]:
    """The specifiers of what a ported stylesheet imports, and of the files in its `url()`s."""
    css = without_comments(css)
    found = [name for rule in _IMPORT_RULE.findall(css) for name in _imported_names(rule)]
    found += [url for _, url in _URL.findall(css)]
    return [each for each in found if not _ELSEWHERE.match(each)]


def find_file(specifier: str, path: str, project: Project) -> str | None:
    """The app's file behind a stylesheet's request, with partials' underscores and extensions."""
    locate = project.resolver.locate
    bases = [locate(f"./{specifier}", path), locate(specifier, path)]
    bases += [f"{folder}/{specifier}" for folder in project.build.style_folders]
    own = posixpath.splitext(path)[1]
    extensions = sorted(STYLES, key=lambda each: each != own)
    for base in map(posixpath.normpath, filter(None, bases)):
        folder, name = posixpath.split(base)
        stems = [base, posixpath.join(folder, f"_{name}"), f"{base}/index", f"{base}/_index"]
        names = [stem + extension for stem in stems for extension in ("", *extensions)]
        in_any_case = filter(None, map(project.files.in_any_case, names))
        if found := project.files.first(*names) or next(in_any_case, None):
            return found
    return None


def _outside_literals(edit: Callable[[str], str], css: str) -> str:
    parts = _LITERAL.split(css)
    parts[::2] = map(edit, parts[::2])
    return "".join(parts)


def _with_v_deep(css: str) -> str:
    """Sass rejects the two older spellings of the deep combinator."""
    return _DEEP.sub(lambda found: _deep(found[0]), _GLUED_DEEP.sub(" ::v-deep ", css))


def _deep(written: str) -> str:
    return written[: len(written) - len(written.lstrip())] + "::v-deep "


def _imported_names(rule: str) -> list[str]:
    quoted = re.findall(r"""['"]([^'"]+)['"]""", re.split(r"\s(?:with|as)\s", rule)[0])
    return quoted or re.findall(r"^\s*([\w./@-]+)\s*$", rule)


def _as_meant(rule: str, path: str, project: Project) -> str:
    """Preprocessors also look in the folder where the build runs, and wherever a loader says."""
    read = _read_with(path, project)
    for specifier in _imported_names(_IMPORT_RULE.sub(r"\1", rule)):
        if in_packages := _IN_PACKAGES.fullmatch(specifier):
            rule = rule.replace(specifier, relative(in_packages[1], path))
            continue
        found = find_file(specifier, path, project)
        is_package = package_name(specifier) in project.dependencies
        if _ELSEWHERE.match(specifier) or is_package or found in read or (found and not read):
            continue
        folder, name = posixpath.split(
            re.sub(r"^(\.\.?/)+|\.(s?css|sass|less|styl)$", "", specifier)
        )
        ending = rf"(^|/){re.escape(folder and folder + '/')}_?{re.escape(name)}(/_?index)?\.\w+$"
        meant = [each for each in read if re.search(ending, each) and each != path]
        from_root = None if found else find_file(f"/{specifier}", path, project)
        if target := meant[0] if len(meant) == 1 else from_root:
            rule = rule.replace(specifier, relative(target, path))
    return rule


def _read_with(path: str, project: Project) -> list[str]:
    """The app's files that the original's preprocessor read together with this one."""
    sheets = project.record.stylesheets if project.record else []
    together = (each for each in sheets if path == each.file or path in each.includes)
    return sorted({file for each in together for file in each.includes if file in project.files})


def _in_true_case(rule: str, path: str, project: Project) -> str:
    for specifier in _imported_names(_IMPORT_RULE.sub(r"\1", rule)):
        target = None if _ELSEWHERE.match(specifier) else find_file(specifier, path, project)
        words = re.split(r"(?<=/)_?|(?=[/.])", target or "")
        true = {word.lower(): word for word in words}
        parts = re.split(r"((?<=/)_|[/.])", specifier)
        spelled = "".join(part if part in words else true.get(part.lower(), part) for part in parts)
        rule = rule.replace(specifier, spelled)
    return rule


def _url(url: str, path: str, project: Project) -> str:
    """Webpack read a partial's URLs from the file that imported it, and Vite from the partial."""
    located = project.resolver.locate(url, path) or project.resolver.locate(f"./{url}", path)
    if _ELSEWHERE.match(url) or url.startswith("/") or not located or located in project.files:
        return url
    tail = "/" + re.sub(r"^(\.\.?/)+", "", url)
    candidates = [
        each for each in project.files.under(project.source_folder) if each.endswith(tail)
    ]
    nearest = max(candidates, key=lambda each: len(posixpath.commonpath([each, path])), default="")
    target = project.files.in_any_case(located) or nearest
    return relative(target, path) if target else url
