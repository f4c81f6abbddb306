"""Each benchmark runs, at its smallest, against a server in this process."""

import os
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from annotate.bench import editing, resources
from annotate.bench.problems import unseen
from annotate.cli import main
from annotate.hosting.settings import Settings
from annotate.page.server import running
from gold_core.synthesis.examples import load_examples

PROBLEMS = [(example.image, example.text) for example in load_examples()[:1]]


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    @contextmanager
    def server(folder):
        with running(folder, Settings(), server_name="127.0.0.1", quiet=True) as page:
            process = SimpleNamespace(pid=os.getpid())
            yield SimpleNamespace(url=page.local_url, workspace_folder=folder, process=process)

    for module in (editing, resources):
        monkeypatch.setattr(module, "ServerProcess", server)


def test_no_picture_comes_twice():
    pictures = unseen(PROBLEMS, first=15)
    assert len({next(pictures)[0].data for _ in range(4)}) == 4


def test_edits_and_queues_are_timed():
    assert editing.edit_latency(edits=2)["median_ms"] > 0
    assert set(editing.queue_opening(small=1, large=2, repeats=1)) == {
        "ms_at_1",
        "ms_at_2",
        "ratio",
    }


def test_the_start_is_timed_and_memory_is_followed(monkeypatch):
    def run(command, **_):
        if command[1:3] == ["-m", "annotate.cli"]:
            with pytest.raises(SystemExit, match="0"):
                main(list(map(str, command[3:])))

    monkeypatch.setattr(resources, "subprocess", SimpleNamespace(run=run))
    times = resources.start_times(PROBLEMS, repeats=1)
    assert times["first answer, ms"] > times["page served, ms"] > 0
    sizes = resources.memory_growth(PROBLEMS, count=2)
    assert (sizes["MB after 2"] > 0, sizes["problems refused"]) == (True, 0)
