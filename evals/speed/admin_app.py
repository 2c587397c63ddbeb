"""An admin app of any number of pages: lists with dialogs, forms, and overviews with tabs."""

from pathlib import Path

from evals.speed.scaling import ROUTER
from evals.speed.subject import Subject
from v2r.flows.demo import EXAMPLE

_PARTS = Path(__file__).with_name("admin")
_SCREENS = ("List", "Form", "List", "Overview", "Form")


def url(page: int) -> str:
    return f"/{page or ''}"


def source(page: int) -> str:
    return f"src/screens/Screen{page}.vue"


def admin_app(subject: Subject, name: str, pages: int) -> Path:
    """A repository with no spec, so that a run is a default one."""
    paths = (each for each in sorted(_PARTS.rglob("*")) if each.is_file())
    files = {e.relative_to(_PARTS).as_posix(): e.read_text(encoding="utf-8") for e in paths}
    screens = {kind: files.pop(f"src/screens/{kind}.vue") for kind in {*_SCREENS}}
    routes = []
    for page in range(pages):
        kind = _SCREENS[page % len(_SCREENS)]
        files[source(page)] = screens[kind].replace("TITLE", f"{kind} {page}")
        screen = f"() => import('/{source(page)}')"
        routes.append(f"{{ path: '{url(page)}', name: '{kind} {page}', component: {screen} }}")
    files["src/router.js"] = ROUTER.replace("ROUTES", ",\n".join(routes))
    return subject.repository(name, EXAMPLE, files | {"scenarios.json": "{}", "v2r.yaml": "{}"})
