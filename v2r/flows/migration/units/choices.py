"""Where each file stands on its ladder: translated, demoted, kept as it was, or replaced."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import Self

from pydantic import BaseModel

from v2r.specs.build_record import Kept
from v2r.specs.translation import Diagnostic


class Choices(BaseModel, frozen=True):
    """The files that do not get the usual translation. The same choices give the same app."""

    demoted: frozenset[str] = frozenset()
    """Components that are written as models."""
    without_kit: frozenset[str] = frozenset()
    """Sources whose library stays on the bridge."""
    on_vue: dict[str, str] = {}
    """Components that go on running as Vue, each with the reason."""
    fault_lines: dict[str, int] = {}
    """For those of them whose translation failed at one place, the source's line."""
    on_bridge: dict[str, str] = {}
    """Libraries whose translation has failed, each with the reason."""
    stand_ins: dict[str, str] = {}
    """Those of `router`, `store` and `i18n` that stay the runtime's, each with the reason."""
    kept: Kept = Kept()
    """Stylesheets and packages that are as the original's build had them."""
    placeholders: dict[str, Diagnostic] = {}
    """Sources and stylesheets that are left out, each with the error that says why."""

    def demoting(self, sources: Collection[str]) -> Self:
        return self.model_copy(update={"demoted": self.demoted.union(sources)})

    def leaving_the_kit(self, sources: Collection[str]) -> Self:
        return self.model_copy(update={"without_kit": self.without_kit.union(sources)})

    def keeping_on_vue(
        self, reasons: Mapping[str, str], lines: Mapping[str, int] = MappingProxyType({})
    ) -> Self:
        update = {
            "on_vue": self.on_vue | {**reasons},
            "fault_lines": self.fault_lines | {e: lines[e] for e in reasons if e in lines},
            "demoted": self.demoted.difference(reasons),
        }
        return self.model_copy(update=update)

    def bridging(self, reasons: Mapping[str, str]) -> Self:
        return self.model_copy(update={"on_bridge": {**reasons} | self.on_bridge})

    def standing_in(self, reasons: Mapping[str, str]) -> Self:
        return self.model_copy(update={"stand_ins": {**reasons} | self.stand_ins})

    def keeping(self, kept: Kept) -> Self:
        return self.model_copy(update={"kept": kept})

    def replacing(self, error: Diagnostic) -> Self:
        return self.model_copy(update={"placeholders": {error.file: error} | self.placeholders})
