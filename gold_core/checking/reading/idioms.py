"""The words and shorthand that students use for mathematics, turned into signs.

A unit comes out in braces, and `is` as the sign `IS`, since it need not mean equality.
"""

import re
from collections.abc import Collection

from gold_core.statement.spelling import normalise
from gold_core.statement.vocabulary import VOCABULARY

IS = "≐"
HALF = "(1/2)*"

_UNITS = {
    words[0]: sign for words, (kind, sign) in VOCABULARY.items() if kind == "UNIT" and not words[1:]
}
_UNITS |= {"m": "m", "in": "in", "foot": "ft", "u": "unit"}
_UNIT = re.compile(
    rf"""(?<=[\d)π])(?P<gap>\ ?)(?P<before>(?:sq\.?|square)\ ?)?
        (?P<name>{"|".join(sorted(_UNITS, key=len, reverse=True))})
        (?P<after>\ ?\^\ ?\(?2\)?|2|\ squared)?(?![\w']|\ ?[∠⌒△]|\ [A-Z]{{2}})""",
    re.VERBOSE,
)
_NOT_LABELS = frozenset(["is", "of", "at", "in", "to", "as", "on", "by", "so", "and", "are", "sum", "the", "has", "was", "for", "its", "all"])


def _table(*rows: tuple[str, str]) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), replacement) for pattern, replacement in rows]


_BEFORE_NORMALISING = _table(
    (r"[⇒⟹⇔→⟶∴]|<?=+>|-+>|\\(?:Rightarrow|rightarrow|implies|therefore|to)\b", " ; "),
    (r"∵|\\because\b|(?<=\S) *\t\s*(?![=\s])|\s\|\s|<-+|←|\s[—–-]{2}\s", " because "),
    (r"(?<=[\w°)]) {3,}(?=[\w∠△])", " ; "),
    (r"[✓✔√]\s*$|[✓✔]", " ; check"),
    (r"\\boxed|\*\*(?![\d(])|&(?==)|[\"“”]", ""),
    (r"(?<=[A-Za-z])_\{?(?=[a-z]{3}|\\text)", " "),
    (r"\\pm\b|\+/-", "±"),
    (r"\\neq?\b|!=|=/=", "≠"),
    (r"~(?= ?\d)|=~(?= ?\d)|~=(?= ?\d)|[≃≒]", "≈"),
)
_WORDS = _table(
    (r"(?<![-+=\d] )(?<![-+=\d])\b\d+°?-\d+°?-\d+°?(?= ?(?:right |special )?(?:tri|rule|ratio|△))", "special"),
    (r"(?<![-+=\d] )(?<![-+=\d])\b(?:30°?-60°?-90|45°?-45°?-90)°?", "special"),
    (r"(?<=[a-z]{2})-(?=[a-z]{3})", " "),
    (r"(?i)\b(?:rounded |correct )?(?:to|at) (?:the )?nearest (?:whole number|\w+)", " about "),
    (r"(?i)(?:\b(?:rounded |correct )?to )?\b\d ?(?:d\.?p\b\.?|s\.?f\b\.?|decimal places?|sig\w* fig\w*)", " about "),
    (r"\b(approx|alt|corr|vert|opp|adj|int|ext|def|thm|prop|pyth\w*|isos|supp|ans|sq)\.(?= \w)", r"\1"),
    (r"\b(?:[Ii]\.e\.|ie\b)", ";"),
    (r"(?<=[\dxyz)]) ?(?:degrees?|degs?)\b|°", ""),
    (r"(?i)\b(sine|cosine|tangent) of (?=[\d(∠]|angle|[A-Za-z]\b)", r"\1 "),
    (r"(?i)\binv(?:erse)? ?(sin|cos|tan)\w*(?: of)?", r"arc\1 "),
    (r"\ba(sin|cos|tan)(?=\()", r"arc\1"),
    (r"(?i)\bsine?(?= ?[\d(∠]| [A-Za-z]\b| angle)", "sin"),
    (r"(?i)\bcos(?:ine)?(?= ?[\d(∠]| [A-Za-z]\b| angle)", "cos"),
    (r"(?i)\btan(?:gent(?= \d)|(?= ?[\d(∠]| [A-Za-z]\b| angle))", "tan"),
    (r"(?<![a-z]{2})(?<!u)((?:arc)?(?:sin|cos|tan))(?=[xyzθ]\b|[^a-z])", r" \1 "),
    (r"(?i)(?:\bthe )?\bsquare root(?: of)?|(?<![a-z])(?:sqrt|root)(?![a-z])(?: of)?", "√"),
    (r"(?i)(?<![a-z])pi(?=r?\b|\d)(?<!PI)", "π"),
    (r"\btheta\b", "θ"),
    (r"(?i)\b(?:one )?half(?: of)?(?: the)? (?=[\d(∠⌒]|(?-i:[A-Z]{2})|arc|angle|diam|base)", HALF),
    (r"(?i)\b(?:twice|double)(?: of)?(?: the)? ", "2*"),
    (r"(?i)\b(two|three|four)(?= times)", lambda m: str(2 + ["two", "three", "four"].index(m[1].lower()))),  # type: ignore[arg-type]
    (r" (?:times|multiplied by) ", " * "),
    (r" (?:divided by|over) ", " / "),
    (r" plus ", " + "),
    (r" (?:minus|take away) ", " - "),
    (r" squared\b", "^2"),
    (r"(?<=[\d)]) of (?=[\d(])", " * "),
    (r"(?<=[\d)]) of the (?=[a-z])", " * "),
    (r"\b([Aa]rea|[Pp]erimeter|[AP])\((△?[A-Z]{3,}|[a-z ]{4,})\)", r"\1 of \2"),
    (r"\bm\((arc [A-Z]+|[∠⌒] ?\w+)\)", r"m \1"),
)  # fmt: skip
_LINKS = _table(
    (r"\b(?:is|are|form|forms|make) (?:both |also )?(?:a )?right angles?\b", "= 90"),
    (r"\b(?:must|has to|have to|will|should|would) (?:also )?(?:be|equal)\b", "is"),
    (r"\b(?:(?:is|are) )?(?:also )?(?:equals?(?: to)?|the same as)(?= [\d(√π∠⌒]| m?[A-Z]| m[∠⌒]| [a-z]\b)", "="),
    (r"\b(?:comes? (?:out )?to|works out (?:to|at|as)|rounds to|measures?(?= \d)|equals)\b", "is"),
    (r"\b(?:is|are|was|be)\b(?: (?:also|both|each|all|just|still|then|therefore|now|exactly))*", IS),
    (rf"(?:[{IS}=≈] *)?\b(?:about|approx(?:imately)?|roughly|around)\b *(?=[\d√])", "≈"),
    (r"= *≈|≈ *=|==", "="),
)  # fmt: skip


def tidy(line: str, points: Collection[str]) -> str:
    """A line in one spelling. `points` lets `angle abc` be read as the figure's `∠ABC`."""
    text = _rewritten(normalise(_rewritten(line, _BEFORE_NORMALISING)), _WORDS)
    return _with_signs(text, points)


def with_links(clause: str, variables: Collection[str]) -> str:
    """A tidy clause with its verbs as signs and its units marked."""

    def unit(match: re.Match[str]) -> str:
        is_letter = len(match["name"]) == 1 and (match["name"] in variables or match["name"] == "u")
        if is_letter and not match["gap"]:
            return match[0]
        return f"{{{_UNITS[match['name']]}{'²' * bool(match['before'] or match['after'])}}}"

    return _UNIT.sub(unit, _rewritten(clause, _LINKS))


def _rewritten(text: str, table: list[tuple[re.Pattern[str], str]]) -> str:
    for pattern, replacement in table:
        text = pattern.sub(replacement, text)
    return text


def _with_signs(text: str, points: Collection[str]) -> str:
    """`angle B`, `arc ab` and `triangle ABC` as `∠B`, `⌒AB` and `△ABC`."""

    def signed(match: re.Match[str]) -> str:
        sign = {"an": "∠", "ar": "⌒", "tr": "△"}.get(match["noun"][:2].lower(), match["noun"])
        label = match["label"]
        is_points = set(label.upper()) <= set(points) and len(set(label)) == len(label)
        if label.islower() and len(label) > 1:
            if label in _NOT_LABELS or not is_points:
                return match[0]
            label = label.upper()
        if sign != "∠" and (len(label) < 2 or label[0].isdigit()):
            return match[0]
        return f" {sign}{label}"

    text = re.sub(r"(?<![\d)A-Z] )(?<![\d)A-Z])<(?= ?[A-Za-z\d])|(?<=[-+=] )<", "∠", text)
    text = re.sub(
        r"(?i)\bangles (\w{1,3}) and (?=(?-i:[A-Z]{1,3}|\d\d?)\b)", r"angle \1 and angle ", text
    )
    return re.sub(
        r"(?:(?<![A-Za-z])m ?)?(?P<noun>[∠⌒△]|(?i:(?<![a-ln-z])(?:angle|ang|arc|triangle)\b)) ?"
        r"(?P<label>\d\d?(?![\d.]\d|\d)|(?:[A-Z](?:\d|')?){1,4}(?![a-z])|[a-zα-ω]{1,3}\b)",
        signed,
        text,
    )
