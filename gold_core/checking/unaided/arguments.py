"""Reasons that can't be right whatever the figure is, and proofs by eye or by assumption."""

import re
from collections.abc import Sequence

from gold_core.checking.arguments.reasons import citation_in
from gold_core.checking.arguments.steps import is_drawing, refuted
from gold_core.checking.findings import MarkedLine, Standing
from gold_core.checking.reference import Reference
from gold_core.text.spelling import normalise

_PARALLELS = (
    r"parallel|[∥|/]{2}|∥|rhomb|rectang|square|trapez|bearing|north|south|elevation|depression"
    r"|regular|mid|horizontal|vertical|perpendicular|⊥|similar|congruent|bisect|mirror|tangents"
)
# Some words of a reason, what a question must speak of for it to apply, and that in a word.
_NEEDS = (
    (r"\bin (?:a |the )?semi ?circle", r"diam|semi|through|line|180|circumc", "diameter"),
    (r"\btangent", r"tangent|touch|inscribed|incircle|circumscribed", "tangent"),
    (r"\balt\w* (?:int\w* )?angles|\bco-? ?int|\ballied", _PARALLELS, "parallel lines"),
    (r"same segment|\bcyclic", r"circ|cyclic|⊙|chord|\barc\b|90|right|⊥|perp|altitude", "circle"),
)  # fmt: skip
# Some words of a reason, the total that it gives, and those that show it to be misused.
_TOTALS = (
    (
        r"angles in a tri|sum (?:of|in) (?:a )?tri|triangle sum"
        r"|(?:on|in) a (?:straight )?line|linear pair",
        180,
        "360",
    ),
    (r"\bco-? ?int|\ballied|opp\w* angles (?:of|in) (?:a )?cyclic", 180, "90|360"),
    (r"(?:a?round|at) a point", 360, "180"),
)
_SHARED = re.compile(r"(?i)two|both|twice|\b2 |reflex|hal[fv]|bisect|/ ?2|\band\b|\bthen\b")
_PROVING = re.compile(r"(?is)\b(?:prove|show) (?:that )?(?P<goal>.*?)(?:\.\s|$)")
_BY_EYE = re.compile(
    r"(?i)\b(?:look(?:s|ed)? (?:like (?:it|they)|(?:the )?same|equal|parallel|congruent|similar)"
    r"|(?:i|we) measured|(?:with|used) (?:a|my) (?:ruler|protractor)|by eye"
    r"|(?:can see|obvious|clear) (?:it )?(?:from|in) the (?:diagram|picture|drawing))"
)
_BY_THE_GOAL = re.compile(
    r"(?i)\b(?:as|because|since|cos|coz|cuz) (?:that|this|it)(?:['’]?s| is) what "
    r"(?:\w+['’]?\w* ){1,4}"
    r"(?:prov(?:e|ing)|show(?:ing)?)\W*$"
)
_BY_PARALLELS = re.compile(
    r"[A-Z]{2} ?= ?[A-Z]{2}\W+(?:because|as|since|cos) (?:they are|they['’]?re) parallel\W*"
)
_LITTLE_WORDS = frozenset(
    ["the", "a", "an", "of", "in", "its", "are", "is", "to", "any", "each", "other", "always"]
)
_TAKEN = re.compile(
    r"(?i)(?:(?:assume|suppose)(?: that)?|.* (?:because|since)) (.*)|(.*?)\W+given\W*"
)
_HEDGED = re.compile(r"(?i)\b(?:but|prove|proof|check|not|need|must|should|if|want)\b|n'?t\b")
_NAMED = r"(?:angle |[∠<△] ?|triangle )?([A-Z]{1,3})"
_EQUALITY = re.compile(rf"{_NAMED} ?([=≅∥⊥]) ?{_NAMED}")


def judge_reasons_unaided(lines: Sequence[MarkedLine], reference: Reference) -> None:
    """Make a line false whose reason needs what the question lacks."""
    question = reference.result.text
    is_whole = not reference.has_picture and not re.search(r"(?i)figure|diagram|shown", question)
    is_whole = is_whole and not is_drawing(" ".join(line.text for line in lines))
    has_one = len(re.findall(r"(?i)circle|\barcs?\b", question)) == 1 and "circles" not in question
    centres = re.findall(r"cent(?:re|er) ([A-Z])\b", question) if has_one else []
    for line in (line for line in lines if line.standing < Standing.FALSE):
        cited, text = citation_in(line.text), line.text[:500]
        radii = re.fullmatch(r"([A-Z]{2}) ?= ?([A-Z]{2})\W+(?:both )?radii\W*", text)
        if (
            radii
            and is_whole
            and len(centres) == 1
            and not all(centres[0] in r for r in radii.groups())
        ):
            line.findings.insert(0, refuted(f"A radius has the centre, {centres[0]}, as one end."))
        size = re.fullmatch(
            r"\W?[A-Z]{1,3} ?= ?(\d+)\w?\W+(?:as |its |an )*equilateral\W*\w*\W*", text
        )
        if size and int(size[1]) % 15 and not re.search("(?i)equilateral|regular|figure", question):
            line.findings[:0] = [refuted("An equilateral triangle's angles are 60°.")] * is_whole
        if not cited.is_firm or _HEDGED.search(text):
            continue
        for words, signs, needed in _NEEDS if is_whole else ():
            if re.search(words, text.lower()) and not re.search(signs, question, re.IGNORECASE):
                line.findings.insert(0, refuted(f"The question has no {needed} for this reason."))


def judge_totals(lines: Sequence[MarkedLine]) -> None:
    """Make a line false whose angles add up to another total than its reason gives."""
    whole = " ".join(line.text for line in lines)
    for line in (line for line in lines if line.standing < Standing.FALSE):
        cited, text = citation_in(line.text), line.text[:500]
        if not cited.is_firm or _HEDGED.search(text) or _SHARED.search(text):
            continue
        for words, total, others in _TOTALS:
            used = re.search(
                rf"\+ ?[∠<]?\w+ ?= ?({others})(?!\d|\W*[-+/])|(?:^|= ?)({others}) ?-", text
            )
            if used and re.search(words, text.lower()) and str(total) not in whole:
                said = used[1] or used[2]
                charge = f"By this reason the angles add up to {total}°, not {said}°."
                line.findings.insert(0, refuted(charge))


def judge_appeals(lines: Sequence[MarkedLine], question: str, *, is_complete: bool = False) -> bool:
    """Make the lines of a proof false that rest on its goal or, unless it is complete, on looks.

    Gives whether there was one.
    """
    proving = _PROVING.search(question)
    if not proving or re.search(
        r"(?i)\b(?:find|calculate|work|measure|draw|construct)\b", question
    ):
        return False
    goal, is_found = _equality(proving["goal"]), False
    is_indirect = any(re.search("(?i)contradict|absurd", line.text) for line in lines)
    for line in (line for line in lines if line.standing < Standing.FALSE):
        text = line.text[:500]
        claim = _TAKEN.fullmatch(text)
        if _BY_THE_GOAL.search(text) or _cites(text, proving["goal"], question):
            line.findings.insert(0, refuted("What is to be proved can't be its own reason."))
        elif _BY_PARALLELS.fullmatch(text):
            line.findings.insert(0, refuted("Lines need not be equal because they are parallel."))
        elif is_complete:
            continue
        elif _BY_EYE.search(text) and not _HEDGED.search(text):
            line.findings.insert(0, refuted("How the drawing looks or measures proves nothing."))
        elif goal and claim and not is_indirect and _equality(claim[1] or claim[2]) == goal:
            line.findings.insert(0, refuted("This is what is to be proved, so it is not given."))
        if goal and any(_equality(said[0]) == goal for said in _EQUALITY.finditer(text)):
            goal = None  # from here on it may have been shown
        is_found |= line.standing == Standing.FALSE
    return is_found


def _cites(line: str, goal: str, question: str) -> bool:
    """Whether a line's reason is a goal that is put in words, such as `the diagonals are equal`."""
    reason = re.search(r"(?i)(?:\b(?:because|since|as|cos)\b|\()(?P<words>[^,;()]+)\)?\W*$", line)
    if not reason:
        return False
    said, wanted, asked = (
        set(re.findall(r"\w+", text.lower())) - _LITTLE_WORDS
        for text in (reason["words"], goal, question)
    )
    if re.search("[A-Z]{2}", goal + reason["words"]):
        start = re.match(r"[A-Z]{1,4} (?:bisects|is (?:the|an?) [a-z]+)", goal)
        return bool(start and reason["words"].strip().startswith(start[0]) and said <= wanted)
    return len(wanted) > 1 and wanted <= said <= asked


def _equality(text: str) -> tuple[str, frozenset[str]] | None:
    """A text that only relates two named things, whichever way round they are written."""
    said = _EQUALITY.fullmatch(normalise(text).strip(" ."))
    return said and (said[2], frozenset(min(name, name[::-1]) for name in (said[1], said[3])))
