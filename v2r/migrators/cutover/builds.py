"""The Vite command that does what one of the Vue app's build commands did."""

import posixpath
import re
from dataclasses import dataclass

from v2r.migrators.compiler.emit.bundler.constants import OWN_NODE_ENV, has_own_node_env, node_env
from v2r.migrators.js.names import quote
from v2r.migrators.project import Project
from v2r.migrators.project.build import BuildSettings, read_build
from v2r.migrators.project.build.environment import command_variables, flag, read_environment
from v2r.migrators.project.evaluator import ROOT, Value
from v2r.migrators.scaffold.app.env_files import PUBLIC_PREFIXES
from v2r.migrators.scaffold.app.javascript import literal

_FOLDER_FLAGS = ("dest", "outDir", "output-path")
_SET_FROM_OUTSIDE = re.compile(
    r"\b(?:publicPath|baseUrl|base|outputDir|outDir|assetsPublicPath)\b *:"
    r".*process\.env\.(?!NODE_ENV)(\w+)"
)
_OWN_ARGUMENT = re.compile(
    r"(?:\bnode +[^\s-]\S* +(?!-)|(?=--env\b))((?:--env +)?[^\s&|;]+)[^&|;]*$"
)
_CONFIG = """\
import {{ mergeConfig }} from 'vite';
import shared from './vite.config.mjs';

// The constants that differ in this build.
const define = {define};

export default (env) =>
  mergeConfig(typeof shared === 'function' ? shared(env) : shared, {{ define }});
"""


@dataclass(frozen=True)
class PortedBuild:
    command: str
    folder: str
    """Where it writes, relative to the app."""
    places: list[str]
    """The flags that `vite preview` needs too."""
    files: dict[str, bytes]
    to_do: list[str]


def port_build(name: str, command: str, project: Project) -> PortedBuild:
    """`command` is the script `name`, up to the end of the bundler's arguments."""
    settings = read_build(project.files, project.manifest, command)
    to_do = _set_from_outside(settings, project)
    given = next(filter(None, (flag(command, each) for each in _FOLDER_FLAGS)), None)
    folder = _relative(given or settings.destination.folder or "dist")
    if folder is None or not _is_free(folder, project):
        to_do.append(f"`{name}` now writes to dist/: v2r cannot keep its output folder.")
        folder = "dist"
    to_do += _page_elsewhere(name, folder, settings)
    if settings.tool == "webpack" and (unread := _OWN_ARGUMENT.search(command)):
        to_do.append(f"`{name}` gave its build `{unread[1]}`, and v2r cannot tell what that did.")

    base = flag(command, "base") or settings.public_path
    places = [
        *_option("mode", settings.mode, "production"),
        *_option("base", base, project.public_path),
        *_option("outDir", folder, "dist"),
    ]
    assets = settings.destination.assets
    words = ["vite", "build", *places, *_emptying(folder, command, settings)]
    words += _option("assetsDir", assets.strip("./"), "assets") if isinstance(assets, str) else []
    words += ["--watch"] if "--watch" in command.split() else []

    files = {}
    if constants := _own_constants(command, settings, project):
        config = f"vite.{re.sub(r'[^A-Za-z0-9]+', '-', name)}.config.mjs"
        files[config] = _CONFIG.format(define=literal(constants)).encode()
        words += ["--config", config]
    mode = node_env(settings.env, settings.defines)
    if mode != "production" and not has_own_node_env(project) and _reads_node_env(project):
        to_do.append(f"In `{name}` the app's code saw NODE_ENV {mode}, and now sees production.")
    return PortedBuild(" ".join(words), folder, places, files, to_do)


def _option(name: str, value: str, default: str) -> list[str]:
    """Double quotes, because npm runs scripts in cmd.exe on Windows."""
    escaped = re.sub(r'["$`\\]', r"\\\g<0>", value)
    word = value if re.fullmatch(r"[\w@:./-]+", value) else f'"{escaped}"'
    return [f"--{name}", word] if value and value != default else []


def _relative(path: Value) -> str | None:
    if not isinstance(path, str):
        return None
    is_near_the_app = path.startswith(f"/{ROOT.split('/')[1]}/")
    return posixpath.relpath(path, ROOT) if is_near_the_app else posixpath.normpath(path)


def _is_free(folder: str, project: Project) -> bool:
    """Vite must not write over what it reads."""
    top = folder.partition("/")[0]
    return top not in (".", "public", project.source_folder) and bool(folder.strip("./"))


def _emptying(folder: str, command: str, settings: BuildSettings) -> list[str]:
    """Vite empties only a folder inside the app. Vue CLI empties any, and webpack none."""
    is_inside = not folder.startswith(("..", "/"))
    if settings.tool == "vue-cli":
        is_emptied = "--no-clean" not in command
    elif settings.tool == "vite":
        given = "--emptyOutDir" in command or settings.destination.is_emptied
        is_emptied = given if isinstance(given, bool) else is_inside
    else:
        is_emptied = folder == "dist"
    if is_emptied == is_inside:
        return []
    return ["--emptyOutDir" if is_emptied else "--no-emptyOutDir"]


def _page_elsewhere(name: str, folder: str, settings: BuildSettings) -> list[str]:
    page, now = settings.destination.page, posixpath.join(folder, "index.html")
    if settings.tool == "vue-cli" and isinstance(page, str):
        page = posixpath.join(folder, page)
    if settings.tool == "webpack" and not page and settings.pages and not settings.pages[0].options:
        page = settings.pages[0].template  # It names the bundle itself, and is served as it is.
    before = _relative(page) or now
    return [f"`{name}` now writes the page to {now}. It was {before}."] if before != now else []


def _set_from_outside(settings: BuildSettings, project: Project) -> list[str]:
    """Such a variable comes from the team's CI, where v2r cannot see its value."""
    return [
        f"{path} took a path from ${variable}. Pass it to Vite as --base or --outDir."
        for path in project.reach([settings.config_file])
        for variable in _SET_FROM_OUTSIDE.findall(project.files.peek(path))
        if variable not in settings.env
    ]


def _own_constants(command: str, settings: BuildSettings, project: Project) -> dict[str, str]:
    """vite.config.mjs and the `.env` files hold those of the one build that was compared."""
    shared = project.build
    constants = {
        name: settings.defines.get(name, "undefined")
        for name in {**shared.defines, **settings.defines}
        if settings.defines.get(name) != shared.defines.get(name)
        and name not in ("process.env.NODE_ENV", "process.env")
    }
    if settings.env != shared.env:
        seen = read_environment(project.files, "", settings.mode, "") | command_variables(command)
        constants |= {
            f"process.env.{name}": quote(settings.env[name])
            if name in settings.env
            else "undefined"
            for name in {**shared.env, **settings.env}
            if name.startswith(PUBLIC_PREFIXES) and _is_misread(name, seen, settings, project)
        }
    mode = node_env(settings.env, settings.defines)
    if has_own_node_env(project) and mode != node_env(shared.env, shared.defines):
        constants[f"process.env.{OWN_NODE_ENV}"] = quote(mode)
    return {
        key.replace("process.env.", "import.meta.env."): each for key, each in constants.items()
    }


def _is_misread(name: str, seen: dict[str, str], settings: BuildSettings, project: Project) -> bool:
    """What the compared build's command set has gone into the `.env` file of its mode."""
    inherited = project.build.env.get(name) if settings.mode == project.build.mode else None
    wanted = settings.env.get(name)
    return seen.get(name, inherited) != wanted or inherited not in (None, wanted)


def _reads_node_env(project: Project) -> bool:
    return any("env.NODE_ENV" in project.files.peek(path) for path in project.sources)
