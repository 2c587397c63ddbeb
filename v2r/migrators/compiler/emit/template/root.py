"""What a parent passes to a function beside its props, which falls through to the root."""

from collections.abc import Callable

from v2r.migrators.compiler.analyse.passing import way_to_root
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.emit.template.visit import Visit
from v2r.migrators.compiler.names import capitalize


def with_fall_through(view: View, write: Callable[[View], str]) -> tuple[str, dict[str, str]]:
    """The markup, and the local names of `className`, `style` and `...` for the signature."""
    passed, way = view.passed, way_to_root(view.component, view.app)
    wanted = {"className": passed.class_name, "style": passed.style}
    wanted = (
        wanted | {"...": passed.attributes or passed.scope} if way == "props" else {"...": True}
    )
    names = {prop: "attrs" if prop == "..." else prop for prop in wanted if wanted[prop]}
    taken = {p: view.module.claim(name, f"root{capitalize(name)}") for p, name in names.items()}
    if way == "props":
        view.forwarded = taken
        return write(view), taken
    return view.call(way, taken["..."], write(view)), taken


def add_rest(visit: Visit) -> None:
    if rest := visit.view.forwarded_to(visit.element).get("..."):
        visit.tag.add("...", rest)
