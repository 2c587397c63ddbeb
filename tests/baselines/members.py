"""A backend with a login, whose answers depend on who asks."""

import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler

from tests.baselines.sites import Backend
from v2r.environments.serving.servers import serving

PASSWORD = "rusty-trowel-9"
TOKENS = {"Ada": "tok-5f1c9e7a40b2d836", "Eve": "tok-0d93b6e2c47a1f58"}


@contextmanager
def members_server():
    backend = Backend()
    tools = ["Spade"]

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            request = f"{self.command} {self.path}"
            backend.seen.append(request)
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            name = next((each for each in TOKENS if TOKENS[each] in str(self.headers)), None)
            if request == "POST /api/login" and PASSWORD in body:
                self.reply(200, {"token": TOKENS["Ada"]})
            elif request == "POST /api/session" and PASSWORD in body:
                self.send_response(303)
                cookie = f"sid={TOKENS['Eve']}; Domain=shed.test; HttpOnly; SameSite=Strict"
                self.send_header("Set-Cookie", cookie)
                self.send_header("Location", f"{backend.origin}/api/me")
                self.end_headers()
            elif request == "GET /api/me" and name:
                self.reply(200, {"name": name})
            elif self.path.startswith("/api/tools") and name:
                tools.extend(filter(None, [body]))
                self.reply(200, tools)
            else:
                self.reply(401, {})

        def reply(self, status, value):
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(value).encode())

        do_GET = do_POST = answer

        def log_message(self, *args):
            pass

    with serving(Handler) as backend.origin:
        yield backend
