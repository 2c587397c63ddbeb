"""The runtime's folder on its own, for the code that a React app has today."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.libraries.names import FOLDER as LIBRARIES
from v2r.migrators.project import Project
from v2r.migrators.project.files import SCRIPTS, Files, is_test, language
from v2r.migrators.scaffold.app.draft import KEPT_FOLDER, RUNTIME_FOLDER, Draft
from v2r.migrators.scaffold.app.kits import copy_kits
from v2r.migrators.scaffold.app.libraries import copy_libraries
from v2r.migrators.scaffold.app.packages import version_of
from v2r.migrators.scaffold.app.runtime import copy_runtime
from v2r.migrators.scaffold.app.stamp import support_files
from v2r.migrators.scaffold.app.tooling import write_tooling
from v2r.specs.build_record import Kept
from v2r.specs.builds import Build

_INSIDE = f"{RUNTIME_FOLDER}/"
_FROM_VUE_PACKAGES = re.compile(r"[@/]v2r/(kits|libraries)/")


@dataclass(frozen=True)
class Support:
    files: dict[str, bytes]
    packages: dict[str, dict[str, str]]
    """Those that the files need, with their versions, by section of package.json."""
    untranslated: dict[str, str]
    """The libraries that the code imports and that could not be translated, with the reason."""


def needs_the_vue_app(code: Mapping[str, str]) -> bool:
    """Kits and libraries are made from the packages that it had."""
    return any(_FROM_VUE_PACKAGES.search(text) for text in code.values())


def tags_registered_in(files: Files) -> set[str]:
    """Those of its kits that an app looks up by name. Only the compiler could choose them anew."""
    lists = (e for e in files.under(f"{RUNTIME_FOLDER}/kits") if e.endswith("/named.ts"))
    nodes = (node for path in lists for node in syntax.walk(syntax.parse(files.peek(path), "ts")))
    return {syntax.text(each) for each in nodes if each.type == "string_fragment"}


def support_for(
    code: Mapping[str, str], project: Project, build: Build | None, by_name: set[str]
) -> Support:
    """`code` has the team's scripts and stylesheets, and those of ours that the team has changed.

    `project` and `build` are the Vue app's, if `needs_the_vue_app`.
    """
    code = {path: _with_plain_imports(path, text) for path, text in code.items()}
    apart = (_INSIDE, f"{KEPT_FOLDER}/")
    app = {
        path: text for path, text in code.items() if not (path.startswith(apart) or is_test(path))
    }
    draft = Draft(project, build, app, Kept())
    for path, text in code.items():
        if not path.startswith(_INSIDE):
            draft.note_requests(path, text)
        elif path.endswith(SCRIPTS):
            draft.note_runtime_names(path, text)
    imported = {*draft.packages}
    copy_kits(draft, by_name)
    copy_libraries(draft, [code[e] for e in code if e not in app and e.endswith(SCRIPTS)])
    copy_runtime(draft)
    write_tooling(draft)
    needed = {"dependencies": {*draft.packages} - imported}
    needed["devDependencies"] = draft.tools - needed["dependencies"]
    packages = {
        section: {name: version_of(name, draft) for name in sorted(names)}
        for section, names in needed.items()
    }
    return Support(support_files(draft), packages, draft.untranslated)


def _with_plain_imports(path: str, code: str) -> str:
    """So that the runtime is asked for by `@v2r` alone, and in import statements."""
    if not (path.endswith(SCRIPTS) and (RUNTIME_FOLDER in code or path.startswith(_INSIDE))):
        return code
    whole: list[str] = []

    def rule(node: Node) -> str | None:
        written = syntax.string_value(node) if node.type == "string" else None
        if not (written and node.parent and (specifier := _specifier(written, path))):
            return None
        if syntax.field(node.parent, "source") == node:
            return quote(specifier)
        if node.parent.type == "arguments" and _is_request(node.parent.parent):
            whole.append(f"export * from {quote(specifier)};")
        return None

    return "\n".join([syntax.rewrite(syntax.parse(code, language(path)), rule), *whole])


def _is_request(call: Node | None) -> bool:
    return syntax.text(syntax.field(call, "function")) in ("import", "require")


def _specifier(written: str, importer: str) -> str | None:
    is_relative = written.startswith(".")
    place = posixpath.normpath(posixpath.join(posixpath.dirname(importer), written))
    target = place if is_relative else written.removeprefix("@") if written[0] == "@" else ""
    # A library's requests name its package's files, which its folder does not mirror.
    if not f"{target}/".startswith(_INSIDE) or target.startswith(f"{LIBRARIES}/"):
        return None
    return "@" + re.sub(r"/index(\.ts)?$", "", target)
