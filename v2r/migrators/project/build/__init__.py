"""Reads the app's build configuration without running it."""

import json
import re
from contextlib import suppress

from v2r.migrators.project.build import quasar
from v2r.migrators.project.build.environment import build_command, flag, read_environment
from v2r.migrators.project.build.settings import AutoImport, BuildSettings, HtmlPage, Tool
from v2r.migrators.project.build.vite import read_vite
from v2r.migrators.project.build.vue_cli import read_vue_cli
from v2r.migrators.project.build.webpack import find_config, read_webpack
from v2r.migrators.project.evaluator import Evaluator, Opaque, Value, as_list, dig
from v2r.migrators.project.files import Files
from v2r.migrators.project.manifest import Manifest
from v2r.migrators.project.resolver import Resolver, package_name
from v2r.specs.builds import FORCED_MODE, forced_constants

__all__ = ["AutoImport", "BuildSettings", "HtmlPage", "read_build", "read_loose_json"]

_USUAL_ENTRIES = [
    f"{folder}{name}.{kind}"
    for folder in ("src/", "")
    for name in ("main", "index", "app")
    for kind in ("js", "ts")
    if folder or name == "main"
]


def read_build(
    files: Files, manifest: Manifest, given: str | None = None, *, development: bool = False
) -> BuildSettings:
    """`given` is the build command, where it is not the package's usual script."""
    command = build_command(manifest, given, development=development)
    usual_mode = "development" if development else "production"
    tool, config_file = _find_tool(files, manifest, command, development=development)
    mode = flag(command, "mode") or usual_mode
    # Vue CLI makes a development build in any mode but these, unless a `.env` file says otherwise.
    node_env = mode if mode in ("production", "test") else "development"
    env = read_environment(files, command, mode, node_env if tool == "vue-cli" else usual_mode)
    settings = BuildSettings(tool, config_file, mode, env)
    evaluator = Evaluator(Resolver(files), env)
    if tool == "vite":
        read_vite(settings, evaluator)
    elif tool == "vue-cli":
        read_vue_cli(settings, evaluator, manifest)
    elif config_file == quasar.CONFIG:
        quasar.read_quasar(settings, evaluator, manifest)
    elif tool == "webpack":
        read_webpack(settings, evaluator)
    else:
        settings.compiler_options = {"whitespace": "condense"}
    assigned = dig(evaluator.globals.names, "process", "env") or {}
    settings.env |= {name: each for name, each in assigned.items() if isinstance(each, str)}
    _read_babel(settings, evaluator, manifest)
    _fill_gaps(settings, evaluator, manifest)
    if forced := forced_constants(command):
        settings.mode = FORCED_MODE
        settings.env |= forced
        settings.defines |= {f"process.env.{name}": json.dumps(e) for name, e in forced.items()}
    return settings


def read_loose_json(evaluator: Evaluator, path: str) -> Value:
    """JSON with comments and trailing commas, as tsconfig.json and .babelrc allow."""
    text = evaluator.resolver.files.read(path)
    with suppress(json.JSONDecodeError):
        return json.loads(text)
    holder: dict[str, Value] = {}
    evaluator.snippet(f"holder.value = {text}", path, {"holder": holder})
    return holder.get("value")


def _find_tool(
    files: Files, manifest: Manifest, command: str, *, development: bool
) -> tuple[Tool, str]:
    vite = files.first(*(f"vite.config.{kind}" for kind in ("js", "ts", "mjs", "mts", "cjs")))
    vue_cli = files.first("vue.config.js", "vue.config.cjs", "vue.config.mjs")
    webpack = find_config(files, command, development=development)
    if vite and not re.search("vue-cli-service|webpack", command):
        return "vite", vite
    if quasar.CONFIG in files and "vue-cli-service" not in command:
        return "webpack", quasar.CONFIG
    has_cli = vue_cli or "@vue/cli-service" in manifest.dependencies
    if "vue-cli-service" in command or (has_cli and not (webpack and command)):
        return "vue-cli", vue_cli or "package.json"
    return ("webpack", webpack) if webpack else ("none", "package.json")


def _read_babel(settings: BuildSettings, evaluator: Evaluator, manifest: Manifest) -> None:
    path = evaluator.resolver.files.first(
        "babel.config.js", "babel.config.cjs", ".babelrc.js", ".babelrc", "babel.config.json"
    )
    config = manifest.data.get("babel")
    if path and path.endswith("js"):
        config = evaluator.result(evaluator.load(path), Opaque("api"))
    elif path:
        config = read_loose_json(evaluator, path)
    for_mode = dig(config, "env", settings.env["NODE_ENV"], "plugins")
    for plugin in as_list(dig(config, "plugins")) + as_list(for_mode):
        name, options = [*as_list(plugin), None, None][:2]
        if isinstance(name, str) and name.removeprefix("babel-plugin-") in ("import", "component"):
            kind = {"plugin": name.removeprefix("babel-plugin-")}
            settings.style_imports += [kind | e for e in as_list(options) if isinstance(e, dict)]


def _fill_gaps(settings: BuildSettings, evaluator: Evaluator, manifest: Manifest) -> None:
    """What the configuration leaves unsaid, or what a bare folder has no configuration for."""
    files = evaluator.resolver.files
    if path := files.first("tsconfig.json", "jsconfig.json"):
        options = dig(read_loose_json(evaluator, path), "compilerOptions")
        for name, targets in (dig(options, "paths") or {}).items():
            target = f"{dig(options, 'baseUrl') or '.'}/{next(iter(as_list(targets)), '')}"
            folder = evaluator.resolver.locate(f"./{target.removesuffix('/*')}", path)
            if name.endswith("/*") and folder and files.under(folder):
                settings.aliases.setdefault(name.removesuffix("/*"), f"./{folder}")
    if settings.tool == "none":
        settings.aliases.setdefault("@", "./src" if files.under("src") else "./")
        settings.static_files["public"] = ""
    # A polyfill is no entry of the app's, and the build's record will tell the real one.
    entries = (each for page in settings.pages for each in page.entries)
    is_known = any(package_name(each) not in manifest.dependencies for each in entries)
    if not is_known and (entry := files.first(*_USUAL_ENTRIES)):
        settings.pages = [HtmlPage([f"/{entry}"], files.first("public/index.html", "index.html"))]
    for page in settings.pages:
        page.template = files.first(page.template or "")
    path = settings.public_path
    settings.public_path = "./" if path in ("", ".", "auto") else path.rstrip("/") + "/"
