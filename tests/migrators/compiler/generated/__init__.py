"""Seeded random Vue apps. Nothing says what they should do: Vue itself is the oracle."""

from collections.abc import Callable

from tests.migrators.compiler.generated.controls import controls
from tests.migrators.compiler.generated.homes import homes
from tests.migrators.compiler.generated.idioms import idioms
from tests.migrators.compiler.generated.navigation import navigation
from tests.migrators.compiler.generated.parts import parts
from tests.migrators.compiler.generated.state_changes import state_changes
from tests.migrators.compiler.generated.stores import stores
from tests.migrators.compiler.generated.templates import templates
from tests.migrators.compiler.harness.cases import Case

GENERATORS: dict[str, Callable[[int], Case]] = {
    "templates": templates,
    "changes": state_changes,
    "idioms": idioms,
    "homes": homes,
    "controls": controls,
    "navigation": navigation,
    "stores": stores,
    "parts": parts,
}
