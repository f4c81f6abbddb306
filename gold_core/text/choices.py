"""The choices that end a multiple-choice question."""

import re

from gold_core.text.values import number_in

_SERIES = ("ABCDE", "FGHJK")
_BRACKETED = ("1 2 3 4 5", "i ii iii iv v")
# After such a stem, a list gives the cases to be answered: `… of radius: (a) 3 cm (b) 5 cm`.
_LACKS_ITS_SIZE = re.compile(
    r"\b(?i:find|calculate|work out) [^.?]*"
    r"\b(?:of|with|whose) (?:an? )?(?:side|edge|radius|diameter|length|perimeter|area|volume)s?"
    r"(?: lengths?)?(?: of| is| are)?:? *$"
)
_TAIL = 400
_HEADING = re.compile(r"(?:(?:answer )?(?:choices|options):?[\s;]*)?$", re.IGNORECASE)


def _listed(labels: list[str]) -> re.Pattern[str]:
    options = [rf"{label}\s*(.+?)[\s,;]*" for label in labels]
    return re.compile("".join(options[:3]) + "".join(f"(?:{o})?" for o in options[3:]) + "$")


def _lists() -> list[tuple[re.Pattern[str], re.Pattern[str]]]:
    """For each way of labelling choices, how the first starts and how all go on."""
    marked = r"(?:\({0}\)|(?<![\w.]){0}(?:[):]|\.(?!\d)))"
    ways = [[marked.format(f"(?i:{name})") for name in series] for series in _SERIES]
    ways += [[rf"\({name}\)" for name in series.split()] for series in _BRACKETED]
    ways += [[rf"(?<=[.?:;] ){name} (?![=a-z])" for name in series] for series in _SERIES]
    ways += [["[○◯●◦□☐]"] * 5, [r"(?i:choices|options): ", *["[,;] "] * 4]]
    return [(re.compile(labels[0]), _listed(labels)) for labels in ways]


_LISTS = _lists()


def take_choices(text: str) -> tuple[str, list[str]]:
    """A normalised question without the `A. 3 B. 4 C. 5` that ends it, and those choices."""
    for first, listed in _LISTS:
        found = []
        for start in first.finditer(text, max(0, len(text) - _TAIL)):
            match = listed.match(text, start.start())
            choices = [choice for choice in match.groups() if choice] if match else []
            if (values := sum(number_in(choice) is not None for choice in choices)) >= 3:
                found.append((values, start.start(), choices))
        if found:
            _, at, choices = max(found)
            if _LACKS_ITS_SIZE.search(text[:at]):
                break
            return _HEADING.sub("", text[:at], count=1), choices
    return text, []
