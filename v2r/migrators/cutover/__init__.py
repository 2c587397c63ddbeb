"""Works out the app's folder after the cut-over. It reads files, and changes none."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from v2r.migrators.cutover.files import Changes, rearrange
from v2r.migrators.cutover.manifest import merge_manifests
from v2r.migrators.cutover.references import Renaming
from v2r.migrators.cutover.scripts import Scripts, port_scripts
from v2r.migrators.project import Project
from v2r.migrators.rollout.workers import notes_on
from v2r.specs.builds import Build
from v2r.specs.spec import Scope


@dataclass(frozen=True)
class CutOver:
    changes: Changes
    scripts: Scripts
    dropped_packages: list[str]
    notes: list[str]
    workers: list[str]
    """The built files that replace the old service workers, and so differ from those judged."""


def plan_cut_over(
    project: Project,
    react: Mapping[str, bytes],
    original: Build,
    scope: Scope,
    workers: Mapping[str, bytes] = {},
) -> CutOver:
    """`react` holds the React app's files, and `project` is the Vue app as `original` built it.

    `workers` are to be served in place of the old service workers.
    """
    scripts = port_scripts(project, react)
    changes = rearrange(project, react, scripts, scope)
    scripts = scripts.without_tests(changes.foreign_tests)
    keeps_vue = any(path.endswith(".vue") for path in (*changes.kept, *changes.written))
    renaming = Renaming("", changes.renamed, keeps_vue)
    commands = {name: renaming.in_command(each) for name, each in scripts.commands.items()}
    scripts = replace(scripts, commands=commands)
    merged = merge_manifests(project, react, scripts, changes.kept, original)
    changes.written["package.json"] = merged.text
    changes.written.update({f"public/{path}": script for path, script in workers.items()})
    notes = [*changes.notes, *merged.notes, *notes_on(workers)]
    return CutOver(changes, scripts, merged.dropped, notes, [*workers])
