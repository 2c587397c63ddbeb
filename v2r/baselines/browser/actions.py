"""Takes one step of a scenario."""

from playwright.async_api import Locator, Page

from v2r.specs.scenarios import Step

_KEY_DELAY_MS = 20
_DRAG_MOVES = 4
_INTO_FRAME = " >> frame >> "
_IN_PAGE = ("tap", "swipe", "upload")


class StepError(Exception):
    """The page does not let the step be taken."""


def locate(page: Page, selector: str) -> Locator:
    outermost, *inner = selector.split(_INTO_FRAME)
    element = page.locator(outermost).first
    for each in inner:
        element = element.content_frame.locator(each).first
    return element


def subject(page: Page, step: Step) -> Locator | None:
    """The element that the step acts on, or a form's first field."""
    [(action, argument)] = step.items()
    selector = next(iter(argument)) if isinstance(argument, list | dict) else argument
    return locate(page, selector) if isinstance(selector, str) and action != "display" else None


async def perform(page: Page, step: Step) -> None:
    """`wait` does nothing here: it is virtual time, which passes when the page settles."""
    match next(iter(step.items())), subject(page, step):
        case ("click" | "decline", _), Locator() as element:
            await element.click()
        case ("dblclick", _), Locator() as element:
            await element.dblclick()
        case ("rightclick", _), Locator() as element:
            await element.click(button="right")
        case ("hover", _), Locator() as element:
            await element.hover()
        case ("fill", [_, text]), Locator() as element:
            await _fill(element, text)
        case ("type", [_, text]), Locator() as element:
            await element.press_sequentially(text, delay=_KEY_DELAY_MS)
        case ("press", [_, key]), Locator() as element:
            await element.press(key)
        case ("select", [_, value]), Locator() as element:
            await element.select_option(value)
        case ("drag", [_, target]), Locator() as element:
            await element.drag_to(locate(page, target), steps=_DRAG_MOVES)
        case ("scroll", [_, pixels]), Locator() as element:
            await element.evaluate("(element, pixels) => element.scrollBy(0, pixels)", pixels)
        case (action, argument), Locator() as element if action in _IN_PAGE:
            value = argument[1] if isinstance(argument, list) else None
            await element.evaluate(f"(element, value) => top.__v2r.{action}(element, value)", value)
        case ("form", values), _:
            await _fill_form(page, values)
        case ("skip", milliseconds), _:
            await page.evaluate("milliseconds => __v2r.skip(milliseconds)", milliseconds)
        case ("back", _), _:
            await page.go_back()
        case ("forward", _), _:
            await page.go_forward()
        case ("reload", _), _:
            await page.reload()


async def _fill(element: Locator, text: str) -> None:
    """An editor keeps a selection of its own, which would race the one that Playwright makes."""
    if not await element.evaluate("element => element.isContentEditable"):
        await element.fill(text)
        return
    keyboard = element.page.keyboard
    await element.press("ControlOrMeta+a")
    await element.evaluate("() => top.__v2r.rest()")
    await (keyboard.insert_text(text) if text else keyboard.press("Delete"))


async def _fill_form(page: Page, values: dict[str, str | bool]) -> None:
    """All are found first: filling one may bring up another, and so move the rest."""
    fields = [await locate(page, selector).element_handles() for selector in values]
    if missing := [selector for selector, found in zip(values, fields, strict=True) if not found]:
        raise StepError(f"no such field: {missing[0]}")
    for [field], value in zip(fields, values.values(), strict=True):
        await field.evaluate("(field, value) => top.__v2r.enter(field, value)", value)
