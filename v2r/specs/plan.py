"""What there is to migrate, and in which order. Paths are relative to the Vue app."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from v2r.specs.translation import Diagnostic


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True)


class PlannedPage(_Part):
    """A route that can be the last match and renders a component."""

    id: str
    route: str
    """The router's full path pattern."""
    url: str | None
    """What to type in the browser. None if the route has a parameter that no link gives."""
    name: str | None = None
    aliases: list[str] = []
    components: list[str] = []
    """The files of the route's own components: one, unless it has named views."""
    layouts: list[str] = []
    """The components of the routes around it, outermost first."""
    files: list[str] = []
    """The sources that only this page reaches. They are its unit."""
    uses: list[str] = []
    """Every source that can run on this page: the shell, shared files and its own."""
    libraries: list[str] = []
    """The third-party Vue libraries that `uses` import."""
    added_at_run_time: bool = False
    prefix: str | None = None
    """In a further HTML page with a router of its own: what precedes that router's paths.

    `route` and `aliases` start with it.
    """

    @property
    def own_route(self) -> str:
        """As its router knows it."""
        path = self.route.removeprefix(self.prefix or "")
        return "*" if self.prefix and path == "/*" else path


class SharedUnit(_Part):
    """A file that several pages reach, or an import cycle of such files."""

    id: str
    files: list[str]
    needs: list[str] = []
    """The ids of the units that it imports. They come before it."""


class Plan(_Part):
    """Each source is in exactly one of `shell`, `shared`, a page's `files` and `unreachable`."""

    mode: Literal["hash", "history", "none"]
    """The router's mode, or `none` for an app without a router."""
    base: str = "/"
    shell: list[str]
    """The entry modules and the route tables."""
    shared: list[SharedUnit]
    pages: list[PlannedPage]
    unreachable: list[str] = []
    libraries: list[str] = []
    risks: list[Diagnostic] = []

    def url(self, path: str) -> str:
        """What to type in the browser for a path of the router."""
        return f"/#{path}" if self.mode == "hash" else self.base.rstrip("/") + path
