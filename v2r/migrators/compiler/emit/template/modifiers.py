"""The modifiers of `v-on`, written out as the code that they stand for."""

from collections.abc import Iterator

from v2r.migrators.compiler.emit.template.view import View
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.template import Listener
from v2r.migrators.js.names import quote

OPTIONS = ("capture", "once", "passive")
_ACTIONS = {"stop": "stopPropagation", "prevent": "preventDefault"}
_SYSTEM_KEYS = ("ctrl", "shift", "alt", "meta")
_BUTTONS = {"left": 0, "middle": 1, "right": 2}
_KEYS = {"esc": ["Escape"], "tab": ["Tab"], "enter": ["Enter"], "space": [" "]}
_KEYS |= {each: [f"Arrow{each.title()}"] for each in ("up", "down", "left", "right")}
_KEYS |= {"delete": ["Backspace", "Delete"]}
_NOT_KEYS = words("self exact native middle") | {*_ACTIONS, *OPTIONS, *_SYSTEM_KEYS}


def event_of(listener: Listener) -> str:
    if listener.event == "click" and "right" in listener.modifiers:
        return "contextmenu"
    is_middle_click = listener.event == "click" and "middle" in listener.modifiers
    return "mouseup" if is_middle_click else listener.event


def modified(view: View, listener: Listener, event: str, statements: list[str]) -> list[str]:
    """`event` names the handler's parameter."""
    tests: list[str] = []
    for is_test, code in reversed([(False, ""), *_steps(view, listener, event)]):
        if is_test:
            tests.insert(0, f"({code})")
            continue
        if tests and "once" in listener.modifiers:
            statements = [f"if (!({' && '.join(tests)})) return null", *statements]
        elif tests:
            body = statements[0] if len(statements) == 1 else "{\n" + ";\n".join(statements) + "\n}"
            statements = [f"if ({' && '.join(tests)}) {body}"]
        statements, tests = [*filter(None, [code]), *statements], []
    return statements


def _steps(view: View, listener: Listener, event: str) -> Iterator[tuple[bool, str]]:
    """In their order: tests that the event must pass, and things done to it."""
    modifiers, is_key_event = listener.modifiers, listener.event.startswith("key")
    keys = [each for each in modifiers if each not in _NOT_KEYS]
    if keys and (is_key_event or listener.dynamic_name):
        tests = [] if is_key_event else [f"!{event}.type.startsWith('key')"]
        yield True, " || ".join([*tests, *(_is_key(view, each, event) for each in keys)])
    for each in modifiers:
        if each in _ACTIONS:
            yield False, f"{event}.{_ACTIONS[each]}()"
        elif each == "self":
            yield True, f"{event}.target === {event}.currentTarget"
        elif each in _SYSTEM_KEYS:
            yield True, f"{event}.{each}Key"
        elif each == "exact":
            yield from (
                (True, f"!{event}.{key}Key") for key in _SYSTEM_KEYS if key not in modifiers
            )
        elif each in _BUTTONS and not is_key_event and event_of(listener) != "contextmenu":
            yield True, f"{event}.button === {_BUTTONS[each]}"


def _is_key(view: View, name: str, event: str) -> str:
    if name.isdigit():
        return f"{event}.keyCode === {name}"
    if name in _KEYS:
        return " || ".join(f"{event}.key === {quote(each)}" for each in _KEYS[name])
    return view.call("isKey", event, quote(name))
