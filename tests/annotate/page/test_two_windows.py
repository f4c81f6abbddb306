"""Long random sessions at the handlers. `browser/test_saving.py` plays one through the page."""

from itertools import count

import pytest

from annotate.page.calls import replying
from annotate.page.tabs import edit
from annotate.workspace import Workspace
from tests.annotate.drawn import DIAGRAM, picture
from tests.annotate.page.two_windows import labels_of, play

QUESTION = "Find DB."
_tokens = count()


class Window:
    def __init__(self, folder, entry):
        self.folder, self.id = folder, entry
        self.restart()
        self.reload()

    def restart(self):
        self.workspace = Workspace(self.folder)

    def reload(self):
        self.entry = edit.open_entry(self.workspace, self.id)["entry"]

    @property
    def symbols(self):
        return self.entry["scene"]["diagram"]["symbols"]

    @property
    def labels(self):
        return labels_of(self.symbols)

    @property
    def facts(self):
        return self.entry["facts"] or [QUESTION]

    def _id(self, text):
        return next(symbol["id"] for symbol in self.symbols if symbol["text"] == text)

    def add(self, spot, text):
        box = (*spot, spot[0] + 25, spot[1] + 20)
        self.edit = {"op": "add_symbol", "kind": "text", "box": box, "text": text}

    def retype(self, old, text):
        self.edit = {"op": "change_symbol", "symbol": self._id(old), "text": text}

    def delete(self, old):
        self.edit = {"op": "delete", "element": self._id(old)}

    def add_fact(self, fact):
        self.change_fact("", fact)

    def change_fact(self, old, new):
        self.edit = {"op": "fact", "question": QUESTION, "read": self.facts, "old": old, "new": new}

    def _send(self):
        """Twice, as after a lost reply."""
        call = (self.workspace, self.id, self.entry["revision"], self.edit, str(next(_tokens)))
        replying(lambda: edit.change(*call))
        reply = replying(lambda: edit.change(*call))
        self.entry = reply.get("entry", self.entry)
        return reply

    def settle(self, applies):
        reply = self._send()
        if "conflict" in reply:
            return True, applies and "error" not in self._send()
        return False, "error" not in reply


@pytest.mark.parametrize("seed", [4, 8, 12])
def test_no_acknowledged_edit_is_lost_or_lands_on_another_element(tmp_path, seed):
    workspace = Workspace(tmp_path)
    entry = workspace.add_picture("figure.png", picture(), DIAGRAM, QUESTION).id
    windows = [Window(tmp_path, entry) for _ in range(2)]

    def restart():
        for window in windows:
            window.restart()

    happened = play(seed, 80, windows, lambda: workspace.get(entry), restart, restarts=5)
    assert all(happened[kind] for kind in ("saved", "conflict", "discarded", "refused", "reload"))
