"""Whether a student's name for a value is that of something that the question asks for."""

import re

_SAME = {
    "lateral area": r"CSA|LSA|(?:curved|lateral)(?: surface)?(?: area)?",
    "surface area": r"T?SA|(?:total )?surface(?: area)?",
    "volume": "[Vv]|vol|capacity",
    "area": "A",
    "perimeter": "P",
    "circumference": "C",
    "length": "[lL]",
    "width": "[wW]|breadth",
    "height": "h",
    "radius": "r",
    "gradient": "m|slope",
    "y-coordinate": "[cy]|(?:vertical )?intercept",
    "x-coordinate": "x|horizontal intercept",
}
_PHRASE = re.compile(r"(?:the )?(?P<noun>.*?)(?: of (?P<owner>[^,]*))?(?:,.*)?")


def is_called(name: str, asked: str) -> bool:
    """Whether a name such as `V` or `area of path` stands for our words for what is `asked`."""
    theirs, ours = _PHRASE.fullmatch(name), _PHRASE.fullmatch(asked)
    if not theirs or not ours or re.search("[÷×+−]", ours["owner"] or ""):
        return False
    is_alike = name and re.fullmatch(
        f"{re.escape(ours['noun'])}|{_SAME.get(ours['noun'], '')}", theirs["noun"]
    )
    return bool(is_alike) and set((theirs["owner"] or "").split()) <= set(asked.split())
