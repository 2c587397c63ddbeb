"""Which pages a change to the React app can reach. In doubt, it reaches all of them."""

import re
from collections.abc import Collection, Iterable, Mapping

from tree_sitter import Node

from v2r.environments.secrets.masking import LABEL
from v2r.flows.branch.commits import is_built_from
from v2r.flows.migration.units.coder import Draft
from v2r.flows.migration.units.targets import Targets
from v2r.migrators.js import syntax
from v2r.migrators.project import Project
from v2r.migrators.project.files import language
from v2r.specs.evidence import Verdict
from v2r.specs.plan import Plan, PlannedPage

_ESCAPES_ITS_SCOPE = re.compile(r":global|@(font-face|import|use|property|layer)\b")
_ACTS = ("expression_statement", "new_expression", "assignment_expression", "decorator")
_SCANNER = re.compile(r"tailwind|purgecss|purify-?css|unocss|windicss")
# The runtime's wrappers, which call nothing of the app's until a page renders.
_ONLY_WRAPS = re.compile(
    r"observer|withModel|withRender|functional|lazyComponent|registered|fromVue"
    r"|map(State|Getters|Mutations|Actions)"
)


def changed_sources(
    changes: Mapping[str, tuple[str, str]],
    draft: Draft,
    project: Project,
    plan: Plan | None,
) -> set[str] | None:
    """For path -> (before, after): the components that changed. None if any page may be hit."""
    sources = set()
    for path in filter(is_built_from, changes):
        source = draft.source_of(path)
        if not source or not source.endswith(".vue") or not _stays_inside(path, *changes[path]):
            return None
        sources.add(source)
    if sources and scans_sources(project.dependencies):
        return None
    importers = _importers(sources, project, plan.shell if plan else [])
    results = (draft.results[each] for each in importers if each in draft.results)
    is_called_on_load = any(acts_on_load(e.files.get(e.output, ""), e.output) for e in results)
    return None if is_called_on_load else sources


def scans_sources(packages: Iterable[str]) -> bool:
    """Such a package makes the global CSS from the words in every component."""
    return any(map(_SCANNER.search, packages))


def _importers(sources: set[str], project: Project, shell: Collection[str]) -> set[str]:
    """Any page may load them. The shell is left out: what it calls, every page uses."""
    found: set[str] = set()
    while more := {
        path
        for path in project.sources
        if path not in found and path not in shell
        if any(each.target in sources or each.target in found for each in project.imports(path))
    }:
        found |= more
    return found


def reaches(
    changed: set[str] | None, page: PlannedPage, verdict: Verdict, targets: Targets
) -> bool:
    """The user's scenarios are still compared after they leave their page, so that counts too."""
    scripted = (scenario for scenario in verdict.scenarios if not scenario.explored)
    urls = [moment.at for each in scripted for moment in each.moments]
    # A masked URL no longer tells which page it was.
    if changed is None or (changed and any(map(LABEL.search, urls))):
        return True
    return any(each and changed & {*each.uses} for each in (page, *map(targets.page_at, urls)))


def _stays_inside(path: str, before: str, after: str) -> bool:
    """A module may be loaded by pages that never render it, so what runs on load must be as was."""
    if path.endswith((".jsx", ".tsx")):
        return _without_functions(before, path) == _without_functions(after, path)
    return is_scoped(path, before + after)


def is_scoped(path: str, css: str) -> bool:
    return ".scoped." in path and not _ESCAPES_ITS_SCOPE.search(css)


def acts_on_load(code: str, path: str) -> bool:
    module = syntax.parse(code, language(path))
    return any(map(_acts, syntax.walk(module, lambda node: node.type not in syntax.FUNCTIONS)))


def _without_functions(code: str, path: str) -> str:
    """The whole code if any runs on load, as that may call or register any function."""
    if acts_on_load(code, path):
        return code
    module = syntax.parse(code, language(path))
    return syntax.rewrite(module, lambda node: "…" if node.type in syntax.FUNCTIONS else None)


def _acts(node: Node) -> bool:
    if node.type == "call_expression":
        return not _ONLY_WRAPS.fullmatch(syntax.text(syntax.field(node, "function")))
    is_directive = [each.type for each in syntax.items(node)] == ["string"]
    return node.type in _ACTS and not (is_directive and node.type == "expression_statement")
