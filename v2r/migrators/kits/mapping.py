"""A kit's kit.toml and family.toml files."""

import re
import tomllib
from functools import cached_property
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError

from v2r.specs.errors import V2RError

Words = Annotated[tuple[str, ...], BeforeValidator(lambda v: v.split() if type(v) is str else v)]


class _Table(BaseModel, extra="forbid", frozen=True):
    pass


class Binding(_Table, frozen=True):
    prop: str = "value"
    event: str = "input"


class KitTag(_Table, frozen=True):
    component: str
    props: Words = ()
    flags: Words = ()
    events: Words = ()
    slots: Words = ()
    members: Words = ()
    model: Binding = Binding()
    unsupported: Words = ()
    values: dict[str, Words] = {}
    changes: dict[str, str] = {}
    """For a member of its ref, the prop whose value that member changes in place."""
    writes_into: Words = ()
    """The props whose values it changes in place unasked."""
    takes_copies: Words = ()
    """The props whose objects may be replaced by equal ones with no effect."""


class Family(_Table, frozen=True):
    talks_to: Words = ()
    tags: dict[str, KitTag]


class Others(_Table, frozen=True):
    """What the library has and the kit has not."""

    tags: Words = ()
    talks_to: Words = ()
    directives: Words = ()


class Settings(_Table, frozen=True):
    package: str
    major: int | None = None
    since: str | None = None
    """The earliest release that the kit follows."""
    prefix: str = ""
    configure: str | None = None
    beside_vue: str | None = None
    version_file: str | None = None
    dependents: re.Pattern[str] | None = None
    data: re.Pattern[str] | None = None
    borrowed: re.Pattern[str] | None = None
    single_exports: str | None = None
    others: Others = Others()
    internals: dict[str, re.Pattern[str]] = {}
    exports: dict[str, str] = {}
    members: dict[str, str] = {}
    directives: dict[str, str] = {}
    directive_components: dict[str, str] = {}
    modules: dict[str, str] = {}
    stylesheets: dict[str, str] = {}
    packages: dict[str, str] = {}


class Kit(Settings, frozen=True):
    name: str
    folder: Path
    families: dict[str, Family]

    def __hash__(self) -> int:
        return hash(self.folder)

    @property
    def specifier(self) -> str:
        return f"@v2r/kits/{self.name}"

    @cached_property
    def tags(self) -> dict[str, KitTag]:
        return {name: tag for each in self.families.values() for name, tag in each.tags.items()}

    @cached_property
    def family_of(self) -> dict[str, str]:
        """For each tag of the library. One that the kit lacks is a family by itself."""
        own = {tag: name for name, family in self.families.items() for tag in family.tags}
        return {tag: tag for tag in self.others.tags} | own

    def is_newer_than(self, version: str) -> bool:
        """Whether the kit was written for later releases. One that is not exact may be such."""
        exact = re.fullmatch(r"[=~]?(\d+)\.(\d+)\.\d+(-.*)?", version)
        earliest = [*map(int, re.findall(r"\d+", self.since or ""))][:2]
        return bool(exact and [int(exact[1]), int(exact[2])] < earliest)

    def share_state(self, one: str, other: str) -> bool:
        """Whether these tags work together when one is inside the other."""
        first, second = self.family_of[one], self.family_of[other]
        if first == second:
            return one != other
        return second in self._partners(first) or first in self._partners(second)

    def restyled(self, text: str) -> str:
        """With the library's stylesheets taken from where the kit has them."""
        for old, new in self.stylesheets.items():
            text = re.sub(rf"(?<![\w-]){re.escape(old)}", new.replace("\\", r"\\"), text)
        return text

    def _partners(self, family: str) -> tuple[str, ...]:
        return self.families.get(family, self.others).talks_to


T = TypeVar("T", bound=_Table)


def read_kit(folder: Path, shown_as: str) -> Kit:
    def read(file: Path, table: type[T]) -> T:
        place = f"{shown_as}/{file.relative_to(folder).as_posix()}"
        try:
            return table.model_validate(tomllib.loads(file.read_text(encoding="utf-8-sig")))
        except ValidationError as error:
            first = error.errors()[0]
            cause = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
            cause = str(error)
        raise V2RError(f"{place}: {cause}.", "docs/kits.md describes the file.")

    families = {e.parent.name: read(e, Family) for e in sorted(folder.glob("*/family.toml"))}
    settings = dict(read(folder / "kit.toml", Settings))
    kit = Kit(**settings, name=folder.name, folder=folder, families=families)
    for tag, mapped in kit.tags.items():
        module = f"{kit.family_of[tag]}/{mapped.component}"
        if not any((folder / f"{module}.{each}").is_file() for each in ("tsx", "jsx")):
            raise V2RError(f"{shown_as}: <{tag}> has no {module}.tsx or .jsx.", "Add the file.")
    return kit
