"""What pupils type for lack of a key or of patience, and what saving a file may have lost."""

import re
from collections.abc import Collection
from decimal import Decimal
from functools import lru_cache

from gold_core.checking.reading.rewriting import rewrites, rewritten
from gold_core.text.numerals import NUMERAL, numeral_value
from gold_core.text.spelling import normalise

_ENDS = r"(?= *(?:$|[,;=)]|\. |[-+/]| (?!sin|cos|tan|pi\b|sqrt|root)[A-Za-z]{2,}))"
_SMILEY = (
    r"[\U0001f300-\U0001faff\u231a-\u23ff\u2600-\u2712\u2715-\u2794\u2b50\ufe0f]+"
    r"|(?<![\w(])(?:[:;]-?[)(DPp]+|xD|(?<=[\d°²³m] )XD$|\^_?\^|<3)"
)
_CUBE_ROOT = r"(?:∛|³√|(?:the )?\bcube ?root(?: of)?|\bcbrt)"
_TRIANGLE = r"(?:[△Δ∆]|(?i:triangle ))[A-Z]{3}"


def _square_of_a_negative(match: re.Match[str]) -> str:
    is_meant = len(match[1]) < 9 and len(match[2]) < 20 and int(match[1]) ** 2 == int(match[2])
    return f"; (-{match[1]})^2 = {match[2]}" if is_meant else match[0]


def _as_three_figures(match: re.Match[str]) -> str:
    turn = float(match[2][:9]) * (1 if match[1] + match[3] in ("NE", "SW") else -1)
    return f"{(turn + 180 * (match[1] == 'S')) % 360:g}°"


_TYPING = rewrites(
    (rf"(?:{_SMILEY})(?=\W*$|\s)|(?<=\d):-?\)+$", " "),
    (r"(?i)[ ,(]*\b(?:lol|lmao|haha+|idk|tbh|i think|i guess|i hope|not sure|maybe|probably|prob"
     r"|pls|plz|miss|sir|ok|okay|um+|erm+)\b(?! (?:if|whether)\b)\)?", " "),
    (r"^\?+(?= *=)|(?<=[-+*/×x] )\?(?= *[-+*/×=])", "q"),
    (r"(?<=[\dπ°²³)a-z]) *[?!]+[ ?!.]*$", ""),
    (r"(?i)\b(?:coz|cuz|bcos|becos|becuase|becasue|bcuz|bcs)\b|(?<= )b/c(?= [a-z]{2})", "because"),
    (r"(?<=[\d°] )(?:cos|bc)(?= (?!cos|sin|theta|alpha|beta|angle [A-Z]|of\b|is\b|equals)"
     r"[a-z]{2,})", "because"),
    (r"(?i)\b(?:anwser|awnser|answr|anser|asnwer|answ)\b", "answer"),
    (r"(?i)\b(?:angel|angl|anlge)(?=s?\b)", "angle"),
    (r"(?:(?<=\d )l|(?<=ml = \d)l)$", "L"),
    (r"(?i)\by[- ]?int(?:ercept)?\b", "vertical intercept"),
    (r"(?i)\bx[- ]?int(?:ercept)?\b", "horizontal intercept"),
    (r"(?<![A-Za-z])([NS]) ?(\d+(?:\.\d+)?)[°o]? ?([EW])\b", _as_three_figures),
    (rf"{_CUBE_ROOT} ?(\((?:[^()]|\([^()]*\))*\)|[\d.]+)", r"(\1)^(1/3)"),
    (rf"^(?:so |then )?{_CUBE_ROOT}(?: it)?(?= ?=)", "^(1/3)"),
    (r"(?<=[\w²³]) ?@ ?(?=[$£€₹]?\d)", " * "),
    (r"\|([-+−×x*/()\d.][-+−×x*/()\d. ]*)\|", r"√((\1)^2)"),
    (r"(?i)(?:^|(?<==)|(?<=\bis)|(?<=\bso)) ?neg(?:ative)? (?=[\d.]+(?:/\d+)?\W*$)", " -"),
    (r"(?<![\w.])(\d\d?) ?(?:h|hrs?|hours?),? ?(?:and )?(\d\d?) ?min(?:ute)?s?\b",
     lambda time: f"{60 * int(time[1]) + int(time[2])} min"),
    (r"^[^(]*\d,\d\d?(?![\d,.])[^(]*$", lambda line: re.sub(r"(?<=\d),(?=\d{3}\b)", ".", line[0])),
    (r"(?:(?<=[\d ]m)|(?<=km)) [NSEW]{1,2}$", ""),
    (r"(?i)\bhalf an hour\b", "0.5 hours"),
    (r"(?i)\b(?:there|their|theyre|they r)(?= (?:both )?(?:congruent|similar)\b)", "they are"),
    (r"\bperp\b\.?(?= (?:to )?[A-Z]{2}\b)", "perpendicular"),
    (r"(?<=[A-Z]{2} )(?:is )?perpendicular (?:to )?(?=[A-Z]{2}\b)", "⊥ "),
    (r"(?<=[A-Z]{2} )(?:is )?(?:parallel|para|parralel|paralell) (?:to )?(?=[A-Z]{2}\b)", "∥ "),
    (r"\b(?:congruant|congurent|congrent|cong)\b", "congruent"),
    (r"(?<=[A-Z]{3} )(?:is )?(?:sim|similar|simular)(?: to)?(?= \W?[A-Z]{3}\b)", "is similar to"),
    (r"(?:\|\||//|∥) ?g(?:ra)?m\b", "parallelogram"),
    (r"(?<=[\d iπ])([cmk]?m|ft|yd|in) ?(?:sq|sqd|sqr|square|sqaured)\b\.?(?! ?[\w(])", r"\1²"),
    (r"(?<=[\d iπ])([cmk]?m|ft|yd|in) ?(?:cu|cube|cubic)\b\.?(?! ?[\w(])", r"\1³"),
    (r"(?<=\d)( ?[cmk]?m[²³23]?) \((?:or |= ?)?[\d.]+ ?[cmk]?m[²³23]?\)$", r"\1"),
    (r"(?<=[x×*] 100)( ?= ?[\d.]+) ?%|(?<=[x×*]100)( ?= ?[\d.]+) ?%", r"\1\2"),
    (r"^([^=]*\d[a-z]\b[^=]*= ?[\d.]+) +\((?:[-+÷/×x] ?[\d.]+[a-z]?)\)$", r"\1"),
    (r"^\(?[SARH][:)]? +(?=[∠<]?[A-Z]{2,3} ?=)", ""),  # the letter of a test, in the margin
    (r"(?:^|(?<=\d )|(?<=, ))-(\d+)(?:\^2|²) ?= ?(\d+)(?![\d.])", _square_of_a_negative),
    (r"(?i)\btri\.?(?= [a-z]{3}\b)", "triangle"),
    (rf"({_TRIANGLE} ?)=(?= ?{_TRIANGLE}\W+(?:by )?[SARH]{{2}})", r"\1≅"),
    (r"(?i)\bit'?s\b(?= *[\d√])", "it is"),
    (r"(?i)\b(?:equalz|equels|eqauls|eq)\b", "equals"),
    (r"(?<![A-Za-z])(?:sq ?)?rt ?(?=[\d(])", "√"),
    (r"(?i)(?<=[\d*×x ])pie\b(?! chart)", "π"),
    (r"(?<=\d)(?:o\b|[ºᵒ])|(?<=\d) ?(?:deg|degs|degres|degress|dgrees)\b", "°"),
    (rf"(?<=\d)\*{_ENDS}", "°"),
    (r"(?<=[\d)π°])[xX](?=(?:sin|cos|tan|sqrt|pi)(?![a-z]{2})|[√π])", "*"),
    (r"(?<=[\dπ)])x([a-wyz])x(?=[a-wyz\d(])", r"*\1*"),
    (r"(?<![A-Za-z])pix(?=[\dr(])", "π*"),
    (r"\b(sin|cos|tan) ?(\d+°?)x(?=\d)", r"\1(\2)*"),
)  # fmt: skip
_A_VALUE = r"(?:^|(?<=[=+*/×(-])|(?<=\bis)|(?<=\bso)|(?<=equals)|(?<=answer:)|(?<=answer))"
_AN_OPERATION = r"(?:plus|minus|times|divided|take away|over|squared|is|equals)\b|[-=+*/×]"
_NUMBER_WORDS = re.compile(
    rf"(?:{_A_VALUE}|(?<=plus)|(?<=minus)|(?<=times)|(?<=by)|(?<=away)|(?<=over)|(?<=of)|(?<=root))"
    rf" *(?P<whole>{NUMERAL})(?P<decimals> point(?: (?:{NUMERAL}))+)?"
    rf"(?= *(?:$|[,.;)°]|{_AN_OPERATION}|deg|units?|[cmk]?m\b|square|cent|met|inch|feet|so\b|bec))",
    re.IGNORECASE,
)
_LOST_SIGN = re.compile(
    r"\ufffd|(?:^|(?<=[\s=(+*/\d-]))\?(?=[\d(]|[A-Z]{1,3}\b|r\b)|[A-Z]{2} ?\? ?[A-Z?]"
)
_STANDARD_FORM = re.compile(r"(?<![\d.])(\d(?:\.\d+)?) ?[x*] ?10\^\(?(-?\d\d?)(?!\d)\)?")
_PHOTO = re.compile(r"(?i)^\S*(?:https?://\S+|data:image/)|\.(?:jpe?g|png|heic|pdf|webp)\b")


@lru_cache(maxsize=4096)
def retyped(line: str) -> str:
    """A line as its writer would have typed it with every key and more care."""
    return _NUMBER_WORDS.sub(_in_digits, rewritten(line, _TYPING).strip()).strip()


def with_squares(line: str, solution: str, stated: Collection[float]) -> str:
    """`h2` as `h²`, unless the solution has an `h1` too, and `82 + 152` of two `stated` numbers."""

    def both(match: re.Match[str]) -> str:
        stems, wholes = ([float(n + end) for n in (match[1], match[3])] for end in ("", "2"))
        is_meant = all(n in stated for n in stems) and not any(n in stated for n in wholes)
        return f"{match[1]}^2{match[2]}{match[3]}^2" if is_meant else match[0]

    def squared(match: re.Match[str]) -> str:
        return (
            match[0] if re.search(rf"(?<![A-Za-z]){match[1]}_?1\b", solution) else f"{match[1]}^2"
        )

    if not re.search(r"(?<![A-Za-z])x(?! ?[\d(π√.]| ?[a-z]{2})|(?<![\w)] )\bx2", solution):
        line = re.sub(r"(?<=\d)x2(?= ?=)", "*2", line)  # no x is an unknown here
    if re.match(r"[A-Za-z]{1,2}2 ?=", line):
        line = re.sub(r"(?<![\d.])(\d+)2( ?[-+] ?)(\d+)2\b(?!\.\d)", both, line)
    return re.sub(r"(?<![A-Za-z_])([a-eghklrsw])2\b(?!\.\d)", squared, line)


def in_context(line: str, question: str) -> str:
    """`l` as litres, `p` as pence, `r3` as a cube and the like, where the question has them."""
    if re.search(r"(?i)lit(?:re|er)|capacity", question):
        line = re.sub(r"(?<=\d)l(?= *(?:$|[.,;)=]))", " L", line)
    if re.search(r"£|\dp\b|pence", question):
        line = re.sub(r"(?<=\d)p\b(?! ?= ?£)", "", line)
    if re.search(r"(?i)volume|sphere|cube", question):
        line = re.sub(r"(?<![A-Za-z_])([arsR])3(?= ?=)", r"\1^3", line)
    if re.search(r"(?i)standard form|scientific", question):
        line = _STANDARD_FORM.sub(lambda m: f"{Decimal(m[1]).scaleb(int(m[2])):f}", normalise(line))
    if re.search(r"\b(?:ft|feet|foot|inch|inches|\d in)\b", question) and "°" not in line:
        line = re.sub(r"(?<=\d)(?:[\"″”]|'')", " in ", line)
        line = re.sub(r"(?<=\d)['′’]", " ft ", line)
    if "ratio" in question:
        line = re.sub(r"(?<=\d) to (?=[\d.]+\W*$)", ":", line)
    return line


def why_unreadable(line: str) -> str:
    """Why a line can't be what its writer wrote; empty if it can."""
    if _PHOTO.search(line):
        return "This is a photo or a link, and handwritten work is not read."
    if _LOST_SIGN.search(line):
        return "A sign such as √, π or ∠ was lost in saving: save the file as CSV UTF-8, or XLSX."
    return ""


def _in_digits(match: re.Match[str]) -> str:
    decimals = "".join(str(numeral_value(word)) for word in (match["decimals"] or "").split()[1:])
    whole = numeral_value(match["whole"])
    return f" {whole}.{decimals}" if decimals else f" ({whole})" if whole % 1 else f" {whole}"
