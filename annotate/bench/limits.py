"""A server under a memory cap, given the most that it takes and then more."""

from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from zipfile import ZipFile

import httpx
import psutil
from PIL import Image

from annotate.bench.client import Visitor
from annotate.bench.process import ServerProcess
from annotate.hosting.repeating import repeating
from annotate.page.calls import ADDRESS, MAX_FIELD_BYTES, Upload
from annotate.page.lanes import SOLVING, TRANSFERS
from gold_core.errors import InputError
from gold_core.formats.sources import MAX_ZIP_BYTES, MAX_ZIP_FILES
from gold_core.synthesis.examples import load_examples
from gold_core.vision.image.picture import MAX_BYTES, MAX_PIXELS

CAP_BYTES = 4 * 2**30  # of address space, as `ulimit -v` counts it
_AT_ONCE = 4


def under_a_cap() -> dict[str, float]:
    """Milliseconds to each refusal, then how the largest pictures fare when they come together."""
    if not hasattr(psutil.Process, "rlimit"):
        raise InputError("This benchmark needs Linux to cap a process's memory.")
    sizes: list[int] = []
    with TemporaryDirectory() as scratch, ServerProcess(Path(scratch)) as server:
        process, visitor = psutil.Process(server.process.pid), Visitor(server.url)
        process.rlimit(psutil.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
        with repeating(lambda: sizes.append(process.memory_info().rss), seconds=0.05):
            scores = _largest_together(visitor) | _refusals(visitor)
        faults = server.log.count("Traceback")
    return scores | {"faults": faults, "server at most, MB": max(sizes) / 10**6}


def _largest_together(visitor: Visitor) -> dict[str, float]:
    """Several visitors solve a picture at the limit while another imports it."""
    example = load_examples()[0]
    files = [Upload("large.png", _enlarged(example.image, MAX_PIXELS))]
    problem = {"question": example.text, "choices": []}
    visitor.call("solve", [Upload("small.png", example.image.read_bytes())], **problem)  # start-up
    requests = [visitor.request("solve", files, **problem) for _ in range(_AT_ONCE)]
    requests.append(visitor.request("import_files", files))
    started = perf_counter()
    with ThreadPoolExecutor(len(requests)) as pool:
        replies = [response.json() for response in pool.map(visitor.http.send, requests)]
    return {
        f"{len(requests)} largest pictures at once, ms": 1000 * (perf_counter() - started),
        "of them failed": sum("error" in reply for reply in replies),
    }


def _refusals(visitor: Visitor) -> dict[str, float]:
    def solving(data: bytes, question: str = "Find x.") -> httpx.Request:
        return visitor.request("solve", [Upload("a.png", data)], question=question, choices=[])

    def importing(data: bytes) -> httpx.Request:
        return visitor.request("import_files", [Upload("a.zip", data)])

    Image.new("1", (20_000, 20_000)).save(wide := BytesIO(), "PNG")
    asking_first = f"{ADDRESS}/import_files?bytes={TRANSFERS.request_bytes + 1}"
    cases = {  # what is sent, and a word of the refusal
        "picture's bytes": (solving(bytes(MAX_BYTES + 1)), "larger than"),
        "picture's pixels": (solving(wide.getvalue()), "megapixels"),
        "request's bytes": (solving(bytes(SOLVING.request_bytes)), "at most"),
        "request's text": (solving(b"", "x" * MAX_FIELD_BYTES), "of text"),
        "import's bytes": (visitor.http.build_request("GET", asking_first), "at most"),
        "zip's files": (importing(_zip(MAX_ZIP_FILES + 1, 0)), "files"),
        "zip's bytes": (importing(_zip(10, MAX_ZIP_BYTES // 9)), "unpacks"),
    }
    times = {}
    for name, (request, word) in cases.items():
        started = perf_counter()
        if word not in (reply := visitor.http.send(request).text):
            raise RuntimeError(f"The {name} were not refused: {reply[:200]}")
        times[f"refusing the {name}, ms"] = 1000 * (perf_counter() - started)
    return times


def _enlarged(image: Path, pixels: int) -> bytes:
    """With transparency, which takes the most memory to load."""
    picture = Image.open(image).convert("RGBA")
    scale = (pixels / (picture.width * picture.height)) ** 0.5
    size = (int(picture.width * scale), int(picture.height * scale))
    picture.resize(size, Image.Resampling.NEAREST).save(data := BytesIO(), "PNG", compress_level=1)
    return data.getvalue()


def _zip(files: int, stated_size: int) -> bytes:
    with ZipFile(data := BytesIO(), "w") as archive:
        for number in range(files):
            archive.writestr(f"{number}.png", b"")
            archive.filelist[-1].file_size = stated_size
    return data.getvalue()
