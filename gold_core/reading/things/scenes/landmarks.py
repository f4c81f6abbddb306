"""The places of a survey, and which of them each distance and angle is said of."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from gold_core.reading.things.events import has
from gold_core.reading.things.runs import first_run
from gold_core.reading.things.word import Word

Ends = frozenset[str]  # two places for a distance, and one for an angle
_ORDINALS = {"one": "first", "other": "second", "another": "second"}
_NO_PLACES = ("line", "line of sight", "lines of sight", "direction", "course", "path", "route")


class Landmarks:
    """Places go by their letters if three have one, else by their names, else by their nouns."""

    def __init__(self, words: list[Word]) -> None:
        self._words = words
        ways = (self._lettered(), self._named(), self._by_noun())
        self._places = next(
            (way for way in ways if len(set("|".join(way.values()).split("|"))) > 2), {}
        )
        self.is_by_nearness = False  # whether some place was tied to a length only by that
        self._last = ["", ""]  # the ends of the last distance, one of which the next may leave out

    def _lettered(self) -> dict[int, str]:
        marked = [w for w in self._words if w.is_("letter", "points") and w.text.isupper()]
        nouns = {self._words[w.at - 1].text: w.text for w in marked if w.is_("letter")}
        named = [self._words[word.at - 1].text for word in marked]
        places = {
            word.at: nouns[word.text]
            for word in self._words
            if word.is_("noun", "unknown") and named.count(word.text) == 1 and word.text in nouns
            if not word.is_plural and self._words[word.at + 1] not in marked
        }
        for letter in (word for word in marked if self._words[word.at - 1].is_("prep:at")):
            start = max(0, letter.at - 4)  # `a fire is seen at C`
            noun, verb = self._words[start : start + 2]
            if noun.is_("noun", "unknown") and verb.is_("be"):
                places |= {
                    w.at: letter.text
                    for w, after in pairwise(self._words)
                    if w.text == noun.text and not after.is_("noun")
                }
        return places | {word.at: "|".join(word.text) for word in marked}

    def _named(self) -> dict[int, str]:
        names = [w for w in self._words if w.is_("name", "noun", "unknown") and w.text.istitle()]
        return {w.at: w.text for w in names if self._words[w.at + 1] not in names}

    def _by_noun(self) -> dict[int, str]:
        places = {}
        for word, after in pairwise(self._words):
            before = self._words[word.at - 1]
            ordinal = _ORDINALS.get(before.text.lower(), before.text)
            is_last = not after.is_("noun", "unknown") or after.is_plural
            is_noun = (
                word.is_("noun", "name")
                or word.is_("unknown")
                and before.is_("det", "qual", "noun")
            )
            if word.text in ("first", "second", "other", "another") and is_last:
                places[word.at] = _ORDINALS.get(word.text, word.text)
            elif word.is_plural and word.is_("noun", "unknown") and word.text not in _NO_PLACES:
                places[word.at] = "first|second"
            elif word.is_("noun", "unknown") and after.is_("letter"):
                places[word.at] = after.text
            elif word.is_("noun", "unknown") and ordinal in ("first", "second"):
                places[word.at] = ordinal
            elif is_noun and is_last and word.text not in _NO_PLACES:
                places[word.at] = re.sub("^(?:house|he|she)$", "home", word.text)
        return places

    def _among(self, words: Sequence[Word]) -> list[str]:
        named = (self._places[word.at].split("|") for word in words if word.at in self._places)
        return list(dict.fromkeys(place for places in named for place in places))

    def _around(self, size: Word) -> tuple[list[Word], list[Word]]:
        """The words of an amount's clause, before it and after it."""

        def is_own(word: Word) -> bool:
            return not word.is_("stop") and not word.unit

        before = list(takewhile(is_own, self._words[: size.at][::-1]))[::-1]
        after = list(takewhile(is_own, self._words[size.at + 1 :]))
        if self._words[size.at - len(before) - 1].unit:
            joint = next((n for n, word in enumerate(before) if word.is_("and", "comma")), -1)
            before = before[joint + 1 :]
        joints = ("comma", "filler:if") if has(after[:2], "prep:between") else ("comma", "and")
        return before, list(takewhile(lambda word: not word.is_(*joints), after))

    def ends(self, size: Word) -> Ends | None:
        """The two places that a length lies between."""
        before, after = self._around(size)
        far = self._among(after) if has(after[:2], "prep:from", "prep:to", "prep:between") else []
        near = self._among(before)
        if len(far) == 1 and not near or not far and len(near) == 1 and has(before, "prep:to"):
            is_onward = has(before, "story:go", "story:fly")  # from where the last one ended
            near = [self._last[is_onward], *near] if not has(before, "qual:other") else []
        self.is_by_nearness |= (
            len(far) == 1 and len(near) > 1 and not self._is_subject(size, near[-1])
        )
        ends = far if len(far) == 2 else [*(near[-1:] if far else near), *far]
        if len(set(ends) - {""}) != 2 or ends[2:]:
            return None
        self._last = ends
        return frozenset(ends)

    def _is_subject(self, size: Word, place: str) -> bool:
        """Whether a place comes just before `is 5 km from`."""
        verb = size.at - 1 - self._words[size.at - 2].is_("which")
        return self._words[size.at - 1].is_("be") and self._places.get(verb - 1) == place

    def corner(self, size: Word) -> Ends | None:
        """The place that an angle is at, or the two that it lies between."""
        before, after = self._around(size)
        return self._corner([*before, *after])

    def _corner(self, words: list[Word]) -> Ends | None:
        if said := first_run(words, "measure:angle points"):
            return frozenset(said[1].text[1]) if len(said[1].text) == 3 else None
        if said := first_run(words, "prep:between points and points"):
            return frozenset(said[1].text) & frozenset(said[3].text) or None
        if has(words, "points"):
            return None
        for word in words:
            is_named = word.is_("measure:angle") and self._words[word.at + 1].is_("letter")
            later = [other for other in words if 0 < other.at - word.at < 4]
            if (word.is_("prep:at", "prep:from") or is_named) and len(self._among(later)) == 1:
                return frozenset(self._among(later))
        between = next((n for n, word in enumerate(words) if word.is_("prep:between")), len(words))
        return frozenset(named) if len(named := self._among(words[between:])) == 2 else None

    def asked(self, goal: list[Word]) -> Ends | None:
        """The places that a goal's distance lies between, or that fix its angle."""
        if asks_an_angle(goal):
            return self._corner(goal)
        return frozenset(named) if len(named := self._among(goal)) == 2 else None


def asks_an_angle(goal: list[Word]) -> bool:
    """Whether a goal is an angle, and doesn't only pick a place by one."""
    heads = [word for word in goal if word.is_("measure", "extent") and word.value != "size"]
    return has(heads[:1], "measure:angle")
