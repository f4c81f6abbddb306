"""The parts of a question that say how to answer: rounding, and a list of choices."""

import re

from gold_core.text.values import number_in

_PLACES = {"tenth": 1, "hundredth": 2, "thousandth": 3}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4}
_ROUNDING = re.compile(
    r"""\(?(?:\b(?:round\w*|correct|accurate|(?:give|write|leave|express)(?=\ (?:your|the)\ answer))
            (?:\ (?!to\b)[a-z]+){0,4}?\ )?
        \b(?:to|off\ to)\ (?:
            (?:the\ )?nearest\ (?P<nearest>whole\ number|[a-z]+)
                (?:\ of\ an?(?:\ square)?\ [a-z]+|\ (?:units?|degrees?|inch|foot|\w*met(?:er|re)))?
          | (?P<places>\d|one|two|three|four)\ ?(?:decimal\ places?|d\.?p\b\.?)
          | (?:\d|two|three|four)\ ?(?:significant\ figures|s\.?f\b\.?)
        )(?:,?\ if\ necessary)?(?:\.?\))?""",
    re.IGNORECASE | re.VERBOSE,
)
_ASIDE = re.compile(
    r"""\((?:hint|note|reference|(?:the\ )?result|(?:sin|cos|tan|√|π)[^=≈;]{0,12}≈)
          (?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)
      | ^\(?\d{1,3}[.)]\ (?=\D)""",
    re.IGNORECASE | re.VERBOSE,
)
_OPTION = r"(?:\({0}\)|\b{0}[.):])\s*(.+?)[\s,;]*"
_CHOICES = re.compile(
    r"(?:(?:choices|options):?[\s;]*)?"
    + "".join(_OPTION.format(letter) for letter in "ABC")
    + "".join(f"(?:{_OPTION.format(letter)})?" for letter in "DE")
    + "$",
    re.IGNORECASE,
)


def take_rounding(text: str) -> tuple[str, int | None]:
    """A normalised question without its asides and rounding, and the decimal places asked for."""
    places = None
    for match in _ROUNDING.finditer(text):
        if match["nearest"]:
            places = _PLACES.get(match["nearest"].lower().removesuffix("s"), 0)
        elif count := match["places"]:
            places = _COUNTS.get(count.lower()) or int(count)
    return _ASIDE.sub(" ", _ROUNDING.sub(" ", text)), places


def take_choices(text: str) -> tuple[str, list[str]]:
    """A normalised question without the `A. 3 B. 4 C. 5` that ends it, and those choices."""
    for start in re.finditer(r"(?i:choices|options)|\([Aa]\)|\bA[.):]", text[-400:]):
        at = max(0, len(text) - 400) + start.start()
        match = _CHOICES.match(text, at)
        choices = [choice for choice in match.groups() if choice] if match else []
        if choices and sum(number_in(choice) is None for choice in choices) <= len(choices) - 3:
            return text[:at], choices
    return text, []
