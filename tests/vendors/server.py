"""A loopback server that stands in for one vendor, and answers 400 to whatever breaks that vendor's rules."""

import json
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler

from loopback import Loopback, Reply

CHARACTERS_PER_TOKEN = 4
REPLY_TOKENS = 20


class RejectionError(Exception):
    pass


def require(condition, message):
    if not condition:
        raise RejectionError(message)


def only(fields, allowed):
    unknown = set(fields) - set(allowed.split())
    require(not unknown, f"Unknown fields: {sorted(unknown)}")


def nodes(schema):
    yield schema
    children = [*schema.get("properties", {}).values(), *schema.get("anyOf", []), schema.get("items")]
    for child in filter(None, children):
        yield from nodes(child)


def text_of(content):
    return content if isinstance(content, str) else "\n".join(part["text"] for part in content)


@dataclass
class Prompt:
    """A request that was accepted, in no vendor's terms."""

    model: str
    system: str
    user: str
    schema: dict | None
    limit: int | None
    body: dict

    @property
    def tokens(self):
        return len(self.system + self.user) // CHARACTERS_PER_TOKEN


class Vendor(Loopback):
    """`script(prompt)` returns text or a Reply. A subclass has `read` and `write`."""

    provider: str
    path = "/v1"

    def __init__(self):
        super().__init__()
        self.RequestHandlerClass = _Handler
        self.rejections = []
        self._prefixes = set()
        self.url = self.url.removesuffix("/v1") + self.path
        name = self.provider.upper()
        self.env = {f"{name}_BASE_URL": self.url, f"{name}_API_KEY": "none"}

    def cached_tokens(self, prompt):
        """A system message is cached from its second use on."""
        seen = prompt.system in self._prefixes
        self._prefixes.add(prompt.system)
        return len(prompt.system) // CHARACTERS_PER_TOKEN if seen else 0

    def error(self, message):
        return {"error": {"type": "invalid_request_error", "message": message, "code": None}}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        self._send(200, {"object": "list", "data": []})

    def do_POST(self):
        vendor = self.server
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        try:
            prompt = vendor.read(self.path, body, self.headers)
        except RejectionError as rejection:
            vendor.rejections.append(str(rejection))
            return self._send(400, vendor.error(str(rejection)))
        vendor.requests.append(prompt)
        reply = vendor.script(prompt)
        return self._send(200, vendor.write(prompt, Reply(reply) if isinstance(reply, str) else reply))

    def _send(self, status, body):
        """A list is sent as a stream of events."""
        streamed = isinstance(body, list)
        events = (f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in body)
        content = ("".join(events) if streamed else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("content-type", "text/event-stream" if streamed else "application/json")
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass
