"""The package's scripts under their old names, with Vite where they ran the Vue app's tools."""

import json
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from v2r.migrators.cutover.builds import PortedBuild, port_build
from v2r.migrators.project import Project
from v2r.migrators.project.build.environment import flag

Kind = Literal["build", "serve", "preview", "lint", "test", "types"]

_TOOLS = "vue-cli-service|vite|webpack-dev-server|webpack(?:-cli)?|eslint|jest|vitest|vue-tsc|tsc"
_CALL = re.compile(
    r"""(?<![^\s&|;("'])(?:npx +|(?P<node>node +(?:--\S+ +)*))?"""
    r"(?:[\w./@-]*node_modules/[\w./@-]*/)?"
    rf"""(?P<tool>{_TOOLS}|(?(node)[\w./-]+?|(?!)))(?:\.js)?(?![^\s&|;)"'])"""
    r"""(?P<arguments>(?: +(?!\d?>)(?:(?:[\w.-]+=)?(?:"[^"]*"|'[^']*')|[^\s&|;"'<>)]+))*)"""
)
"""A tool, or a file that Node runs, with its arguments."""
_COMMAND_START = re.compile(
    r"""(^|[&|;("'])\s*(?:(?:cross-env|env|yarn|pnpm(?: exec)?|dotenv .*--|\w+=\S*)\s+)*$"""
)
_VUE_CLI: dict[str, Kind] = {
    "build": "build",
    "serve": "serve",
    "lint": "lint",
    "test:unit": "test",
}
_PLAIN: dict[str, Kind] = {"eslint": "lint", "jest": "test", "vitest": "test"}
# With any other value, Vite would ship React's development build.
_NODE_ENV = re.compile(
    r"(?:\b(?:set|export) +NODE_ENV=\S+? *&& *|\bNODE_ENV=\S+ +)"
    r"(?=(?:(?:cross-env|\w+=\S*) +)*vite\b)"
)
_OTHER_SCRIPT = re.compile(
    r"(?P<variables>(?:\w+=\S* +)*)\b(?:npm run|yarn(?: run)?|pnpm(?: run)?) (?P<name>[\w:.-]+)"
    r"(?: --(?= ))?(?P<flags> +--)?"
)
_IDLE_CROSS_ENV = re.compile(r"\bcross-env +(?!\w+=)")
_TESTS = "vitest run --environment jsdom"
_GONE = "\0"


@dataclass(frozen=True)
class Scripts:
    commands: dict[str, str] = field(default_factory=dict)
    builds: dict[str, PortedBuild] = field(default_factory=dict)
    """By the name of the script."""
    retired: set[str] = field(default_factory=set)
    """The app's own files that the old commands ran, such as build/build.js."""
    running: set[str] = field(default_factory=set)
    """Those that the new commands still run."""
    notes: list[str] = field(default_factory=list)

    def without_tests(self, paths: list[str]) -> Self:
        """Vitest runs every file that is named like a test, also those of other runners."""
        globs = sorted({_glob(path) for path in paths})
        flags = "".join(f" --exclude {json.dumps(glob, ensure_ascii=False)}" for glob in globs)
        commands = {
            key: each.replace(_TESTS, _TESTS + flags) for key, each in self.commands.items()
        }
        return replace(self, commands=commands)


def port_scripts(project: Project, react: Mapping[str, bytes]) -> Scripts:
    own: dict[str, str] = json.loads(react["package.json"]).get("scripts", {})
    old, scripts = project.manifest.section("scripts"), Scripts()
    porter = _Porter(project, scripts, has_tests="test" in own, has_types="typecheck" in own)
    # Builds first, because a preview serves what the usual build wrote.
    for name in sorted(old, key=lambda name: "preview" in old[name]):
        porter.port(name, old[name])
    commands = {name: scripts.commands[name] for name in old}
    own["preview"] = porter.preview("")
    if usual := porter.usual_build():
        own["build"] = usual.command
    added = {name: each for name, each in own.items() if name not in old}
    return replace(scripts, commands=commands | added)


@dataclass
class _Porter:
    project: Project
    scripts: Scripts
    has_tests: bool
    has_types: bool

    def port(self, name: str, script: str) -> None:
        whole = _OTHER_SCRIPT.sub(self._written_out, script)
        ported = _CALL.sub(lambda call: self._replacement(name, call), whole)
        tidy = re.sub(f"{_GONE} *&& *", "", _IDLE_CROSS_ENV.sub("", _NODE_ENV.sub("", ported)))
        is_concerned = ported != whole or name in self.scripts.builds
        self.scripts.commands[name] = tidy if is_concerned else script

    def usual_build(self) -> PortedBuild | None:
        builds = self.scripts.builds
        names = sorted(builds, key=lambda name: (name != "build", "pro" not in name))
        return builds[names[0]] if names else None

    def preview(self, arguments: str) -> str:
        usual = self.usual_build()
        return " ".join(["vite preview", *(usual.places if usual else []), *_serving(arguments)])

    def _written_out(self, call: re.Match[str]) -> str:
        """A script that runs a build with a mode or variables of its own is a build of its own."""
        old, name = self.project.manifest.section("scripts"), call["name"]
        inner = _CALL.search(old.get(name, ""))
        if not (inner and (call["variables"] or call["flags"]) and self._kind(inner) == "build"):
            return call[0]
        if re.search("[&|;]", old[name]) or old.keys() & {f"pre{name}", f"post{name}"}:
            self.scripts.notes.append(f"Check `{call[0]}`: it keeps the paths of `{name}`.")
            return call[0]
        return f"{call['variables']}{old[name]}{call['flags'] or ''}"

    def _replacement(self, name: str, call: re.Match[str]) -> str:
        arguments, before = call["arguments"], call.string[: call.start()]
        leads_on = call.string[call.end() :].lstrip().startswith("&&")
        match self._kind(call) if _COMMAND_START.search(before) else None:
            case "build":
                build = port_build(name, call.string[: call.end()], self.project)
                self.scripts.builds[name] = build
                return build.command
            case "serve":
                mode = flag(arguments, "mode")
                modes = ["--mode", mode] if mode and mode != "development" else []
                return " ".join(["vite", *modes, *_serving(arguments)])
            case "preview":
                return self.preview(arguments)
            case "lint":
                return "eslint . --fix" if "--fix" in arguments.split() else "eslint ."
            case "test" if self.has_tests:
                return _GONE if "--clearCache" in arguments and leads_on else _TESTS
            case "types" if leads_on and re.search(r"\bbuild\b", call.string[call.end() :]):
                self.scripts.notes.append(
                    f"`{name}` no longer checks types first, because tsc now sees the markup too."
                )
                return _GONE
            case "types" if self.has_types:
                return "tsc"
        return call[0]

    def _kind(self, call: re.Match[str]) -> Kind | None:
        tool, arguments = call["tool"], call["arguments"]
        action = next(iter(arguments.split()), "")
        if tool == "vue-cli-service":
            return None if flag(arguments, "target") not in (None, "app") else _VUE_CLI.get(action)
        if tool == "vite":
            return "build" if action == "build" else "preview" if action == "preview" else "serve"
        if tool in ("webpack", "webpack-cli", "webpack-dev-server"):
            is_server = tool == "webpack-dev-server" or action == "serve"
            return "serve" if is_server else None if "dll" in arguments else "build"
        if tool == "vue-tsc" or (tool == "tsc" and not re.search(r" (-p|--project)", arguments)):
            return "types"
        return _PLAIN.get(tool) or self._kind_of_file(tool, arguments)

    def _kind_of_file(self, written: str, arguments: str) -> Kind | None:
        """A script of the app's own is a build or a dev server if it drives webpack itself."""
        project = self.project
        path = project.resolve(f"./{written}", "package.json")
        if not path:
            return None
        imported = {each.specifier for each in project.imports(path)}
        text = project.files.peek(path)
        if "webpack" not in imported and "vue-cli-service" not in text:
            self.scripts.running.add(path)
            return None
        if "--preview" in arguments:
            kind: Kind = "preview"
        elif "webpack" not in imported or "dll" in path:
            self.scripts.running.add(path)
            return None
        else:
            kind = "serve" if any(re.match("webpack-dev-", e) for e in imported) else "build"
        self.scripts.retired.add(path)
        return kind


def _serving(arguments: str) -> list[str]:
    given = {name: flag(arguments, name) for name in ("port", "host")}
    words = [f"--{name} {value}" for name, value in given.items() if value and value[0] != "-"]
    return [*words, *(["--open"] if "--open" in arguments.split() else [])]


def _glob(path: str) -> str:
    """A folder of browser tests is left out whole, and a unit test by its name."""
    folder = posixpath.dirname(path)
    found = re.match(r"(.*/)?(e2e|cypress|playwright)[\w-]*(?=/|$)", folder)
    return f"{found[0]}/**" if found else path
