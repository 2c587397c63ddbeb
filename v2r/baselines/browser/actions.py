"""Takes one step of a scenario."""

from playwright.async_api import Locator, Page

from v2r.specs.scenarios import Step

_KEY_DELAY_MS = 20
_DRAG_MOVES = 4


def subject(page: Page, step: Step) -> Locator | None:
    """The element that the step acts on."""
    [argument] = step.values()
    selector = argument[0] if isinstance(argument, list) else argument
    return page.locator(selector).first if isinstance(selector, str) else None


async def perform(page: Page, step: Step) -> None:
    """`wait` does nothing here: it is virtual time, which passes when the page settles."""
    match next(iter(step.items())), subject(page, step):
        case ("click", _), Locator() as element:
            await element.click()
        case ("dblclick", _), Locator() as element:
            await element.dblclick()
        case ("rightclick", _), Locator() as element:
            await element.click(button="right")
        case ("hover", _), Locator() as element:
            await element.hover()
        case ("fill", [_, text]), Locator() as element:
            await element.fill(text)
        case ("type", [_, text]), Locator() as element:
            await element.press_sequentially(text, delay=_KEY_DELAY_MS)
        case ("press", [_, key]), Locator() as element:
            await element.press(key)
        case ("select", [_, value]), Locator() as element:
            await element.select_option(value)
        case ("drag", [_, target]), Locator() as element:
            await element.drag_to(page.locator(target).first, steps=_DRAG_MOVES)
        case ("scroll", [_, pixels]), Locator() as element:
            await element.evaluate("(element, pixels) => element.scrollBy(0, pixels)", pixels)
        case ("back", _), _:
            await page.go_back()
        case ("forward", _), _:
            await page.go_forward()
        case ("reload", _), _:
            await page.reload()
