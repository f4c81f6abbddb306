"""The words and shorthand that students use for mathematics, turned into signs.

A unit comes out in braces, and `is` as the sign `IS`, since it need not mean equality.
"""

import re
from collections.abc import Collection

from gold_core.checking.reading.amounts import RATE
from gold_core.checking.reading.conversions import with_conversions
from gold_core.checking.reading.pupils import retyped
from gold_core.checking.reading.rewriting import rewrites, rewritten
from gold_core.text.spelling import normalise
from gold_core.text.units import SPELLINGS
from gold_core.text.vocabulary import VOCABULARY

IS = "≐"
HALF = "(1/2)*"


def _as_a_step(match: re.Match[str]) -> str:
    return "run" if match[1] == "x" else "rise"


_OF = {"p": "perimeter of ", "a": "area of "}
_SIGNS = rewrites(
    (r"[⇒⟹⇔→⟶∴]|<?=+>|-+>|\\(?:Rightarrow|rightarrow|implies|therefore|to)\b", " ; "),
    (r"\$\$|\\[][]|\\\\(?! *&? *=)|\\(?:begin|end)\{\w+\*?\}|\\qq?uad\b", " ; "),
    (r"\\\\|\\\)(?=:)", " "),
    (r"(?<=\S) +(?=\$?: +\\?[($])|(?<=\S) +(?=: [a-z] ?=)", ""),
    (
        r"\b(P|[Pp]erimeter|A|[Aa]rea)_\{(?:\\triangle ?)?([A-Z]{3,4})\}",
        lambda m: _OF[m[1][0].lower()] + m[2],
    ),
    (r"∵|\\because\b|(?<=\S) *\t\s*(?![=\s])|\s\|\s|<-+|←|\s[—–-]{2}\s", " because "),
    (r"(?<=[\w°)]) {3,}(?=[\w∠△])", " ; "),
    (r"√\s*$|[✓✔]", " ; check"),
    (r"(?<=[\w)]) \*\* (?=\d)", "^"),
    (r"\\boxed|\*\*(?![\d(])|&(?==)|[\"“”]", ""),
    (r"(?<=[A-Za-z])_\{?(?=[a-z]{3}|\\text)", " "),
    ("·", "*"),
    (r"\|\|\|", " ∼ "),
    (r"\\pm\b|\+/-", "±"),
    (r"\\neq?\b|!=|=/=", "≠"),
    (r"(?:=?~=?)(?= ?\d)|[≃≒]", "≈"),
)
_NOT_IN_A_SUM = r"(?<![-+=\d] )(?<![-+=\d])\b"
_NOT_OF_THE_PLANE = "|".join(
    re.escape(word)
    for word in sorted(SPELLINGS, key=len, reverse=True)
    if SPELLINGS[word].dimension in ("volume", "mass", "time") and (word[1:] or word == "L")
)
_REMARKS = rewrites(
    (rf"{_NOT_IN_A_SUM}\d+°?-\d+°?-\d+°?(?= ?(?:right |special )?(?:tri|rule|ratio|△))", "special"),
    (rf"{_NOT_IN_A_SUM}(?:30°?-60°?-90|45°?-45°?-90)°?", "special"),
    (r"(?<=[A-Za-z][a-z])-(?=(?!sin|cos|tan|sqrt|arc)[a-z]{3})", " "),
    (r"(?i)\b(?:rounded |correct )?(?:to|at) (?:the )?nearest (?:whole number|\w+)", " about "),
    (r"(?i)(?:\b(?:rounded |correct )?to )?\b\d ?(?:d\.?p|s\.?f)\b\.?", " about "),
    (r"(?i)(?:\b(?:rounded |correct )?to )?\b(?:\d|one|two) (?:decimal|sig\w*) \w+", " about "),
    (r"\b(approx|alt|corr|vert|opp|adj|int|ext|def|thm|prop|isos|supp|ans|sq)\.(?= \w)", r"\1"),
    (r"^(\w{1,3}), ?(\w{1,3}) ?= ?([\d.]+), ?([\d.]+)$", r"\1 = \3; \2 = \4"),
    (r"(?<![\d.])(\d\d) ?%", r"0.\1"),
    (r"(?<=[\dπ]) ?rad(?:ians?)?\b", "*180/π"),
    (r"(?<=[a-zA-Z] )\( ?[a-z] ?\)(?= is\b| ?=)|(?<=\d )\( ?[A-Z]{2} ?\)(?= [a-z]|,)", ""),
    (r"(?<=\d)\.{2,}", " "),
    (r"(= ?[\d.]+) (?=(?:it )?(?:can'?t|cannot|not|reject\w*|ignore)\b.*\d)", r"\1; "),
    (r"(?:^|(?<=so )|(?<=the ))(?:[Ss]\.?f\.?|L?SF)(?= ?=| is\b)", "scale factor"),
    (r"(?<=is a right angle) \((?!90)(\d+)°\)", r"; a right angle is \1;"),
    (r"\b((?:[A-Za-z]\.){2,})(?=\))", lambda initials: initials[1].replace(".", "")),
    (r"(?:\b(?:[Cc]hange|[Dd]ifference|[Dd]iff) in |△|\bd)([xy])\b(?= ?[=/^)]| is|$)", _as_a_step),
    (r"(?<![\w.])x2(?=.*(?<![\w.])x1\b)|(?<=x1 [-+] )x2|(?<=x1[-+])x2", "x₂"),
    (r"(?<![\w.])x1\b(?![.\d])(?=.*(?:x₂|y1))|(?<=x₂[-+])x1|(?<=x₂ [-+] )x1", "x₁"),
    (r"\b(?:[Ii]\.e\.|ie\b)", ";"),
    (rf"(?<=[\dπ])(?:{RATE})", " "),
    (rf"(?<=[\dπ)]) ?(?:{_NOT_OF_THE_PLANE})(?![\w'])|[$£€₹](?= ?\d)", " "),
    (r"(?<=[\dxyz)]) ?(?:degrees?|degs?)\b|°", ""),
)
_DIMENSION = "(?:base|height|width|length|radius|diameter|slant|hyp|opp|adj)"
_HALVED = "arc|area|peri|diam|base|(?:diagonal|side|chord|hypotenuse) [A-Z]{2}"
_OF_AN_ANGLE = r"(?: of)?(?= ?[\d(∠]| [A-Za-z]\b| angle)"
_ARITHMETIC = rewrites(
    (r"(?i)\binv(?:erse)? ?(sin|cos|tan)\w*(?: of)?|\ba(sin|cos|tan)(?=\()", r"arc\1\2 "),
    (rf"(?i)\bsine?{_OF_AN_ANGLE}", "sin"),
    (rf"(?i)\bcos(?:ine)?{_OF_AN_ANGLE}", "cos"),
    (rf"(?i)\btan(?:gent(?= of \d))?{_OF_AN_ANGLE}", "tan"),
    (r"(?<![a-z]{2})(?<!u)((?:arc)?(?:sin|cos|tan))(?=[xyzθ]\b|[^a-z])", r" \1 "),
    (r"(?i)(?:\bthe )?\bsquare root(?: of)?|(?<![a-z])(?:sqrt|root)(?![a-z])(?: of)?", "√"),
    (r"(?<![A-Za-z])[Pp]i(?=[rd]?\b|\d)", "π"),
    (r"\btheta\b", "θ"),
    (r"(?:^|(?<==))[^=]*\dx\d[^=]*", lambda side: re.sub(r"(?<=\d)x-([\d.]+)", r"*(-\1)", side[0])),
    (r"(?<=bisects )(?=[A-Z]\b|[A-Z]{3}\b)", "∠"),
    (
        rf"^(?:(?:so )?{_DIMENSION} [\d.]+ ?(?:[cm]?m)?(?:,? |,? and |$)){{2,}}$",
        lambda pairs: re.sub(rf"(?:and )?({_DIMENSION}) ", r"; \1 = ", pairs[0]),
    ),
    (r"\b(gradient|slope|intercept) (?=-?[\d./]+$)", r"\1 = "),
    (r"\b(area|perimeter|volume)( of [^,.;]{3,40}? (?:half|twice|times)) that of", r"\1\2 \1 of"),
    (rf"\b(?:[Oo]ne )?[Hh]alf(?: of)?(?: the)? (?=[\d(∠⌒]|[A-Z]{{2}}|[xyz]\b|{_HALVED})", HALF),
    (r"(?i)\b(?:twice|double|two times)(?: of)?(?: the)? ", "2*"),
    (r"(?i)\bthree times ", "3*"),
    (r"(?<=\d) times (?:as \w+|more|[a-z]+er|the (?:size|area|volume|mass|weight))$", ""),
    (r" (?:times|multiplied by) ", " * "),
    (r" (?:divided by|over) ", " / "),
    (r" plus ", " + "),
    (r"\b([2-9]) ?(?:\* ?|times )of ", r"\1*"),
    (
        r"(?<![\w.)^=])(?<![-+*/=] )([\d.]+(?: ?[-+*/] ?[\d.]+)+),? (?:which )?"
        r"(?:gives|giving|makes|yields|leaves|results in)(?: us| me)? "
        r"(?=[\d.]+(?![\w.]*\w| ?[-+*/=^]))",
        r"\1 = ",
    ),
    (r" (?:minus|take away) ", " - "),
    (r" squared\b", "^2"),
    (r"(?<=[\d)]) of (?:(?=[\d(]|[A-Z]{2})|the )", " * "),
    (r"(?i)(?:\bthe )?\bsupplement of (\d+(?:\.\d+)?)", r"(180-\1)"),
    (r"(?i)(?:\bthe )?\bcomplement of (\d+(?:\.\d+)?)", r"(90-\1)"),
    (r"\b([Aa]rea|[Pp]erimeter|[AP])\((△?[A-Z]{3,}|[a-z ]{4,})\)", r"\1 of \2"),
    (r"(?i)(?:\bthe )?\baverage of ([\d.]+) and (\d+(?:\.\d+)?)", r"((\1+\2)/2)"),
    (r"\bm\((arc [A-Z]+|[∠⌒] ?\w+)\)", r"m \1"),
    (r"(?<![\d)A-Z] )(?<![\d)A-Z])<(?= ?[A-Za-z\d])|(?<=[-+=] )<", "∠"),
    (r"\b[Aa]ngles (\w{1,3}) and (?=(?:[A-Z]{1,3}|\d\d?)\b)", r"angle \1 and angle "),
)
_SIZES = "area|perimeter|circumference|radius|diameter|side|length|height|diagonal|hypotenuse"
_VERBS = rewrites(
    (rf"(.+) has (?:an? )?({_SIZES})(?: of)? (?=[\d√])", r"\2 of \1 is "),
    (r"\b(?:is|are|forms?|makes?) (?:both |also )?(?:a )?right angles?\b", "= 90"),
    (r"\b(?:must|has to|have to|will|should) (?:also )?(?:be|equal)\b", "is"),
    (
        r"\b(?:(?:is|are|as) )?(?:also )?(?:equals?(?: to)?|the same as|congruent to)"
        r"(?= +(?:[\d(√π∠⌒]|m?[A-Z]|[a-z]\b))",
        "=",
    ),
    (r"\b(?:comes? (?:out )?to|works out (?:to|at|as)|rounds to|equals)\b", "is"),
    (r"\b(?:will |must )?(?:also )?measures?(?= \d)", "is"),
    (r"\b(?:is|are|was|be)\b(?: (?:also|both|each|all|just|still|now|exactly))*", IS),
    (rf"(?:[{IS}=≈] *)?\b(?:about|approx(?:imately)?|roughly|around)\b *(?=[\d√])", "≈"),
    (r"=≈|≈=|==", "="),
)
_UNITS = {w[0]: sign for w, (kind, sign) in VOCABULARY.items() if kind == "UNIT" and not w[1:]}
_UNITS |= {"m": "m", "in": "in", "foot": "ft"}
_UNIT = re.compile(
    rf"""(?<=[\d)π])(?P<gap>\ ?)(?P<before>(?:sq\.?|square)\ ?)?
        (?P<name>{"|".join(sorted(_UNITS, key=len, reverse=True))})
        (?P<after>\ ?\^\ ?\(?2\)?|2)?(?![\w']|\ *[∠⌒△]|\ [A-Z]{{2}})""",
    re.VERBOSE,
)
_LABELLED = re.compile(
    r"""(?:(?<![A-Za-z])m\ ?)?(?P<noun>[∠⌒△]|(?i:(?<![a-ln-z])(?:angle|ang|arc|triangle)\b))\ ?
        (?P<label>\d\d?(?!\.?\d)|(?:[A-Z](?:\d|')?){1,4}(?![a-z])|[a-zα-ω]{1,3}\b)""",
    re.VERBOSE,
)
_TRAILING_REASON = re.compile(
    r"""([=≅∼∥⊥]\ *[∠△]?[A-Z]{2,4})\ +
        (?= [SAH][SAL]{1,2}\b | RHS | CPCT | [CFXZ]\ angles | [Cc]o\ int
          | (?!(?:and|are|because|since|but|which|then|also|sin|cos|tan|for|with|when|where|gives
                 |means|implies|therefore|hence|thus|that)\b)[A-Za-z][a-z]{2})""",
    re.VERBOSE,
)
_REASON_AFTER_A_VALUE = re.compile(
    r"(= ?[\d.]+) +(?=(?i:(?:opp|alt|corr|co|vert|base|ext|int|adj)[a-z ]* )?"
    r"(?i:angles|sum of|(?:the )?angle (?:at|in|sum|between|subtended))\b)"
)
_NOT_LABELS = re.compile("is|of|at|in|to|as|on|by|so|and|are|sum|the|has|was|for|its")


def tidy(line: str, points: Collection[str]) -> str:
    """A line in one spelling. `points` lets `angle abc` be read as the figure's `∠ABC`."""

    def signed(match: re.Match[str]) -> str:
        sign = {"an": "∠", "ar": "⌒", "tr": "△"}.get(match["noun"][:2].lower(), match["noun"])
        label = match["label"]
        if label.islower() and len(label) > 1:
            if _NOT_LABELS.fullmatch(label) or not set(label.upper()) <= set(points):
                return match[0]
            label = label.upper()
        is_label = sign == "∠" or (len(label) > 1 and not label[0].isdigit())
        return f" {sign}{label}" if is_label else match[0]

    def squared(match: re.Match[str]) -> str:
        is_a_segment = set(match[1].upper()) <= set(points) and match[0].upper()[1:] not in points
        return f"{match[1]}^2" if is_a_segment and match[0] not in SPELLINGS else match[0]

    line = re.sub(r"\b([A-Za-z]{2})2\b(?!\.\d)", squared, line)
    text = rewritten(
        with_conversions(normalise(rewritten(retyped(line), _SIGNS))), _REMARKS + _ARITHMETIC
    )
    text = _REASON_AFTER_A_VALUE.sub(r"\1 because ", _LABELLED.sub(signed, text))
    return _TRAILING_REASON.sub(r"\1 because ", text)


def with_links(clause: str, variables: Collection[str]) -> str:
    """A tidy clause with its verbs as signs and its units marked."""

    def unit(match: re.Match[str]) -> str:
        if match["name"] in variables and not match["gap"]:
            return match[0]
        return f"{{{_UNITS[match['name']]}{'²' * bool(match['before'] or match['after'])}}}"

    clause = clause if "g" in variables else re.sub(r"(?<=\d) ?g$", "", clause)
    return _UNIT.sub(unit, rewritten(clause, _VERBS))
