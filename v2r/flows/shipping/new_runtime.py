"""The runtime's folder as this v2r writes it, for an app that is cut over."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from v2r.environments.git.command import try_git
from v2r.environments.git.repository import Repository
from v2r.environments.original import build_original
from v2r.environments.process.guard import scratch_folder
from v2r.flows.branch.merging import CUT_OVER
from v2r.flows.checkup import require_sandbox
from v2r.flows.migration.provision import read_original
from v2r.flows.shipping.cut_over import RUNTIME_AT_THE_TOP
from v2r.migrators.libraries.names import library_at
from v2r.migrators.project import load_project
from v2r.migrators.project.files import CODE, STYLES, Files
from v2r.migrators.scaffold.app.support import (
    Support,
    needs_the_vue_app,
    support_for,
    tags_registered_in,
)
from v2r.specs.errors import V2RError
from v2r.specs.spec import Spec
from v2r.specs.stamp import Stamp, hash_of

_NOT_SOURCE = re.compile(r"(public|dist)/|.*\.min\.\w+$")


def new_runtime(
    repository: Repository,
    files: Files,
    stamp: Stamp,
    spec: Spec,
    folder: Path,
    say: Callable[[str], None],
) -> Support:
    """`files` are the app's at the repository's commit. Builds and logs go to `folder`."""
    code = _teams_code(files, stamp)
    with scratch_folder() as name:
        if not needs_the_vue_app(code):
            return support_for(code, load_project(Path(name)), None, set())
        vue = replace(repository, commit=_last_vue_commit(repository))
        require_sandbox(repository, say)
        say("Building the last Vue app, from whose packages the kits and libraries are made")
        build = build_original(vue, spec.environment, folder / "vue", say)
        project = read_original(vue, spec, build, Path(name).resolve() / vue.name)
        project.translated = frozenset(filter(None, map(library_at, stamp.files)))
        support = support_for(code, project, build, tags_registered_in(files))
    if support.untranslated:
        reasons = (f"{name}: {why}" for name, why in support.untranslated.items())
        raise V2RError(
            "\n".join(["These libraries cannot be translated.", *reasons]),
            "Nothing is changed. From @v2r/libraries, import only packages that the Vue app had.",
        )
    return support


def _teams_code(files: Files, stamp: Stamp) -> dict[str, str]:
    paths = (e for e in files.paths if e.endswith((*CODE, *STYLES)) and not _NOT_SOURCE.match(e))
    return {
        path: files.peek(path)
        for path in paths
        if stamp.files.get(path) != hash_of((files.root / path).read_bytes())
    }


def _last_vue_commit(repository: Repository) -> str:
    """The one before the cut-over, whether that was merged, squashed or rebased."""
    line = ("log", "--first-parent", "-1", "--format=%H")
    runtime = f"{repository.subfolder}/{RUNTIME_AT_THE_TOP}".lstrip("/")
    adding = ("--diff-filter=A", "--no-renames", "--no-patch", repository.commit, "--", runtime)
    cut = try_git(repository.git_dir, *line, *adding)
    earlier = ("--invert-grep", f"--grep=^{CUT_OVER}$", f"{cut}^", "--")
    if not (found := cut and try_git(repository.git_dir, *line, *earlier)):
        raise V2RError(
            "The Vue app is not in this repository's history.",
            "In a shallow clone, run: git fetch --unshallow",
        )
    return found
