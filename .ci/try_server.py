"""Starts a server with the command given, in the current folder, and uses it as a visitor would."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from annotate.bench.client import Visitor
from annotate.bench.process import ServerProcess
from annotate.page.calls import ADDRESS, Upload
from gold_core.assets import ASSETS
from gold_core.synthesis.examples import load_examples

assert ASSETS.is_relative_to(Path.cwd()), f"the assets were found elsewhere, in {ASSETS}"
example = load_examples()[0]
prefix = os.environ.get("GRADIO_ROOT_PATH", "")
variables = {name: value for name, value in os.environ.items() if name.startswith("SPACE_")}

with (
    TemporaryDirectory() as scratch,
    ServerProcess(Path(scratch), variables, sys.argv[1:], Path.cwd()) as server,
):
    visitor = Visitor(server.url)
    page = visitor.http.get("/").raise_for_status().text
    if os.environ.get("GRADIO_SSR_MODE") == "true" and not prefix:
        # Node renders the frame with our styles. Gradio mounts the components in the browser.
        assert "data-sveltekit" in page, f"Node did not render the page:\n{server.log}"
        assert "#brand {" in page, "the rendered page lacks our styles"
    assert visitor.http.get("/config").json()["root"].endswith(prefix)
    visitor.http.get(f"{ADDRESS}/static/solve/tab.js").raise_for_status()
    assert visitor.call("account")["access"] == ("visitors" if variables else "shared")
    picture = Upload(example.image.name, example.image.read_bytes())
    result = visitor.call("solve", [picture], question=example.text, choices=[])["result"]
    assert result["status"] == "verified", result
    print(f"The page answers {example.text!r} with {result['answer']}.")
