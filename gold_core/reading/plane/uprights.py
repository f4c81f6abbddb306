"""The towers, poles and points on the ground of a story, each called by its letters alone."""

import re
from itertools import permutations

from gold_core.text.grammar import NotUnderstood
from gold_core.text.instructions import blanked
from gold_core.text.units import METRES, SPELLINGS

UPRIGHT = (
    "tower|pole|flagpole|flagstaff|mast|tree|building|cliff|lighthouse|chimney|wall|pillar|pylon"
    "|post|lamppost|monument|statue|column|skyscraper|pagoda|temple|turbine|aerial|antenna"
    "|hill|mountain"
)
POINT = r"[A-Z](?![A-Za-z])"
POINTS = rf"{POINT}(?:(?:,? and|,) {POINT})*"
_UNITS = "|".join(sorted((w for w, u in SPELLINGS.items() if u.sign in METRES), key=len)[::-1])
LENGTH = rf"(?:\d+(?:\.\d+)?)?(?:√\d+|(?<=\d))(?![\d°]|\.\d)(?: ?(?:{_UNITS})\b)?"
_ENDS = {"top": 0, "summit": 0, "tip": 0, "foot": 1, "base": 1, "bottom": 1, "feet": 1}
_END = "|".join(_ENDS)
_THE = r"(?:\b(?:[Tt]he|[Aa]n?|[Tt]wo|[Ii]ts|[Tt]heir) )?"
_KIND = (
    r"(?:(?:vertical|upright|(?<![mts] )tall|radio|telephone|electric|lamp|flag|clock|church|TV) )*"
)
_HEIGHT = (
    rf"[Tt]he height of (?=[A-Z]{{2}} is)|({LENGTH}) (?:high|tall|in height)"
    rf"|(?:of|with|has) (?:a )?height (?:of )?({LENGTH})"
)
_AN_END = (
    rf"{_THE}\b({_END})s?\b(?:,? (?:is )?(?:at )?({POINT}))?"
    rf"(?: of ((?:{LENGTH} \w+ )?([A-Z]{{2}})))?"
)
_AS_TOP = (
    r"(?:top|summit|tip),? (?:is )?(?:at )?{0}\b|elevation (?:angle )?of {0}\b"
    r"|[Ff]rom {0},? the angles? of dep"
)
_AS_FOOT = (
    r"(?:foot|base|bottom),? (?:is )?(?:at )?{0}\b|\b(?:{0}[A-Z]|[A-Z]{0}) between their feet"
    r"|\b{0} (?:is |lies )?on the ground"
)
_ON_THE_GROUND = "point|boat|ship|car|yacht|buoy|observer|stone|marker|rock|house|milestone"


def need(is_met: object) -> None:
    """Give up a story in which something is not so."""
    if not is_met:
        raise NotUnderstood


class Site:
    """What is known of a story so far. `text` is what has not been understood yet."""

    def __init__(self, text: str) -> None:
        self.text, self._taken = text, set(re.findall(r"[A-Z](?![a-z])", text))
        self.uprights: list[tuple[str, str]] = []  # each as its top and its foot
        self.ground: list[str] = []
        self.between: list[tuple[str, str, str]] = []
        self.sizes: dict[str, float] = {}  # of the angle at each point of the ground
        self.facts: list[str] = []
        self.assumptions: list[str] = []
        self.doubts: list[str] = []
        nouns = set(re.findall(rf"\b({UPRIGHT})s?\b", text))
        if nouns and not re.search(r"\bslope\b", text):
            self._letter_uprights(nouns)
            self._letter_points()

    def take(self, pattern: str | re.Pattern[str]) -> list[re.Match[str]]:
        """The matches of a pattern, which are then struck out."""
        found = list(re.finditer(pattern, self.text))
        for match in found:
            self.take_span(*match.span())
        return found

    def take_span(self, start: int, end: int) -> None:
        """Strike out some characters."""
        self.text = blanked(self.text, start, end)

    def new_point(self) -> str:
        """A letter that the story doesn't use."""
        need(spare := [name for name in "HFTKUV" if name not in self._taken])
        self._taken.add(spare[0])
        return spare[0]

    def on_the_ground(self, point: str) -> None:
        """Note a point as one of the ground."""
        self.ground += [point] * (point not in self.ground)

    def span(self, one: str, other: str) -> str:
        """The name of the segment between two points. All but the tops are on the ground."""
        need(one != other)
        for point in {one: 0, other: 0}.keys() - dict(self.uprights).keys():
            self.on_the_ground(point)
        return one + other

    def foot_of(self, name: str) -> str:
        """A point; or the foot of an upright, from which distances are taken."""
        feet = [foot for top, foot in self.uprights if {top, foot} == set(name)]
        need(feet or len(name) == 1)
        return feet[0] if feet else name

    def named_before(self, found: re.Match[str], but: str = "") -> str:
        """The last point before some words, other than an upright's."""
        ends = {but, *(point for upright in self.uprights for point in upright)}
        points = re.findall(
            r"(?<!^)(?<!\. )\bA\b|\bA(?= is)|\b[B-Z]\b", found.string[: found.start()]
        )
        need(points := [point for point in points if point not in ends])
        return str(points[-1])

    def heights(self) -> None:
        """Take each height that is said of an upright."""
        for found in self.take(rf"(?:of|with|have) heights ({LENGTH}) and ({LENGTH})"):
            need(len(self.uprights) == 2)
            self.facts += [f"{a}{b} = {found[n + 1]}" for n, (a, b) in enumerate(self.uprights)]
        for found in self.take(rf"({LENGTH})[ -](?:high|tall) (?=([A-Z]{{2}})\b)"):
            self.facts.append(f"{found[2]} = {found[1]}")
        for found in (found for found in self.take(_HEIGHT) if found[1] or found[2]):
            need(names := re.findall(r"\b[A-Z]{2}\b", found.string[: found.start()]))
            need(set(names[-1]) in map(set, self.uprights))
            self.facts.append(f"{names[-1]} = {found[1] or found[2]}")

    def _letter_uprights(self, nouns: set[str]) -> None:
        noun = rf"{_KIND}(?:{'|'.join(nouns)})s?\b"
        pair = r"([A-Z]{2})\b(?: and ([A-Z]{2})\b)?"
        verb = r"(?:is|are|represents?) (?:an?|two) "
        called: dict[str, list[str]] = {word: [] for word in nouns}
        for found in re.finditer(rf"{noun},? {pair}|\b{pair} {verb}{noun}", self.text):
            word = next(word for word in nouns if re.search(rf"\b{word}", found[0]))
            called[word] += [n for n in found.groups() if n and n not in called[word]]
        for word, names in called.items():
            if not names:
                need(len(nouns) == 1 and f"{word}s" not in self.text)
                names.append("".join(self._end_called(end) for end in (0, 1)))
                self.assumptions.append(f"The {word} is {names[0]}, with its top at {names[0][0]}.")
        names = [name for own in called.values() for name in own]
        need(len(names) < 3 and len(set("".join(names))) == 2 * len(names))
        self.uprights = [self._stood_up(name) for name in names]
        self.ground = [foot for _, foot in self.uprights]
        self.text = re.sub(rf"(?<=[A-Z]) {verb}{noun}", "", self.text)
        self.text = re.sub(rf"{_THE}{noun},? (?=[A-Z]{{2}}\b)", "", self.text)
        for word, own in called.items():
            self.text = re.sub(rf"{_THE}{_KIND}\b{word}s?\b", " and ".join(own), self.text)
        self.text = re.sub(r"\b[Aa]n? (?=\d)", "", self.text)
        self.text = re.sub(r"\b[A-Z]{2} (?=top [A-Z]\b)", "", self.text)  # the tree top C
        self.text = re.sub(_AN_END, self._end_as_a_letter, self.text)

    def _end_called(self, end: int) -> str:
        words = "|".join(word for word in _ENDS if _ENDS[word] == end)
        found = re.search(rf"\b(?:{words}),? (?:is )?(?:at )?({POINT})", self.text)
        return found[1] if found else self.new_point()

    def _stood_up(self, name: str) -> tuple[str, str]:
        """An upright as its top and its foot. Where nothing says which is which, as lettered."""
        for a, b in permutations(name, 2):
            if re.search(f"{_AS_TOP.format(a)}|{_AS_FOOT.format(b)}", self.text):
                return a, b
        if not any(name in sentence for sentence in self.assumptions):
            self.doubts.append(
                f"The question doesn't say which end of {name} is its top: {name[0]} was taken."
            )
        return name[0], name[1]

    def _end_as_a_letter(self, found: re.Match[str]) -> str:
        """`the top of AB` as A. A height that stands inside the phrase is kept after it."""
        end, letter, owner, name = found.groups()
        own = [pair for pair in self.uprights if not name or set(pair) == set(name)]
        letters = [pair[_ENDS[end]] for pair in own if letter in (None, pair[_ENDS[end]])]
        need(len(letters) == 1 or (letters and re.search("(?:s|feet)$", found[0])))
        return " and ".join(letters) + (
            f" ({owner})"
            if owner != name or found.string[found.end() :].startswith(",") and name
            else ""
        )

    def _letter_points(self) -> None:
        """`a boat C` as C, and `the boat` too."""
        called = rf"{_THE}\b({_ON_THE_GROUND})s?,? (?:at )?({POINTS})"
        for found in re.finditer(called, self.text):
            if found[1] != "point":
                self.text = re.sub(
                    rf"\bthe (?:two )?{found[1]}s?\b(?! [A-Z]\b)", found[2], self.text
                )
        self.text = re.sub(called, r"\2", self.text)
