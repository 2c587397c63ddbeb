"""How far a run has come, in a file that other processes can read."""

import os
from datetime import UTC, datetime
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

PROGRESS_FILE = "progress.json"


class Progress(BaseModel, frozen=True):
    activity: str
    done: int = 0
    total: int = 0
    """The pages of this activity. 0 if it does not go page by page."""
    seconds_left: float | None = None
    """For the whole run."""
    process: int = Field(default_factory=os.getpid)
    when: datetime = Field(default_factory=lambda: datetime.now(UTC))

    def __str__(self) -> str:
        pages = f": {self.done} of {self.total} pages" if self.total else ""
        if self.seconds_left is None:
            return self.activity + pages
        minutes = round(self.seconds_left / 60)
        return f"{self.activity}{pages}, {f'about {minutes}' if minutes else 'under 1'} min left"


def read_progress(run_folder: Path) -> Progress | None:
    """None if no run is under way there. One that was killed leaves its file behind."""
    try:
        progress = Progress.model_validate_json((run_folder / PROGRESS_FILE).read_bytes())
        os.kill(progress.process, 0)
    except (OSError, ValidationError):
        return None
    return progress
