"""A scheduled migration, as `v2r schedules` lists it."""

from pydantic import BaseModel


class Schedule(BaseModel, frozen=True):
    name: str
    source: str
    spec: str | None
    cron: str | None
    timezone: str | None
    paused: bool
    last_run: str | None
