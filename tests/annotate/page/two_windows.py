"""A seeded session of two windows on one diagram, checked against a ledger of what was saved.

A window has `labels` and `facts` as it shows them, `reload()`, and the edits `add`, `retype`,
`delete`, `add_fact` and `change_fact`. After one, `settle(applies)` ends any conflict and says
whether the edit was acknowledged.
"""

from collections import Counter
from random import Random

SPOTS = [(x, y) for x in range(130, 290, 40) for y in (15, 45, 75)]
EDITS = ["add", "add", "retype", "retype", "delete", "delete", "add_fact", "change_fact"]


def labels_of(symbols):
    """The text of each label that was added, by its spot."""
    boxed = [(symbol["box"], symbol["text"]) for symbol in symbols if symbol["box"]]
    return sorted(
        (spot, text)
        for (left, top, *_), text in boxed
        for spot in SPOTS
        if abs(left - spot[0]) + abs(top - spot[1]) < 5
    )


def play(seed, steps, windows, stored, restart=None, restarts=0):
    """Returns how often each kind of thing happened."""
    random, happened = Random(seed), Counter()
    labels, facts = {}, {}  # what must be stored, by the number of the step that made it
    origin = {}  # that number, for every text that the label or fact has had
    restart_at = random.sample(range(steps), restarts)
    for step in range(steps):
        window, kind = random.choice(windows), random.choice(EDITS)
        text, fact = str(100 + step), f"OE = {100 + step}"
        if step in restart_at:
            restart()
        if random.random() < 0.1:
            window.reload()
            happened["reload"] += 1
        shown = [t for _, t in window.labels] if "fact" not in kind else window.facts
        old = random.choice(sorted(set(shown) & set(origin)) or [None])
        if old is None:
            kind = "add_fact" if "fact" in kind else "add"
        spot = random.choice(SPOTS)
        arguments = {"add": (spot, text), "retype": (old, text), "delete": (old,)}
        arguments |= {"add_fact": (fact,), "change_fact": (old, fact)}
        getattr(window, kind)(*arguments[kind])
        applies = random.random() < 0.85
        had_conflict, is_saved = window.settle(applies)
        happened["conflict"] += had_conflict

        made = step if kind.startswith("add") else origin[old]
        is_there = facts.get(made) == old if "fact" in kind else made in labels
        is_possible = kind.startswith("add") or is_there
        assert is_saved == (is_possible and (applies or not had_conflict)), (step, kind)
        happened["saved" if is_saved else "discarded" if is_possible else "refused"] += 1
        if is_saved and "fact" in kind:
            facts[made], origin[fact] = fact, made
        elif is_saved and kind == "delete":
            del labels[made]
        elif is_saved:
            labels[made], origin[text] = (spot if kind == "add" else labels[made][0], text), made

        entry = stored()
        assert labels_of(entry.diagram.model_dump()["symbols"]) == sorted(labels.values()), step
        assert {one for one in entry.facts or () if "OE" in one} == set(facts.values()), step
    return happened
