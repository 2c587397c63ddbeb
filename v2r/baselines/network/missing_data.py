"""Which requests of a page were for data, and got none."""

import re
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from v2r.baselines.network.har import Answer, Call
from v2r.baselines.network.policy import Fate
from v2r.baselines.network.writes import looks_like_write

_TRACKERS = """google-analytics.com analytics.google.com googletagmanager.com googlesyndication.com
    googleadservices.com doubleclick.net hm.baidu.com tongji.baidu.com cnzz.com umeng.com 51.la
    growingio.com aegis.qq.com sentry.io bugsnag.com rollbar.com trackjs.com logrocket.io
    lr-ingest.io segment.io segment.com mixpanel.com amplitude.com heapanalytics.com hotjar.com
    hotjar.io clarity.ms fullstory.com plausible.io posthog.com matomo.cloud usefathom.com umami.is
    goatcounter.com nr-data.net browser-intake-datadoghq.com cloudflareinsights.com mc.yandex.ru
    mc.yandex.com connect.facebook.net carbonads.com carbonads.net buysellads.com
    busuanzi.ibruce.info vercel-insights.com applicationinsights.azure.com"""
_FONT_HOSTS = "fonts.googleapis.com fonts.gstatic.com fonts.bunny.net fonts.loli.net typekit.net"
_NEVER_DATA = re.compile(
    r"\.(woff2?|ttf|otf|eot|map)$|/(matomo|piwik)\.php$|^/(sockjs-node|__webpack_hmr|cdn-cgi/rum)\b"
)
_TRACKING_HOST = re.compile(r"(^|[.-])(analytics|telemetry|track(ing|er)?|stats?|metrics)[.-]")
_REPORT = re.compile(r"/(collect|track(ing)?|beacon|telemetry|analytics|page-?views?|hit)/?$", re.I)
_PERHAPS_REPORT = re.compile(r"/(logs?|events?|metrics|visits?|views?|ping|heartbeat)/?$", re.I)
_JSONP = re.compile(r"(^|&)(callback|jsonp\w*|cb)=", re.IGNORECASE)
WEB_PAGE = "answers with a web page"
_LONGEST_ERROR = 400
# Many APIs answer 200, and give the real status in the body.
_ERROR = re.compile(rb"""\A\s*\{[^{\[]*"(?:code|status(?:_?[cC]ode)?)"\s*:\s*"?([45]\d\d)\b""")
_PAGE = re.compile(rb"\s*<!doctype html", re.IGNORECASE)


@dataclass(frozen=True)
class Lack:
    """A request whose answer the page went without."""

    method: str
    url: str
    """As it is shown: without the app's origin or any secret."""
    cause: Literal["blocked", "stubbed", "refused", "failed", "socket"]
    detail: str = ""
    """The host that is blocked, or how it failed."""
    is_certain: bool = True
    """False if it may only have been telling the server something."""

    def __str__(self) -> str:
        return f"{self.method} {self.url}"


def is_font_list(url: str) -> bool:
    """A stylesheet that only declares fonts. Google's `/icon` styles a class too."""
    return _is_at(url, _FONT_HOSTS) and urlsplit(url).path != "/icon"


def is_jsonp(url: str) -> bool:
    """A map's script takes a callback too."""
    address = urlsplit(url)
    return bool(_JSONP.search(address.query)) and "map" not in address.netloc + address.path


def is_for_data(call: Call) -> bool:
    """Not for a font, nor to tell a tracker something."""
    address, is_read = urlsplit(call.url), call.method in ("GET", "HEAD")
    if _is_at(call.url, f"{_TRACKERS} {_FONT_HOSTS}") or _NEVER_DATA.search(address.path):
        return False
    # `GET /api/analytics` is a dashboard's data.
    is_report = not is_read or _TRACKING_HOST.search(address.netloc)
    return not (_REPORT.search(address.path) and is_report)


def lack_of(call: Call, answer: Answer | Fate, shown: str) -> Lack | None:
    address, is_read = urlsplit(call.url), call.method in ("GET", "HEAD")
    if not is_for_data(call):
        return None
    is_certain = is_read or (
        call.method == "POST"
        and not (looks_like_write(call.url) or _PERHAPS_REPORT.search(address.path))
    )
    if answer is Fate.BLOCK:
        return Lack(call.method, shown, "blocked", address.netloc, is_certain)
    if isinstance(answer, Fate):
        return Lack(call.method, shown, "stubbed", "", is_certain)
    if answer.refuses_login or answer.status == 403:
        return Lack(call.method, shown, "refused")
    if failure := failure_of(call, answer):
        return Lack(call.method, shown, "failed", failure, is_certain)
    return None


def failure_of(call: Call, answer: Answer) -> str | None:
    if not answer.status:
        return "gets no answer"
    if answer.status >= 400:
        return f"answers {answer.status}"
    if len(answer.body) < _LONGEST_ERROR and (found := _ERROR.search(answer.body)):
        return f"answers with the error code {found[1].decode()}"
    # A dev server gives the app's own page for any address that it does not know.
    wants_page = re.search(r"\.html?$", urlsplit(call.url).path) or call.headers.get(
        "accept", ""
    ).startswith("text/html")
    return WEB_PAGE if _PAGE.match(answer.body) and not wants_page else None


def _is_at(url: str, domains: str) -> bool:
    return f".{urlsplit(url).hostname}".endswith(tuple(f".{each}" for each in domains.split()))
