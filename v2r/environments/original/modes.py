"""Where the app's data comes from: which build mode has it, and whether a dev server must run."""

import re
from dataclasses import dataclass
from pathlib import Path

from v2r.environments.dists import files_under
from v2r.environments.original.app import App, read_text
from v2r.environments.sandbox import sandbox_problem
from v2r.specs.builds import mock_mode_note
from v2r.specs.spec import Environment

_CONFIGS = ("vue.config.*", "vite.config.*", "webpack*.js", "build/*dev*.js", "config/index.js")
_DEV_SCRIPTS = ("dev", "serve", "start")
_SOURCES = (".js", ".ts", ".vue", ".jsx", ".tsx")
_COMMENT = re.compile(r"(?ms)^\s*/\*.*?\*/|(?:^|\s)//[^\n]*")
_ANSWERS_REQUESTS = re.compile(
    r"""\b(?:app|\w*[rR]oute[rs])\.(?:get|post|all)\(\s*['"`]/|vite-plugin-mock"""
    r"|\b(?:before|after|on\w+SetupMiddleware|setupMiddlewares)\b[^\n]*[mM]ock"
    r"|[mM]ock[\w./'\")]*\((?:app|\w*[sS]erver\.app)\b"
)
_MOCK_PROCESS = re.compile(r"(?i)mock|json-server")
_REMOTE_PROXY = re.compile(
    r"""(?:target|proxy)['"]?:(?!\s*['"`]http://(?:localhost|127\.))\s*[^\s{]"""
)
_MOCK_IMPORT = re.compile(r"""(?:\bimport|\bfrom|\brequire)[\s(]*['"][^'"\n]*\bmock""", re.I)
_ONLY_IN_DEVELOPMENT = re.compile(
    r"""NODE_ENV\s*(?:===?\s*['"]development|!==?\s*['"]production)[^{};]*\{?[^{};]*$"""
)
_MOCK_SWITCH = re.compile(r"(?im)^(\w*MOCK\w*)\s*=\s*['\"]?(?:true|1|on|yes)\b")
_LOCAL_API = re.compile(r"(?im)^\w*(?:API|URL)\w*\s*=\s*['\"]?/[^\s'\"]*")
_TAKES_MODE = re.compile(r"(?:vue-cli-service|vite) build[^&|;]*$")


@dataclass(frozen=True)
class Recipe:
    """The commands that give a baseline with data in it."""

    build: str
    mode: str
    dev_server: str | None
    notes: list[str]


def choose_recipe(app: App, spec: Environment) -> Recipe:
    root = app.top / app.folder
    command = spec.build or app.build_command()
    mock_mode = _mode_with_bundled_mocks(root)
    dev_server = spec.dev_server or None
    if spec.dev_server is None and not mock_mode:
        dev_server = _mock_server(app, root)
    notes = [f"Data requests are answered by the app's own `{dev_server}`."] if dev_server else []

    expanded = app.expand(command)
    mode, prefix = mock_mode or "production", ""
    if dev_server and _local_apis(root, "development") - _local_apis(root, "production"):
        mode, prefix = "development", "NODE_ENV=production "
    if (
        mode == "production"
        or spec.build
        or "--mode" in expanded
        or not _TAKES_MODE.search(expanded)
    ):
        named = re.search(r"--mode[ =]['\"]?([\w.-]+)", expanded)
        return Recipe(command, named[1] if named else "production", dev_server, notes)
    notes.append(mock_mode_note(mode))
    separator = " --" * command.startswith("npm ")
    return Recipe(f"{prefix}{command}{separator} --mode {mode}", mode, dev_server, notes)


def _mode_with_bundled_mocks(root: Path) -> str | None:
    """The mode in which mock data is part of the bundle, if there is one."""
    texts = (_code(file) for file in files_under(root / "src") if file.suffix in _SOURCES)
    entries = [_code(file) for file in (root / "src").glob("main.[jt]s")]
    importers = [text for text in texts if _MOCK_IMPORT.search(text)]
    for file in (root / ".env", root / ".env.production", *sorted(root.glob(".env.*"))):
        switches = _MOCK_SWITCH.findall(read_text(file))
        is_mode = file.suffix not in (".local", ".example", ".sample")
        if is_mode and any(switch in text for switch in switches for text in importers):
            return file.suffix[1:] or "production"
    for text in entries:
        if found := _MOCK_IMPORT.search(text):
            guarded = _ONLY_IN_DEVELOPMENT.search(
                re.sub(r"const \{.*?\}", "", text[: found.start()])
            )
            return "development" if guarded else "production"
    return None


def _mock_server(app: App, root: Path) -> str | None:
    script = next((name for name in _DEV_SCRIPTS if name in app.scripts), None)
    config = "\n".join(_code(file) for pattern in _CONFIGS for file in sorted(root.glob(pattern)))
    # With no sandbox to keep it offline, its proxy would pass writes on to a real server.
    if not script or (sandbox_problem() and _REMOTE_PROXY.search(config)):
        return None
    has_mocks = _ANSWERS_REQUESTS.search(config) or _MOCK_PROCESS.search(app.scripts[script])
    return f"npm run {script}" if has_mocks else None


def _local_apis(root: Path, mode: str) -> set[str]:
    return set(_LOCAL_API.findall(read_text(root / f".env.{mode}")))


def _code(file: Path) -> str:
    return _COMMENT.sub("", read_text(file))
