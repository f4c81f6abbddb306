"""Wordings of textbooks and translated exams, put into the sentences that the grammar reads."""

from gold_core.text.patterns import rewritten, rules

_THROUGH = r"(?:(?:passing|crossing|pass|cross)(?: through)?|through|from|at) ‹P›(?:,| to| and)? "
_DRAW = _THROUGH + r"(?:draw|make|construct) "
_THEN_MEETS = r",?(?: and| which| that)? (?:it |to )?intersect(?:s|ing)? "
_LINE = r"([A-Z]{2}|[a-z]|l\d)\b"
_TAKE = r"(?:(?:take|taking|with|use|using) )"
_CIRCLE = r"(?:semi-?circle|circle|⊙|arc)"
_TO_DRAW = r",?(?: to| and)? (?:draw|make) "
_RADIUS = (
    r"‹P› as center(?: of circle)?(?:,| and|, and) (?:length of )?‹S›(?: length| long)? as radius"
)
_TANGENT = r"tangent(?: line)?(?: (?:of|to) (?:circle|⊙)(?: ?[A-Z]\b)?)?"
_CONTACT = r",? (?:and )?(?:tangent point|point of tangency) is "
_FOOT = r",? (?:and )?(?:foot of perpendicular|(?:vertical |perpendicular )?foot) is "

_WORDS = rules(
    (rf"(?:two )?parallel (?:straight )?lines {_LINE}(?:,| and) {_LINE}", r"\1 ∥ \2, \1 and \2"),
    (rf"(?:straight )?lines {_LINE} and {_LINE} are parallel(?: to each other)?", r"\1 ∥ \2"),
    (
        rf"(?:two )?(?:straight )?(?:lines )?{_LINE}(?:,| and) {_LINE} are (?:intercepted|cut) by "
        rf"‹…›{_LINE}(?=[,.;])",
        "",
    ),
    (r"(?:two )?concentric circles(?: with ‹P› as center| centered at ‹P›)", ""),
    (
        r"(?:chord[ -]center|chord) distance( [A-Z]{2})?(?: of| to)?",
        r"the distance\1 from the center to",
    ),
    (r"(?:edge|side) of ‹S›", r"side \1"),
    (r"(radius|diameter|height) [rdhR](?= of\b)", r"the \1"),
    (r"(area|perimeter|length|radius)( of [^,;]{1,60}?)that of", r"the \1\2the \1 of"),
    (r"triangular (?:piece of |sheet of )?(?:paper|sheet|piece)", "the triangle"),
    (r"rectangular (?:piece of |sheet of )?(?:paper|sheet|piece)", "the rectangle"),
    (r"(angle |∠ ?)(\d)\.0\b", r"\1\2"),
    (r"(?:(?<=[A-Za-z] )|(?<=[A-Z]))\(([^()=]{2,20}=[^()]{1,60})\)", r"; \1;"),
    (r"(sin|cos|tan)(angle)", r"\1 \2"),
    (r"angle of circumference|circumferential angle", "the inscribed angle"),
    (r"(?:one of )?(?:its )?(?:exterior|outer|external) angles? ?(?:angle|∠)", "exterior angle "),
    (r"(central|inscribed|right) angle ?(?:angle|∠)", r"\1 angle "),
    (r"(?:vertex|base|acute|obtuse) angle ?(?:angle|∠)", "angle "),
    (r"tangent (?:value )?(?:of )?(?=angle|∠)", "tan "),
    (r"complement(?:ary angle)? of ?((?:angle|∠) ?\w+)", r"(90° - \1)"),
    (r"(?:supplement|(?:adjacent )?supplementary angle) of ?((?:angle|∠) ?\w+)", r"(180° - \1)"),
    (
        r"(area|perimeter) ratio (?:of|between) ‹T› (?:to|and) ‹T›",
        r"the ratio of the \1 of \2 to the \1 of \3",
    ),
    (r"(?:center|centre) of (?:inscribed circle|incircle)(?= of)", "the incenter"),
    (r"(?:center|centre) of (?:circumscribed circle|circumcircle)(?= of)", "the circumcenter"),
    (r"(?<!area of )(?<!area of the )semi-?circle (?=[A-Z]\b)", "circle "),
    (
        r"(?<!\w\w)\((?:not|does not|do not|excluding|except|point [A-Z] (?:does|is) not)[^()]*\)",
        "",
    ),
    (r"‹P› (?:moves|is moving|slides) (?:on|along)", r"point \1 is a moving point on"),
    (r"(?:take|pick|choose|select) (?:any )?‹P› (?:on|at)", r"point \1 is on"),
    (r"(?:take|pick|choose|select) (?:any )?‹P›(?= outside| inside)", r"point \1"),
    (r"from ‹P› outside ((?:circle|⊙) ?[A-Z]?)", r"point \1 is outside \2"),
    (r"(minimum|least|smallest) value of (‹S› ?\+ ?‹S›)", r"the minimum of (\2)"),
    (r"midpoints of (?:three|four|each) (?:sides?|edges?)", "the midpoints of the sides"),
)
_CONSTRUCTIONS = rules(
    (
        rf"""{_TAKE}?(?:points )?‹P›(?:,| and) ‹P› as centers?[^.;]{{0,60}}?(?:greater|more|longer)
        [^;]{{0,140}}?intersect at (?:two )?(?:points )?‹P›(?:,| and) ‹P›(?: respectively)?""",
        r"\3\4 is the perpendicular bisector of \1\2",
    ),
    (
        rf"{_TAKE}?{_RADIUS}{_TO_DRAW}{_CIRCLE}(?: ?[A-Z]\b)?",
        r"\2 is a radius of circle \1; circle \1",
    ),
    (
        rf"(?:draw )?{_CIRCLE}(?: ?[A-Z]\b)? with {_RADIUS}",
        r"\2 is a radius of circle \1; circle \1",
    ),
    (
        rf"{_TAKE}?‹S› as diameter{_TO_DRAW}{_CIRCLE}( ?[A-Z]\b)?",
        r"\1 is a diameter of the circle \2; the circle \2",
    ),
    (
        rf"(?:draw )?{_CIRCLE}( ?[A-Z]\b)? with ‹S› as (?:its )?diameter",
        r"\2 is a diameter of the circle \1; the circle \1",
    ),
    (rf"{_DRAW}{_TANGENT}{_CONTACT}‹P›", r"\1\2 is tangent to the circle at \2"),
    (rf"{_DRAW}{_TANGENT}{_THEN_MEETS}", r"the tangent through \1 intersects "),
    (
        rf"{_DRAW}(?:perpendicular|vertical)(?: line)? (?:of|to) ‹S›{_FOOT}‹P›",
        r"\1\3 ⊥ \2 at \3",
    ),
    (
        rf"{_DRAW}(?:perpendicular|vertical)(?: line)? (?:of|to) ‹S›{_THEN_MEETS}([^,.;]+?) at ‹P›",
        r"\1\4 ⊥ \2, \1\4 intersects \3 at \4",
    ),
    (
        rf"{_DRAW}(?:parallel line|line parallel) (?:of|to) ‹S›{_THEN_MEETS}([^,.;]+?) at ‹P›",
        r"\1\4 ∥ \2, \1\4 intersects \3 at \4",
    ),
    (rf"{_DRAW}‹S›", r"\2 passes through \1, \2"),
    (_DRAW, ""),
    (r"(?:,| and|, and) extend(?: it)?(?=,? (?:and )?(?:it |to )?intersect)", ""),
    (r"(?:and it|it|to|which|and they|they) (?:also )?(?=intersects?\b|meets?\b|crosses\b)", ", "),
)


def rephrased(text: str) -> str:
    """An uncapitalised question, with its idioms and its drawing instructions as statements."""
    return rewritten(text, _WORDS + _CONSTRUCTIONS)
