"""Which kits a run uses."""

from pathlib import Path

from v2r.migrators.kits import Kits, built_in_kits, find_kits
from v2r.specs.run import Run
from v2r.specs.spec import Spec


def kits_of(spec: Spec, app: Path) -> Kits:
    return find_kits(built_in_kits() if spec.kits is None else spec.kits, app)


def fallen_back_before(earlier: Run | None, spec: Spec) -> list[str] | None:
    """None keeps kits out of a branch that was begun without them, so that its reviews stand."""
    if earlier is None or (earlier.fallen_back is None and spec.kits is not None):
        return []
    return earlier.fallen_back
