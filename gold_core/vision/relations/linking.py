"""Constrained decoding: from the heads' scores to incidences and links that a diagram allows."""

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import log_softmax

from gold_core.diagram import Candidate, Diagram, Incidence, Link, Symbol
from gold_core.diagram.record import Role
from gold_core.vision.detection.maps import Detection
from gold_core.vision.detection.symbols import figure_unit
from gold_core.vision.labels.reader import Reading
from gold_core.vision.labels.spelling import spelt
from gold_core.vision.network import Network
from gold_core.vision.relations.anchors import anchors_of
from gold_core.vision.relations.candidates import Candidates
from gold_core.vision.relations.layout import (
    ROLES,
    Elements,
    Pairs,
    elements_of,
    menu_of,
    pairs_of,
    primitive_ids,
    verdicts,
)
from gold_core.vision.relations.priors import role_prior
from gold_core.vision.relations.tidying import undrawn_points, without_chance_diameters

_SHOWN = 5
_IMPOSSIBLE = 1e4
_UNDRAWN_COST = 7.0


def related(
    heads: Network, diagram: Diagram, detection: Detection, readings: dict[str, list[Reading]]
) -> Diagram:
    """The diagram with its geo2geo and sym2geo relations, and each label's role and spelling."""
    height = figure_unit(diagram)
    anchors = anchors_of(diagram, height)
    elements = elements_of(diagram, anchors, detection, height)
    pairs = pairs_of(diagram, height)
    diagram = diagram.replace(incidences=_incidences(heads, diagram, elements, pairs))
    diagram = without_chance_diameters(detection, diagram)
    menu = menu_of(Candidates(diagram), anchors, height)
    scores = verdicts(heads, elements, pairs, menu.options)
    owners = menu.options.symbols[menu.options.rows]
    rows, uses, logits = menu.options.rows.tolist(), menu.options.uses.tolist(), scores.options
    undrawn = undrawn_points(detection, diagram)
    logits = logits - _UNDRAWN_COST * np.array([menu.targets[row] in undrawn for row in rows])
    ranked, unlinked = {}, {}
    for index, anchor in enumerate(anchors):
        symbol, own = anchor.symbol, np.flatnonzero(owners == index)
        roles: list[Role] = [ROLES[uses[n]] if symbol.kind == "text" else "other" for n in own]
        fits = {role: spelt(readings.get(symbol.id, []), role)[1] for role in set(roles)}
        odds = {role: fit * role_prior(symbol, role, diagram) for role, fit in fits.items()}
        alone = scores.unlinked[index] + np.log(role_prior(symbol, "other", diagram))
        whole = [*(logits[own] + np.log([odds[role] for role in roles])), alone]
        *chances, unlinked[symbol.id] = np.exp(log_softmax(np.array(whole, float)))
        ranked[symbol.id] = [
            Candidate(target=menu.targets[rows[own[n]]], role=roles[n], confidence=chances[n])
            for n in _shortlist(chances, roles, fits)
        ]
    return _linked(diagram, ranked, _assigned(diagram, ranked, unlinked), readings)


def _shortlist(chances: list[float], roles: list[Role], fits: dict[Role, float]) -> list[int]:
    """The likeliest options. One as an angle's number stays, since a question may ask for it."""
    order = np.argsort(np.negative(chances)).tolist()
    as_number = [n for n in order if roles[n] == "angle" and fits["angle"] > 0.5][:1]
    return list(dict.fromkeys([*order[: _SHOWN - 1], *as_number, *order]))[:_SHOWN]


def _incidences(heads: Network, diagram: Diagram, seen: Elements, pairs: Pairs) -> list[Incidence]:
    """A line ends on the two points that it was found between, and a circle has one centre."""
    ids = primitive_ids(diagram)
    chances = verdicts(heads, seen, pairs).relations.tolist()
    ends = {line.id: (line.start, line.end) for line in diagram.lines}
    found: dict[object, Incidence] = {}
    answers = sorted(zip(chances, pairs.primitives.tolist(), strict=True), reverse=True)
    for (unrelated, first, second), (point, shape) in answers:
        fields = {"point": ids[point], "shape": ids[shape], "confidence": round(1 - unrelated, 3)}
        if diagram.positions[ids[point]] in ends.get(ids[shape], ()):
            found[point, shape] = Incidence(kind="endpoint", **fields)
        elif unrelated < 0.5 and ids[shape] in ends:
            found[point, shape] = Incidence(kind="online", **fields)
        elif unrelated < 0.5 and first > second:
            found[point, shape] = Incidence(kind="oncircle", **fields)
        elif unrelated < 0.5:
            found[shape] = Incidence(kind="center", **fields)  # the surest comes last
    return sorted(found.values(), key=lambda i: (ids.index(i.shape), ids.index(i.point)))


def _assigned(
    diagram: Diagram, ranked: dict[str, list[Candidate]], unlinked: dict[str, float]
) -> dict[str, Candidate]:
    """The likeliest choice for all symbols at once, where no target is spoken of twice alike."""
    kinds = {symbol.id: symbol.kind for symbol in diagram.symbols}
    slots: dict[object, int] = {}
    offers = {
        (row, slots.setdefault((kinds[symbol], c.role, c.target), len(slots))): c
        for row, symbol in enumerate(ranked)
        for c in ranked[symbol]
    }
    costs = np.full((len(ranked), len(slots) + len(ranked)), _IMPOSSIBLE)
    for place, candidate in offers.items():
        costs[place] = -np.log(candidate.confidence + 1e-9)
    np.fill_diagonal(costs[:, len(slots) :], [-np.log(unlinked[s] + 1e-3) for s in ranked])
    symbols = list(ranked)
    places = zip(*(side.tolist() for side in linear_sum_assignment(costs)), strict=True)
    return {symbols[place[0]]: offers[place] for place in places if place in offers}


def _linked(
    diagram: Diagram,
    ranked: dict[str, list[Candidate]],
    chosen: dict[str, Candidate],
    readings: dict[str, list[Reading]],
) -> Diagram:
    """Write the choices into the diagram. Of two labels with one name, the surer keeps it."""
    symbols: dict[str, Symbol] = {symbol.id: symbol for symbol in diagram.symbols}
    links, names = {}, set()

    def sureness(symbol: str) -> float:
        return spelt(readings.get(symbol, []), chosen[symbol].role)[1] * chosen[symbol].confidence

    for symbol in sorted(chosen, key=sureness, reverse=True):
        choice = chosen[symbol]
        if symbol in readings:
            texts = readings[symbol]
            if choice.role == "point":
                texts = [r for r in texts if spelt([r], "point")[0] not in names]
            text, chance = spelt(texts, choice.role)
            if not text:
                continue
            if choice.role == "point":
                names.add(text)
            confidence = round(symbols[symbol].confidence * min(chance, 1), 3)
            update = {"role": choice.role, "text": text, "confidence": confidence}
            symbols[symbol] = symbols[symbol].model_copy(update=update)
        links[symbol] = Link(
            symbol=symbol,
            target=choice.target,
            confidence=round(choice.confidence, 3),
            candidates=tuple(
                c.model_copy(update={"confidence": round(c.confidence, 3)}) for c in ranked[symbol]
            ),
        )
    return diagram.replace(
        symbols=tuple(symbols.values()), links=[links[s] for s in symbols if s in links]
    )
