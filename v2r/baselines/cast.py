"""Who visits the app. Each has an archive, because one URL gives each another answer."""

from dataclasses import dataclass, field
from functools import cached_property

from v2r.baselines.archive import Archive
from v2r.environments.credentials import Credentials
from v2r.environments.masking import Mask
from v2r.specs.logins import ANONYMOUS


@dataclass(frozen=True)
class Visitor:
    archive: Archive
    credentials: Credentials = field(default_factory=Credentials)
    renewal: str = ""
    """How to get a fresh login. Empty for the anonymous visitor."""


@dataclass(frozen=True)
class Cast:
    visitors: dict[str, Visitor]
    """The personas of the spec, then the anonymous one."""

    @property
    def names(self) -> list[str | None]:
        """Evidence names a persona only where there is more than one."""
        return [*self.visitors] if len(self.visitors) > 1 else [None]

    def __getitem__(self, name: str | None) -> Visitor:
        return self.visitors[name or ANONYMOUS]

    @cached_property
    def mask(self) -> Mask:
        return Mask({name: each.credentials for name, each in self.visitors.items()})
