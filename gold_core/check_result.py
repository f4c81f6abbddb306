"""The record of a checked solution."""

from collections.abc import Mapping, Sequence
from typing import Literal

from pydantic import ConfigDict, computed_field

from gold_core.diagram.record import Frozen

Verdict = Literal["true", "false", "unknown", "unread"]
ErrorKind = Literal["value", "calculation", "statement", "drawing", "quantity", "reason"]
Answer = Literal["right", "wrong", "missing", "unknown"]

_ANSWERS: dict[Verdict, Answer] = {"true": "right", "false": "wrong"}
_ENDINGS: dict[Answer, str] = {
    "right": "The answer is right.",
    "wrong": "The answer is wrong.",
    "missing": "No answer is given.",
    "unknown": "The answer could not be judged.",
}


class CheckedLine(Frozen):
    """A student's line with its verdict, and the ids of the diagram's elements that it speaks of.

    A false line has a kind of `error`, perhaps the likely `slip`, and in `follows` the number of
    the earlier wrong line that it follows from correctly.
    """

    text: str
    verdict: Verdict
    comment: str
    elements: tuple[str, ...] = ()
    error: ErrorKind | None = None
    slip: str | None = None
    follows: int | None = None
    is_overruled: bool = False


class Check(Frozen):
    """The verdicts on a solution. `doubt` says why our reading can't be held against a student."""

    model_config = ConfigDict(extra="ignore")  # the computed fields come back with its JSON

    lines: tuple[CheckedLine, ...]
    answer: Answer
    answer_line: int | None = None
    doubt: str = ""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def first_error(self) -> int | None:
        """The number of the first wrong line, from 1."""
        return next((n for n, line in enumerate(self.lines, 1) if line.verdict == "false"), None)

    @property
    def new_errors(self) -> list[int]:
        """The numbers of the wrong lines that don't merely follow from another."""
        wrong = {n: line for n, line in enumerate(self.lines, 1) if line.verdict == "false"}
        return [n for n, line in wrong.items() if line.follows not in wrong]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def summary(self) -> str:
        """The verdicts in a few short sentences."""
        if not any(line.text.strip() for line in self.lines):
            return "Nothing was written."
        unread = [n for n, line in enumerate(self.lines, 1) if line.verdict == "unread"]
        sentences = [
            self._opening(),
            f"{_listed(unread).capitalize()} could not be read." if unread else "",
        ]
        return " ".join(filter(None, sentences))

    def overruled(self, rulings: Mapping[int, Verdict]) -> "Check":
        """The check with a teacher's own verdicts, by line number, in place of ours."""
        ruled = {n: verdict for n, verdict in rulings.items() if 0 < n <= len(self.lines)}
        lines = dict(enumerate(self.lines, 1))
        for n, verdict in ruled.items():
            comment = f"The teacher marked this line {verdict}."
            kept = {"text": lines[n].text, "elements": lines[n].elements}
            lines[n] = CheckedLine.model_validate(
                kept | {"verdict": verdict, "comment": comment, "is_overruled": True}
            )
        for n, line in lines.items():
            if line.follows in ruled and ruled[line.follows] != "false":
                comment = (
                    f"This follows from line {line.follows}, but does not fit the figure as read."
                )
                lines[n] = line.model_copy(
                    update={
                        "verdict": "unknown",
                        "comment": comment,
                        "follows": None,
                        "error": None,
                    }
                )
        answer, last = self.answer, self.answer_line
        if last in lines and lines[last] is not self.lines[last - 1]:
            answer = _ANSWERS.get(lines[last].verdict, "unknown")
        return self.model_copy(update={"lines": tuple(lines.values()), "answer": answer})

    def _opening(self) -> str:
        if self.first_error is None:
            return f"{_ENDINGS[self.answer]} No wrong line was found."
        later = self.new_errors[1:]
        more = f" There is a new one in {_listed(later)}." if later else ""
        if self.answer == "right":
            return f"The answer is right, but line {self.first_error} is wrong.{more}"
        return f"{_ENDINGS[self.answer]} The first error is in line {self.first_error}.{more}"


def _listed(numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return f"lines {', '.join(others)} and {last}" if others else f"line {last}"
