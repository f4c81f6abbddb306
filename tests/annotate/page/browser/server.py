"""`geogloss serve` in a process of its own."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

from annotate.workspace import Workspace

CHECKOUT = Path(__file__).resolve().parents[4]
START_SECONDS = 180


class Server:
    def __init__(self, folder):
        self.workspace = Workspace(folder / "workspace")
        self._log = folder / "server.log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self._port}/"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        options = ["--port", str(self._port), "--workspace", str(self.workspace.folder)]
        command = [sys.executable, "-m", "annotate.cli", "serve", *options]
        with self._log.open("a") as log:
            self._process = subprocess.Popen(command, cwd=CHECKOUT, stdout=log, stderr=log)
        deadline = time.monotonic() + START_SECONDS
        while not self._answers():
            assert self._process.poll() is None and time.monotonic() < deadline, self.log
            time.sleep(0.2)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def _answers(self):
        try:
            return httpx.get(self.url, trust_env=False).is_success
        except httpx.TransportError:
            return False
