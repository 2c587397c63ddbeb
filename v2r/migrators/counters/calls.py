"""The code that counts for a page: its components, and what they call, followed by name."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from v2r.migrators.counters.probes import GETTER, Counted, Probe
from v2r.migrators.project import Project
from v2r.specs.plan import PlannedPage

_STORE = {"actions", "mutations", "getters"}
_OPTIONS = re.compile(
    r"methods|computed|watch|render|setup|created|mounted|destroyed|before(Create|Mount|Destroy)"
    r"|inserted"
)
_MAPPED = re.compile(r"(\bmap(?:Actions|Mutations|Getters)|@(?:Action|Mutation|Getter))\(([^)]*)")
_BUILT_IN = re.compile(r"[gs]et(Time|Date|Day|Month|Item)?|has|add|delete|remove|clear|keys|parse")
_OF_DIRECTIVES = {"bind", "inserted", "componentUpdated", "unbind"}
# A function that is exported as the default, or imported under another name, is called by that.
_RENAMED = re.compile(
    r"(?:export default|exports =)\s+(?:async )?(?:function )?([\w$]+)|([\w$]+) as "
)


def code_of(
    page: PlannedPage,
    shell: Collection[str],
    project: Project,
    files: Mapping[str, Counted],
    ran: Collection[int],
    *,
    with_layouts: bool,
) -> tuple[list[Probe], list[str]]:
    """The page's probes, and what in its files has none. One page answers for each layout."""
    search = _Search(
        project, {path: files[path] for path in page.uses if path in files}, shell, ran
    )
    # Where the plan does not know a route's components, they are those that ran.
    components = (each for each in search.files.values() if each.file.endswith(".vue"))
    shown = [each.file for each in components if any(e.number in ran for e in each.probes)]
    search.whole.update(page.components or shown or page.uses)
    if with_layouts:
        roots = (each.target or "" for entry in project.entries for each in project.imports(entry))
        search.whole.update(
            page.layouts, (e for e in roots if e.endswith(".vue") and e in page.uses)
        )
    while search.grow():
        pass
    paths = sorted(search.whole | search.imported)
    gaps = [gap for path in paths if path in files for gap in files[path].gaps]
    return sorted(search.probes, key=lambda each: (each.file, each.line, each.number)), gaps


@dataclass
class _Search:
    project: Project
    files: dict[str, Counted]
    shell: Collection[str]
    ran: Collection[int]
    whole: set[str] = field(default_factory=set)
    """Components, mixins and directives: Vue calls their functions."""
    imported: set[str] = field(default_factory=set)
    probes: set[Probe] = field(default_factory=set)
    _used: set[str] = field(default_factory=set)
    """The modules that counted code imports itself. Their nameless code counts too."""
    _users: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The files whose counted code has each word."""
    _keys: set[str] = field(default_factory=set)

    def grow(self) -> bool:
        before = self._size()
        for path in self.whole | self.imported | {each.file for each in self.probes}:
            self._follow_imports(path)
        tags = {_plain(word[1:]) for word in self._users if word.startswith("<")}
        for path, counted in self.files.items():
            if path.endswith(".vue") and _plain(_name_of(path)) in tags:
                self.whole.add(path)
            for probe in filter(self._is_called, counted.probes):
                self.probes.add(probe)
                self._note_words(path, probe.words)
                self._keys |= probe.keys
        return before != self._size()

    def _note_words(self, path: str, words: Iterable[str]) -> None:
        for word in words:
            self._users[word].add(path)

    def _size(self) -> int:
        return len(self.whole) + len(self.imported) + len(self._used) + len(self.probes)

    def _follow_imports(self, path: str) -> None:
        text = self.project.files.peek(path)
        self._note_words(path, (name for found in _RENAMED.findall(text) for name in found))
        is_calling = path in self.whole or any(e.file == path and e.names for e in self.probes)
        if path in self.whole:
            # `mapActions([...])` stands outside every function.
            for helper, names in _MAPPED.findall(text):
                mark = GETTER if "Getter" in helper else ""
                self._keys.update(mark + each for each in re.findall(r"[\w$]+", names))
        for target in (each.target for each in self.project.imports(path)):
            if target not in self.files or target in self.shell:
                continue
            probes = self.files[target].probes
            has_options = any(_OPTIONS.fullmatch(name) for each in probes for name in each.names)
            if path in self.whole and (target.endswith(".vue") or has_options):
                self.whole.add(target)
            elif not target.endswith(".vue"):
                self.imported.add(target)
                self._used.update([target] if is_calling else [])

    def _is_called(self, probe: Probe) -> bool:
        if probe.file in self.whole:
            return True
        if probe.file.endswith(".vue"):
            return False
        name = probe.names[-1] if probe.names else ""
        if _STORE & {*probe.names[:-1], PurePosixPath(probe.file).stem}:
            is_getter = "getters" in (*probe.names[:-1], PurePosixPath(probe.file).stem)
            key = GETTER + name if is_getter else name
            return key in self._keys or (len(probe.names) == 1 and name in self._users)
        if probe.file in self.imported:
            is_hook = name in _OF_DIRECTIVES or (
                name == "update" and self._is_directive(probe.file)
            )
            is_implied = probe.file in self._used and (is_hook or name in ("", "constructor"))
            return is_implied or (bool(name) and self._is_meant(probe, name))
        # `Vue.prototype.$format = …` needs no import.
        return probe.names == (name,) and name.startswith("$") and name in self._users

    def _is_directive(self, path: str) -> bool:
        has_hooks = any(_OF_DIRECTIVES & {*each.names} for each in self.files[path].probes)
        return has_hooks or "directive" in path.lower()

    def _is_meant(self, probe: Probe, name: str) -> bool:
        """Of several functions of one name, a file means the one that it imports or runs."""
        if name not in self._users:
            return False
        namesakes = [e for e in self.files[probe.file].probes if e.names[-1:] == (name,)]
        running = {each.names for each in namesakes if each.number in self.ran}
        if probe.names not in (running or {namesakes[0].names}):
            return False
        for user in self._users[name]:
            imported = {each.target or "" for each in self.project.imports(user)}
            homes = self._defining(name, [user]) or self._defining(name, imported)
            is_plausible = (
                probe.file in {user, *imported} or running or not _BUILT_IN.fullmatch(name)
            )
            if probe.file in homes or (is_plausible and not homes):
                return True
        return False

    def _defining(self, name: str, paths: Iterable[str]) -> set[str]:
        probes = (each for path in paths if path in self.files for each in self.files[path].probes)
        return {each.file for each in probes if each.names == (name,)}


def _name_of(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.stem == "index" else file.stem


def _plain(name: str) -> str:
    return name.replace("-", "").lower()
