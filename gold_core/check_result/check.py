"""The verdicts on a whole solution, and a teacher's rulings on them."""

import re
from collections.abc import Iterable, Mapping, Sequence

from pydantic import ConfigDict, computed_field, model_validator

from gold_core.check_result.lines import Answer, CheckedLine, Verdict, new_errors
from gold_core.check_result.marks import Attempt, Award, Criterion, awards_for
from gold_core.diagram.record import Frozen

_ANSWERS: dict[Verdict, Answer] = {"true": "right", "false": "wrong"}
_ENDINGS: dict[Answer, str] = {
    "right": "The answer is right.",
    "wrong": "The answer is wrong.",
    "missing": "No answer is given.",
    "unknown": "The answer could not be judged.",
}
_OF_A_PROOF: dict[Answer, str] = {
    "right": "The proof is complete.",
    "wrong": "The proof does not stand.",
    "missing": "The proof is not complete.",
    "unknown": "The proof could not be followed to its end.",
}
_OF_FORM: dict[str | None, str] = {
    "units": "has the wrong unit",
    "accuracy": "does not give it as was asked",
}
_WORST_FIRST: tuple[Answer, ...] = ("wrong", "unknown", "missing", "right")


class Check(Frozen):
    """The verdicts on a solution. `doubt` says why our reading can't be held against a student."""

    model_config = ConfigDict(extra="ignore")  # the computed fields come back with its JSON

    lines: tuple[CheckedLine, ...]
    attempts: tuple[Attempt, ...]
    scheme: tuple[Criterion, ...] = ()
    is_proof: bool = False
    doubt: str = ""

    @model_validator(mode="before")
    @classmethod
    def _migrated(cls, stored: object) -> object:
        """A check that 0.1 saved has no attempts: all its lines were one."""
        if not isinstance(stored, dict) or "attempts" in stored:
            return stored
        attempt = {name: stored.get(name) for name in ("answer", "answer_line")}
        attempt["lines"] = tuple(range(1, len(stored.get("lines", ())) + 1))
        return {**stored, "attempts": (attempt,)}

    @computed_field  # type: ignore[prop-decorator]
    @property
    def answer(self) -> Answer:
        """Right only if that of every part is."""
        answers = [attempt.answer for attempt in self.attempts]
        return min(answers, key=_WORST_FIRST.index, default="unknown")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def answer_line(self) -> int | None:
        """The number of the line with the last answer."""
        return max(filter(None, (one.answer_line for one in self.attempts)), default=None)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def first_error(self) -> int | None:
        """The number of the first wrong line, from 1."""
        return next((n for n, line in enumerate(self.lines, 1) if line.verdict == "false"), None)

    @property
    def new_errors(self) -> list[int]:
        """The numbers of the wrong lines that don't merely follow from another."""
        return new_errors(dict(enumerate(self.lines, 1)))

    @computed_field  # type: ignore[prop-decorator]
    @property
    def awards(self) -> tuple[Award, ...]:
        """What is earned of each criterion. One that names no part counts for the last."""
        lines, parts = dict(enumerate(self.lines, 1)), [one.part for one in self.attempts]

        def scheme_of(part: str) -> list[Criterion]:
            return [c for c in self.scheme if (c.part if c.part in parts else parts[-1]) == part]

        paid = {  # errors in shared lines, which a wrong answer pays for and a right one need not
            n
            for one in self.attempts
            if one.answer == "wrong" and one.answer_line in lines
            for n in (one.answer_line, lines[one.answer_line].follows)
            if n in one.lines
        }

        earned = {one.answer_line for one in self.attempts if one.answer == "right"} - paid

        def own(one: Attempt) -> Attempt:
            others = paid if one.answer == "right" else earned - {one.answer_line}
            return one.model_copy(update={"lines": tuple(n for n in one.lines if n not in others)})

        found = (awards_for(own(one), scheme_of(one.part), lines) for one in self.attempts)
        return tuple(award for awards in found for award in awards)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def marks(self) -> int:
        """What the solution earned."""
        return sum(award.earned for award in self.awards)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def out_of(self) -> int:
        """What it could have earned."""
        return sum(criterion.marks for criterion in self.scheme)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def summary(self) -> str:
        """The verdicts in a few short sentences."""
        if not any(line.text.strip() for line in self.lines):
            return "Nothing was written."
        unread = [n for n, line in enumerate(self.lines, 1) if line.verdict == "unread"]
        sentences = [
            self._opening(),
            *dict.fromkeys(s.why for one in self.attempts for s in one.shortfalls if s.is_sure),
            f"{_listed(unread).capitalize()} could not be read." if unread else "",
        ]
        return " ".join(filter(None, sentences))

    def overruled(self, rulings: Mapping[int, Verdict], answer: Answer | None = None) -> "Check":
        """The check with a teacher's own verdicts in place of ours: by line, and on the answer."""
        verdicts = [verdict for verdict, meant in _ANSWERS.items() if meant == answer]
        implied = {one.answer_line or 0: v for one in self.attempts for v in verdicts}
        ruled = {n: v for n, v in {**implied, **rulings}.items() if 0 < n <= len(self.lines)}
        lines = dict(enumerate(self.lines, 1))
        for n, verdict in ruled.items():
            comment = f"The teacher marked this line {verdict}."
            kept: dict[str, object] = {"text": lines[n].text, "elements": lines[n].elements}
            kept["is_step"] = verdict == "true"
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
        changed = {n for n, line in lines.items() if line is not self.lines[n - 1]}
        attempts = tuple(
            one.model_copy(update={"answer": answer or _answer_now(one, lines, changed)})
            for one in self.attempts
        )
        return self.model_copy(update={"lines": tuple(lines.values()), "attempts": attempts})

    def _opening(self) -> str:
        ending = (_OF_A_PROOF if self.is_proof else _ENDINGS)[self.answer]
        if len({one.answer for one in self.attempts}) > 1:
            endings = (f"{one.part}: {_ENDINGS[one.answer]}" for one in self.attempts)
            ending = " ".join(re.sub("^[a-z]{2}", lambda m: m[0].title(), one) for one in endings)
        if self.first_error is None:
            is_lacking = any(s.is_sure for one in self.attempts for s in one.shortfalls)
            return ending if is_lacking else f"{ending} No wrong line was found."
        later = self.new_errors[1:]
        more = f" There is a new error in {_listed(later)}." if later else ""
        if self.answer == "right" and (
            fault := _OF_FORM.get(self.lines[self.first_error - 1].error)
        ):
            return f"The value is right, but line {self.first_error} {fault}.{more}"
        if self.answer == "right":
            return f"{ending[:-1]}, but line {self.first_error} is wrong.{more}"
        return f"{ending} The first error is in line {self.first_error}.{more}"


def _answer_now(attempt: Attempt, lines: Mapping[int, CheckedLine], changed: set[int]) -> Answer:
    """A ruling on the answer's line settles it, and so does closing every gap in a proof."""

    def are_true(numbers: Iterable[int]) -> bool:
        return all(n in changed and lines[n].verdict == "true" for n in numbers)

    if attempt.answer_line in changed:
        return _ANSWERS.get(lines[attempt.answer_line or 0].verdict, "unknown")
    is_closed = attempt.answer_line and attempt.gaps and are_true(attempt.gaps)
    return "right" if is_closed else attempt.answer


def _listed(numbers: Sequence[int]) -> str:
    *others, last = map(str, numbers)
    return f"lines {', '.join(others)} and {last}" if others else f"line {last}"
