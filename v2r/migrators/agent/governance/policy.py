"""Allows an effect, denies it, or leaves it to a person."""

import posixpath
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from v2r.environments.process.sandbox import sandbox_problem
from v2r.migrators.agent.governance.effects import Effect
from v2r.migrators.agent.governance.honesty import trick_in
from v2r.migrators.agent.workspace import REACT, BothApps, stem_of_stylesheet, version
from v2r.migrators.project.files import CODE, STYLES, is_test
from v2r.migrators.scaffold.app.draft import LOCAL_FOLDER, RUNTIME_FOLDER
from v2r.records.repairs import Shelf
from v2r.specs.globs import matches_any
from v2r.specs.governance import Rules, Ruling
from v2r.specs.repairs import Permission
from v2r.specs.spec import Spec

PRESET_COMMANDS = ("npm run lint", "npm run build", "npm test")
_BUILT_IN_RULES = 2
"""Part of the policy's version. Raise it with any change to this module or to `honesty`."""
_PROTECTED = {
    "the runtime": rf"^{RUNTIME_FOLDER}/",
    "a dependency": rf"^{LOCAL_FOLDER}/|(^|/)node_modules/|\.min\.js$|\.d\.ts$",
    "a test": r"^(e2e|cypress)/|(^|/)tests?/",
    "configuration": r"(^|/)(\.|(eslint|vite|vitest|postcss|babel|tailwind|playwright)\.config\.)",
    "served as it is": r"^(public|dist)/",
}
_BETWEEN_COMMANDS = re.compile(r"[;&|\n`(){}]+|\$\(")
_STRICTEST_FIRST: tuple[Ruling, ...] = ("deny", "ask", "allow")


class Decision(NamedTuple):
    ruling: Ruling
    why: str


def policy_version(spec: Spec) -> str:
    rules = (spec.governance.policy.model_dump_json(), spec.scope.model_dump_json())
    return f"{_BUILT_IN_RULES}-{version(*rules)}"


def protection(app: BothApps, path: str) -> str | None:
    """Why no model may write this file. Neither the spec nor a person can change that."""
    inner = path.removeprefix(REACT)
    if not path.startswith(REACT):
        return "only the React app may be changed"
    if app.is_secret(path):
        return "it is secret, or in scope.forbidden_paths"
    if {inner, app.origin(path)} & {*app.in_conflict}:
        return "it has a merge conflict, which a person must settle"
    if not inner.endswith((*CODE, *STYLES)):
        return "it is neither code nor a stylesheet"
    kinds = (kind for kind, rule in _PROTECTED.items() if re.search(rule, inner, re.IGNORECASE))
    kind = "a test" if is_test(inner) else next(kinds, None)
    return kind and f"it is {kind}"


@dataclass(frozen=True)
class Policy:
    """For one unit's repair."""

    spec: Spec
    app: BothApps
    outputs: Collection[str]
    permissions: Shelf[Permission]
    unit: str
    route: str

    def decide(self, effect: Effect, *, may_change: bool) -> Decision:
        """What a person has been asked keeps their answer, for this unit of this app."""
        if not may_change and effect.kind in ("write", "command"):
            return Decision("deny", "this role only reads")
        decision = self._by_rule(effect)
        if decision.ruling != "ask":
            return decision
        name = version(self.unit, str(effect))[:8]
        asked = self.permissions.get(name) or Permission(
            id=name, unit=self.unit, route=self.route, effect=str(effect)
        )
        if asked.answer == "waiting":
            self.permissions.put(name, asked)
            return Decision("ask", f"it waits for a person, as request {name}")
        ruling: Ruling = "allow" if asked.answer == "allowed" else "deny"
        return Decision(ruling, f"a person {asked.answer} it")

    def _by_rule(self, effect: Effect) -> Decision:
        rules = self.spec.governance.policy
        if effect.kind == "command":
            return self._command(effect.target)
        if effect.kind == "mcp":
            return _first_rule(rules.mcp, "mcp", _like(effect.target), "ask")
        if effect.kind == "network":
            if _like(effect.target)(self.spec.environment.network.deny):
                return Decision("deny", "environment.network.deny says so")
            return _first_rule(rules.network, "network", _like(effect.target), "ask")
        path = self.app.resolve(effect.target)
        if path is None:
            return Decision("deny", "it is outside the app")
        if effect.kind == "write":
            return self._write(path, effect.text)
        if self.app.is_secret(path) or self.app.is_secret(posixpath.normpath(effect.target)):
            return Decision("deny", "it is secret, or in scope.forbidden_paths")
        return Decision("allow", "it is a file of the app")

    def _write(self, path: str, text: str | None) -> Decision:
        if why := protection(self.app, path):
            return Decision("deny", why)
        if text and (trick := trick_in(self.app, path, text)):
            return Decision("deny", f"the change {trick}")
        is_own = self._is_own(path)
        if not is_own and not self.app.scope.covers_source(self.app.origin(path)):
            return Decision("deny", "it is outside scope.allowed_paths")
        rules = self.spec.governance.policy.files
        usual = Decision("allow", "it is one of the task's files")
        if not is_own:
            usual = Decision("deny", "it is not one of the task's files; name it in `needs`")
        return _matching_rule(rules, "files", lambda globs: matches_any(globs, path)) or usual

    def _is_own(self, path: str) -> bool:
        """A component that was kept as Vue has no stylesheet yet, so it may get one."""
        stems = {posixpath.splitext(each)[0] for each in self.outputs}
        is_new_stylesheet = path.endswith(STYLES) and self.app.read(path) is None
        return path in self.outputs or (is_new_stylesheet and stem_of_stylesheet(path) in stems)

    def _command(self, line: str) -> Decision:
        presets = (*PRESET_COMMANDS, *self.spec.acceptance.commands)
        if sandbox_problem() and line.strip() not in presets:
            return Decision("deny", f"with no sandbox, only these run: {', '.join(presets)}")
        parts = [" ".join(each.split()) for each in _BETWEEN_COMMANDS.split(line) if each.strip()]
        rules = self.spec.governance.policy.commands
        decisions = (_first_rule(rules, "commands", _like(each), "allow") for each in parts or [""])
        return min(decisions, key=lambda each: _STRICTEST_FIRST.index(each.ruling))


def _like(name: str) -> Callable[[list[str]], bool]:
    return lambda globs: any(fnmatchcase(name, glob) for glob in globs)


def _matching_rule(
    rules: Rules | None, section: str, matches: Callable[[list[str]], bool]
) -> Decision | None:
    for ruling in _STRICTEST_FIRST:
        if rules and matches(getattr(rules, ruling)):
            return Decision(ruling, f"governance.policy.{section}.{ruling} says so")
    default = rules and rules.default
    return Decision(default, f"governance.policy.{section}.default says so") if default else None


def _first_rule(
    rules: Rules | None, section: str, matches: Callable[[list[str]], bool], usual: Ruling
) -> Decision:
    return _matching_rule(rules, section, matches) or Decision(usual, "that is the default")
