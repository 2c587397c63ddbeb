"""Scaffolds without the compiler or a real build."""

from pathlib import Path

from v2r.migrators.project import Project
from v2r.migrators.project.layout import output_path
from v2r.migrators.scaffold import Scaffold, scaffold_app
from v2r.specs.builds import Build
from v2r.specs.translation import FileResult


def scaffold(project: Project, build: Build | None = None) -> Scaffold:
    """With each source standing for its own translation."""
    outputs = {source: output_path(source, project) for source in project.sources}
    results = {
        source: FileResult(source=source, output=output, files={output: project.read(source)})
        for source, output in outputs.items()
    }
    return scaffold_app(project, results, build)


def built(folder: Path, **known: object) -> Build:
    fields = {"node": "14", "package_manager": "npm", "command": "", "sandboxed": True}
    return Build.model_validate(fields | {"dist": folder / "dist", "log": folder} | known)
