"""Where the app's data comes from: which build mode has it, and whether a dev server must run."""

import io
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass

from dotenv import dotenv_values

from v2r.environments.original.app import VueApp, read_text
from v2r.environments.original.bundled_mocks import BundledMocks, find_bundled_mocks
from v2r.environments.process.sandbox import sandbox_problem
from v2r.specs.builds import EXAMPLE_MODES, FORCED, FORCED_MODE, forced_constants, mock_mode_note
from v2r.specs.spec import Environment

_CONFIGS = ("vue.config.*", "vite.config.*", "webpack*.js", "build/*dev*.js", "config/index.js")
_DEV_SCRIPTS = ("dev", "serve", "start")
_MOCK_DEV_SCRIPT = re.compile(r"(?:dev|serve|start)\W?mock|mock\W(?:dev|serve|start)")
_DEV_SERVER = re.compile(r"vue-cli-service serve|webpack(?:-dev-server| serve)|\bvite\b(?! build)")
_COMMENT = re.compile(r"(?ms)^\s*/\*.*?\*/|(?:^|\s)//[^\n]*")
_ANSWERS_REQUESTS = re.compile(
    r"""\b(?:app|\w*[rR]oute[rs])\.(?:get|post|all)\(\s*['"`]/|vite-plugin-mock"""
    r"|\b(?:before|after|on\w+SetupMiddleware|setupMiddlewares)\b[^\n]*[mM]ock"
    r"|[mM]ock[\w./'\")]*\((?:app|\w*[sS]erver\.app)\b"
)
_MOCK_PROCESS = re.compile(r"(?i)mock|json-server")
_PROXY = r"""(?:target|proxy)['"]?:"""
_LOOPBACK = r"""\s*['"`]http://(?:localhost|127\.)"""
_PUBLIC = ("VUE_APP_", "VITE_")
_WEBPACK = ("webpack", "@vue/cli-service")
_TAKES_MODE = re.compile(r"(vue-cli-service|vite) build[^&|;]*$")
_NO_MODE_FOUND = (
    "v2r found no build that switches the app's mock data on. "
    "If there is one, set environment.build in the spec to its command."
)


@dataclass(frozen=True)
class Recipe:
    """The commands that give a baseline with data in it."""

    build: str
    mode: str
    dev_server: str | None
    notes: list[str]


def choose_recipe(app: VueApp, spec: Environment) -> Recipe:
    if spec.dist:
        command = spec.build or ""
        return Recipe(command, _mode(app, command), spec.dev_server or None, [])
    usual = spec.build or app.build_command()
    mocks = find_bundled_mocks(app.top / app.folder)
    commands = [usual] if spec.build else [usual, *_other_builds(app, usual, mocks)]
    counts = {command: mocks.count(_variables(app, command)) for command in commands}
    command = usual if counts[usual] >= 1 else max(commands, key=counts.__getitem__)
    is_always_on = "main" in mocks.importers and not mocks.guarded
    is_bundled = is_always_on or (counts[command] and mocks.importers)

    dev_server = spec.dev_server or None
    if spec.dev_server is None and not is_bundled:
        dev_server = _mock_server(app)
    notes = [f"Data requests are answered by the app's own `{dev_server}`."] if dev_server else []
    if not (is_bundled or dev_server):
        command = usual  # The switch names a server elsewhere.
    if dev_server and command == usual and not spec.build and _takes_mode(app, usual):
        dev_mode = _mode(app, dev_server, "development")
        if _local_apis(app, dev_mode) - _local_apis(app, "production"):
            command = _in_mode(usual, dev_mode, {"NODE_ENV": "production"})
    if command == usual and not spec.build and (example := _example_mode(app, usual)):
        command = _in_mode(usual, example, {"NODE_ENV": "production"})
    mode = _mode(app, command)
    if command != usual:
        notes.append(mock_mode_note(mode))
    elif mocks.guarded and not (is_bundled or dev_server or spec.build):
        notes.append(_NO_MODE_FOUND)
    return Recipe(command, mode, dev_server, notes)


def _example_mode(app: VueApp, usual: str) -> str | None:
    """Where git ignores `.env`, the app has only the file that each developer copies."""
    if not _takes_mode(app, usual) or _env_file(app, ".env") or _env_file(app, ".env.production"):
        return None
    given = ((mode, name) for mode in EXAMPLE_MODES for name in _env_file(app, f".env.{mode}"))
    return next((mode for mode, name in given if name.startswith(_PUBLIC)), None)


def _other_builds(app: VueApp, usual: str, mocks: BundledMocks) -> list[str]:
    """The nearest to production first. None has that mode, which is kept for what is shipped."""
    commands = [f"npm run {name}" for name in app.bundler_scripts]
    if _takes_mode(app, usual):
        commands += _made_up_builds(app, usual, mocks)
    elif "vite" not in app.dependencies and app.dependencies.keys() & _WEBPACK:
        commands += _forced_builds(app, usual, mocks)
    commands = [each for each in commands if _mode(app, each) != "production"]

    def distance(command: str) -> int:
        is_optimised = _variables(app, command)["NODE_ENV"] == "production"
        return 0 if is_optimised else 1 if _mode(app, command) == "development" else 2

    return sorted(commands, key=distance)


def _made_up_builds(app: VueApp, usual: str, mocks: BundledMocks) -> Iterator[str]:
    files = sorted((app.top / app.folder).glob(".env.*"))
    named = [found[1] for file in files if (found := re.fullmatch(r"\.env\.([\w-]+)", file.name))]
    for mode in named:
        if mode not in ("development", "test", "local", *EXAMPLE_MODES):
            yield _in_mode(usual, mode, {})
    for given in _settings_to_try(app, mocks):
        public = {name: value for name, value in given.items() if name.startswith(_PUBLIC)}
        if public:
            yield _in_mode(usual, "development", {"NODE_ENV": "production"} | public)
        yield _in_mode(usual, "development", public)
        yield _in_mode(usual, "development", {"NODE_ENV": "development"} | public)


def _forced_builds(app: VueApp, usual: str, mocks: BundledMocks) -> Iterator[str]:
    for given in _settings_to_try(app, mocks):
        switches = {name: value for name, value in given.items() if name in mocks.switches}
        for variables in filter(None, (switches, {"NODE_ENV": "development"} | switches)):
            yield _with_variables(usual, {FORCED + name: e for name, e in variables.items()})


def _settings_to_try(app: VueApp, mocks: BundledMocks) -> list[dict[str, str]]:
    """Variables that only a script sets, or that developers are expected to set for themselves."""
    in_scripts = (_assignments(script) for script in app.scripts.values())
    return [{}, *in_scripts, dict.fromkeys(sorted(mocks.switches), "true")]


def _in_mode(command: str, mode: str, variables: dict[str, str]) -> str:
    return _with_variables(
        f"{command}{' --' * command.startswith('npm ')} --mode {mode}", variables
    )


def _with_variables(command: str, variables: dict[str, str]) -> str:
    return "".join(f"{name}={shlex.quote(value)} " for name, value in variables.items()) + command


def _takes_mode(app: VueApp, command: str) -> bool:
    """A later `--mode` would not replace an earlier one."""
    expanded = app.expand(command)
    return "--mode" not in expanded.replace("--modern", "") and bool(_TAKES_MODE.search(expanded))


def _mode(app: VueApp, command: str, default: str = "production") -> str:
    return FORCED_MODE if forced_constants(command) else _named_mode(app, command, default)


def _named_mode(app: VueApp, command: str, default: str = "production") -> str:
    named = re.search(r"--mode[ =]['\"]?([\w.-]+)", app.expand(command))
    return named[1] if named else default


def _variables(app: VueApp, command: str) -> dict[str, str]:
    """What the app's code finds in `process.env` or `import.meta.env` after this command."""
    expanded, mode = app.expand(command), _named_mode(app, command)
    is_production = mode == "production" or "vite build" in expanded
    return {
        "MODE": mode,
        "NODE_ENV": "production" if is_production else "development",
        **_env_file(app, ".env"),
        **_env_file(app, f".env.{mode}"),
        **_assignments(expanded),
        **forced_constants(command),
    }


def _assignments(command: str) -> dict[str, str]:
    return dict(re.findall(r"(?:^|\s)([A-Z_]\w*)=['\"]?([^\s'\"&]+)", command))


def _env_file(app: VueApp, name: str) -> dict[str, str]:
    stream = io.StringIO(read_text(app.top / app.folder / name))
    return {k: v or "" for k, v in dotenv_values(stream=stream, interpolate=False).items()}


def _local_apis(app: VueApp, mode: str) -> set[tuple[str, str]]:
    variables = _env_file(app, f".env.{mode}").items()
    return {(k, v) for k, v in variables if re.search("(?i)API|URL", k) and v.startswith("/")}


def _mock_server(app: VueApp) -> str | None:
    root, scripts = app.top / app.folder, app.scripts
    mocking = [name for name in scripts if _MOCK_PROCESS.search(f"{name} {scripts[name]}")]
    serving = [
        name
        for name in mocking
        if _MOCK_DEV_SCRIPT.fullmatch(name) or _DEV_SERVER.search(scripts[name])
    ]
    script = next((name for name in (*serving, *_DEV_SCRIPTS) if name in scripts), None)
    files = (file for pattern in _CONFIGS for file in sorted(root.glob(pattern)))
    config = "\n".join(_COMMENT.sub("", read_text(file)) for file in files)
    # With no sandbox to keep it offline, its proxy would pass writes on to a real server.
    is_remote = re.search(rf"{_PROXY}(?!{_LOOPBACK})\s*[^\s{{]", config)
    if not script or (sandbox_problem() and is_remote):
        return None
    if serving or _ANSWERS_REQUESTS.search(config) or _MOCK_PROCESS.search(scripts[script]):
        return f"npm run {script}"
    beside = [name for name in mocking if not re.search("build|test|gen|lint", name)]
    if beside and re.search(_PROXY + _LOOPBACK, config):
        # The dev server is found by the port that it takes or prints.
        return f"env -u PORT npm run {shlex.quote(beside[0])} >/dev/null & npm run {script}"
    return None
