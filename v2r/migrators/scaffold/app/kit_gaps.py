"""The modules of a library that fill its kit's gaps, so that the rest need not be translated."""

import re

from v2r.migrators.kits import Kit
from v2r.migrators.libraries.names import COMPONENTS, translated_specifier
from v2r.migrators.libraries.ways import libraries_in
from v2r.migrators.scaffold.app.draft import Draft


def single_modules(kit: Kit, draft: Draft) -> dict[str, str] | None:
    """By a name to import each as. None if the app may need all of the library."""
    installed, code = draft.build and draft.build.node_modules, "\n".join(draft.generated.values())
    if not (installed and kit.single_exports) or _needs_all(kit, draft, code):
        return None
    names = {_name(tag): tag for tag in kit.family_of}
    quoted = {*re.findall(r"""['"`]([\w-]+)['"`]""", code)}
    used = quoted | draft.runtime_names.get(COMPONENTS, set())
    wanted = [tag for name, tag in names.items() if name in used or tag in used]
    wanted += [kit.prefix + each for each in kit.others.directives if each in quoted]
    found = {}
    for tag in wanted:
        module = f"{kit.single_exports}/{tag.removeprefix(kit.prefix)}"
        if _name(tag) in found:
            continue
        if not (file := installed / f"{module}.js").is_file():
            return None
        found[_name(tag)] = module
        # A component may render another that it does not register itself.
        rendered = re.findall(r"""\(\s*['"]([\w-]+)['"]""", file.read_text(errors="replace"))
        wanted += sorted({*kit.others.tags}.intersection(rendered))
    return dict(sorted(found.items()))


def _name(tag: str) -> str:
    return tag.title().replace("-", "")


def _needs_all(kit: Kit, draft: Draft, code: str) -> bool:
    """Whether code reads the library's main module, or another library may use any of its tags."""
    others = libraries_in(draft.project).keys() - {kit.package}
    has_dependents = kit.dependents and any(map(kit.dependents.search, others))
    is_read = f"'{translated_specifier(kit.package)}'" in code
    return bool(has_dependents or is_read or re.search(r"\.props\.\w+\.default\b", code))
