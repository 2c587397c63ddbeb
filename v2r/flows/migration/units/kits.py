"""Which kits a run uses."""

from pathlib import Path

from v2r.migrators.kits import Kits, built_in_kits, find_kits
from v2r.migrators.libraries.ways import way_asked
from v2r.specs.spec import Spec


def kits_of(spec: Spec, app: Path) -> Kits:
    found = find_kits(built_in_kits() if spec.kits is None else spec.kits, app).available
    return Kits(tuple(e for e in found if way_asked(e.package, spec.libraries) in ("kit", None)))
