"""A visitor whose browser profile outlasts what is deployed at one address."""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

from v2r.environments.browser import find_browser
from v2r.environments.serving.servers import serving
from v2r.environments.serving.static_server import content_type, open_site

CACHING_WORKER = """\
self.addEventListener('install', (event) => {
  event.waitUntil(caches.open('shop').then((cache) => cache.add('./')))
})
self.addEventListener('fetch', (event) => {
  const wanted = event.request.mode === 'navigate' ? './' : event.request
  event.respondWith(caches.match(wanted).then((found) => found || fetch(event.request)))
})
"""


class Visitor:
    def __init__(self, chromium, profile):
        self.site = self.origin = self.context = None
        self._open = lambda: chromium.launch_persistent_context(
            profile, executable_path=find_browser()
        )

    def comes_back_to(self, dist, url):
        """In a browser that is started anew."""
        self.leaves()
        self.site, self.context = open_site(dist), self._open()
        tab = self.context.new_page()
        tab.goto(self.origin + url, wait_until="commit")
        return tab

    def gets_the_worker_of(self, dist, url):
        tab = self.comes_back_to(dist, url)
        tab.wait_for_load_state()
        tab.evaluate("navigator.serviceWorker.ready.then(() => {})")
        assert tab.reload().from_service_worker
        return tab

    def leaves(self):
        if self.context:
            self.context.close()


@contextmanager
def returning_visitor(chromium, profile):
    visitor = Visitor(chromium, profile)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            is_page = self.path.partition("?")[0].endswith("/")
            if not (file := visitor.site.index if is_page else visitor.site.file(self.path)):
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", content_type(file))
            self.end_headers()
            self.wfile.write(file.read_bytes())

        def log_message(self, *args):
            pass

    with serving(Handler) as visitor.origin:
        try:
            yield visitor
        finally:
            visitor.leaves()
