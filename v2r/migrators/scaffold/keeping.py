"""Chooses what the React app keeps from the original's build, by the fault that was found.

Each function gives back an equal `Kept` when nothing more can be kept.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from v2r.migrators.css import differences
from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project import Project
from v2r.migrators.project.files import STYLES
from v2r.migrators.project.resolver import package_name
from v2r.migrators.scaffold.compiled_styles import Compiled, CompiledStyles, stylesheet_name
from v2r.specs.build_record import BuildRecord, BuiltStyles, Kept
from v2r.specs.builds import Problem
from v2r.specs.translation import Diagnostic, FileResult

_STRICT_MODE_ERROR = re.compile(
    r"read only property|has only a getter|is not defined|'caller', 'callee'|Cannot delete property"
    r"|is not extensible|Cannot create property|Cannot set properties of undefined|strict mode"
    r"|Assignment to constant variable"
)


@dataclass(frozen=True)
class StyleCheck:
    kept: Kept
    diagnostics: list[Diagnostic]
    """The differences in this build. They are final if `kept` has not changed."""


def after_build_problem(
    project: Project, results: Mapping[str, FileResult], kept: Kept, problem: Problem
) -> Kept:
    record, file = project.record, stylesheet_name(problem.file or "")
    if record is None:
        return kept
    if file.endswith((*STYLES, ".vue")) or ".vue.style" in file:
        named = (
            stylesheet_name(found[1]) if (found := re.match(r"In (.+?): ", problem.message)) else ""
        )
        names = [
            each.name
            for each in CompiledStyles(project, record, results).by_name.values()
            if each.name in (file, named) or (file != each.source and file in each.includes)
        ]
        if names:
            return kept.adding("stylesheets", *names)
    is_package = file.startswith("node_modules/")
    package = package_name(file.removeprefix("node_modules/")) if is_package else None
    if package is None or package == "vue":
        return kept
    can_be_classic = package in _not_strict(record) and package not in kept.packages
    return kept.adding("packages" if can_be_classic else "stubs", package)


def after_page_errors(project: Project, kept: Kept, errors: Iterable[str]) -> Kept:
    """`errors` are those that only React threw. A minified stack does not name their package."""
    if project.record is None or not any(map(_STRICT_MODE_ERROR.search, errors)):
        return kept
    return kept.adding("packages", *_not_strict(project.record))


def _not_strict(record: BuildRecord) -> list[str]:
    scripts = {name: each.scripts.values() for name, each in record.packages.items()}
    return [name for name in scripts if not all(each.is_strict for each in scripts[name])]


def compare_styles(
    project: Project, results: Mapping[str, FileResult], kept: Kept, dist: Path
) -> StyleCheck:
    """Compares the CSS of the React build in `dist` with the original's, rule by rule."""
    record, file = project.record, BuiltStyles.beside(dist)
    if record is None or not record.bundles or not file.is_file():
        return StyleCheck(kept, [])
    built = BuiltStyles.model_validate_json(file.read_bytes())
    styles = CompiledStyles(project, record, results)
    css = _css_by_name(built)
    compared = [e for e in styles.by_name.values() if e.name in css and e.is_comparable]
    pairs = [(each.css, css[each.name]) for each in compared]
    found = differences(pairs, resolves_addresses=record.bundler == "webpack")
    changed = {each: text for each, text in zip(compared, found, strict=True) if text}
    misplaced = _misplaced(project, record, results, styles, built)
    kept = kept.adding("stylesheets", *(each.name for each in changed))
    kept = kept.model_copy(update={"order": kept.order or bool(misplaced)})
    return StyleCheck(kept, [_report(*each, project) for each in (misplaced | changed).items()])


_GROUP = re.compile(r"/\* stylesheet: (.+?) \*/")


def _css_by_name(built: BuiltStyles) -> dict[str, str]:
    """With a list of the order, a group holds its stylesheets' text, each after a comment."""
    css = {stylesheet_name(name): text for name, text in built.css.items()}
    for text in built.css.values():
        parts = _GROUP.split(text)
        css |= dict(zip(parts[1::2], parts[2::2], strict=True))
    return css


def _misplaced(
    project: Project,
    record: BuildRecord,
    results: Mapping[str, FileResult],
    styles: CompiledStyles,
    built: BuiltStyles,
) -> dict[Compiled, str]:
    def wanted(*modules: str) -> list[str]:
        names = (name for each in modules for bundle in styles.bundles_of(each) for name in bundle)
        return [name for name in dict.fromkeys(names) if _is_in_app(name, built)]

    def got(load: str) -> list[str]:
        ids = (each for each in built.loads.get(load, []) if built.css[each].strip())
        names = (n for e in ids for n in _GROUP.findall(built.css[e]) or [stylesheet_name(e)])
        # Of a stylesheet that comes twice, the later copy wins.
        return [e for e in [*dict.fromkeys(reversed([*names]))][::-1] if e in known]

    known = {*wanted(*record.loads)}
    faults: dict[str, str] = {}
    at_first: set[str] = set()
    for page in project.build.pages:
        first = wanted(*(project.resolve(each, "") or "" for each in page.entries))
        at_first |= {*first}
        if page.filename in built.loads and any(
            e.lstrip("/") in record.loads for e in page.entries
        ):
            faults |= _out_of_order(first, got(page.filename), page.filename)
            early = (name for name in got(page.filename) if name not in first)
            faults |= dict.fromkeys(early, f"this stylesheet comes too early, with {page.filename}")
    for module in record.loads.keys() & results.keys():
        if results[module].output in built.loads:
            later = [name for name in wanted(module) if name not in at_first]
            faults |= _out_of_order(later, got(results[module].output), module)
    return {styles.by_name[name]: faults[name] for name in sorted(faults)}


def _is_in_app(name: str, built: BuiltStyles) -> bool:
    is_package = name.startswith("node_modules/")
    return not is_package or package_name(name.removeprefix("node_modules/")) in built.packages


def _out_of_order(wanted: list[str], got: list[str], load: str) -> dict[str, str]:
    faults = {
        name: f"this stylesheet's rules are lost in {load}" for name in wanted if name not in got
    }
    shared = [name for name in wanted if name in got]
    for name, instead in zip(shared, (each for each in got if each in shared), strict=True):
        if name != instead:
            return faults | {name: f"this stylesheet comes after {instead}, not before, in {load}"}
    return faults


def _report(sheet: Compiled, difference: str, project: Project) -> Diagnostic:
    if sheet.source in project.files:
        return diagnostic("stylesheet-differs", sheet.source, sheet.line, difference=difference)
    difference = f"in {sheet.source}, {difference}"
    line = project.manifest.line_of(package_name(sheet.source.rpartition("node_modules/")[2]))
    return diagnostic("stylesheet-differs", "package.json", line, difference=difference)
