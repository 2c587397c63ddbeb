"""Moves a persona's cookies and storage into and out of a browser context."""

import json
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.async_api import BrowserContext, Error, Page

from v2r.environments.secrets.credentials import Cookie, Credentials
from v2r.environments.serving.static_server import APP_ORIGIN

# The tab's name outlasts a reload, so what the app has removed stays removed.
_FILL_ONCE = """(({ origin, local, session }) => {
  if (window !== top || location.origin !== origin || window.name) return;
  window.name = 'v2r';
  for (const [key, value] of Object.entries(local)) localStorage.setItem(key, value);
  for (const [key, value] of Object.entries(session)) sessionStorage.setItem(key, value);
})"""


async def restore(page: Page, credentials: Credentials) -> None:
    for cookie in credentials.cookies:
        await _add(page.context, cookie)
    if credentials.storage or credentials.session_storage:
        entries = {"local": credentials.storage, "session": credentials.session_storage}
        await page.add_init_script(f"{_FILL_ONCE}({json.dumps({'origin': APP_ORIGIN, **entries})})")


async def state_of(page: Page) -> Credentials:
    local, session = await page.evaluate(
        "[localStorage, sessionStorage].map(each => Object.fromEntries(Object.entries(each)))"
    )
    cookies = await cookies_of(page.context)
    return Credentials(cookies=cookies, storage=local, session_storage=session)


async def cookies_of(context: BrowserContext) -> list[Cookie]:
    return [
        Cookie(
            name=each["name"],
            value=each["value"],
            domain=each["domain"],
            path=each["path"],
            http_only=each["httpOnly"],
        )
        for each in await context.cookies()
    ]


async def cookie_header(context: BrowserContext, url: str) -> dict[str, str]:
    """The app runs at an origin of ours, so the browser takes its API's cookies for foreign."""
    pairs = [f"{each['name']}={each['value']}" for each in await context.cookies(url)]
    return {"cookie": "; ".join(pairs)} if pairs else {}


async def accept_cookies(context: BrowserContext, url: str, set_cookie: str) -> None:
    """For the host that the app asked, whichever domain the server behind it had in mind."""
    for line in set_cookie.splitlines():
        (name, value), *rest = (part.strip().partition("=")[::2] for part in line.split(";"))
        attributes = {key.lower(): each for key, each in rest}
        cookie = Cookie(
            name=name,
            value=value,
            domain=urlsplit(url).hostname or "",
            http_only="httponly" in attributes,
        )
        if value and not attributes.get("max-age", "").startswith(("0", "-")):
            with suppress(Error):  # A browser ignores a malformed cookie too.
                await _add(context, cookie)
        else:
            await context.clear_cookies(name=name, domain=cookie.domain)


async def _add(context: BrowserContext, cookie: Cookie) -> None:
    await context.add_cookies(
        [
            {
                "name": cookie.name,
                "value": cookie.value,
                "domain": cookie.domain,
                "path": cookie.path,
                "httpOnly": cookie.http_only,
                "secure": cookie.name.startswith(("__Secure-", "__Host-")),
            }
        ]
    )
