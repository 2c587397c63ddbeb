"""Which components are translated with their `setup` and mixins as hooks, and those hooks' modules.

Each is tried so. One that needs a class all the same, or another hook than the other users of its
mixin, goes back to how it was written, and the app is analysed again.
"""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.decide import decide
from v2r.migrators.compiler.emit.file import write_module
from v2r.migrators.compiler.emit.hook_modules import HookModule, move_hook
from v2r.migrators.compiler.emit.module import CustomHook, Module
from v2r.migrators.compiler.faults import NoHookError
from v2r.migrators.compiler.flatten import NotFlatError, first_part, flatten
from v2r.migrators.compiler.parse.definition import Mixin
from v2r.migrators.compiler.parse.reader import SourceReader
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js.scopes import declared_names
from v2r.migrators.js.syntax import field as part
from v2r.migrators.project import Project
from v2r.migrators.project.files import is_test
from v2r.migrators.project.layout import free_stem
from v2r.migrators.project.requests import Import, script_imports
from v2r.specs.errors import named
from v2r.specs.plain import Obstacle

_FAILED = "v2r failed to make hooks of it: "
_Export = tuple[str, str]
"""A module's path, and the name of one of its exports."""


@dataclass
class Flattening:
    reader: SourceReader
    written: dict[str, Source]
    flat: dict[str, Source] = field(default_factory=dict)
    refusals: dict[str, list[Obstacle]] = field(default_factory=dict)
    """By component, why it is translated as it was written."""
    _modules: dict[_Export, HookModule] = field(default_factory=dict)

    def start(self, left: Collection[str]) -> None:
        """The components in `left` are not tried."""
        project = self.reader.project
        held = project.stand_ins
        tried = (path for path, source in self.written.items() if first_part(source))
        for path in (each for each in tried if each not in left):
            try:
                flat = flatten(self.reader.read(path), project, self.written)
            except NotFlatError as refused:
                self.refusals[path] = [refused.obstacle]
                continue
            except Exception as error:  # As it was written, it works whatever it does.
                self._refuse(path, _FAILED + named(error))
                continue
            self.flat[path] = flat
            for each in held.keys() & {path, *(e.path for e in _mixins(flat))}:
                self._refuse(path, held[each])

    def _refuse(self, path: str, why: str) -> None:
        source = self.written[path]
        given = first_part(source)
        assert given
        self.give_up(
            path, [Obstacle(code="custom-hook", line=source.line(given.node), message=why)]
        )

    def give_up(self, path: str, why: list[Obstacle]) -> None:
        self.flat.pop(path, None)
        self.refusals[path] = why
        for name in ("_imports", "replaced"):
            self.__dict__.pop(name, None)

    @cached_property
    def _imports(self) -> dict[str, list[Import]]:
        """Each flat component imports what its mixins did, and not them."""
        project, imports = self.reader.project, {}
        for path, source in self.flat.items():
            if taken := {each.path for each in _mixins(source)}:
                own = [each for each in project.imports(path) if each.target not in taken]
                had = {each.specifier for each in own}
                found = script_imports(source.root, path, project.resolver)
                imports[path] = own + [each for each in found if each.specifier not in had]
        return imports

    @cached_property
    def replaced(self) -> set[str]:
        """The modules of which nothing is left but hooks."""
        project = self.reader.project.changed(self._imports)
        taken: dict[str, set[str]] = defaultdict(set)
        for each in self._all_mixins:
            taken[each.path] |= {each.export, *each.module_names}
        users = (*project.sources, *filter(is_test, project.files.paths)) if taken else ()
        imported = {each.target for path in users for each in project.imports(path)}
        whole = {path for path in taken if {*_exports(self.written[path])} <= taken[path]}
        return whole - imported - {*project.entries}

    @property
    def _all_mixins(self) -> list[Mixin]:
        return [each for source in self.flat.values() for each in _mixins(source)]

    @property
    def project(self) -> Project:
        project = self.reader.project
        return project.changed(self._imports, self.replaced) if self._imports else project

    @property
    def sources(self) -> dict[str, Source]:
        left = {path: each for path, each in self.written.items() if path not in self.replaced}
        return left | self.flat

    def settle(self, app: App, start_module: Callable[[Source, App], Module]) -> bool:
        """False if some components must go back."""
        before = len(self.flat)
        users: dict[_Export, dict[object, dict[str, HookModule]]] = defaultdict(dict)
        for path, source in [*self.flat.items()]:
            try:
                decisions = decide(app.components[path], app)
                if decisions.shape == "model":
                    self.give_up(path, [*decisions.obstacles])
                elif _mixins(source):
                    module = start_module(source, app)
                    for export, each in self.move_hooks(write_module(module)[0], module)[1].items():
                        users[export].setdefault(each.key, {})[path] = each
            except NoHookError as refused:
                self._refuse(path, str(refused))
            except Exception as error:
                self._refuse(path, _FAILED + named(error))
        self._modules = {export: self._agree(found) for export, found in users.items()}
        return len(self.flat) == before

    def _agree(self, versions: dict[object, dict[str, HookModule]]) -> HookModule:
        """The version that most users have, with all that any of them takes from it."""
        most, *others = sorted(versions.values(), key=len, reverse=True)
        first, shared = next(iter(most.items()))
        for each in most.values():
            shared.exported |= each.exported
            shared.results |= each.results
        for path in (path for each in others for path in each):
            self._refuse(path, f"It would need another `{shared.hook_name}` than {first} does.")
        return shared

    def move_hooks(self, code: str, module: Module) -> tuple[str, dict[_Export, HookModule]]:
        """The component's code without its custom hooks, and the module of each."""
        found = {}
        for hook in module.custom_hooks:
            code, written = move_hook(code, hook, module, self._stem(hook))
            if written.exported:
                found[hook.mixin.path, hook.mixin.export] = written
        return code, found

    def _stem(self, hook: CustomHook) -> str:
        """Beside the mixin's module, or in its place. Only one that holds a hook is named so."""
        mixin, folder = hook.mixin, posixpath.dirname(hook.mixin.path)
        name = mixin.hook_name if mixin.hook_name in hook.names else mixin.bare_name
        alike = (each for each in self._all_mixins if each.hook_name == mixin.hook_name)
        rivals = {(e.path, e.export) for e in alike if posixpath.dirname(e.path) == folder}
        turn = sorted(rivals).index((mixin.path, mixin.export))
        wanted = posixpath.join(folder, f"{name}{f'-{turn + 1}' if turn else ''}")
        return free_stem(wanted, self.reader.project, self.replaced & {mixin.path})

    def hook_files(self, path: str) -> dict[str, str]:
        """Those that come of one module, by their paths."""
        own = (each for (origin, _), each in self._modules.items() if origin == path)
        return {each.path: each.code for each in own}


def _mixins(source: Source) -> list[Mixin]:
    return source.definition.mixins if source.definition else []


def _exports(source: Source) -> Iterator[str]:
    yield from source.exports
    for each in source.script.of_type("export_statement"):
        is_default = any(child.type == "default" for child in each.children)
        yield from ["default"] if is_default else declared_names(each)
        yield from ["*"] if part(each, "source") else []
