"""The parts of each kit that the app uses, as source beside the runtime."""

import json
import re
from collections.abc import Iterable

from v2r.migrators.kits import Kit
from v2r.migrators.libraries.names import PREFIX
from v2r.migrators.project.files import SCRIPTS, STYLES, Files
from v2r.migrators.project.resolver import Resolver, package_name
from v2r.migrators.scaffold.app.draft import RUNTIME_FOLDER, Draft
from v2r.migrators.scaffold.app.kit_gaps import single_modules
from v2r.migrators.scaffold.app.packages import version_of
from v2r.migrators.scaffold.app.runtime import requests_in, uncompiled
from v2r.migrators.scaffold.names import quote


def copy_kits(draft: Draft, by_name: set[str]) -> None:
    """`by_name` are the tags that the app looks up while it runs."""
    for kit in draft.project.kits.available:
        entries = {
            specifier.removeprefix(kit.specifier): draft.runtime_names.pop(specifier)
            for specifier in [*draft.runtime_names]
            if f"{specifier}/".startswith(f"{kit.specifier}/")
        }
        if entries:
            draft.kits.append(kit)
            _restyle(kit, draft)
            _copy(kit, _Entries(kit, draft, entries, by_name).modules(), draft)


def _restyle(kit: Kit, draft: Draft) -> None:
    for path, content in draft.files.items():
        if isinstance(content, str) and path.endswith(STYLES):
            draft.files[path] = kit.restyled(content)
    texts = [*draft.generated.values(), *(e for e in draft.files.values() if isinstance(e, str))]
    draft.specifiers = {kit.restyled(each): path for each, path in draft.specifiers.items()}
    for place in kit.stylesheets.values():
        if any(place in each for each in texts):
            draft.specifiers.setdefault(place, "package.json")


def _copy(kit: Kit, modules: dict[str, str], draft: Draft) -> None:
    resolver, home = Resolver(Files(kit.folder), {}), f"{RUNTIME_FOLDER}/kits/{kit.name}"
    queue = [*modules]
    for path in queue:
        if path == kit.version_file:
            draft.files[f"{home}/{path}"] = _versions(kit, draft, resolver.files.read(path))
            continue
        if not path.endswith(SCRIPTS):
            draft.files[f"{home}/{path}"] = kit.folder / path
            continue
        code = _borrowing(kit, modules.get(path) or resolver.files.read(path), draft)
        if kit.package in draft.project.translated:
            code = re.sub(rf"(?<= from ')(?={re.escape(kit.package)}['/])", PREFIX, code)
        draft.files[f"{home}/{path}"] = uncompiled(path, code)
        draft.note_runtime_names(path, code)
        for specifier, target in requests_in(path, code, resolver):
            if target and target not in queue:
                queue.append(target)
            elif not target and package_name(specifier) and not specifier.startswith("@v2r"):
                draft.specifiers.setdefault(specifier, f"{home}/{path}")
    folders = {path.rpartition("/")[0] for path in queue}
    for path in resolver.files.paths:
        if path.endswith(".d.ts") and path.rpartition("/")[0] in folders:
            draft.files[f"{home}/{path}"] = resolver.files.read(path)


def _borrowing(kit: Kit, code: str, draft: Draft) -> str:
    """The library's texts come from the app's own copy of it, which can then be uninstalled."""
    installed = draft.build and draft.build.node_modules

    def copied(found: re.Match[str]) -> str:
        if not (installed and (original := installed / f"{found[1]}.js").is_file()):
            return found[0]
        path = f"kits/{kit.name}/borrowed/{original.stem}"
        draft.files[f"{RUNTIME_FOLDER}/{path}.ts"] = original
        return quote(f"@v2r/{path}")

    return re.sub(f"'({kit.borrowed.pattern})'", copied, code) if kit.borrowed else code


def _versions(kit: Kit, draft: Draft, written: str) -> str:
    """The kit's own file stands for what the app leaves open."""
    found = re.fullmatch(r"[=~]?(\d+\.\d+\.\d+)", version_of(kit.package, draft))
    own = {"vue": ".".join(map(str, draft.project.vue_version))}
    return json.dumps(json.loads(written) | own | ({"library": found[1]} if found else {})) + "\n"


class _Entries:
    """The modules through which the app imports a kit. They name only what it uses."""

    def __init__(
        self, kit: Kit, draft: Draft, entries: dict[str, set[str]], by_name: set[str]
    ) -> None:
        self.kit, self.entries, self.by_name = kit, entries, by_name
        self.is_translated = kit.package in draft.project.translated
        self.runner = "@v2r/options" if self.is_translated else "@v2r/bridge"
        self.code = "\n".join(draft.generated.values())
        is_mixed = self.is_translated and "/bridged" in entries
        self.singles = single_modules(kit, draft) if is_mixed else None
        self.homes = kit.exports | {
            mapped.component: f"{kit.family_of[tag]}/{mapped.component}"
            for tag, mapped in kit.tags.items()
        }

    def modules(self) -> dict[str, str]:
        written = {"": self._index, "/bridged": self._bridged, "/named": self._named}
        return {
            f"{entry[1:] or 'index'}.ts": written[entry]() + "\n"
            for entry in self.entries
            if entry in written
        }

    def _statements(self, keyword: str, names: Iterable[str]) -> list[str]:
        known = sorted({name.partition(".")[0] for name in names} & self.homes.keys())
        return [f"{keyword} {{ {name} }} from './{self.homes[name]}';" for name in known]

    def _mentioned(self, table: dict[str, str], pattern: str) -> dict[str, str]:
        return {k: v for k, v in table.items() if re.search(pattern % re.escape(k), self.code)}

    def _index(self) -> str:
        names = self.entries[""]
        exports = self._statements("export", self.homes if "*" in names else names)
        return "\n".join(self._plugin(exports) if names & {"default", "*"} else exports)

    def _plugin(self, exports: list[str]) -> list[str]:
        kit = self.kit
        read = {name: name for name in kit.exports}
        parts = {
            "members": self._mentioned(kit.members, r"%s\b"),
            "directives": self._mentioned(
                kit.directives, r"""(use=|directive\(|name: )['"]%s['"]"""
            ),
            "exports": self._mentioned(read, r"(\w\.|const \{[^{}]*\b)%s\b"),
        }
        head, steps = ["import { kitPlugin } from '@v2r/kit';"], []
        if "/bridged" in self.entries:
            install = "installLibrary" if self.is_translated else "installVuePlugin"
            head += [f"import {{ {install} }} from {quote(self.runner)};"]
            imports = {"library": kit.package} if self.singles is None else self.singles
            head += [f"import {name} from {quote(each)};" for name, each in imports.items()]
            steps += [f"(options) => {install}({name}, options)" for name in imports]
        if kit.configure:
            head += [f"import {{ configure }} from './{kit.configure}';"]
            steps += ["configure"]
        head += self._statements("import", (v for each in parts.values() for v in each.values()))
        body = ["  configure: [", *(f"    {each}," for each in steps), "  ],"] if steps else []
        for part, table in parts.items():
            listed = ", ".join(k if k == v else f"{_key(k)}: {v}" for k, v in table.items())
            body += [f"  {part}: {{ {listed} }},"] if table else []
        body += ["  library,"] if "/bridged" in self.entries and self.singles is None else []
        return [*head, "", *exports, "", "export default kitPlugin({", *body, "});"]

    def _bridged(self) -> str:
        shared = [f"import './{self.kit.beside_vue}';"] if self.kit.beside_vue else []
        return "\n".join([f"import {quote(self.runner)};", *shared])

    def _named(self) -> str:
        named = {tag: e.component for tag, e in self.kit.tags.items() if tag in self.by_name}
        calls = (f"Runtime.component({quote(tag)}, {name});" for tag, name in named.items())
        imports = self._statements("import", named.values())
        return "\n".join(["import { Runtime } from '@v2r';", *imports, "", *calls])


def _key(name: str) -> str:
    return quote(name) if "-" in name else name
