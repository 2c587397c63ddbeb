"""Who visits the app. Each has an archive, because one URL gives each another answer."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from v2r.baselines.answers.backend import Backend
from v2r.baselines.network.archive import Archive
from v2r.baselines.network.har import Exchange
from v2r.baselines.recording import digest
from v2r.environments.secrets.credentials import Credentials
from v2r.environments.secrets.masking import Mask
from v2r.specs.answers import MADE_UP_USER
from v2r.specs.logins import ANONYMOUS

_MADE_UP = (
    "v2r made this login up. Record a real one with `v2r record REPO`, "
    "or name one in acceptance.personas."
)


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
    backend: Backend | None = None
    """It answers what nothing else does."""
    is_made_up: bool = False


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

    def answered_by(self, backend: Backend) -> "Visitors":
        """A made-up login comes first, as a persona's would."""
        given = {
            k: replace(e, backend=backend) for k, e in self.by_name.items() if not e.is_made_up
        }
        if not (login := backend.login):
            return Visitors(given)
        user = Visitor(given[ANONYMOUS].archive, Admission(login, _MADE_UP), backend, True)
        return Visitors({MADE_UP_USER: user} | given)

    @property
    def has_real_login(self) -> bool:
        return any(name != ANONYMOUS and not e.is_made_up for name, e in self.by_name.items())

    @property
    def names(self) -> list[str | None]:
        """Evidence names a persona only where there is more than one."""
        return [*self.by_name] if len(self.by_name) > 1 else [None]

    def __getitem__(self, name: str | None) -> Visitor:
        return self.by_name[name or ANONYMOUS]

    @cached_property
    def mask(self) -> Mask:
        real = {name: each for name, each in self.by_name.items() if not each.is_made_up}
        return Mask({name: each.admission.credentials for name, each in real.items()})
