"""The outcome of the choice, as the later passes ask for it."""

from dataclasses import dataclass, field

from v2r.migrators.compiler.parse.template import Element
from v2r.migrators.kits import Kit
from v2r.migrators.project.files import STYLES
from v2r.specs.translation import Diagnostic


def export_behind(kit: Kit, specifier: str) -> str | None:
    """The name under which the library's main module has this module's default export."""
    path = specifier.removesuffix(".js").removesuffix("/index")
    folder, _, name = path.rpartition("/")
    if path in kit.modules or folder != kit.single_exports:
        return kit.modules.get(path)
    exported = name.title().replace("-", "")
    return exported if exported in kit.exports or kit.prefix + name in kit.family_of else None


def is_covered(kit: Kit, specifier: str) -> bool:
    """Whether importing it need not bring Vue."""
    is_data = specifier.endswith(STYLES) or (kit.data and kit.data.fullmatch(specifier))
    is_types = specifier.startswith(f"{kit.package}/types")
    return bool(specifier == kit.package or is_data or is_types or export_behind(kit, specifier))


@dataclass
class KitUse:
    """How one app uses one kit."""

    kit: Kit
    native: dict[Element, str] = field(default_factory=dict)
    """The elements that get a component of the kit, with their tags."""
    by_name: dict[str, set[str]] = field(default_factory=dict)
    """By source, the tags that its script looks up by name and gets from the kit."""
    on_vue: set[str] = field(default_factory=set)
    """The sources in which something of the library stays bridged."""
    is_mixed: bool = False
    """Whether the library is still installed beside the kit."""


@dataclass
class Choice:
    uses: list[KitUse] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def kit_for(self, element: Element) -> tuple[Kit, str] | None:
        return next(((e.kit, e.native[element]) for e in self.uses if element in e.native), None)

    def covering(self, specifier: str) -> KitUse | None:
        own = (e for e in self.uses if f"{specifier}/".startswith(f"{e.kit.package}/"))
        return next((each for each in own if is_covered(each.kit, specifier)), None)

    def libraries_in(self, path: str) -> set[str]:
        return {each.kit.package for each in self.uses if path in each.on_vue}

    @property
    def mixed(self) -> set[str]:
        return {each.kit.package for each in self.uses if each.is_mixed}
