"""What a diagram gives: its figure, and the facts that its labels and marks state."""

import re
from collections import defaultdict
from itertools import combinations, pairwise

from gold_core.algebra.expressions import (
    Equation,
    Expr,
    Quantity,
    constant,
    degrees,
    is_algebraic,
    quantities,
    subtract,
    variable,
)
from gold_core.diagram import Circle, Diagram, Line, Link, Symbol, all_names
from gold_core.diagram.doubts import doubts
from gold_core.diagram.naming import printed_names
from gold_core.diagram.pruning import is_a_stray_measure, without
from gold_core.problem.facts import Fact, Given, arc, area, length, relation
from gold_core.problem.figure import Figure, Names, Stroke
from gold_core.problem.record import Unread
from gold_core.problem.vectors import side_of
from gold_core.reading.plane.arcs import (
    corner_at_centre,
    drop_overshoots,
    is_on_drawn_part,
    keep_one_contact,
    move_smooth_joins,
)
from gold_core.reading.plane.captions import equation_in, is_a_caption, only_repeats, read_areas
from gold_core.reading.plane.state import Reading
from gold_core.text.grammar import NotUnderstood
from gold_core.text.spelling import normalise
from gold_core.text.token import POINT_NAME
from gold_core.text.units import SPELLINGS
from gold_core.text.values import in_degrees, named_value, parse_value

_MEASURES = ("len", "degree", "area")
_CIRCLE_NAME = re.compile(rf"(?:[Cc]ircle|⊙) ?({POINT_NAME.pattern})(?![A-Za-z])")
_LENGTH_CALLED = re.compile(r"\blength,? (?:of (?:the )?(?:minor |major )?arc,? )?([b-z])\b")
_OFF_CENTRE = 0.3  # of the radius
_CONCENTRIC = 0.02  # of the smaller radius
_ALIKE = 12.0  # degrees within which two angles look equal


def read_diagram(
    diagram: Diagram, question: str, unit: str | None, aliases: dict[str, str] | None = None
) -> Reading:
    """The problem that a diagram alone states. `aliases` renames some of its points."""
    names = {key: normalise(name) or name for key, name in all_names(diagram, question).items()}
    names = {key: (aliases or {}).get(name, name) for key, name in names.items()}
    problem = Reading(_figure(diagram, names, question, set((aliases or {}).values())), unit=unit)
    areas = read_areas(problem, diagram, question)
    measuring = {s.id for s, link in diagram.readings() if link.target.kind in ("region", "circle")}
    areas |= {
        symbol.id
        for symbol in diagram.symbols
        if symbol.origin == "model" and only_repeats(symbol.text, question)
        if symbol.id not in measuring or is_a_caption(symbol.text)
    }
    rest = without(diagram, areas) if areas else diagram
    _Symbols(problem, names, doubts(diagram)).read(rest, question)
    return problem


def _figure(diagram: Diagram, names: dict[str, str], question: str, aliases: set[str]) -> Figure:
    """The figure. `names` is changed to hold the names that its circles get."""
    printed = printed_names(diagram)
    figure = Figure(
        at={names[p.id]: complex(p.x, p.y) for p in diagram.points},
        elements={names[p.id]: p.id for p in diagram.points},
        shades=tuple((complex(s.x, s.y), s.colour.lower()) for s in diagram.shades),
        is_shading_doubtful=any(shade.confidence < 0.5 for shade in diagram.shades),
        is_seen=not diagram.symbols or any(symbol.box for symbol in diagram.symbols),
        reserved=frozenset(POINT_NAME.findall(question)),
    )
    for line in diagram.lines:
        points = [names[point] for point in diagram.points_on(line)]
        if len(points) < 2:
            points += [
                _new_point(figure, complex(*end)) for end in _free_ends(line, figure, points)
            ]
        figure.join(*points)
        figure.strokes += (Stroke(figure.in_order(points), line.dashed, line.id),)
        if line.id in printed:
            figure.line_names[normalise(printed[line.id]).lower()] = tuple(points[:2])
    labelled = {names[key] for key in printed} | aliases
    for drawn in diagram.circles:
        centre = names.get(diagram.centre_of(drawn) or "", "")
        rim = tuple(names[point] for point in diagram.points_on(drawn))
        if drawn.origin == "model" and figure.is_seen:
            rim = tuple(point for point in rim if is_on_drawn_part(drawn, figure.at[point]))
        if centre not in labelled and not figure.rays.get(centre):
            called = _called_the_centre(figure, drawn, labelled, question)
            centre = called or corner_at_centre(figure, drawn, rim) or centre
        centre = centre or _centre(figure, drawn, printed)
        circle = figure.add_circle(centre, drawn.radius)
        figure.circles[circle.name] = circle._replace(rim=rim, drawn=drawn.arcs, element=drawn.id)
        names[drawn.id] = circle.name
    figure.unlabelled = frozenset(figure.at.keys() - labelled)
    keep_one_contact(figure)
    drop_overshoots(figure, {names[p] for link in diagram.links for p in link.target.points})
    move_smooth_joins(figure)
    return figure


def _free_ends(line: Line, figure: Figure, points: list[str]) -> list[tuple[float, float]]:
    """The ends of a line that has too few points, the further from them first."""
    ends = [line.start, line.end]
    if points:
        return [max(ends, key=lambda end: abs(complex(*end) - figure.at[points[0]]))]
    return ends


def _called_the_centre(figure: Figure, circle: Circle, labelled: set[str], question: str) -> str:
    """The point that the question names a circle by, which a rough drawing has off its middle."""
    called = labelled & figure.at.keys() & set(_CIRCLE_NAME.findall(normalise(question)))
    gaps = {name: abs(figure.at[name] - complex(circle.x, circle.y)) for name in sorted(called)}
    return next((name for name, gap in gaps.items() if gap < _OFF_CENTRE * circle.radius), "")


def _centre(figure: Figure, circle: Circle, printed: dict[str, str]) -> str:
    """The centre of a circle that has none: another's, or a new point that takes its name."""
    name, middle = printed.get(circle.id, ""), complex(circle.x, circle.y)
    for other in figure.circles.values():
        if abs(figure.at[other.centre] - middle) < _CONCENTRIC * min(other.radius, circle.radius):
            return other.centre
    if not POINT_NAME.fullmatch(name) or name in figure.at:
        name = figure.spare_name("O")
    figure.at[name] = middle
    return name


def _new_point(figure: Figure, position: complex) -> str:
    name = figure.spare_name()
    figure.at[name] = position
    return name


def _is_a_measure(symbol: Symbol) -> bool:
    """A unit that stands alone has come off some other label, and measures nothing itself."""
    return symbol.role in _MEASURES and (
        len(symbol.text) < 2 or symbol.text.rstrip(".") not in SPELLINGS
    )


class _Symbols:
    """Turns linked labels and marks into givens."""

    def __init__(self, problem: Reading, names: dict[str, str], doubtful: dict[str, float]) -> None:
        self.problem, self.figure, self.names = problem, problem.figure, names
        self._doubtful = doubtful
        self._letters: set[str] = set()
        self._lengths: set[str] = set()  # the letters that are lengths, if they are on an arc

    def read(self, diagram: Diagram, question: str) -> None:
        self._lengths = set(_LENGTH_CALLED.findall(question)) | set("sl")
        self._letters = {symbol.text for symbol in diagram.symbols if _is_a_measure(symbol)}
        alike: dict[tuple[str, int, str], list[tuple[Symbol, Link]]] = defaultdict(list)
        for symbol, link in diagram.readings():
            if symbol.kind == "perpendicular":
                self._give(Equation(self._quantity(symbol, link), degrees(90)), symbol)
            elif symbol.kind != "text":
                alike[symbol.kind, symbol.strokes, link.target.kind].append((symbol, link))
            elif symbol.role == "angle":
                self.figure.angle_numbers[symbol.text.strip("∠ ")] = self._points(link)
            elif _is_a_measure(symbol) and not is_a_caption(symbol.text):
                self._read_label(symbol, link)
        for marks in alike.values():
            self._read_marks(marks)
        labelled = self._numbered | {equation.left for equation in self.problem.equations}
        arced = (self._points(link) for _, link in alike["angle", 1, "angle"])
        self.problem.arced = [angle for angle in arced if self.figure.angle(*angle) not in labelled]
        self.problem.printed = frozenset(symbol.text for symbol in diagram.symbols)
        linked = {symbol.id for symbol, _ in diagram.readings() if not is_a_caption(symbol.text)}
        for symbol in diagram.symbols:
            if symbol.id not in linked and (equation := equation_in(self.problem, symbol.text)):
                self._give(equation, symbol)
                linked.add(symbol.id)
        self.problem.unread += [
            Unread(symbol.text, "is linked to nothing in the figure", element=symbol.id)
            for symbol in diagram.symbols
            if symbol.id not in linked
            if _is_a_measure(symbol) or is_a_stray_measure(symbol, diagram, question)
        ]

    def _read_label(self, symbol: Symbol, link: Link) -> None:
        try:
            value = self._value(symbol.text)
        except NotUnderstood:
            self.problem.unread.append(Unread(symbol.text, "could not be read", element=symbol.id))
            return
        quantity = self._quantity(symbol, link)
        if quantity.kind == "angle" and "°" not in symbol.text:
            value = in_degrees(value)
        if symbol.role == "degree" and (constant(value) or 0) > 180:
            quantity = self._major(quantity, symbol)
            value = subtract(degrees(360), value) if quantity.kind == "angle" else value
        name, _ = named_value(symbol.text)
        quantity = self._whole_diameter(quantity) if name == "d" else quantity
        if (
            name in ("r", "R", "d")
            and quantity.kind == "length"
            and not self._is_across(quantity, name)
        ):
            self.problem.unread.append(Unread(symbol.text, "is on no such line", element=symbol.id))
            return
        if len(name) == 1 and name.islower() and name not in "rds":
            self._give(Equation(variable(name), value), symbol)
        self._give(Equation(quantity, value), symbol)

    def _value(self, label: str) -> Expr:
        """A capital is the same variable as its small letter, unless the figure has both."""
        if label.rstrip("°") == "?":
            return variable("?")
        if len(label) == 1 and label.isupper() and label.lower() in self._letters:
            return variable(label)
        return parse_value(label, self.problem.unit)

    def _whole_diameter(self, segment: Quantity) -> Quantity:
        """The diameter that a radius is half of. Its label stands aside of the centre's name."""
        for circle in self.figure.circles.values() if segment.kind == "length" else ():
            for ends in combinations(circle.rim, 2):
                is_half = {*segment.names} - {*ends} == {circle.centre}
                if is_half and self.figure.between(ends[0], circle.centre, ends[1]):
                    return length(*ends)
        return segment

    def _is_across(self, segment: Quantity, name: str) -> bool:
        """Whether a segment is the radius, or the diameter, that its label says it is."""
        circles = self.figure.circles.values()
        if name == "d":
            return not circles or any(
                self.figure.between(segment.names[0], c.centre, segment.names[1]) for c in circles
            )
        return any(circle.centre in segment.names for circle in circles)

    def _major(self, quantity: Quantity, label: Symbol) -> Quantity:
        """What a measure over 180° means: the major arc, unless it is printed on the other."""
        a, b = quantity.names[::2] if quantity.kind == "angle" else quantity.names[1:]
        for circle in self.figure.circles_through(a, b):
            if circle.name == quantity.names[0 if quantity.kind == "arc" else 1]:
                name, start, end = self.figure.minor_arc(circle, a, b)
                if quantity.kind == "arc" and self._is_past_chord(label, a, b, circle.centre):
                    return quantity
                return arc((name, end, start))
        return quantity

    def _is_past_chord(self, label: Symbol, a: str, b: str, centre: str) -> bool:
        if not label.box:
            return False
        at = self.figure.at
        own, centres = (side_of(at[a], at[b], place) for place in (label.middle, at[centre]))
        return own * centres < 0

    def _read_marks(self, marks: list[tuple[Symbol, Link]]) -> None:
        if marks[0][0].kind == "parallel":
            runs = {stroke.element: stroke.points for stroke in self.figure.strokes}
            lines = {runs[link.target.elements[0]]: symbol for symbol, link in marks}
            for (a, first), (b, second) in pairwise(lines.items()):
                self._give(relation("parallel", (a[0], a[-1]), (b[0], b[-1])), first, second)
            return
        marked = {self._quantity(symbol, link): symbol for symbol, link in marks}
        if marks[0][0].strokes == 1 and self._may_only_point_out(list(marked)):
            pairs = (Equation(*pair) for pair in pairwise(marked))
            self.problem.doubtful += [pair for pair in pairs if self._could_be_meant(pair)]
            return
        for (one, first), (other, second) in pairwise(marked.items()):
            self._give(Equation(one, other), first, second)

    def _may_only_point_out(self, marked: list[Quantity]) -> bool:
        """Whether single arcs may only show which angles are spoken of, and no equality."""
        labels = {eq.left: eq.right for eq in self.problem.equations if is_algebraic(eq.right)}
        values = {constant(labels[q]) for q in marked if q in labels} - {None}
        all_labelled = all(q in labels or q in self._numbered for q in marked)
        if marked[0].kind != "angle":
            return False
        pairs = (Equation(*pair) for pair in pairwise(marked))
        return all_labelled or len(values) > 1 or not all(map(self._could_be_meant, pairs))

    def _could_be_meant(self, equality: Equation) -> bool:
        """In a picture, a single arc goes with an angle's number, and equal angles look alike."""
        angles = quantities(*equality)
        drawn = [self.figure.opening(*angle.names) for angle in angles]
        is_plausible = max(drawn) - min(drawn) < _ALIKE and self._numbered.isdisjoint(angles)
        return is_plausible or not self.figure.is_seen

    @property
    def _numbered(self) -> set[Quantity]:
        return {self.figure.angle(*angle) for angle in self.figure.angle_numbers.values()}

    def _points(self, link: Link) -> Names:
        return tuple(self.names[point] for point in link.target.points)

    def _quantity(self, symbol: Symbol, link: Link) -> Quantity:
        points, shape = self._points(link), self.names.get(link.target.shape or "", "")
        match link.target.kind:
            case "segment":
                return length(*points)
            case "angle":
                self.figure.join(*points[:2])
                self.figure.join(*points[1:])
                return self.figure.angle(*points)
            case "arc":
                self.figure.put_on_circle(shape, *points)
                is_length = symbol.role == "len" or symbol.text in self._lengths
                return Quantity("arc length" if is_length else "arc", (shape, *points))
            case "circle":
                return Quantity("circle area", (shape,))
        return area(points)

    def _give(self, fact: Fact, *symbols: Symbol) -> None:
        if all(given.fact != fact for given in self.problem.givens):
            ids = tuple(symbol.id for symbol in symbols)
            confidence = min(self._doubtful.get(element, 1.0) for element in ids)
            self.problem.givens.append(Given(fact, "figure", ids, confidence=confidence))
