"""Correcting the facts of a question, one at a time, so that two people's corrections merge."""

from collections.abc import Sequence

from gold_core.diagram.record import Frozen
from gold_core.errors import InputError
from gold_core.formats.annotation import Draft, Lines, Text


class FactEdit(Frozen):
    """Put `new` in the place of `old`. Without `old` it is added, and without `new` removed.

    `read` are the facts that were shown for `question`. They are corrected if none are stored.
    """

    question: Text
    read: Lines
    old: Text = ""
    new: Text = ""

    def applied_to(self, draft: Draft) -> Sequence[str]:
        """The draft's facts after this edit."""
        if not is_same_question(draft.question, self.question):
            raise InputError("That fact belongs to a question that has been changed since.")
        facts = list(self.read if draft.facts is None else draft.facts)
        if not self.old:
            facts.append(self.new)
        elif self.old in facts:
            facts[facts.index(self.old)] = self.new
        else:
            raise InputError(f"The fact “{self.old}” has been changed or removed since.")
        return list(dict.fromkeys(filter(None, facts)))


def is_same_question(one: str, other: str) -> bool:
    """Whether two questions differ in their spacing at most, and so have the same facts."""
    return one.split() == other.split()
