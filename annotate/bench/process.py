"""A server in a process of its own, so that it shares neither threads nor memory with a client."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import httpx

SERVE = (sys.executable, "-m", "annotate.cli", "serve")
_PACKAGES = Path(__file__).resolve().parents[2]
_START_SECONDS = 180


class ServerProcess:
    """Serves `folder/workspace` on a free port of loopback, and logs to `folder/server.log`."""

    def __init__(
        self,
        folder: Path,
        variables: Mapping[str, str] | None = None,
        command: Sequence[str | Path] = SERVE,
        cwd: Path = _PACKAGES,
    ) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}/"
        self.workspace_folder = folder / "workspace"
        self._log, self._command, self._cwd = folder / "server.log", command, cwd
        self._variables = {
            **{name: value for name, value in os.environ.items() if not _is_hosting(name)},
            "GEOGLOSS_WORKSPACE": str(self.workspace_folder),
            "GRADIO_SERVER_NAME": "127.0.0.1",
            "GRADIO_SERVER_PORT": str(port),
            **(variables or {}),
        }

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_error: object) -> None:
        self.stop()

    @property
    def log(self) -> str:
        """All that the server has printed."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self) -> None:
        """Return once the page is served."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self._cwd, env=self._variables, stdout=log, stderr=log
            )
        deadline = time.monotonic() + _START_SECONDS
        with httpx.Client(trust_env=False, timeout=_START_SECONDS) as client:
            while not self._answers(client):
                if self.process.poll() is not None or time.monotonic() > deadline:
                    self.kill()
                    raise RuntimeError(f"The server did not start:\n{self.log}")
                time.sleep(0.1)

    def stop(self) -> None:
        """End the server as a platform does, letting it save."""
        self.process.terminate()
        self.process.wait()

    def kill(self) -> None:
        """End the server as a crash does."""
        self.process.kill()
        self.process.wait()

    def _answers(self, client: httpx.Client) -> bool:
        try:
            return client.get(self.url).is_success
        except httpx.TransportError:
            return False


def _is_hosting(variable: str) -> bool:
    """A trial must not take over the logins or the backup of the real server on this machine."""
    return variable.startswith(("GEOGLOSS_BACKUP", "GEOGLOSS_TEAM", "GEOGLOSS_VISITORS", "SPACE_"))
