"""The build command's mode and variables, and the `.env` files."""

import re
from io import StringIO

from dotenv import dotenv_values

from v2r.migrators.project.files import Files
from v2r.migrators.project.manifest import Manifest

PUBLIC_PREFIXES = ("VITE_", "VUE_APP_")
_BUILD_SCRIPTS = ("build", "build:prod", "build:production", "build:pro", "prod")
_DEV_SCRIPTS = ("dev", "serve", "start")


def build_command(manifest: Manifest, given: str | None, *, development: bool) -> str:
    """The shell command, with the package scripts that it names written out."""
    scripts = manifest.section("scripts")
    others = [name for name in scripts if name.startswith("build")]
    names = _DEV_SCRIPTS if development else (*_BUILD_SCRIPTS, *others)
    command = given or next((scripts[name] for name in names if name in scripts), "")
    for _ in range(3):
        command = re.sub(
            r"\b(?:npm|yarn|pnpm)(?: run(?:-script)?)? ([\w:.-]+)",
            lambda found: scripts.get(found[1], found[0]),
            command,
        )
    return command


def flag(command: str, name: str) -> str | None:
    found = re.search(rf"--{name}[ =]['\"]?([^\s'\"]+)", command)
    return found[1] if found else None


def read_environment(files: Files, command: str, mode: str, node_env: str) -> dict[str, str]:
    env = {"NODE_ENV": node_env}
    for name in (".env", ".env.local", f".env.{mode}", f".env.{mode}.local"):
        # Its own interpolation would read v2r's environment.
        given = dotenv_values(stream=StringIO(files.peek(name)), interpolate=False)
        for key, value in given.items():
            if value is None:
                continue
            plain = re.sub(r"^`(.*)`$", r"\1", value)
            env[key] = re.sub(r"\$\{(\w+)\}", lambda found: env.get(found[1], ""), plain)
    return env | command_variables(command)


def command_variables(command: str) -> dict[str, str]:
    return dict(re.findall(r"(?:^|\s)([A-Za-z_]\w*)=['\"]?([^\s'\"&]+)", command))
