"""package.json: React, the build's tools, and the app's own packages at the versions it had."""

import json
import re

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project import Project
from v2r.migrators.project.installed import Installed
from v2r.migrators.project.manifest import REPLACED_PACKAGES
from v2r.migrators.project.resolver import package_name
from v2r.migrators.scaffold.app.built_ins import STAND_INS
from v2r.migrators.scaffold.app.draft import Draft
from v2r.migrators.scaffold.app.undeclared_packages import undeclared_packages

TOOLS = {
    "@eslint/js": "9.39.5",
    "@svgr/core": "8.1.0",
    "@svgr/plugin-jsx": "8.1.0",
    "@testing-library/dom": "10.4.2",
    "@testing-library/react": "16.3.3",
    "@types/react": "19.3.4",
    "@types/react-dom": "19.3.0",
    "@vitejs/plugin-react": "6.4.0",
    "autoprefixer": "10.7.1",
    "clsx": "2.1.1",
    "esbuild": "0.28.2",
    "eslint": "9.39.5",
    "eslint-plugin-react-hooks": "7.1.1",
    "globals": "17.15.1",
    "jsdom": "29.1.1",
    "less": "4.9.1",
    "magic-string": "1.5.3",
    "postcss": "8.5.35",
    "postcss-load-config": "6.0.1",
    "postcss-selector-parser": "7.2.1",
    "react": "19.3.1",
    "react-dom": "19.3.1",
    "react-router": "7.18.8",
    # The last Sass that rounds colours and orders mixed declarations as those of Vue 2's time did.
    "sass": "1.77.6",
    "stylus": "0.64.0",
    "typescript": "5.9.3",
    "typescript-eslint": "8.77.0",
    "unplugin-icons": "22.5.0",
    "vite": "8.4.5",
    "vitest": "4.1.12",
    "vue": "2.7.16",
}
"""The version of each package that v2r chooses itself."""

_SUCCESSORS = {
    "i18next": "25.9.0",
    "immer": "11.2.26",
    "react-i18next": "16.6.6",
    "zustand": "5.1.1",
}
"""Those that take the place of Vuex and vue-i18n, which few apps need among their tools."""

_STAND_IN_VERSIONS = dict(STAND_INS.values())
_REGISTRY = re.compile(r"(?m)^(?:@[\w.-]+:)?registry *= *https?://([^/@\s]+)[^@$\s]*\s*$")
_ALWAYS = {"@eslint/js", "@vitejs/plugin-react", "esbuild", "eslint", "eslint-plugin-react-hooks"}
_ALWAYS |= {"globals", "vite"}
_FOR_TYPESCRIPT = {"@types/react", "@types/react-dom", "typescript", "typescript-eslint"}


def bundled_externals(project: Project) -> list[str]:
    """The packages that came from a CDN but must now share the React app's copy of Vue."""
    externals = project.build.externals
    return [name for name in externals if name in REPLACED_PACKAGES or project.is_vue_library(name)]


def is_module_package(project: Project) -> bool:
    """That line changes what Vite builds, so the app is judged with it as it will ship with it."""
    return project.build.tool == "vite" and project.manifest.data.get("type") == "module"


def needs_vue(draft: Draft) -> bool:
    return draft.is_bridged or any(
        name == "vue" or draft.project.manifest.imports_vue(name) for name in draft.packages
    )


def write_manifest(draft: Draft) -> None:
    project = draft.project
    own = _own_packages(draft)
    undeclared = undeclared_packages(own - {*TOOLS}, draft) - {*TOOLS, *draft.local_packages}
    own |= undeclared
    dependencies = {name: version_of(name, draft) for name in sorted({"react", "react-dom", *own})}
    tools = (
        _ALWAYS
        | draft.tools
        | (_FOR_TYPESCRIPT | _types(own, draft) if draft.is_typescript else set())
    )
    mode = "" if draft.mode == "production" else f" --mode {draft.mode}"
    scripts = {"dev": "vite", "build": f"vite build{mode}", **_other_builds(project)}
    if draft.has_mock_mode:
        scripts |= {"build": "vite build", "build:mock": f"vite build{mode}"}
    scripts |= {"preview": "vite preview", "lint": "eslint ."}
    scripts |= {"test": "vitest run --environment jsdom"} if "vitest" in tools else {}
    overrides = draft.build.overrides if draft.build else {}
    development = {name: version_of(name, draft) for name in tools - {*dependencies}}
    development |= _prefixing(draft) if "autoprefixer" in development else {}
    manifest = {
        "name": f"{project.manifest.data.get('name') or 'app'}-react",
        "version": project.manifest.data.get("version"),
        "private": True,
        "type": "module" if is_module_package(project) else None,
        "scripts": scripts | ({"typecheck": "tsc"} if draft.is_typescript else {}),
        "dependencies": dependencies,
        "devDependencies": dict(sorted(development.items())),
        "overrides": {name: each for name, each in overrides.items() if name not in {*own, *tools}},
        "browserslist": project.manifest.data.get("browserslist"),
    }
    kept = {key: value for key, value in manifest.items() if value}
    draft.files["package.json"] = json.dumps(kept, indent=2, ensure_ascii=False) + "\n"
    settings = ["legacy-peer-deps=true", *_registries(draft)]
    if undeclared:
        names = ", ".join(sorted(undeclared))
        settings.append(f"# package.json lists these for other packages that import them: {names}")
    draft.files[".npmrc"] = "\n".join(settings) + "\n"


def _prefixing(draft: Draft) -> dict[str, str]:
    """Which prefixes the CSS gets depends on the age of the data about browsers."""
    installed = Installed.of(draft.build)
    prefixer = installed.find("autoprefixer")
    if prefixer is None or not re.match(r"9\.|1\d\.", prefixer.version):
        return {}
    data = (installed.find(name, prefixer) for name in ("browserslist", "caniuse-lite"))
    return {each.name: each.version for each in (prefixer, *data) if each}


def _registries(draft: Draft) -> list[str]:
    """The lines of the app's `.npmrc` that name a private registry which still answers."""
    project = draft.project
    npmrc = project.read(".npmrc") if ".npmrc" in project.files else ""
    remedies = draft.build.remedies if draft.build else []
    dead = {host for each in remedies if each.name == "dead_registry" for host in each.findings}
    unwanted = dead | {"registry.npmjs.org", "registry.yarnpkg.com"}
    return [found[0].strip() for found in _REGISTRY.finditer(npmrc) if found[1] not in unwanted]


def _own_packages(draft: Draft) -> set[str]:
    project = draft.project
    from_cdn = {*project.build.externals} - {*bundled_externals(project)}
    imported = {name for name in draft.packages if name not in from_cdn and name != "virtual"}
    own = imported - {*STAND_INS} | {STAND_INS[name][0] for name in draft.built_ins}
    own |= {"vue"} if needs_vue(draft) else set()
    return (own | _peers(own, draft)) - {*draft.local_packages}


def _peers(packages: set[str], draft: Draft) -> set[str]:
    """What the app installs for its libraries to import, such as a chart wrapper's charts."""
    project, installed = draft.project, draft.build.node_modules if draft.build else None
    if installed is None:
        declared = project.manifest.section("dependencies")
        is_needed = any(map(project.is_vue_library, packages))
        plain = {name for name in declared if name != "vue" and not project.is_vue_library(name)}
        plain = {name for name in plain if name != "core-js" and not name.endswith("-loader")}
        return plain if is_needed and draft.is_bridged else set()
    manifests = (installed / name / "package.json" for name in packages - {*TOOLS})
    peers = [json.loads(e.read_bytes()).get("peerDependencies") for e in manifests if e.is_file()]
    wanted = {name for each in peers for name in each or {}}
    wanted -= set() if draft.is_bridged else REPLACED_PACKAGES
    return {name for name in wanted & {*project.dependencies} if name not in TOOLS}


def _types(packages: set[str], draft: Draft) -> set[str]:
    names = {f"@types/{name.lstrip('@').replace('/', '__')}" for name in packages}
    return names & {*draft.project.dependencies}


def _other_builds(project: Project) -> dict[str, str]:
    return {
        name: f"vite build --mode {mode[1]}"
        for name, command in project.manifest.section("scripts").items()
        if name != "build" and (mode := re.search(r"\bbuild\b.*--mode[ =]([\w.-]+)", command))
    }


def _kit_version(name: str, draft: Draft) -> str | None:
    for kit in draft.kits:
        if kit.packages.get(name) == "library":
            # A companion package may have skipped a release.
            return re.sub(r"^(?=\d)", "<=", version_of(kit.package, draft))
        if name in kit.packages and name not in draft.project.dependencies:
            return kit.packages[name]
    return None


def version_of(name: str, draft: Draft) -> str:
    project = draft.project
    if pinned := _kit_version(name, draft):
        return pinned
    declared = project.dependencies.get(name) or draft.ranges.get(name, "")
    installed = draft.build.versions.get(name) if draft.build else None
    had = installed or project.manifest.locked.get(name) or declared
    if name in _SUCCESSORS and not had:
        return _SUCCESSORS[name]
    if name == "sass" and re.match(r"\^?1\.(79|[89]\d|\d{3})\.", had):
        return had
    if name in _STAND_IN_VERSIONS or (name in TOOLS and not (name == "autoprefixer" and had)):
        return (_STAND_IN_VERSIONS | TOOLS)[name]
    if re.match(r"file:(?!/)|\.\.?/", declared):
        return "file:../" + declared.removeprefix("file:").removeprefix("./")
    is_address = re.search(r"[:/]", declared) and not declared.startswith(("catalog:", "patch:"))
    if is_address and not (draft.build and name in draft.build.overrides):
        return declared
    if not had:
        imports = ((path, each) for path in project.sources for each in project.imports(path))
        places = ((path, e.line) for path, e in imports if package_name(e.specifier) == name)
        place = next(places, (draft.packages.get(name, "package.json"), 1))
        draft.diagnostics.append(diagnostic("unknown-version", *place, package=name))
    return had or "latest"
