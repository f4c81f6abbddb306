"""Slow work on ZeroGPU, whose decorator is played by one that pickles as the real one does."""

import pickle
import sys
from functools import partial
from threading import Event
from types import SimpleNamespace

import gradio as gr
import pytest

from annotate.page.model_work import ModelWork, claim_gpu
from gold_core import InputError

ended = Event()


@pytest.fixture
def spaces(monkeypatch):
    def decorate(task, duration):
        def on_gpu(*arguments):
            if module.error:
                raise module.error
            for update in task(*pickle.loads(pickle.dumps(arguments))):
                yield pickle.loads(pickle.dumps(update))

        return on_gpu

    module = SimpleNamespace(GPU=decorate, error=None)
    monkeypatch.setitem(sys.modules, "spaces", module)
    monkeypatch.setenv("SPACES_ZERO_GPU", "true")
    claim_gpu.cache_clear()
    yield module
    claim_gpu.cache_clear()


def spell(word, send, stop):
    if not word:
        raise InputError("There is no word.")
    for letter in word:
        send({"text": letter})
    return {"word": word}


def until_stopped(send, stop):
    send({"text": "thinking"})
    stop.wait()
    ended.set()
    return {}


def test_updates_come_in_order_before_the_reply(spaces):
    sent = []
    assert ModelWork(partial(spell, "abc")).run(sent.append, Event()) == {"word": "abc"}
    assert sent == [{"text": letter} for letter in "abc"]


def test_a_refusal_keeps_its_message(spaces):
    with pytest.raises(InputError, match="no word"):
        ModelWork(partial(spell, "")).run(print, Event())


def test_silent_work_can_be_stopped(spaces):
    stop = Event()
    with pytest.raises(InputError, match="stopped"):
        ModelWork(until_stopped).run(lambda update: stop.set(), stop)
    assert ended.is_set()


def test_a_used_up_quota_is_told_and_another_servers_model_needs_none(spaces):
    spaces.error = gr.Error("You have exceeded your quota.")
    with pytest.raises(InputError, match="exceeded your quota"):
        ModelWork(until_stopped).run(print, Event())
    assert ModelWork(partial(spell, "a"), is_remote=True).run(print, Event()) == {"word": "a"}
