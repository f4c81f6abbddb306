"""Chat models for tests: a mock of an OpenAI-compatible server, and a tiny real model."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from gold_core.models.query import Proposal

SILENCE = object()  # among a reply's pieces: say nothing until `release` is set


class Ending(str):
    """Among a reply's pieces: its `finish_reason`."""


class Refusal(NamedTuple):
    status: int
    error: object
    retry_after: str = "0.01"


class MockEndpoint(ThreadingHTTPServer):
    """Gives `replies` in turn, the last for ever: an HTTP status, a `Refusal`, bytes, or a list of
    pieces. A function of the request gives one of those."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.release = threading.Event()
        self.will_say([])
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def will_say(self, *replies):
        self.release.set()
        self.replies, self.requests, self.release = list(replies), [], threading.Event()

    def __exit__(self, *_):
        self.release.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server, key = self.server, self.headers["Authorization"]
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(body | {"path": self.path, "authorization": key})
        server.headers = dict(self.headers)
        reply = server.replies.pop(0) if len(server.replies) > 1 else server.replies[0]
        reply = reply(body) if callable(reply) else reply
        if isinstance(reply, int):  # real servers quote the key that they refuse
            reply = Refusal(reply, f"Not for {key}")
        self.send_response(getattr(reply, "status", 200))
        self.send_header("Retry-After", getattr(reply, "retry_after", "0"))
        self.end_headers()
        with suppress(ConnectionError):
            if isinstance(reply, Refusal):
                self.wfile.write(json.dumps({"error": reply.error}).encode())
            elif isinstance(reply, bytes):
                self.wfile.write(reply)
            else:
                self._stream(reply, server.release)

    def _stream(self, pieces, release):
        for piece in pieces:
            if piece is SILENCE:
                release.wait()
            else:
                said = {"delta": {"content": piece}}
                said = {"delta": {}, "finish_reason": piece} if isinstance(piece, Ending) else said
                chunk = {"choices": [{"index": 0, **said}]}
                self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
        self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *_):
        pass


def save_parrot(folder):
    """A Llama whose every word follows from the last, and so says that the answer is 5."""
    import torch
    from tokenizers import Tokenizer, models, pre_tokenizers
    from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

    words = ["<unk>", "<bot>", "The", "answer", "is", "5.", "<end>", "<pad>"]
    core = Tokenizer(models.WordLevel({word: n for n, word in enumerate(words)}, "<unk>"))
    core.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    PreTrainedTokenizerFast(
        tokenizer_object=core,
        eos_token="<end>",
        model_max_length=2000,
        chat_template="{% for m in messages %}{{ m.content }} {% endfor %}<bot>",
    ).save_pretrained(folder)
    sizes = {"vocab_size": 8, "hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    model = LlamaForCausalLM(LlamaConfig(**sizes, num_hidden_layers=1, eos_token_id=6))
    with torch.no_grad():
        for parameter in model.model.layers.parameters():
            parameter.zero_()
        model.model.embed_tokens.weight.copy_(torch.eye(8))
        model.lm_head.weight.copy_(torch.eye(8).roll(1, 0))
    model.save_pretrained(folder)
    return folder


def measure(problem, _watcher):
    """A solver whose answer is the width of the picture."""
    return Proposal(problem.picture.width)
