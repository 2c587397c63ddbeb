"""Where each source goes in the React app, and how one module names another there."""

import posixpath
import re
from collections.abc import Collection
from functools import lru_cache
from itertools import count

from v2r.migrators.js import syntax
from v2r.migrators.js.index import Index
from v2r.migrators.project import Project
from v2r.migrators.project.blocks import split_blocks
from v2r.migrators.project.files import CODE, STYLES, language
from v2r.migrators.project.resolver import bare, relative

_VITE_EXTENSIONS = (".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json")


def output_path(source: str, project: Project) -> str:
    """The module that replaces a source, relative to the React app."""
    return _outputs(project).get(source) or _natural_path(source, project)


def free_stem(wanted: str, project: Project, leaving: Collection[str] = ()) -> str:
    """For a new module, a path without its extension. The files in `leaving` give up theirs."""
    paths = (each.lower() for each in project.files.paths if each not in leaving)
    taken = {posixpath.splitext(each)[0].removesuffix("/index") for each in paths}
    stems = (f"{wanted}{number if number > 1 else ''}" for number in count(1))
    return next(each for each in stems if each.lower() not in taken)


def values_module(stylesheet: str, project: Project) -> str | None:
    """The CSS module through which scripts read a stylesheet's `:export` block, if it has one."""
    stem, extension = posixpath.splitext(stylesheet)
    if extension not in STYLES or stem.endswith(".module"):
        return None
    has_values = re.search(r"(?m)^\s*:export\b", project.files.peek(stylesheet))
    return f"{stem}.exports.module{extension}" if has_values else None


def specifier_for(target: str, written: str, importer: str, project: Project) -> str:
    """How the React app names `target`, as close to what the author wrote as still finds it."""
    output = values_module(target, project) or output_path(target, project)
    written = bare(written)
    forms = [output]
    if target.endswith(CODE):
        stem = re.sub(r"(\.d)?\.\w+$", "", output)
        names_folder = stem.endswith("/index") and not re.search(r"(^|/)index(\.\w+)?$", written)
        forms = [*([posixpath.dirname(stem)] if names_folder else []), stem, output]
    path = next(form for form in forms if form == output or _found_at(form, project) == output)
    for name, folder in project.build.aliases.items():
        if written == name.removesuffix("$") and folder.startswith("."):
            # Vite tries the same extensions on an alias's value as on any other path.
            if _found_at(posixpath.normpath(folder), project) == output:
                return written
        elif written.startswith(f"{name}/") and folder.startswith("."):
            return f"{name}/{posixpath.relpath(path, folder)}"
    return relative(path, importer)


def _found_at(path: str, project: Project) -> str | None:
    endings = ["", *_VITE_EXTENSIONS, ".d.ts"]
    names = [path + each for each in endings] + [f"{path}/index{each}" for each in endings[1:]]
    return next((name for name in names if name in _tree(project)), None)


@lru_cache(maxsize=8)
def _tree(project: Project) -> frozenset[str]:
    outputs = _outputs(project)
    return frozenset(outputs.get(path, path) for path in project.files.paths)


@lru_cache(maxsize=8)
def _outputs(project: Project) -> dict[str, str]:
    outputs: dict[str, str] = {}
    taken = {path.lower() for path in project.files.paths}
    for source in sorted(project.sources, key=lambda path: path not in project.entries):
        path = _natural_path(source, project)
        if path != source and path.lower() in taken:
            path = source + posixpath.splitext(path)[1]
        taken.add(path.lower())
        outputs[source] = path
    return outputs


def _natural_path(source: str, project: Project) -> str:
    stem, extension = posixpath.splitext(source)
    if extension not in CODE or source.endswith(".d.ts"):
        return source
    code = project.files.peek(source)
    if extension == ".vue":
        scripts = [block.attributes for block in split_blocks(code) if block.tag == "script"]
        kinds = [each.get("lang") or language(each.get("src", "")) for each in scripts]
        return stem + (".tsx" if {"ts", "tsx"} & {*kinds} else ".jsx")
    if source in project.entries or _has_markup(code, source):
        return stem + (".jsx" if language(source) == "js" else ".tsx")
    return f"{stem}.js" if extension == ".cjs" else source


def _has_markup(code: str, source: str) -> bool:
    """JSX, or a `template` option that will become it."""
    if not re.search(r"</|/>|template", code):
        return False
    script = Index([syntax.parse(code, language(source))])
    templates = (syntax.text(each) for each in script.values("template"))
    return script.has_jsx or any(re.match(r"""['"`]\s*[<#]""", each) for each in templates)
