"""A visit that is compared with nothing, and so takes no pictures."""

from v2r.baselines.browser.visit import Visit
from v2r.baselines.recording import Checkpoint, Pause


class BriefVisit(Visit):
    async def _checkpoint(self, pause: Pause) -> Checkpoint:
        checkpoint = Checkpoint(
            aspects={}, picture="", pause=pause, thrown=self._thrown, logged=self._logged
        )
        self._thrown, self._logged = [], []
        return checkpoint
