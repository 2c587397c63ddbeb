"""How the spec names a Dask cluster."""

import re
from typing import Annotated

from pydantic import AfterValidator


def _scheduler_address(value: str) -> str:
    if not re.fullmatch(r"(tcp|tls)://[^\s/]+:\d{1,5}", value):
        raise ValueError("should be a scheduler's address, such as tls://dask.example.com:8786")
    return value


SchedulerAddress = Annotated[str, AfterValidator(_scheduler_address)]
