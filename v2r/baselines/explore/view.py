"""What the Vue page offers at one moment. See page/controls.js and page/fields.js."""

from typing import Literal

from pydantic import BaseModel


class Control(BaseModel):
    selector: str
    kind: str
    """The same for controls that run the same code."""
    tag: str
    type: str
    label: str
    hint: str
    events: set[str]
    owner: str
    """The same for all parts of one widget."""
    handlers: tuple[str, ...]
    """The name and text of each function that the app has bound to that widget."""
    authored: set[str]
    """The events that the app's own code listens to, as opposed to a library's."""
    key_code: str
    focusable: bool
    is_backdrop: bool
    """A passing message, or what lies around a dialog."""
    is_tab: bool
    pops_up: bool
    clickable: bool
    submits: bool
    editable: bool
    is_empty: bool
    draggable: bool
    scrollable: bool
    chosen: bool
    options: list[str]
    range: list[str]
    accept: str
    in_page: bool
    leaves: bool
    address: str
    """Where it leads, if it is a link within the app."""


class Field(BaseModel, frozen=True):
    selector: str
    kind: Literal["text", "select", "choice", "file", "picker"]
    """A picker takes its value from a popup."""
    type: str
    label: str
    hint: str
    model: str
    """The expression of its `v-model`."""
    is_numeric: bool
    is_filled: bool
    options: tuple[str, ...]
    accept: str
    rules: tuple[tuple[str, str], ...]
    complaint: str
    """What the page says is wrong with its value."""


class Form(BaseModel):
    fields: list[Field]
    buttons: list[str]
    """The kinds of the controls that may send it."""
    in_page: bool


class Timer(BaseModel):
    left: float
    every: float
    """0 unless it repeats."""
    handler: str


class Media(BaseModel):
    styled: list[str]
    """The conditions of rules that match an element of the page."""
    asked: list[str]
    """Those that a script has given to `matchMedia`."""


class View(BaseModel):
    controls: list[Control]
    forms: list[Form]
    route: str | None
    global_events: set[str]
    tall: bool
    can_go_back: bool
    timers: list[Timer]
    """Those that settling does not wait for."""
    media: Media
    kept_alive: bool
    commits: int
    """How often the store has been changed."""
