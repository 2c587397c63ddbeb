"""What a command asks of a run, beyond the spec."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from v2r.specs.spec import Spec


@dataclass(frozen=True)
class Options:
    progress: Callable[[str], None]
    jobs: int
    push: bool = False
    translate: bool = True
    """False leaves the branch's code as it is, and only judges it."""
    again: Collection[str] = ()
    """The ids of the pages to replay even if their verdict is known."""
    only: bool = False
    """Other pages keep their verdicts, unless a change can reach them."""
    coder: str | None = None
    """In place of the spec's `runtime.coder`."""
    hint: str | None = None

    def repairs_with_a_model(self, spec: Spec) -> bool:
        return self.translate and (self.coder or spec.runtime.coder) == "claude"

    @property
    def is_whole(self) -> bool:
        """True for `migrate`, as against `rerun` and `verify`."""
        return self.translate and not (self.again or self.only)
