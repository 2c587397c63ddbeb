"""All that has been learnt of an app's backend, or of the part that one page needs."""

from pydantic import BaseModel

from v2r.baselines.answers.menus import mark_route_tables
from v2r.baselines.answers.shapes import Shape
from v2r.environments.secrets.credentials import Credentials


class Knowledge(BaseModel, frozen=True):
    """An answer depends on this and on the request, and on nothing else."""

    shapes: dict[str, Shape] = {}
    """By endpoint, such as `GET /api/orders/*`. Also by socket, and by key in the storage."""
    shell: list[str] = []
    """The endpoints that the app asks as it starts."""
    login: Credentials | None = None
    home: str | None = None
    """Where the login ends, if the app keeps its form at the root."""
    entered_from: str | None = None
    """The URL to load first, for a page whose route the app adds only after it has turned away."""
    refused: list[str] = []
    """The endpoints that say nobody is logged in, so that the login page stays."""
    resists_login: bool = False
    """The app starts with a login that v2r could not get past."""
    is_public: bool = True
    """It was learnt with no real login, and no answer of a backend."""

    def with_shapes(self, shapes: dict[str, Shape]) -> "Knowledge":
        merged = {
            key: mark_route_tables(self.shapes.get(key, Shape()).merged(shapes.get(key)))
            for key in sorted(self.shapes | shapes)
        }
        return self.model_copy(update={"shapes": merged})
