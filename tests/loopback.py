"""A loopback model server that speaks OpenAI's chat protocol and gives scripted replies."""

import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "openai-api/loopback/model"


@dataclass
class Reply:
    """A scripted reply that is more than text."""

    text: str | None = None
    finish_reason: str = "stop"
    refusal: str | None = None
    status: int = 200
    error_code: str | None = None
    drop: bool = False
    """Close the connection without answering."""


@dataclass
class Request:
    path: str
    body: dict

    def text(self, role):
        contents = [message["content"] for message in self.body["messages"] if message["role"] == role]
        return "\n".join(c if isinstance(c, str) else "\n".join(p["text"] for p in c) for c in contents)

    @property
    def system(self):
        return self.text("system")

    @property
    def user(self):
        return self.text("user")

    @property
    def model(self):
        return self.body["model"]


class Loopback(ThreadingHTTPServer):
    """`script(request)` returns text, a Reply, or a dict to send as the whole body. Use it in a `with`."""

    request_queue_size = 256

    def __init__(self, script=lambda request: '{"tax": null}'):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.env = {"LOOPBACK_BASE_URL": self.url, "LOOPBACK_API_KEY": "none"}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients that tests kill leave broken pipes."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        request = Request(self.path, json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.server.requests.append(request)
        reply = self.server.script(request)
        if isinstance(reply, dict):
            return self._send(200, reply)
        reply = Reply(reply) if isinstance(reply, str) else reply
        if reply.drop:
            self.close_connection = True
            return None
        if reply.status != 200:
            return self._send(reply.status, {"error": {"message": reply.text, "code": reply.error_code}})
        return self._send(200, _completion(request, reply))

    def _send(self, status, body):
        content = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *arguments):
        pass


def _completion(request, reply):
    message = {"role": "assistant", "content": reply.text, "refusal": reply.refusal}
    return {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": request.model,
        "choices": [{"index": 0, "message": message, "finish_reason": reply.finish_reason}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110},
    }
