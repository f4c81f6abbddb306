"""One spelling for what people type in many: LaTeX, ASCII and look-alike Unicode signs."""

import re
import unicodedata

from gold_core.text.patterns import rewrites, rewritten

_COMMANDS = {
    "angle measuredangle sphericalangle": " ∠",
    "triangle bigtriangleup vartriangle Delta": " △",
    "odot bigodot": " ⊙",
    "parallelogram": " ▱",
    "square Box": " square ",
    "widehat overarc overparen wideparen arc frown stackrel overset": " ⌒",
    "overrightarrow vec": " ray ",
    "overleftrightarrow": " line ",
    "parallel": " ∥ ",
    "perp bot": " ⊥ ",
    "cong": " ≅ ",
    "sim backsim": " ∼ ",
    "approx": " ≈ ",
    "cdot times ast": "*",
    "div": "/",
    "circ degree": "°",
    "prime": "'",
    "sqrt": "√",
    "pi": "π",
    "alpha": "α",
    "beta": "β",
    "gamma": "γ",
    "theta": "θ",
    "phi varphi": "φ",
    "ell": "l",
    "overline bar left right text textrm textit textbf mathrm mathbf mathit operatorname": "",
    "quad qquad displaystyle": " ",
}
_LATEX = {name: sign for names, sign in _COMMANDS.items() for name in names.split()}
_LOOK_ALIKES = {
    "º˚∘": "°",
    "−–—‐‑": "-",
    "Δ∆▵▲": "△",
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
    | {"²": "^2", "³": "^3", "″": "''", "$": "", "ℓ": "l"}
)
_GROUP = r"\s*(\{[^{}]*\}|\w)"
_FRACTION = re.compile(rf"\\[dt]?frac{_GROUP}{_GROUP}")
_REWRITES = rewrites(
    (r"\^\s*\(\s*[°o]\s*\)|\^\s*°", "°"),
    (r"\^\s*\(\s*'\s*\)|\^'", "'"),
    (r"(?:⌒\s*\(?\s*)+⌒\s*\)?", "⌒"),
    (r"([∠△⊙⌒▱]|\bray|\bline)\s*\(\s*([A-Za-z\d' ]+)\)", r"\1 \2"),
    (r"\bm\s*\(\s*([∠⌒][A-Za-z\d' ]+)\)", r"m\1"),
    (r"\b(?![Ww]hat)([a-z]{4,}(?: [A-Z]+)?)'s ([a-z]{4,})", r"\2 of \1"),
    (r"\b[Rr][Tt](?=triangle| ?△)", "right "),
    (
        r"\bS[ _∼(]{0,9}(△|▱|triangle|quadrilateral) *([A-Z]{3,4}) *(?:\)|∼)?",
        r"area of \1 \2 ",
    ),
    (r"\b([A-Z]{2}) (side|edge)\b(?! [A-Z])", r"\2 \1"),
    (r"(?<=[A-Za-z])\s*_\s*\(?\s*(\d+)\s*\)?", r"\1"),
    (r"(?<=[A-Za-z])∼(\d)∼", r"\1"),
    (r"\|\||//", " ∥ "),
    (r"_\|_", " ⊥ "),
    (r"∼=|=∼", " ≅ "),
    (r"\*\*", "^"),
    (r"\|([A-Z]{2})\|", r"\1"),
    (r"(?:(?<![\w)°] )|(?<=[a-z] ))(?<![A-Z\d)°])<\s*(?=[A-Za-z\d])", " ∠"),
    (r"\b(sin|cos|tan)\s*(?:\^\s*(?:-1|\(\s*-1\s*\))|-1(?=\s*\())", r"arc\1"),
    (r"(?<![\d.,])(\d{1,3}),(\d{3}),(\d{3})(?!\d)", r"\1\2\3"),
    (r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})(?![\d°,])", r"\1\2"),
    (r"(?<![\d.,])(\d+),(\d{1,2})(?![\d]|,\d| *,? and \d)", r"\1.\2"),
    (r"(?<![\d./^√∠])(\d+) +(\d+)/(\d+)", r"(\1+\2/\3)"),
    (r"(?<![\d./^√∠])(\d+) *\(\((\d+)\)/\((\d+)\)\)", r"(\1+\2/\3)"),
    (r"(\d+) *° *(\d+) *'", r"(\1+\2/60)°"),
    (r"\s+", " "),
)


def normalise(text: str) -> str:
    """The text in plain Unicode, with one sign for each meaning."""
    text = re.sub("([A-Z])\u0305?([A-Z])\u0305", r"\1\2", text)
    text = re.sub("([A-Z])[\u0361\u0311]([A-Z])", r"⌒\1\2", text)
    text = re.sub("[¼-¾⅐-⅞]", _vulgar_fraction, text.replace("⁻¹", "^-1"))
    text = unicodedata.normalize("NFKC", text.translate(_SIGNS)).translate(_SIGNS)
    text = "".join(char for char in text if unicodedata.category(char) not in ("Cf", "Cs"))
    text = re.sub(r"\s+", lambda space: "\n" if "\n" in space[0] else " ", text)
    text = _without_latex(re.sub(r"(?<![,.:;])\n(?=[A-Z∠△]|m ?∠)", "; ", text))
    return rewritten(text, _REWRITES).strip()


def _vulgar_fraction(match: re.Match[str]) -> str:
    top, bottom = unicodedata.normalize("NFKC", match[0]).split("⁄")
    return f"(({top})/({bottom}))"


def _without_latex(text: str) -> str:
    text = re.sub(r"(?<![\\a-z])(?=(?:frac|sqrt) ?\{)", r"\\", text)  # a backslash that was lost
    text = re.sub(r"\\[,;:! ()]|\\(?=%)", " ", text).replace("\\|", "∥")
    text = re.sub(r"\\(?:text\w*|math\w+|operatorname|overline|bar)\s*\{([^{}]*)\}", r" \1", text)
    while "{" in text and (plainer := _unbrace(text)) != text:
        text = plainer
    text = _FRACTION.sub(_fraction, text)
    return re.sub(r"\\([A-Za-z]+)", lambda match: _LATEX.get(match[1], f" {match[1]} "), text)


def _unbrace(text: str) -> str:
    """Turn the innermost fractions, or else the innermost other group, into brackets."""
    if _FRACTION.search(text):
        return _FRACTION.sub(_fraction, text)
    groups = re.finditer(r"(frac\s*(?:\{[^{}]*\})?\s*)?\{([^{}]*)\}", text)
    group = next((group for group in groups if not group[1]), None)
    return f"{text[: group.start()]}({group[2]}){text[group.end() :]}" if group else text


def _fraction(match: re.Match[str]) -> str:
    top, bottom = (part.strip("{} ") for part in match.groups())
    return f"(({top})/({bottom}))"
