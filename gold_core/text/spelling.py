"""One spelling for what people type in many: LaTeX, ASCII and look-alike Unicode signs."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from gold_core.text.latex import without_latex
from gold_core.text.layout import unshouted, unwrapped
from gold_core.text.markup import without_markup
from gold_core.text.offsets import Traced
from gold_core.text.typos import respelt
from gold_core.text.units import METRES, SPELLINGS

_LOOK_ALIKES = {
    "º˚∘": "°",
    "−–—‐‑": "-",
    "Δ∆▵▲⊿": "△",
    "∡∢": "∠",
    "×·⋅∙•∗": "*",
    "÷⁄∕": "/",
    "‖": "∥",
    "⟂丄": "⊥",
    "~∽": "∼",
    "≌≡": "≅",
    "′’`´": "'",
    "☉⨀": "⊙",
    "⁀◠⏜⌢": "⌒",
    "。": ".",
    "、": ",",
    "∶": ":",
    "[": "(",
    "]": ")",
}
_SIGNS = str.maketrans(
    {sign: plain for signs, plain in _LOOK_ALIKES.items() for sign in signs}
    | {"″": "''", "$": "", "ℓ": "l"}
)
_LENGTH = "|".join(word for word, unit in SPELLINGS.items() if unit.sign in METRES)
_SHAPE = r"△|▱|□|[a-z]+(?:angle|gon|lateral|gram)|square|rhombus|trapez[a-z]+|kite|sector"
_PI_WITH_A_COMMA = r"(π ?(?:=|≈|as|to be) ?3),(?=14)"
Respelling = tuple[str, str | Callable[[re.Match[str]], str]]


def _vulgar_fraction(match: re.Match[str]) -> str:
    top, bottom = unicodedata.normalize("NFKC", match[0]).split("⁄")
    return f"(({top})/({bottom}))"


def _under_a_hat(match: re.Match[str]) -> str:
    """`BÂC` as ∠BAC."""
    return f"∠{match[1]}{unicodedata.normalize('NFD', match[2])[0]}{match[3]}"


def _exponent(match: re.Match[str]) -> str:
    return "^" + unicodedata.normalize("NFKC", match[0])


def _without_spaces(match: re.Match[str]) -> str:
    return re.sub(r"\s", "", match[0])


def _grouped_or_decimal(match: re.Match[str]) -> str:
    """`18,852` has three decimals where the question's other numbers have decimal commas."""
    has_commas = re.search(rf"{_PI_WITH_A_COMMA}|\b0,\d|\d,\d\d? ?[a-z°]", match.string)
    is_decimal = has_commas and not re.search(r"\d\.\d+(?! [A-Z])\b", match.string)
    return f"{match[1]}{'.' * bool(is_decimal)}{match[2]}"


def _measure_of_a_shape(match: re.Match[str]) -> str:
    noun = "area" if match["sign"] == "S" else "perimeter"
    return f"{noun} of {match['shape'] or ''} {match['name']} "


def _box(match: re.Match[str]) -> str:
    """□ABCD is a parallelogram in East Asian books, and elsewhere any quadrilateral."""
    is_told = not match[2] and re.search(rf"cyclic □|{match[1]},? \(?(?:is|an?) ", match.string)
    return f" {'quadrilateral ' if is_told else '▱'}{match[1]}"


def _in_one_unit(match: re.Match[str]) -> str:
    """`5 ft 6 in` as `(5+6/12) ft`, if the second amount is less than one of the first unit."""
    parts = SPELLINGS[match[2]].size / SPELLINGS[match[4]].size
    if parts <= max(1.001, float(match[3])) or abs(parts - round(parts)) > 1e-6:
        return match[0]
    return f"({match[1]}+{match[3]}/{round(parts)}) {match[2]}"


_BEFORE_LOOK_ALIKES: tuple[Respelling, ...] = (
    (r"(?<=\n) *\d{1,2}\.(?:\d\.)?([1-8])\.? +(?=the |[A-Z∠△])", r"(\1) "),  # parts, as in `2.1`
    (r"(?<=\n) *a +(?=[^\n]*\n *b +[A-Za-z∠△])", "(a) "),
    (r"(?<=\n) *([b-f]) +(?=the |find |angle |[A-Z∠△]|[a-z]\.?(?:\n|$))", r"(\1) "),
    ("([A-Z])\u0305?([A-Z])\u0305", r"\1\2"),
    ("([A-Z])[\u0361\u0311]([A-Z])", r"⌒\1\2"),
    (r"(?<=\{)~|(?<=\d)~(?=\\|[a-z]{1,2}\b)", " "),  # LaTeX's unbreakable space
    (r"\b([A-Z]?)([A-Z]\u0302|[ÂĈÊĜĤÎĴÔŜÛŴŶẐ])([A-Z]?\d?)", _under_a_hat),
    (r"\[ ?(△? ?[A-Z]{3,6}) ?\](?= ?[=:+/.?-]| ?$)", r"area of \1"),
    (r"\\_", "_"),
    ("[¼-¾⅐-⅞]", _vulgar_fraction),
    ("⁻?[⁰¹²³⁴-⁹]+", _exponent),
    (r"(?<![\d.·*/^√])(\d+)·(\d+)(?![\d.]*\s*[·*=])", r"\1.\2"),  # a raised decimal point
)
_SPELLINGS: tuple[Respelling, ...] = (
    (r"\s+", " "),
    (r"(?<=\d) ?\^ ?(?:\( ?0 ?\)|[0o](?![\w.]\d|\w))", "°"),
    (r"(?<=[a-z]) ?\^ ?\( ?([23]) ?\)", r"^\1"),
    (r"\^\s*\(\s*[°o]\s*\)|\^\s*°", "°"),
    (r"\^\s*\(\s*'\s*\)|\^'", "'"),
    (r"(?:⌒\s*\(?\s*)+⌒\s*\)?", "⌒"),
    (r"([∠△⊙⌒▱]|\bray|\bline)\s*\(\s*([A-Za-z\d' ]+)\)", r"\1 \2"),
    (r"\bar ?\( ?(△? ?[A-Z]{3,4}) ?\)", r"area of \1"),
    (r"\bm\s*\(\s*([∠⌒][A-Za-z\d' ]+)\)", r"m\1"),
    (r"\bfrac ?([A-Z]{2}) ?([A-Z]{2})\b", r"\1/\2"),  # its braces were lost
    (r"\b[Rr][Tt](?=triangle| ?△)", "right "),
    (
        rf"\b(?P<sign>S|[CP](?= ?_))(?:[ _∼(]{{0,9}}(?P<shape>{_SHAPE})| ?_ ?\()[ )]*"
        r"(?P<name>(?:[A-Z]'? ?){3,8}?)(?![A-Za-z']| [A-Z]\b) *(?:\)|∼)?",
        _measure_of_a_shape,
    ),
    (r"□ ?((?:[A-Z]'? ?){3}[A-Z])( \((?:an? )?parallelogram\))?", _box),
    (r"(?<=[A-Za-z])\s*_\s*(\(\s*)?(\d+)(?(1)\s*\))", r"\2"),
    (r"(?<=[A-Za-z])∼(\d)∼", r"\1"),
    (r"(?<=[A-Z]) '(?!\w)", "'"),
    (r"(?<=[\s=:])\.{4,}|(?<=\S\.)\.{4,}", " ____"),
    (r"\( ?_+ ?\)", "( )"),
    (r"\bi\. ?e\.,?", "namely"),
    (r"\b[A-Za-z][a-z]{4,}\b", lambda word: respelt(word[0])),
    (r"\b([Ww]hat)'?s\b", r"\1 is"),
    (r"\b(?:Approximate|Estimate)(?=, (?:to|correct) )", "Find"),
    (r"\bpl[sz]\b", "please"),
    (r"(?<=\b[Ii]t is )(?:further|also) (?=given|known)", ""),
    (r"\b([Ww]hat) (size|length) is\b", r"\1 is the \2 of"),
    (r"\bpronumeral", "variable"),
    (r"(?<=[a-z] )\(([A-Z]{2})\)(?=[ .,;?]|$)(?! \()", r"\1"),  # the French (AB) and [AB]
    (r"(?:(?<=angle )|(?<=square )|(?<=gon )|(?<=gram ))\(([A-Z]{3,8})\)", r"\1"),
    (r"\b[Ww]h(?:at|ich) is the best (?:approximation|estimate) (?:of|for)\b", "What is"),
    (r"\b(?:shown|represented|indicated|denoted|marked) (?:by|with) the letter\b(?= [a-z]\b)", ""),
    (r"\b[Ww]hich(?= values? of [a-z] )", "What"),
    (
        r"\b(?:[Ww]h(?:at|ich)|(?<=[Ff]ind )the) (?:ratio|number|fraction|expression|value) "
        r"(?:that )?(?:represents|(?:should |could |can )?replaces?|gives|is equal to)\b",
        lambda words: "the value of" if words[0][0] == "t" else "What is",
    ),
    (r"\b[Ss]olve (?:your|this|the resulting) equation(?= *[.;]| *$)", "Find the variable"),
    (r"\bcoordinate (?=units?\b)", ""),
    (r"\b[Rr]s ?\. ?(?=\d)", "Rs "),
    (r"\b(sq|cu) \. (?=[cdkm]?m\b|ft\b)", r"\1 "),
    (r"(?<=\d) l(?= ?/ ?[hms]| (?:per|of) )", " L"),
    (r"\b[Tt]ell me(?= the | [A-Z∠△]|\s[a-z]\b)", "find"),
    (
        r"\b[Ww]hich (?:of (?:the following|these)(?: \w+s)?|value|measure) is"
        r"(?: (?:the )?(?:closest to|nearest to|best estimate (?:of|for)))?(?= the )",
        "What is",
    ),
    (r"(?<=[a-z\d°])(?<!\bTo)(?<!ence) (?=(?:Work out|Calculate|Find|Determine|What|How) )", ". "),
    (r"(?<![\w.])(\d{2,3}(?:\.\d)?)o(?![\w'])", r"\1°"),
    (r"(?<=[\d ])([cdkm]?m) ([23])(?=[.,;?)](?!\d)|$| (?:and|of|is|in)\b)", r"\1^\2"),
    (r"\|\|\|", " ∼ "),
    (r"\|\||//", " ∥ "),
    (r"_\|_", " ⊥ "),
    (r"(?<=[Rr]ight[ -])angle(?= tri)", "angled"),
    (r"∼=|=∼", " ≅ "),
    (r"\*\*", "^"),
    (r"\| ?([A-Z] ?[A-Z]|∠ ?[A-Z]{1,3}) ?\|", r"\1"),
    (r"(?:(?<![\w)°] )|(?<=[a-z] ))(?<![A-Z\d)°])<\s*(?=[A-Za-z\d])", " ∠"),
    (r"\b(sin|cos|tan)\s*(?:\^\s*(?:-1|\(\s*-1\s*\))|-1(?=\s*\())", r"arc\1"),
    (r"(\( ?-? ?[\w./√]+) ?,(?=[-\w./√]+ ?\))", r"\1, "),  # coordinates
    (r"(?<== )\d(?: \d)+(?![\d/])|(?<==)\d(?: \d)+(?![\d/])", _without_spaces),  # as scanned
    (r"(?<![\w.,/^∠])(?<!∠ )(?<!ngle )[1-9]\d{0,2}(?: \d{3})+(?![\d/°])", _without_spaces),
    (r"(?<=\bis )(\d),(\d{3})(?=°)", r"\1\2"),
    (r"(?<![\d.,])(\d{1,3}),(\d{2,3}),(\d{3})(?!\d)", r"\1\2\3"),
    (r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d°]|,\d)", _grouped_or_decimal),
    (_PI_WITH_A_COMMA, r"\1."),
    (r"(?<![\d.,])(?<!\(-)(\d+),(\d{1,2})(?!\d|,\d| *,? and \d| ?\))", r"\1.\2"),
    (r"(?<![\d./^√∠])(\d+) +(\d+)/(\d+)", r"(\1+\2/\3)"),
    (r"(?<![\d./^√∠])(\d+) *\(\((\d+)\)/\((\d+)\)\)", r"(\1+\2/\3)"),
    (r"(\d+) *° *(\d+) *' *(\d+) *(?:''|\")", r"(\1+\2/60+\3/3600)°"),
    (r"(\d+) *° *(\d+) *'", r"(\1+\2/60)°"),
    (
        rf"(?<![\d./])(\d+)[ -]?({_LENGTH})\.?[ -](\d+(?:\.\d+)?)[ -]?({_LENGTH})\b(?!\^)",
        _in_one_unit,
    ),
    (r"(?<![\w.°])(\d+)' ?(\d+)(?:''|\")", r"(\1+\2/12) ft"),
    (r"\s+", " "),
    (r"^ | $", ""),
)


def normalise(text: str) -> str:
    """The text in plain Unicode, with one sign for each meaning."""
    return traced(text).text


@lru_cache(maxsize=512)
def traced(typed: str) -> Traced:
    """A normalised text, with where each of its characters was typed."""
    if re.fullmatch("[A-Za-z]|[0-9]+", typed):  # as most labels are
        return Traced.of(typed)
    text = without_markup(Traced.of(typed))
    for old, new in _BEFORE_LOOK_ALIKES:
        text = text.sub(old, new)
    text = text.sub(r"(?s).?[\u0300-\u036f]+|[^ -~\s]|[][~`$]", _plain_character)
    text = text.sub(r"\s+", lambda space: "\n" if "\n" in space[0] else " ")
    text = without_latex(unwrapped(text))
    text = unshouted(text)
    for old, new in _SPELLINGS:
        text = text.sub(old, new)
    return text


def _plain_character(match: re.Match[str]) -> str:
    if match[0] == "$" and _is_a_price(match):
        return "$"
    plain = unicodedata.normalize("NFKC", match[0].translate(_SIGNS)).translate(_SIGNS)
    return "".join(char for char in plain if unicodedata.category(char) not in ("Cf", "Cs"))


def _is_a_price(dollar: re.Match[str]) -> bool:
    """Whether a dollar sign is money's, and not one of the pair that LaTeX puts round a formula."""
    text, at = dollar.string, dollar.start()
    stretches = re.split(r"(?<!\\)\$", text)
    are_formulas = len(stretches) % 2 and not any(
        re.search(r"^\d[\d.,]*(?: .*)?[ (]$", formula, re.DOTALL) for formula in stretches[1::2]
    )
    return text[at - 1 : at] == "\\" or not are_formulas and bool(re.match(r" ?\d", text[at + 1 :]))
