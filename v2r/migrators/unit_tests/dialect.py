"""Says to Vitest what a script said to Jest, Mocha and Vue's test utilities."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.names import key
from v2r.migrators.js import syntax
from v2r.migrators.js.names import quote
from v2r.migrators.js.syntax import FUNCTIONS, arguments, field, items, string_value, text
from v2r.migrators.project.evaluator.modules import imported_names
from v2r.migrators.project.files import language
from v2r.migrators.project.layout import specifier_for
from v2r.migrators.project.requests import callee
from v2r.migrators.unit_tests.mounts import Mount
from v2r.migrators.unit_tests.script import (
    TEST_UTILS,
    Script,
    event_asked_by,
    import_clause,
    is_group,
    mocked_by,
)
from v2r.specs.translation import FileResult

IN_RUNTIME = {"vue": "@v2r", "vuex": "@v2r/store", "vue-router": "@v2r/router"}
IN_RUNTIME |= {"vue-i18n": "@v2r/i18n"}
JEST_FUNCTIONS = frozenset(
    {"fn", "spyOn", "mock", "unmock", "mocked", "isMockFunction", "setTimeout", "setSystemTime"}
    | {"clearAllMocks", "resetAllMocks", "restoreAllMocks", "useFakeTimers", "useRealTimers"}
    | {"runAllTimers", "runOnlyPendingTimers", "advanceTimersByTime", "advanceTimersToNextTimer"}
    | {"clearAllTimers", "getTimerCount"}
)
_RENAMED = {"context": "describe", "specify": "it", "before": "beforeAll", "after": "afterAll"} | {
    "xit": "it.skip",
    "xtest": "test.skip",
    "xdescribe": "describe.skip",
}
_TAKES_DONE = re.compile(r"it|test|specify|(before|after)(All|Each)?")
_GLOBALS = {"describe", "it", "test", "expect", "vi"}
_GLOBALS |= {"beforeAll", "beforeEach", "afterAll", "afterEach"}
_STUBBING = """vi.mock('react/jsx-dev-runtime', async (original) => {
  const { withStubs } = await import('@v2r/testing/stubs');
  return withStubs(await original());
});
"""


def kit_in_place_of(package: str, script: Script, results: Mapping[str, FileResult]) -> str | None:
    """The specifier of the kit through which the app has all that it uses of a library."""
    kit = next((each for each in script.project.kits.available if each.package == package), None)
    is_mixed = any(package in (*each.libraries, *each.translated) for each in results.values())
    return kit.specifier if kit and not is_mixed else None


def for_vitest(
    script: Script, left: Mapping[Node, str], mocks: list[str], results: Mapping[str, FileResult]
) -> str:
    """`left` holds the tests to leave as to-dos, with reasons. `mocks` were implied under Jest."""
    rewriter = _Rewriter(script, left, results)
    implied = "".join(f"vi.mock({quote(each)});\n" for each in mocks if each not in script.mocked)
    body = rewriter.port(script.root)
    code = implied + _STUBBING * rewriter.has_stubs + body
    root = syntax.parse(code, language(script.path))
    used = {text(each) for each in syntax.walk(root) if each.type == "identifier"}
    rewriter.imports["vitest"] |= used & _GLOBALS - _declared(root)
    # The helpers come first, because a mock's factory runs while later imports load.
    lines = [
        f"import {{ {', '.join(sorted(names))} }} from {quote(specifier)};\n"
        for specifier, names in sorted(rewriter.imports.items())
        if names
    ]
    if any(re.match(r"use[A-Z]", name) for name in used):
        lines.insert(0, "/* eslint-disable react-hooks/rules-of-hooks */\n")
    return "".join(lines) + code.lstrip("\n")


def _listed(names: list[str]) -> str:
    return f"[{', '.join(map(quote, names))}]"


def _declared(root: Node) -> set[str]:
    """The names that top-level imports and variables bind, as `const { expect } = chai` does."""
    binders = [
        import_clause(statement) if statement.type == "import_statement" else field(each, "name")
        for statement in items(root)
        for each in items(statement)
    ]
    return {text(name) for binder in binders if binder for name in syntax.walk(binder)}


class _Rewriter:
    def __init__(
        self, script: Script, left: Mapping[Node, str], results: Mapping[str, FileResult]
    ) -> None:
        self.has_stubs = False
        self._results = results
        self.imports: defaultdict[str, set[str]] = defaultdict(set)
        self._script = script
        self._left = left

    def port(self, node: Node) -> str:
        return syntax.rewrite(node, self._rule)

    def _helper(self, name: str, specifier: str) -> str:
        self.imports[specifier].add(name)
        return name

    def _rule(self, node: Node) -> str | None:
        if node in self._left and node.type != "call_expression":
            return f"/* TODO(v2r): left out, as it {self._left[node].replace('*/', '')}. */"
        if node in self._left:
            keyword = "describe" if is_group(node) else "it"
            note = f"/* TODO(v2r): it {self._left[node].replace('*/', '')}. */"
            return f"{keyword}.todo({text(arguments(node)[0])} {note})"
        if node.type == "import_statement":
            return self._import(node)
        if node.type == "call_expression":
            return self._utility(node) or self._mock(node) or self._block(node)
        if node.type == "expression_statement" and self._waits_for_a_page(node):
            wait = " " * node.start_point.column + "await vi.dynamicImportSettled();"
            return f"{syntax.rewrite_inside(node, self._rule)}\n{wait}"
        if node.type == "identifier" and text(node) == "jest":
            return "vi"
        if node.type == "nested_type_identifier" and text(node).startswith("jest."):
            return text(node).replace("jest", "import('vitest')", 1)
        return None

    def _waits_for_a_page(self, statement: Node) -> bool:
        """Jest has a lazy module within a tick, and Vitest really loads it."""
        is_listed = statement.parent and statement.parent.type == "statement_block"
        waits = is_listed and [each.type for each in items(statement)] == ["await_expression"]
        return bool(waits and self._loads_lazily)

    @cached_property
    def _loads_lazily(self) -> bool:
        script, project = self._script, self._script.project
        reached = () if script.is_for_vitest else project.reach([script.path])
        return any(each.lazy for path in reached for each in project.imports(path))

    def _import(self, statement: Node) -> str | None:
        source = field(statement, "source")
        specifier = string_value(source)
        if specifier == TEST_UTILS and "RouterLinkStub" in imported_names(import_clause(statement)):
            self._helper("RouterLinkStub", "@v2r/testing/stubs")
        if specifier in (TEST_UTILS, "@jest/globals"):
            return ""
        if specifier == "vue":
            for local, name in imported_names(import_clause(statement)).items():
                exported = "Runtime" if name in ("default", "*") else name
                home = "@v2r" if exported in ("Runtime", "nextTick") else "@v2r/composition"
                self._helper(local if local == exported else f"{exported} as {local}", home)
            return ""
        kit = kit_in_place_of(specifier or "", self._script, self._results)
        if source and (other := kit or IN_RUNTIME.get(specifier or "")):
            return syntax.rewrite(statement, {source: quote(other)}.get)
        return text(statement)

    def _utility(self, call: Node) -> str | None:
        script = self._script
        if script.utility(call) == "createLocalVue":
            return self._helper("Runtime", "@v2r")
        if call not in script.mounts:
            return None
        mount, given = Mount(call, script, self._results), [*map(self.port, arguments(call))]
        events = sorted({event for each in script.calls if (event := event_asked_by(each))})
        stubs = [f"{key(tag)}: {_listed(names)}" for tag, names in mount.stubs.items()]
        known = [f"events: {_listed(events)}"] * bool(events)
        known += [f"stubs: {{ {', '.join(stubs)} }}"] * bool(stubs)
        self.has_stubs |= bool(stubs)
        if known:
            given = [*[*given, "{}"][:2], f"{{ {', '.join(known)} }}"]
        name = "mountInApp" if mount.needs_an_app else "mount"
        return f"{self._helper(name, f'@v2r/testing/{name}')}({', '.join(given)})"

    def _mock(self, call: Node) -> str | None:
        name, given = callee(call), arguments(call)
        if name == "jest.useFakeTimers":
            return "vi.useFakeTimers()"
        if name == "jest.setTimeout" and given:
            return f"vi.setConfig({{ testTimeout: {text(given[0])} }})"
        if not (specifier := mocked_by(call)):
            return None
        path, project = self._script.path, self._script.project
        if target := project.resolve(specifier, path):
            specifier = specifier_for(target, specifier, path, project)
        rest = [self.port(each) for each in given[1:2]]
        if rest and name == "jest.mock":
            rest = [f"() => {self._helper('asModule', '@v2r/testing/jest')}(({rest[0]})())"]
        return f"vi.mock({', '.join([quote(specifier), *rest])})"

    def _block(self, call: Node) -> str | None:
        name, function = callee(call), field(call, "function")
        if self._script.is_for_vitest or name in self._script.imports or not function:
            return None
        edits = {function: _RENAMED[name]} if name in _RENAMED else {}
        for body in arguments(call) if _TAKES_DONE.fullmatch(name) else []:
            takes_done = field(body, "parameter") or items(field(body, "parameters"))
            if body.type in FUNCTIONS and takes_done:
                edits[body] = f"{self._helper('withDone', '@v2r/testing/jest')}({self.port(body)})"
        if not edits:
            return None
        return syntax.rewrite_inside(call, lambda node: edits.get(node) or self._rule(node))
