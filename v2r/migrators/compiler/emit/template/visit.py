"""One element while its tag is written."""

from collections.abc import Callable
from dataclasses import dataclass

from v2r.migrators.compiler.emit.template.jsx import Tag
from v2r.migrators.compiler.emit.template.slots import Writer
from v2r.migrators.compiler.emit.template.tags import Target
from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.parse.template import Attribute, Element


@dataclass
class Visit:
    view: View
    element: Element
    target: Target
    tag: Tag
    writer: Writer
    attributes: list[Attribute]
    """Those that no visitor has taken over yet."""


Visitor = Callable[[Visit], None]
"""Adds what one construct needs to the tag, and does nothing where the element lacks it."""
