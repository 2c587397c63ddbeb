"""An app with its libraries installed: one of ours in each form, and some from npm."""

import json
import shutil
import subprocess
from pathlib import Path

from tests.environments.repositories import write
from v2r.environments.npm.packages import cached_tools
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.coder import Coder
from v2r.flows.migration.units.kits import kits_of
from v2r.migrators.project import load_app
from v2r.migrators.project.installed import Installed
from v2r.migrators.scaffold.app.packages import TOOLS
from v2r.specs.build_record import Kept
from v2r.specs.builds import Build
from v2r.specs.spec import Spec

HERE = Path(__file__).parent
OURS = HERE.parents[2] / "node_modules"
FORMS = ["sources", "es", "commonjs", "umd", "maps"]
_SHARED = ["vue", "vue-router", "vuex", "element-ui", "fecha", "vite", "@vitejs/plugin-vue2"]
_FROM_NPM = {
    "@vueuse/core": "9.13.0",
    "pinia": "2.1.7",
    "vue-meta": "2.4.0",
    "vuelidate": "0.7.7",
    "vuex-persistedstate": "4.1.0",
    "vuex-router-sync": "5.0.0",
}


def install_app(folder):
    installed = folder / "node_modules"
    shutil.copytree(HERE / "fixtures/app", folder, ignore=shutil.ignore_patterns("FORM"))
    shutil.copytree(cached_tools(_FROM_NPM), installed, symlinks=True)
    # What its install script does beside Vue 2.7.
    shutil.copytree(installed / "vue-demi/lib/v2.7", installed / "vue-demi/lib", dirs_exist_ok=True)
    for name in _SHARED:
        _link(installed / name, OURS / name)
    _install_forms(folder)
    names = [*_SHARED, *_FROM_NPM, *(f"vue-shelf-{each}" for each in FORMS)]
    versions = {name: Installed(installed).find(name).version for name in names}
    manifest = {"scripts": {"build": "vite build"}, "dependencies": versions}
    write(folder, {"package.json": manifest})
    return folder


def _install_forms(folder):
    for form in FORMS:
        for each in (HERE / "fixtures/app/src/FORM").iterdir():
            write(folder, {f"src/{form}/{each.name}": each.read_text().replace("FORM", form)})
        package = folder / f"node_modules/vue-shelf-{form}"
        left_out = shutil.ignore_patterns(*[] if form == "sources" else ["src"])
        shutil.copytree(HERE / "fixtures/shelf", package, ignore=left_out)
        manifest = {
            "name": package.name,
            "version": "1.2.3",
            "main": "src/index.js" if form == "sources" else "dist/shelf.js",
            "dependencies": {"fecha": "^4.0.0"},
        }
        write(package, {"package.json": manifest})
    subprocess.run(["node", HERE / "publish.mjs", folder / "node_modules"], check=True)


def draft_of(app, record=None, kept=None, **spec):
    """What a migration writes first."""
    settings, installed = Spec(**spec), app / "node_modules"
    build = Build(
        dist="dist",
        log="log",
        node="20",
        package_manager="npm",
        command="vite build",
        sandboxed=True,
        node_modules=installed,
    )
    project = load_app(app, record=record)
    project.note_install(Installed.of(build))
    project.kits = kits_of(settings, project)
    coder = Coder(project, build, settings.scope, ways=settings.libraries)
    return coder.write(Choices(kept=kept or Kept()))


def link_declared(react, vue):
    """Gives the React app the packages that it declares, in those versions, and no others."""
    manifest = json.loads((react / "package.json").read_bytes())
    homes = [cached_tools(TOOLS), vue / "node_modules", OURS]
    for name, wanted in (manifest["dependencies"] | manifest["devDependencies"]).items():
        other, _, version = wanted.removeprefix("npm:").lstrip("<=").rpartition("@")
        found = (Installed(home).find(other or name) for home in homes)
        package = next(each for each in found if each and each.version == version)
        _link(react / "node_modules" / name, package.folder)


def _link(link, target):
    link.parent.mkdir(parents=True, exist_ok=True)
    link.symlink_to(target)
