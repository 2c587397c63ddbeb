"""Kits: React components that stand in for those of a Vue library. See docs/kits.md."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from v2r.migrators.kits.mapping import Kit, KitTag, read_kit
from v2r.specs.errors import V2RError

__all__ = ["Kit", "KitTag", "Kits", "built_in_kits", "find_kits"]

_BUILT_IN = Path(__file__).parent


@dataclass(frozen=True)
class Kits:
    """What the compiler may use."""

    available: tuple[Kit, ...] = ()
    fallen_back: frozenset[str] = frozenset()
    """The sources that use the library's own tags. An entry module takes the whole app with it."""
    too_new: tuple[Kit, ...] = ()
    """Those that are not used because the app has an earlier release of their library."""


def built_in_kits() -> list[str]:
    return sorted(each.parent.name for each in _BUILT_IN.glob("*/kit.toml"))


def find_kits(names: Iterable[str], app: Path) -> Kits:
    """Each name is that of a built-in kit, or a folder of the app."""
    kits = [read_kit(_folder(name, app), name) for name in dict.fromkeys(names)]
    for key in ("name", "package"):
        values = [getattr(kit, key) for kit in kits]
        if twice := next((each for each in values if values.count(each) > 1), None):
            raise V2RError(f"Two kits have the {key} {twice}.", "List only one under `kits`.")
    return Kits(tuple(kits))


def _folder(name: str, app: Path) -> Path:
    if name in built_in_kits():
        return _BUILT_IN / name
    folder = (app / name).resolve()
    if not folder.is_relative_to(app.resolve()) or not (folder / "kit.toml").is_file():
        raise V2RError(
            f"No kit {name}: the app has no committed file {name}/kit.toml.",
            f"Name a folder of the app, or a built-in kit: {', '.join(built_in_kits())}.",
        )
    return folder
