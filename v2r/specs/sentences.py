"""Steps as a person would say them, such as "Click Save"."""

import re

from v2r.specs.scenarios import Step

_WITHOUT_CONTROL = {"back": "Go back", "forward": "Go forward", "reload": "Reload the page"}
_FORMS = {
    "click": "Click {control}",
    "dblclick": "Double-click {control}",
    "rightclick": "Right-click {control}",
    "hover": "Point at {control}",
    "fill": "Enter “{value}” in {control}",
    "type": "Type “{value}” into {control}",
    "press": "Press {value} in {control}",
    "select": "Choose “{value}” in {control}",
    "drag": "Drag {control} to {value}",
    "scroll": "Scroll {control} to {value} pixels",
}
_NAMED = re.compile(r"""(?:^text=|\[name=|:(?:has-)?text(?:-is)?\()["']?([^"'\])]+)""")


def sentence(step: Step, label: str = "") -> str:
    """`label` is what the control says. Without it, the control goes by its selector."""
    [(action, argument)] = step.items()
    if action == "wait":
        return f"Wait {argument / 1000:g} s"
    if action in _WITHOUT_CONTROL:
        return _WITHOUT_CONTROL[action]
    selector, *rest = argument if isinstance(argument, list | tuple) else [argument]
    values = [each for given in rest for each in (given if isinstance(given, list) else [given])]
    value = ", ".join(map(_control if action == "drag" else str, values))
    form = _FORMS.get(action, action.capitalize() + " {control}")
    form = "Clear {control}" if action == "fill" and not value else form
    return form.format(control=" ".join(label.split()) or _control(str(selector)), value=value)


def _control(selector: str) -> str:
    if named := _NAMED.search(selector):
        return named[1]
    plain = selector.replace(":visible", "")
    return re.sub(r" >> nth=(\d+)", lambda nth: f" number {int(nth[1]) + 1}", plain)
