"""The solids of a picture as things on stage, which the question's nouns then refer to.

They enter before the first sentence is read, and get their measures after the last, when the words
have said whether a cuboid is a cube, or which edge is its length.
"""

from collections import Counter

import shapely

from gold_core.diagram import Diagram, Solid
from gold_core.diagram.pruning import without
from gold_core.diagram.solids import PIECES
from gold_core.problem.record import Unread
from gold_core.problem.shapes import SHAPES
from gold_core.reading.dimensions import why_solid
from gold_core.reading.space.labels import STRAY, measures_in
from gold_core.reading.things.drawn import SHAPE_OF, Drawn
from gold_core.reading.things.events import has
from gold_core.reading.things.flats import measure_flat
from gold_core.reading.things.labelled import (
    DOUBTED,
    Label,
    labels_on,
    unit_noted,
    with_areas,
    with_levels,
)
from gold_core.reading.things.outlines import measure_outlines
from gold_core.reading.things.scenes.hollows import claim_hole
from gold_core.reading.things.sizes import dimension_of
from gold_core.reading.things.stage import Entity, Misread, Stage
from gold_core.reading.things.twins import outline_of, twins_on
from gold_core.reading.things.word import Word
from gold_core.text.question import Passage
from gold_core.text.units import UNITS, length_unit
from gold_core.text.values import number_in

_FOUND = 0.65  # under this, a solid's kind is a guess that the question's noun can confirm
_FACES = {
    **dict.fromkeys(("cylinder", "cone", "hemisphere"), ("radius",)),
    **dict.fromkeys(("cuboid", "rectangular pyramid"), ("length", "width")),
    **dict.fromkeys(("cube", "square pyramid"), ("side", "side")),
}
_POINTED = ("cone", "hemisphere", "pyramid")


def _are_twins(diagram: Diagram) -> bool:
    solids = diagram.solids
    is_apart = not any(solid.on or solid.out_of for solid in solids)
    return len(solids) == 2 and solids[0].kind == solids[1].kind and is_apart


def _beside_solids(diagram: Diagram, labels: set[str]) -> Diagram:
    """The plane figures of a picture, without its solids and their labels."""
    solids = shapely.union_all([outline_of(solid) for solid in diagram.solids]).buffer(6)
    points = {name for name, at in diagram.positions.items() if solids.contains(shapely.Point(at))}
    marks = {link.symbol for link in diagram.links if points & {*link.target.points}}
    return without(diagram.replace(shades=()), points | marks | labels)


def check_units(stage: Stage) -> None:
    """A capacity can't be told from lengths that have no unit."""
    asked = [unit for unit in (stage.unit, *(goal.unit for goal in stage.goals)) if unit]
    is_capacity = any(
        UNITS[u].dimension == "volume" and not length_unit(u) for u in asked if u in UNITS
    )
    if is_capacity and not any(
        word.unit for word in (*stage.words, *stage.amounts) if word.is_("amount")
    ):
        raise Misread(0, "the picture's measures have no unit")


class Picture:
    """What a diagram adds to a stage. `unread` is final once `measure` has run."""

    def __init__(
        self, stage: Stage, diagram: Diagram | None, passage: Passage, is_solid: bool = False
    ) -> None:
        self._stage, self._diagram, self._passage = stage, diagram, passage
        text = passage.normalised.text
        self._said = {
            word.size for word in stage.words if word.size is not None and not word.text.isalpha()
        }
        self._drawn: list[Drawn] = []
        self._whole: Entity | None = None
        self.unread = self._unsaid(set())
        self._strayed: list[str] = []
        self._is_flat = bool(diagram and not diagram.solids and why_solid(None, text))
        self._is_plane = bool(diagram and not is_solid and not why_solid(diagram, text))
        self._has_twins = False  # which enter only after the words have told them apart
        if not diagram or self._is_plane:
            return
        if self._only_illustrates(diagram):
            self._strayed = [s.id for s in diagram.solids if s.strays and not stage.find("cue")]
        elif not _are_twins(diagram):
            self._drawn = [self._enter(diagram, solid) for solid in diagram.solids]
            self._join()
        else:
            self._has_twins = True

    def _only_illustrates(self, diagram: Diagram) -> bool:
        """Whether the words name the solids, and the picture has no label to add."""
        words = self._stage.words
        shapes = [SHAPES.get(word.value) for word in self._stage.find("shape", "shaped")]
        labels = [label for solid in diagram.solids for label in labels_on(diagram, solid)]
        is_labelled = any(x.word or x.ticks or x.text in (w.text for w in words) for x in labels)
        is_named = sum(bool(shape and shape.dimension == 3) for shape in shapes)
        return not is_labelled and is_named >= len(diagram.solids)

    def _unsaid(self, used: set[str]) -> list[Unread]:
        """The picture's other measures, unless the text repeats them."""
        symbols = measures_in(self._diagram.symbols if self._diagram else ())
        why = "is tied to nothing on the solid" if used else "is not among the question's measures"
        return [
            Unread(symbol.text, why, element=symbol.id)
            for symbol in symbols
            if symbol.id not in used and number_in(symbol.text) not in self._said
        ]

    def _enter(self, diagram: Diagram, solid: Solid) -> Drawn:
        shape = SHAPE_OF.get(solid.kind, "prism")
        entity = self._stage.enter("prism" if shape == "prism" else solid.kind, shape)
        entity.is_drawn = True
        labels = with_areas(labels_on(diagram, solid), self._passage)
        sizes = {label.word.size for label in labels if label.word}
        edges = [x for x in labels if x.measure in ("length", "width", "height")]
        if shape == "cuboid" and len({edge.word.size for edge in edges if edge.word}) > 1:
            entity.sorts.add("any")  # so that `a cube` is another thing
        is_melted = self._stage.find("shape:cube", "shaped:cube") and self._stage.find("cue:melt")
        if shape == "cuboid" and len(sizes) == 1 and is_melted and len(diagram.solids) == 1:
            entity.shape = entity.nouns[0] = "cube"  # and a cuboid that the words name is another
        if shape == "cuboid" and len(sizes) == 1 and self._has_a_cube_among(diagram):
            entity.shape = entity.nouns[0] = "cube"
        if has(self._stage.words, "@liquid"):
            labels = with_levels(solid, labels)
        return Drawn(self._stage, entity, solid, labels)

    def _has_a_cube_among(self, diagram: Diagram) -> bool:
        """Whether solids are joined, and the words say that a cube is among them."""
        is_joined = any(solid.on for solid in diagram.solids)
        return is_joined and bool(self._stage.find("shape:cube", "shaped:cube"))

    def _give_units(self) -> None:
        """A note such as `(unit: cm)` gives the unit of the lengths that have none."""
        unit = unit_noted(self._diagram, self._passage) if self._diagram else None
        for label in (label for one in self._drawn for label in one.labels):
            if label.word and not label.measure.endswith(("area", "volume", "angle")):
                label.word.unit = label.word.unit or unit

    def _join(self) -> None:
        """Make one compound of solids that are all joined, or cut out of the first."""
        first, others = self._drawn[:1], self._drawn[1:]
        if not others or not all(one.solid.on or one.solid.out_of for one in others):
            return
        cuts = [one for one in others if one.solid.out_of]
        stack = [one for one in first + others if one not in cuts]
        stack.sort(key=lambda one: one.entity.shape in _POINTED)
        if len(stack) > 3 or any(one.solid.out_of != stack[0].solid.id for one in cuts):
            return
        if len(stack) == 3:
            middle = max(stack, key=lambda one: len(self._neighbours(one)))
            stack.remove(middle)
            stack.insert(1, middle)
        self._whole = self._stage.derive("solid", "compound", 0)
        self._whole.roles.add("whole")
        self._whole.is_shape_stated = False
        self._whole.parts = [(one.entity, one in cuts) for one in stack + cuts]

    def _neighbours(self, one: Drawn) -> list[Drawn]:
        return [
            other
            for other in self._drawn
            if other.solid.on == one.solid.id or one.solid.on == other.solid.id
        ]

    def measure(self, stage: Stage) -> None:
        """Give the drawn things their measures, now that the words have been read."""
        self._claim_described()
        if len(self._drawn) == 1:
            claim_hole(stage, self._drawn[0].entity, self._drawn[0].solid.kind)
        for strayed in self._strayed:
            self._doubt(strayed, DOUBTED)
        if self._is_flat and self._diagram:
            flat = measure_flat(stage, self._diagram) or measure_outlines(stage, self._diagram)
            self.unread = self._unsaid(flat)
        elif self._is_plane and self._diagram:
            self.unread = self._unsaid(measure_outlines(stage, self._diagram))
        if self._has_twins and (diagram := self._diagram):
            twins = twins_on(stage, diagram, SHAPE_OF.get(diagram.solids[0].kind, "prism"))
            for entity, solid in zip(twins, diagram.solids, strict=True):
                self._drawn.append(
                    Drawn(
                        stage, entity, solid, with_areas(labels_on(diagram, solid), self._passage)
                    )
                )
        elif self._whole:
            self._claim_whole(self._whole)
        elif len(self._drawn) == 1:
            self._claim_noun(self._drawn[0].entity)
        if not self._whole and not self._has_twins:
            self._drop_illustrations()
        counted = {m.owner for m in stage.spoken() if m.is_asked and m.bag == {"number"}}
        if self._diagram and counted == {*stage.shaped(3)} and counted and not stage.amounts:
            raise Misread(0, "it is not clear what is counted")
        if not self._drawn:
            return
        is_repeated = max(Counter(one.entity.shape for one in self._drawn).values()) > 1
        if is_repeated and not self._whole and not self._has_twins:
            raise Misread(0, "the picture shows several such solids")
        self._give_units()
        used = {label.symbol for one in self._drawn for label in one.labels}
        if self._diagram and stage.shaped(2) and self._unsaid(used):
            used |= measure_outlines(stage, _beside_solids(self._diagram, used))
        self.unread = self._unsaid(used | {""})
        for drawn in self._drawn:
            self._measure(drawn)
        if self._whole:
            self._share_faces()
        check_units(stage)

    def _claim_described(self) -> None:
        """A thing that `is in the shape of` a drawn solid, and has no sizes, is that solid."""
        stage = self._stage
        for drawn in [one.entity for one in self._drawn if not self._is_named(one.entity)]:
            alike = [e for e in stage.entities if e.shape == drawn.shape and e is not drawn]
            sized = {m.owner or m.near[0] for m in stage.spoken() if m.near and stage.fact_of(m)}
            if len(alike) == 1 and not (alike[0].is_drawn or alike[0].count or alike[0] in sized):
                stage.merge(alike[0], drawn)

    def _is_named(self, entity: Entity) -> bool:
        """Whether the words name a thing by its shape."""
        starts = entity.mentions[1:]
        return any(
            w.is_("shape", "shaped") for at in starts for w in self._stage.words[at : at + 4]
        )

    def _others(self) -> list[Entity]:
        """The things of no stated shape that are measured or asked about."""
        stage, drawn = self._stage, [one.entity for one in self._drawn]
        owners = {owner for m in stage.spoken() for owner in (m.owner, *m.near[:1])}
        return [
            entity
            for entity in stage.entities
            if entity in owners
            and entity not in (*drawn, self._whole)
            and not entity.is_shape_stated
            if not entity.count and not entity.is_plural and not entity.tags
            if not entity.plays(
                "liquid", "filling", "covering", "coating", "person", "spot", "base"
            )
        ]

    def _claim_noun(self, entity: Entity) -> None:
        """The one thing that a question is about, such as a tent, is the one that is drawn."""
        others = self._others()
        housed = [other for other in self._stage.entities if other.traits and not other.shape]
        if len(housed) == 1 and housed != others and len(entity.mentions) < 2:
            entity.traits |= housed[0].traits
        for other in self._seen_from_above(entity):
            self._stage.merge(other, entity)
            return
        is_alone = not any(e.is_shape_stated and e is not entity for e in self._stage.entities)
        is_open = len(entity.mentions) < 2 and len(others) == 1 and is_alone
        if is_open and not others[0].plays("hole", "opening", "floor", "wall", "piece"):
            self._stage.merge(others[0], entity)
        elif is_alone and not self._stage.find("cue"):
            for other in (one for one in others if one.plays("whole")):
                self._stage.merge(other, entity)

    def _seen_from_above(self, drawn: Entity) -> list[Entity]:
        """`a rectangular frame` or `a circular pond`, where only its solid is drawn."""
        flat = {"cuboid": "rectangle", "cylinder": "circle"}.get(drawn.shape or "")
        shaped = [entity for entity in self._stage.shaped() if entity is not drawn]
        if len(drawn.mentions) > 1 or [entity.shape for entity in shaped] != [flat]:
            return []
        is_sheet = shaped[0].plays("covering", "portion", "base") or flat in shaped[0].nouns
        return [] if is_sheet or self._stage.find("cue") else shaped

    def _claim_whole(self, whole: Entity) -> None:
        """A noun that is no shape's, such as a silo, means all of the joined solids."""
        stage = self._stage
        stage.use("cue:join")
        stage.places = [p for p in stage.places if not p.bag <= {"base", "face", "flat", "each"}]
        for count in [w for w in stage.find("amount") if w.is_count and w.size == 2]:
            noun = stage.words[count.at + 1]
            count.is_used |= [part.shape for part, _ in whole.parts].count(noun.value) == 2
        if any(is_cut for _, is_cut in whole.parts):
            stage.use("cue:remove", "cue:left", "qual:remaining")
            for entity in stage.entities:
                entity.tags -= {"remaining", "new"}
        for entity in self._others()[:1]:
            stage.merge(entity, whole)
        for part in (one.entity for one in self._drawn if not self._is_named(one.entity)):
            for measure in stage.spoken():
                if part in (measure.owner, *measure.near[:1]):
                    measure.owner = whole
        asked = [m.owner for m in stage.spoken() if m.is_asked]
        if asked and all(owner in [part for part, _ in whole.parts] for owner in asked):
            stage.result = None  # only a part is asked about

    def _drop_illustrations(self) -> None:
        """A solid that the words never mean, and that adds no measure, is left out."""
        has_own = any(e.shape and not e.is_drawn for e in self._stage.entities)
        for one in list(self._drawn):
            sizes = {label.word.size for label in one.labels if label.word} - self._said
            if len(one.entity.mentions) < 2 and has_own and not sizes:
                self._drawn.remove(one)
                self._stage.entities.remove(one.entity)

    def _measure(self, drawn: Drawn) -> None:
        solid = drawn.solid
        is_named = self._is_named(drawn.entity)
        drawn.sureness = 1 if is_named and solid.confidence < _FOUND else solid.confidence
        unsaid = [x for x in drawn.labels if x.word and not self._is_said(x.word)]
        is_holding = self._stage.find("cue:inscribe") and len(self._stage.shaped(3)) == 2
        if solid.strays and (is_named and not unsaid or is_holding):
            drawn.sureness = (
                DOUBTED  # the words alone state a problem, though perhaps not all of it
            )
        elif solid.strays:
            self.unread.append(Unread("ink on the solid", STRAY, element=solid.id))
        is_sized = any(
            other.solid.kind == "cuboid" or other.size("length") or other.size("width")
            for other in self._neighbours(drawn)
        )
        drawn.labels = [x for x in drawn.labels if x in unsaid or not self._is_spare(x)]
        for label in drawn.take_measures(self._whole, is_sized):
            if label.word and not self._is_said(label.word):
                why = f"gives the {label.measure}, which could not be used"
                is_part = label.measure in (*PIECES, "water height", "empty height")
                is_spare = is_part and not has(self._stage.words, "cue", "change", "@liquid")
                self.unread.append(Unread(label.text, why, None, label.symbol, is_spare))
        if drawn.sureness <= DOUBTED:
            self._doubt(solid.id, drawn.sureness)

    def _is_said(self, label: Word) -> bool:
        """Whether the words have a label's number, and not as another kind of measure."""
        kinds = {dimension_of(word) for word in self._stage.words if word.size == label.size}
        return label.size in self._said and (
            not label.unit or bool(kinds & {"", dimension_of(label)})
        )

    def _doubt(self, solid: str, sureness: float) -> None:
        """Let all that is given rest on a solid whose shape is in doubt."""
        facts = self._stage.facts
        for n, fact in enumerate(facts):
            if not fact.reason and sureness < fact.confidence:
                facts[n] = fact._replace(confidence=sureness, elements=(*fact.elements, solid))

    def _is_spare(self, label: Label) -> bool:
        """Whether a label is doubtful, and the words give its number anyway."""
        return bool(label.word) and label.confidence <= DOUBTED

    def _share_faces(self) -> None:
        stage, by_id = self._stage, {one.solid.id: one for one in self._drawn}
        for one in (one for one in self._drawn[1:] if one.solid.is_flush):
            other = by_id[one.solid.on or one.solid.out_of or ""]
            own, others = (_FACES.get(drawn.entity.shape or "", ()) for drawn in (one, other))
            if len(own) != len(others) or not own:
                raise Misread(0, "it is not clear where the solids of the picture meet")
            for names in dict.fromkeys(zip(own, others, strict=True)):
                sides = stage.named(one.entity, names[0]), stage.named(other.entity, names[1])
                stage.link(*sides, "The parts meet at one face")
            self._mirror(one, other)

    def _mirror(self, one: Drawn, other: Drawn) -> None:
        """Two cones or pyramids that look alike, and of which only one has a height."""
        risen = [
            any(m.has("height", "lateral") for m in self._stage.measures_of(drawn.entity, False))
            for drawn in (one, other)
        ]
        is_alike = one.solid.kind == other.solid.kind in ("cone", "pyramid")
        areas = sorted(outline_of(drawn.solid).area for drawn in (one, other))
        if is_alike and not all(risen) and areas[0] > 0.8 * areas[1]:
            heights = [self._stage.named(drawn.entity, "height") for drawn in (one, other)]
            self._stage.link(heights[0], heights[1], "The two halves are alike")
            self._stage.assumptions.append("The two halves are alike.")
            self._doubt(one.solid.id, DOUBTED)
