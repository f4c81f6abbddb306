"""The gist of a clause that the grammar can't parse: its one measure, and what that is of.

Word order is not looked at, so every other word must be one that can mean nothing else.
"""

import re
from dataclasses import replace
from typing import NamedTuple

from gold_core.algebra.expressions import Expr, add, variable
from gold_core.problem.facts import dimension_of, is_angular
from gold_core.problem.pieces import Piece
from gold_core.problem.record import Goal
from gold_core.reading.composite import meaning, phrases, rates, sites, strips, tiles
from gold_core.reading.composite.binding import Discourse
from gold_core.reading.composite.glosses import ROLLING_ONCE
from gold_core.reading.composite.refusals import vague
from gold_core.reading.composite.syntax import REGIONS, Measure, Mention
from gold_core.reading.composite.values import value
from gold_core.reading.composite.words import Cursor, Word, has, unit_in, words_in
from gold_core.reading.things.everyday import is_everyday
from gold_core.text.grammar import NotUnderstood
from gold_core.text.token import POINT_NAME
from gold_core.text.units import UNITS

_IDLE = """FIND BLANK MANY EXCESS UNIT IS HAS OF ARTICLE ITS PRONOUN FILLER TOTAL SUMMED BUYING OPEN
RATE COST FENCE WIRE MATERIAL WITH WHICH AMOUNTING ENCLOSING GOING BREAK WALL ROUTE DEGREES LEFT
PLACING COLOUR""".split()  # noqa: SIM905
_IDLE_WORDS = re.compile(
    r"'s|[()]|how|what|solve|in|over|at least|one|face|surface|front|far|big|large|whole|entire"
    r"|distance|size|at most|all|occupy|up|rest|wasted|remaining|actually|resulting|amount|edge"
    r"|rim|round|(?:cover|paint|fill|pav|til|tak|mov|roll)\w*|once|material|leftover|remain|lap"
    r"|yuan|dollars|pounds|rupees|euros|based"
)
_NARROWING = re.compile(
    r"overlap.*|intersect.*|shar(?:e|ing)|d(?:ash|ott)ed|opposite|corresponding|parallel|other"
    r"|(?:divid|split|partition|dissect|cut|combin|join|assembl|stack|piec).*|vert(?:ex|ices)"
    r"|partly|partially|several|some|single|beside|next to|against|among|through|(?:de|in)creas.*"
)
_REST = re.compile(r"\b(?:rest|remain\w*|left over|is left|wasted?|leftover|not covered)\b")
_SHEETS = re.compile(
    r"\b(?:cover\w*|occup\w+|fabric|cloth|paper|card\w*|glass|metal|carpet|turf|material|land"
    r"|space|canvas|plywood|felt|grass|wallpaper|ground|how (?:big|large))\b"
)
_ALL_ROUND = re.compile(
    r"\b(?:a?round|surround\w*|enclos\w+|border\w*|fenc\w+|edging|perimeter|frame|lap)\b"
)
_SOME_SIDES = re.compile(r"\b(?:sides?|along|across|divid\w+|tied|diagonal\w*|part of)\b")
_ARCED = ("marked", "formed", "formed by", "arc")
_PARTS = ("part", "region", "portion", "section", "piece", "zone")
_OF_ANY_SHAPE = ("area", "perimeter", "circumference", "fence")


class Gist(NamedTuple):
    """The nouns of a clause's measures, its noun phrases, and all its words."""

    nouns: list[str]
    mentions: list[Mention]
    words: list[Word]
    text: str


def ask(talk: Discourse, words: list[Word], name: str, *, is_cut: bool) -> None:
    """Note the goal of a clause that asks."""
    unit = unit_in(words)
    if tiled := tiles.count(talk, talk.text[words[0].start : words[-1].end]):
        talk.problem.goals.append(Goal(name, tiled, unit=""))
        return
    _refuse_qualifiers(words)
    if marked := _marked(talk, words):
        talk.problem.goals.append(Goal(name, marked, unit=unit))
        return
    gist = _gist(talk, words)
    if talk.rates and not gist.nouns:
        noun = rates.measure_for(talk.rates, gist.text)
        size = _size(talk, gist, noun, is_cut)
        item = rates.item_asked(talk.rates, gist.text, unit)
        wanted, unit = rates.applied(talk.rates, size, talk.problem.unit, item)
    else:
        if has(words, "COST"):
            raise NotUnderstood
        asked = unit or talk.problem.instructions.unit or talk.problem.instructions.nearest
        is_rolled = ROLLING_ONCE.search(talk.text) and re.search(r"\b(?:far|distance)\b", gist.text)
        noun = "circumference" if is_rolled and not gist.nouns else _noun(gist, asked or "")
        wanted = _size(talk, gist, noun, is_cut)
        power = {"length": 1, "area": 2, "angle": 0}.get(UNITS[asked].dimension) if asked else None
        if asked and power != dimension_of(wanted):
            raise NotUnderstood(f"it is not measured in {asked}")
    talk.problem.goals.append(Goal(name, wanted, unit=unit))


def give(talk: Discourse, words: list[Word]) -> None:
    """Give the one size that a clause states."""
    places = [n for n, word in enumerate(words) if word.amount and word.amount.unit]
    if len(places) != 1 or not (stated := value(Cursor(words, places[0]))):
        raise NotUnderstood
    others, unit = words[: places[0]] + words[places[0] + 1 :], stated.numbers[0][1] or ""
    if not has(others, "IS", "HAS", "WITH", "AMOUNTING"):
        raise NotUnderstood
    _refuse_qualifiers(others)
    if marked := _marked(talk, others):
        meaning.give_value(talk, marked, stated)
        return
    gist = _gist(talk, others)
    is_round = bool(re.search(r"\ba?round\b.*\bonce\b|\bonce a?round\b", gist.text))
    if any(w.is_("WIRE", "FENCE", "BUYING", "COST") or w.is_("GOING") > is_round for w in others):
        raise NotUnderstood
    noun = _noun(gist, unit) if gist.nouns or is_round or unit.endswith("²") else vague()
    meaning.give_size(talk, _pieces(talk, gist, noun, is_cut=False), Measure(noun), [stated])


def _refuse_qualifiers(words: list[Word]) -> None:
    """An unknown word may make a measure another: `the apparent length`, `the inverse of AB`."""
    cursor = Cursor(words)
    for n, word in enumerate(words):
        of = cursor.peek(n + 1).text == "of"
        after = cursor.peek(n + 1 + of + (of and cursor.peek(n + 2).is_("ARTICLE")))
        is_by_a_measure = after.is_("MEASURE", "NAME") or after.text in ("∠", "angle")
        is_by_a_measure |= n > 0 and words[n - 1].is_("NAME") and word is words[-1]
        is_strange = set(word.meanings) == {"OPEN"} and not (of and is_everyday(word.text))
        if is_by_a_measure and is_strange:
            raise NotUnderstood(f"“{word.text}” could not be placed")


def _marked(talk: Discourse, words: list[Word]) -> Expr | None:
    """The one numbered angle, letter or lettered side that a clause names, if that is all."""
    figure = talk.drawing.figure
    found: list[Expr] = []
    for before, word in zip([words[0], *words], words, strict=False):
        if (
            before.text in ("∠", "angle", "numbered", "labelled", "labeled", "marked")
            and word.text in figure.angle_numbers
        ):
            found.append(figure.angle(*figure.angle_numbers[word.text]))
        elif variable(word.text) in talk.problem.variables and not word.is_("ARTICLE"):
            found.append(variable(word.text))
        elif word.text in ("question", "?") and variable("?") in talk.problem.variables:
            found.append(variable("?"))
        elif word.is_("NAME") and len(POINT_NAME.findall(word.text)) == 2:
            found.append(meaning.segment(talk, word.text))
        elif word.text == "its" and (name := _last_name(talk, word)):
            found.append(meaning.segment(talk, name))
        elif word.text in _ARCED and (arced := _arced(talk)):
            found += [arced] * (arced not in found)
        elif word.text not in (
            "∠",
            "angle",
            "angles",
            "folded",
            "marked",
            "other",
            "acute",
            "exterior",
            "numbered",
            "measured",
            "between",
        ):
            is_a_length = word.meanings.get("MEASURE") in ("length", "height", "width", "side")
            is_picking = word.is_("COLOUR", "KIND", "LEFT") or _REST.match(word.text)
            is_a_length |= word.text == "two" and "set square" in talk.problem.conventions
            if is_picking or not (is_a_length or word.is_("SHAPE") or _is_idle(word)):
                return None
    return found[0] if len(found) == 1 and not talk.rates else None


def _arced(talk: Discourse) -> Expr | None:
    """The angle that the only arc marks, across any lines in it, where no angle has a label."""
    figure, arced = talk.drawing.figure, talk.problem.arced
    arms = [arm for a, _, b in arced for arm in (a, b)]
    is_one = len({vertex for _, vertex, _ in arced}) == 1 and len(set(arms)) == len(arced) + 1
    is_labelled = figure.angle_numbers or any(is_angular(eq.left) for eq in talk.problem.equations)
    if not is_one or is_labelled or "angle" not in talk.text:
        return None
    return add(*(figure.angle(*angle) for angle in arced))


def _last_name(talk: Discourse, its: Word) -> str:
    """The lettered side that opens the sentence of `its length`, if no other is in it."""
    sentence = re.split(r"[.?] ", talk.text[: its.start])[-1]
    names = re.findall(r"\b[A-Z]+\b", sentence)
    is_a_length = talk.text.startswith("its length", its.start)
    return names[0] if is_a_length and len(names) == 1 else ""


def _is_idle(word: Word) -> bool:
    is_listed = word.is_(*_IDLE) and not (word.amount or _NARROWING.fullmatch(word.text))
    return is_listed or bool(_IDLE_WORDS.fullmatch(word.text)) or is_everyday(word.text)


def _gist(talk: Discourse, words: list[Word]) -> Gist:
    cursor, nouns, mentions = Cursor(words), [], []
    while not cursor.is_done:
        start, word = cursor.at, cursor.peek()
        is_a_face = word.text == "one" and cursor.peek(1).text in ("face", "side", "surface")
        if is_a_face and cursor.peek(2).text == "of":
            cursor.at += 2
        elif (named := phrases.mention(cursor, is_plain=True)) and named.noun != "wire":
            if named.sizes or named.noun == "route":
                raise NotUnderstood
            mentions.append(named)
            nouns += ["area"] * any(w.text == "area" for w in words[start : cursor.at])
        elif noun := _measured(word):
            nouns.append(noun)
            cursor.at = start + 1
        elif _is_idle(word) or (word.text == "maximum" and _is_one_disc(talk)):
            cursor.at = start + 1
        else:
            raise NotUnderstood(f"“{word.text}” could not be placed")
    text = talk.text[words[0].start : words[-1].end].lower()
    return Gist(list(dict.fromkeys(nouns)), mentions, words, text)


def _is_one_disc(talk: Discourse) -> bool:
    """Whether all that is drawn is a circle, as of the range of a sprinkler."""
    return len(talk.drawing.faces) == len(talk.drawing.figure.circles) == 1


def _measured(word: Word) -> str:
    verb = word.meanings.get("FIND", "find")
    noun = word.meanings.get("MEASURE") or word.meanings.get("LONG") or verb * (verb != "find")
    return "" if noun == "dimension" or word.text == "edge" else noun


def _noun(gist: Gist, unit: str) -> str:
    """The measure that a clause names, or that its unit or its material shows."""
    nouns = [noun for noun in gist.nouns if noun != "length" or len(gist.nouns) == 1]
    is_a_line = has(gist.words, "FENCE", "WIRE")
    is_a_line |= bool(re.search(r"\b(?:a?round|one lap)\b", gist.text))
    if is_a_line and nouns in ([], ["length"]) and not unit.endswith("²"):
        return "fence"
    if not nouns and (unit.endswith("²") or (not unit and _SHEETS.search(gist.text))):
        return "area"
    return nouns[0] if len(nouns) == 1 else vague()


def _size(talk: Discourse, gist: Gist, noun: str, is_cut: bool) -> Expr:
    is_all_round = _ALL_ROUND.search(talk.text) and not _SOME_SIDES.search(talk.text)
    is_all_round = is_all_round or "one lap" in gist.text
    if noun == "fence" and not (is_all_round or talk.walls != 0):
        raise NotUnderstood("it doesn't say which sides are fenced")
    piece, *others = _pieces(talk, gist, noun, is_cut=is_cut)
    if others:
        raise NotUnderstood("it doesn't say which one that is")
    if noun == "fence" and any(part.interiors for part in sites.outlines(piece)):
        raise NotUnderstood("it doesn't say which edges are fenced")
    return meaning.measure_named(talk, piece, noun)


def _pieces(talk: Discourse, gist: Gist, noun: str, *, is_cut: bool) -> list[Piece]:
    """What a colour picks, or else a shape's name, or else what the story is about."""
    colours = {word.meanings["COLOUR"] for word in gist.words if word.is_("COLOUR")}
    shapes = [m for m in gist.mentions if m.noun not in ("", *REGIONS) or m.labels]
    picked = [m for m in gist.mentions if m.size or m.places or m.each == "each" or m.labels]
    is_rest = bool(_REST.search(gist.text))
    if not (colours or is_rest or any(m.noun or m.thing for m in gist.mentions)):
        told = words_in(talk.text)
        colours = {word.meanings["COLOUR"] for word in told if word.is_("COLOUR")}
    if shapes and not colours and any(m.thing in _PARTS and not m.noun for m in gist.mentions):
        vague()  # an unknown word picks a part of the shape
    if not colours and any(found[0].kind == "imagined" for _, found in talk.spoken):
        vague()
    if len(colours) > 1 or len({m.noun for m in shapes}) > 1 or picked[1:]:
        vague()
    if colours and not picked and all(m.colour for m in shapes):
        if any(m.each == "one" for m in gist.mentions if m.colour):
            vague()
        return talk.bind(Mention(0, 0, "region", colour=colours.pop()))
    if colours or (shapes and not (is_rest or is_cut or sites.is_of_parts(talk, shapes[0]))):
        (named,) = {id(m): m for m in (*shapes[:1], *picked)}.values() or vague()
        return talk.bind(named) if named.colour or not colours else vague()
    if picked or any(m.count > 1 or m.noun == "overlap" for m in gist.mentions):
        vague()
    if (
        noun in ("radius", "diameter", "circumference")
        and not is_cut
        and len(talk.drawing.figure.circles) == 1
    ):
        return talk.drawing.shapes("circle")
    if shapes and not is_rest and not shapes[0].thing:
        vague()
    piece = sites.likeliest(talk, gist.words, is_rest=is_rest, is_cut=is_cut)
    if piece.names == ("strip",) and noun != "width":
        strips.make_even(talk.problem, talk.drawing, piece)
    talk.spoken.append((replace(Mention(0), noun="region"), [piece]))
    return [piece] if noun in _OF_ANY_SHAPE or not (is_rest or is_cut) else vague()
