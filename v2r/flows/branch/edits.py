"""What the edits by hand on the branch need of the runtime, which a new translation must keep."""

from dataclasses import dataclass

from v2r.flows.branch.history import History
from v2r.migrators.compiler.parse.definition import HOOKS
from v2r.migrators.js import syntax
from v2r.migrators.js.imports import read_imports
from v2r.migrators.js.index import Index
from v2r.migrators.project import Project
from v2r.migrators.project.files import SCRIPTS, language
from v2r.migrators.project.layout import output_path

_OURS = ("@v2r", "clsx")


@dataclass(frozen=True)
class _StandIn:
    package: str
    """Vue's, which it stands in for."""
    specifier: str
    members: tuple[str, ...]
    successor: str
    """What the app's manifest or entry names once it has gone."""


_STAND_INS = {
    "routes": _StandIn("vue-router", "@v2r/router", ("$route", "$router"), "react-router/dom"),
    "store": _StandIn("vuex", "@v2r/store", ("$store",), '"zustand"'),
    "i18n": _StandIn(
        "vue-i18n", "@v2r/i18n", ("$t", "$tc", "$te", "$d", "$n", "$i18n"), '"i18next"'
    ),
}


def imports_of_edits(history: History) -> list[str]:
    """The statements with which edited and repaired modules import what v2r provides."""
    statements = []
    for path, code in history.edited_on_branch(SCRIPTS).items():
        for statement in syntax.items(syntax.parse(code, language(path))):
            source = syntax.string_value(syntax.field(statement, "source")) or ""
            if source.partition("/")[0] in _OURS:
                statements.append(syntax.text(statement))
    return sorted({*statements})


def stand_ins_of_edits(history: History, project: Project) -> dict[str, str]:
    """Those that edited modules use or define, each with the reason, as `Project.stand_ins`."""
    edits = history.edited_on_branch(SCRIPTS)
    if not edits:
        return {}
    entry = output_path(project.entry or "", project)
    before = history.last_generated_text("package.json") + history.last_generated_text(entry)
    held: dict[str, str] = {}
    for path, code in edits.items():
        root = syntax.parse(code, language(path))
        requests = {each.specifier for each in read_imports(root).values()}
        names, why = Index([root]).members, f"The edits by hand in react/{path} need it."
        if requests & {"@v2r", "@v2r/store", "@v2r/router", "@v2r/i18n"}:
            held.setdefault("root", why)
        files = {path, *filter(None, (project.resolve(each, path) for each in requests))}
        for name, each in _STAND_INS.items():
            is_named = each.specifier in requests or not names.isdisjoint(each.members)
            if each.successor in before:
                # Edits that were made since are written for React's library, or for both.
                is_needed = is_named and name == "routes"
            else:
                is_needed = is_named or _has_to_do_with(each.package, path, files, project)
            if is_needed:
                held.setdefault(name, why)
        held |= dict.fromkeys(_in_their_old_form(path, names, requests, project), why)
    return held


def _in_their_old_form(
    path: str, names: frozenset[str], requests: set[str], project: Project
) -> list[str]:
    """The sources that an edit needs as mixins, composables or their users, and not as hooks."""
    own = [each for each in project.sources if output_path(each, project) == path]
    if names & {"mixins", "setup"} or "@v2r/composition" in requests:
        needed = filter(None, (project.resolve(each, path) for each in sorted(requests)))
        return own or [each for each in needed if each.endswith(SCRIPTS)]
    has_options = not names.isdisjoint(("data", "props", "computed", "methods", "watch", *HOOKS))
    users = (each for each in project.sources if "mixins" in project.files.peek(each).lower())
    imported = {e.target for each in users for e in project.imports(each)} if has_options else ()
    return [each for each in own if each in imported and each.endswith(SCRIPTS)]


def _has_to_do_with(package: str, path: str, files: set[str], project: Project) -> bool:
    """Whether a module is a part of the definition, or among its `files` has the whole of it."""
    scripts = [each for each in project.sources if not each.endswith(".vue")]
    makers = [e for e in scripts if any(one.specifier == package for one in project.imports(e))]
    parts = project.reach(makers, stop={*project.sources} - {*scripts})
    return bool(files & {*makers}) or path in (output_path(each, project) for each in parts)
