"""Discord's two webhook routes on loopback, refusing what its documentation says that it does."""

import json
import re
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import parse_qsl

TOKEN = "s3cret-T0ken_of_the_webhook"
ADDRESS = f"https://discord.com/api/webhooks/42/{TOKEN}"
_ROUTE = re.compile(r"/api/v10/webhooks/(\d+)/([\w-]+)(?:/messages/(\d+))?\?(.*)")


class StandIn(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.api = f"http://127.0.0.1:{self.server_port}/api/v10"
        self.messages, self.statuses, self.pings = {}, [], []
        self.is_deleted = self.is_forum = False
        self.next_answers = []
        self.allowed, self.period, self.tells_of_limit = 1000, 0.2, True
        self._used, self._reset_at = 0, 0
        self.may_answer = Event()
        self.may_answer.set()
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def close(self):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    @property
    def contents(self):
        return [each["content"] for each in self.messages.values()]

    def answer(self, method, path, agent, body):
        self.may_answer.wait()
        if self.next_answers:
            return self.next_answers.pop(0)
        _, token, message, query = _ROUTE.fullmatch(path).groups()
        query = dict(parse_qsl(query))
        if not re.fullmatch(r"DiscordBot \(https://\S+, \d\S*\)", agent):
            return 403, {"code": 40333}, {}
        if self.is_deleted or token != TOKEN:
            return (404, {"code": 10015}, {}) if self.is_deleted else (401, {"code": 50027}, {})
        if (now := time.monotonic()) >= self._reset_at:
            self._used, self._reset_at = 0, now + self.period
        self._used += 1
        if self._used > self.allowed:
            return 429, {"retry_after": self._reset_at - now, "global": False}, {"Retry-After": 1}
        limit = {
            "X-RateLimit-Remaining": self.allowed - self._used,
            "X-RateLimit-Reset-After": self._reset_at - now,
        }
        return *self._message(method, message, query, body), limit if self.tells_of_limit else {}

    def _message(self, method, message, query, body):
        name, thread = body.get("username", "Hook"), query.get("thread_id")
        is_bad_name = re.search("clyde|discord|[@#:]|```|^(everyone|here)$", name, re.IGNORECASE)
        if is_bad_name or not (1 <= len(name.strip()) <= 80 and 1 <= len(body["content"]) <= 2000):
            return 400, {"code": 50035}
        if self.is_forum and not thread:
            return 400, {"code": 220001}
        if body.get("allowed_mentions") != {"parse": []}:
            self.pings += re.findall(r"@everyone|@here|<@\d+>", body["content"])
        if method == "POST":
            message = str(900 + len(self.statuses))
            self.messages[message] = {**body, "thread": thread}
            return (200, {"id": message}) if query.get("wait") == "true" else (204, None)
        if message not in self.messages or self.messages[message]["thread"] != thread:
            return 404, {"code": 10008}
        self.messages[message]["content"] = body["content"]
        return 200, {"id": message}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        agent = self.headers["User-Agent"]
        status, answer, headers = self.server.answer(self.command, self.path, agent, body)
        self.server.statuses.append(status)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    do_PATCH = do_GET = do_POST

    def log_message(self, *_):
        pass
