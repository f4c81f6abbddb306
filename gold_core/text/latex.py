"""Formulas as LaTeX spells them."""

import re

from gold_core.text.offsets import Traced

_COMMANDS = {
    "angle measuredangle sphericalangle": " ∠",
    "triangle bigtriangleup vartriangle Delta": " △",
    "odot bigodot": " ⊙",
    "parallelogram": " ▱",
    "square Box": "□",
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
    "le leq leqslant": " ≤ ",
    "ge geq geqslant": " ≥ ",
    "ne neq": " ≠ ",
    "lt": " < ",
    "gt": " > ",
    "because therefore": ", ",
    "overline bar left right text textrm textit textbf mathrm mathbf mathit operatorname": "",
    "quad qquad displaystyle rm it bf big Big mathop limits": " ",
}
_LATEX = {name: sign for names, sign in _COMMANDS.items() for name in names.split()}
_GROUP = r"\s*(\{[^{}]*\}|\w)"
_FRACTION = re.compile(rf"\\[dt]?frac{_GROUP}{_GROUP}")
_SPACE = r"(?:[\s_~∼]|\\[,;: ]|\\q?quad|\\(?:hspace\*?|phantom|text\w*) ?\{[^{}A-Z]*\}|\{ *\})"
_BLANK = (
    rf"\\(?:underline|uline|boxed|fbox) ?\{{{_SPACE}*\}}|\\rule(?: ?\{{[^{{}}]*\}}){{2}}"
    r"|\\(?:fillin|blank)\b"
)


def without_latex(text: Traced) -> Traced:
    """A text with signs for the commands, and brackets for the braces."""
    text = text.sub(_BLANK, " ____ ").sub(r"\{ *\}(?=[_^])", "")
    text = text.sub(r"(?<![\\a-z])(?=(?:frac|sqrt) ?\{)", r"\\")  # a backslash that was lost
    text = text.sub(r"\\[,;:! ()]|\\(?=[%$])", " ").sub(r"\\\|", "∥")
    text = text.sub(
        r"\\(?:text\w*|math\w+|operatorname|(?:ov|und)erline|bar|mbox)\s*\{([^{}]*)\}", r" \1"
    )
    while "{" in text.text and (plainer := _unbrace(text)) != text:
        text = plainer
    text = text.sub(_FRACTION, _fraction)
    return text.sub(r"\\([A-Za-z]+)", lambda match: _LATEX.get(match[1], f" {match[1]} "))


def _unbrace(text: Traced) -> Traced:
    """Turn the innermost fractions, or else the innermost other group, into brackets."""
    if _FRACTION.search(text.text):
        return text.sub(_FRACTION, _fraction)
    groups = re.finditer(r"(frac\s*(?:\{[^{}]*\})?\s*)?\{([^{}]*)\}", text.text)
    group = next((group for group in groups if not group[1]), None)
    return text.spliced((*group.span(), f"({group[2]})")) if group else text


def _fraction(match: re.Match[str]) -> str:
    top, bottom = (part.strip("{} ") for part in match.groups())
    return f"(({top})/({bottom}))"
