"""What all the repairs of one run share."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from v2r.migrators.agent.context.guidance import Guidance, load_guidance
from v2r.migrators.agent.context.pieces import Piece
from v2r.migrators.agent.governance.claims import Claims
from v2r.migrators.agent.governance.masking import holds_secret, masker
from v2r.migrators.agent.governance.policy import policy_version
from v2r.migrators.agent.model.access import api_key
from v2r.migrators.agent.model.budget import Budget
from v2r.migrators.agent.model.claude import Claude
from v2r.migrators.agent.model.messages import Block
from v2r.migrators.agent.model.pictures import Point, picture_blocks
from v2r.migrators.agent.tools.tool import Tool
from v2r.migrators.agent.workspace import BothApps
from v2r.records.repairs import RepairRecords
from v2r.specs.spec import Spec


@dataclass(frozen=True)
class Setting:
    """What the flow knows of a run."""

    run: str
    source: str
    """The app's path or URL."""
    spec: Spec
    app: BothApps
    vue_version: str
    folder: Path
    """For artifacts and logs."""
    records: RepairRecords
    instructions: Piece | None = None
    """The repository's AGENTS.md or CLAUDE.md."""
    mask: Callable[[str], str] = str
    """Hides the secrets that are not in the app's files."""


@dataclass(frozen=True)
class Harness:
    setting: Setting
    guidance: Guidance
    budget: Budget
    claude: Claude
    mask: Callable[[str], str]
    mcp_tools: list[Tool]
    slots: threading.Semaphore
    claims: Claims = field(default_factory=Claims)
    merging: threading.Lock = field(default_factory=threading.Lock)

    def picture_blocks(
        self, pictures: Mapping[str, Path], words: str, corner: Point | None = None
    ) -> list[Block]:
        """A picture cannot be masked, and a page whose `words` hold a secret probably shows it."""
        if not self.setting.spec.governance.screenshots or holds_secret(self.mask(words)):
            return []
        # A resumed repair's evidence may be from a run that has been cleaned away.
        return picture_blocks({label: e for label, e in pictures.items() if e.exists()}, corner)

    @property
    def versions(self) -> dict[str, str]:
        versions = self.guidance.versions | {"policy": policy_version(self.setting.spec)}
        return {f"{name}_version": each for name, each in versions.items()}


@contextmanager
def open_harness(setting: Setting) -> Iterator[Harness]:
    governance = setting.spec.governance
    mask_files = masker(setting.app, [api_key()])
    with ExitStack() as held:
        tools = []
        if governance.mcp:
            from v2r.migrators.agent.tools.mcp_servers import mcp_tools  # It is slow to import.

            seconds = governance.limits.time.total_seconds()
            log = setting.folder / "mcp.log"
            tools = held.enter_context(mcp_tools(governance.mcp, seconds, log))
        budget = Budget(governance)
        yield Harness(
            setting=setting,
            guidance=load_guidance(setting.spec.runtime.guidance),
            budget=budget,
            claude=held.enter_context(closing(Claude(budget))),
            mask=lambda text: setting.mask(mask_files(text)),
            mcp_tools=tools,
            slots=threading.Semaphore(governance.limits.concurrency),
        )
