"""Starting two processes on loopback, as a large job is started."""

import os
import socket
import subprocess
import sys
from pathlib import Path

CHECKOUT = str(Path(__file__).resolve().parents[1])


def torchrun(*arguments):
    """Gives all that the processes printed."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launcher = ["-m", "torch.distributed.run", "--nproc-per-node", "2"]
    address = ["--master-addr", "127.0.0.1", "--master-port", str(port)]
    loopback = socket.if_indextoname(1)
    run = subprocess.run(
        [sys.executable, *launcher, *address, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": CHECKOUT, "GLOO_SOCKET_IFNAME": loopback},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=600,
    )
    assert run.returncode == 0, run.stdout
    return run.stdout
