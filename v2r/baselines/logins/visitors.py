"""Who visits the app. Each has an archive, because one URL gives each another answer."""

from dataclasses import dataclass, field
from functools import cached_property

from v2r.baselines.network.archive import Archive
from v2r.baselines.network.har import Exchange
from v2r.baselines.recording import digest
from v2r.environments.secrets.credentials import Credentials
from v2r.environments.secrets.masking import Mask
from v2r.specs.logins import ANONYMOUS


@dataclass(frozen=True)
class Admission:
    """All that it takes to visit as one persona. It can be sent to another machine."""

    credentials: Credentials = field(default_factory=Credentials)
    renewal: str = ""
    """How to get a fresh login. Empty for the anonymous visitor."""
    recorded: list[Exchange] = field(default_factory=list)
    """Answers that `v2r record` kept."""

    @property
    def key(self) -> str:
        parts = (part for call, answer in self.recorded for part in (call.url, answer.body))
        return digest(self.credentials.model_dump_json(), *parts)


@dataclass(frozen=True)
class Visitor:
    archive: Archive
    admission: Admission = field(default_factory=Admission)


@dataclass(frozen=True)
class Visitors:
    by_name: dict[str, Visitor]
    """The personas of the spec, then the anonymous one."""

    @classmethod
    def of(cls, admissions: dict[str, Admission], archive: Archive) -> "Visitors":
        def archive_of(name: str, admission: Admission) -> Archive:
            own = f"{name}-{admission.key[:8]}"
            return archive if name == ANONYMOUS else archive.of_persona(own)

        return cls({name: Visitor(archive_of(name, e), e) for name, e in admissions.items()})

    @property
    def names(self) -> list[str | None]:
        """Evidence names a persona only where there is more than one."""
        return [*self.by_name] if len(self.by_name) > 1 else [None]

    def __getitem__(self, name: str | None) -> Visitor:
        return self.by_name[name or ANONYMOUS]

    @cached_property
    def mask(self) -> Mask:
        return Mask({name: each.admission.credentials for name, each in self.by_name.items()})
