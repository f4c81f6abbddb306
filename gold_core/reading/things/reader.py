"""Reading a problem about things: words, then clauses, then scenes, then the accounting."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.record import Problem, Unread
from gold_core.reading.things.accounting import idle, unplaced
from gold_core.reading.things.assembly import Assembly, choose_length_unit
from gold_core.reading.things.clauses import read_clauses
from gold_core.reading.things.events import end_events
from gold_core.reading.things.guesses import one_thing
from gold_core.reading.things.leftovers import refuse_strange_relations
from gold_core.reading.things.letters import conventions
from gold_core.reading.things.materials import materials
from gold_core.reading.things.money import small_change
from gold_core.reading.things.owners import own_givens, own_goals
from gold_core.reading.things.pictures import Picture
from gold_core.reading.things.pointers import without_pointers
from gold_core.reading.things.quotients import quotients
from gold_core.reading.things.rates import rates
from gold_core.reading.things.remarks import (
    take_wanted_order,
    take_wanted_speed,
    take_wanted_unit,
    without_remarks,
)
from gold_core.reading.things.restated import restated
from gold_core.reading.things.retellings import IN_WORDS, OF_SOLIDS, Retelling, told_in
from gold_core.reading.things.scenes.allowances import allowances
from gold_core.reading.things.scenes.angles import listed_angles
from gold_core.reading.things.scenes.arcs import latitudes, orbits, turned_through
from gold_core.reading.things.scenes.bases import find_bases, regular_pyramids
from gold_core.reading.things.scenes.batches import batches
from gold_core.reading.things.scenes.borders import borders, overhang
from gold_core.reading.things.scenes.bounds import bounded, take_bound
from gold_core.reading.things.scenes.changes import changes
from gold_core.reading.things.scenes.chords import (
    arches,
    circle_angles,
    major_parts,
    parallel_chords,
)
from gold_core.reading.things.scenes.circles import circle_parts, from_the_centre
from gold_core.reading.things.scenes.comparing import comparing
from gold_core.reading.things.scenes.cutting import carving, cubes_in_a_row, frames, waste
from gold_core.reading.things.scenes.diagonals import corner_post, diagonals, offsets, shortcuts
from gold_core.reading.things.scenes.dividing import dividing, surrounds
from gold_core.reading.things.scenes.enclosing import enclosing
from gold_core.reading.things.scenes.enclosures import enclosures
from gold_core.reading.things.scenes.extremes import extreme_rectangles
from gold_core.reading.things.scenes.faces import dado, named_faces, shown_areas
from gold_core.reading.things.scenes.fitting import covered_share, fitting, shares
from gold_core.reading.things.scenes.folding import folding, halving, spinning
from gold_core.reading.things.scenes.gradients import gradient
from gold_core.reading.things.scenes.hollows import mark_hollows
from gold_core.reading.things.scenes.idioms import idioms, is_about_solids
from gold_core.reading.things.scenes.joining import joined_shapes, running_track
from gold_core.reading.things.scenes.liquids import level_words, liquids
from gold_core.reading.things.scenes.maps import maps
from gold_core.reading.things.scenes.matching import matched_solids
from gold_core.reading.things.scenes.namesakes import namesakes
from gold_core.reading.things.scenes.pairs import at_the_same_rate, contrasts, two_wheels
from gold_core.reading.things.scenes.pieces import pieces
from gold_core.reading.things.scenes.polygons import third_sides, tilings
from gold_core.reading.things.scenes.portions import (
    chances,
    equal_shares,
    fractions,
    parts_in_a_ratio,
    populations,
)
from gold_core.reading.things.scenes.quadrilaterals import midpoints, quadrilaterals
from gold_core.reading.things.scenes.remainders import remainders
from gold_core.reading.things.scenes.repeats import other_pieces, patchwork, spokes
from gold_core.reading.things.scenes.reshaping import bending, melting, rearranging
from gold_core.reading.things.scenes.rolling import rolling
from gold_core.reading.things.scenes.rounds import turning
from gold_core.reading.things.scenes.shadows import mirrors, shadows
from gold_core.reading.things.scenes.similar import by_size, photographs, proportions, similarity
from gold_core.reading.things.scenes.slopes import rivers, slopes
from gold_core.reading.things.scenes.solids import layers, sloping_floor, solid_angles, thick_box
from gold_core.reading.things.scenes.speeds import journeys, wheel_speeds
from gold_core.reading.things.scenes.stacking import sameness, stacking
from gold_core.reading.things.scenes.strips import halves, strips
from gold_core.reading.things.scenes.supplies import supplies
from gold_core.reading.things.scenes.sweeps import sweeps
from gold_core.reading.things.scenes.tangencies import belts, gaps, two_circles, two_tangents
from gold_core.reading.things.scenes.totals import totals
from gold_core.reading.things.scenes.triangles import particulars, projections
from gold_core.reading.things.scenes.unrolling import disc_as_base, full_turn, unrolled_side
from gold_core.reading.things.scenes.vagueness import vagueness
from gold_core.reading.things.scenes.vessels import inverted_bottle, overflow, tipped_tank
from gold_core.reading.things.shaping import infer_shapes, sections, settle_stated_shapes
from gold_core.reading.things.stage import Misread, Stage
from gold_core.reading.things.words import words_of
from gold_core.text.question import Passage

_MOST_WORDS = 400
_EVENTS = (
    conventions,
    latitudes,
    named_faces,
    allowances,
    gradient,
    fractions,
    chances,
    populations,
    contrasts,
    two_circles,
    gaps,
    midpoints,
    overhang,
    third_sides,
    extreme_rectangles,
    rearranging,
    unrolled_side,
    full_turn,
    disc_as_base,
    level_words,
    rolling,
    inverted_bottle,
    tipped_tank,
    overflow,
    waste,
    pieces,
    matched_solids,
)
Pass = Callable[[Stage], None]
_SETTLING = (choose_length_unit, settle_stated_shapes, sections)
# In order: a later pass builds on the things that earlier ones made.
_PASSES = (
    two_wheels,
    find_bases,
    projections,
    namesakes,
    own_givens,
    dado,
    turned_through,
    orbits,
    journeys,
    spokes,
    offsets,
    other_pieces,
    arches,
    circle_angles,
    corner_post,
    shadows,
    mirrors,
    rivers,
    slopes,
    sweeps,
    listed_angles,
    frames,
    photographs,
    proportions,
    infer_shapes,
    wheel_speeds,
    regular_pyramids,
    end_events,
    vagueness,
    batches,
    mark_hollows,
    carving,
    cubes_in_a_row,
    maps,
    similarity,
    by_size,
    quadrilaterals,
    particulars,
    solid_angles,
    sloping_floor,
    layers,
    thick_box,
    shortcuts,
    running_track,
    patchwork,
    parallel_chords,
    major_parts,
    from_the_centre,
    tilings,
    two_tangents,
    belts,
    circle_parts,
    sameness,
    enclosures,
    supplies,
    borders,
    surrounds,
    enclosing,
    covered_share,
    fitting,
    halves,
    strips,
    parts_in_a_ratio,
    dividing,
    melting,
    halving,
    folding,
    bending,
    spinning,
    remainders,
    joined_shapes,
    stacking,
    comparing,
    liquids,
    changes,
    turning,
    diagonals,
    shares,
    totals,
    shown_areas,
    materials,
    at_the_same_rate,
    quotients,
    rates,
    own_goals,
    equal_shares,
    small_change,
)
# A story that was taken whole needs no other scene.
_RETOLD = (
    *(
        find_bases,
        own_givens,
        infer_shapes,
        regular_pyramids,
        end_events,
        vagueness,
        batches,
        solid_angles,
    ),
    *(shown_areas, materials, quotients, rates, own_goals),
)


def read(diagram: Diagram | None, passage: Passage, budget: Budget) -> Problem | None:
    """The problem that a passage states, or None if it speaks of no things."""
    if problem := restated(passage):
        return problem
    problem = _reading(diagram, passage, budget, _PASSES)
    if not problem or problem.unread or problem.doubts:
        problem = _retold(diagram, passage, budget, problem)
    if problem and not problem.is_workable and not diagram:
        guessed = _reading(diagram, passage, budget, (one_thing, *_PASSES))
        return guessed if guessed and guessed.is_workable else problem
    return problem


def _retold(
    diagram: Diagram | None, passage: Passage, budget: Budget, first: Problem | None
) -> Problem | None:
    """The reading as one of the retold stories, if that leaves less unread than the first."""
    stage = stage_of(diagram, passage)
    if not stage:
        return first
    is_solid = is_about_solids(stage) or diagram and diagram.solids
    idioms(stage)
    for story in told_in(stage, [*OF_SOLIDS * bool(is_solid), *IN_WORDS * (diagram is None)]):
        told = _reading(diagram, passage, budget, _RETOLD, story)
        is_unsure = told and (told.unread or told.doubts)
        if told and told.is_workable and not (is_unsure and first and first.is_workable):
            return told
    return first


def _reading(
    diagram: Diagram | None,
    passage: Passage,
    budget: Budget,
    passes: Sequence[Pass],
    story: Retelling | None = None,
) -> Problem | None:
    if not (stage := stage_of(diagram, passage)):
        return None
    picture = Picture(stage, diagram, passage)
    try:
        idioms(stage)
        refuse_strange_relations(stage)
        if story and not story(stage):
            return None
        for step in (
            *([] if story else _EVENTS),
            read_clauses,
            picture.measure,
            *_SETTLING,
            *passes,
        ):
            budget.check()
            step(stage)
        if not stage.goals:
            return None
        problem = Assembly(stage, passage).problem()
    except Misread as misread:
        problem = Problem(passage.typed, passage.label, instructions=passage.instructions)
        misreads = [misread]
    else:
        misreads = list(unplaced(stage))
        if not passage.label and all(misread.is_minor for misread in misreads):
            misreads += idle(stage, problem)
    if not _is_about_things(stage, misreads):
        return None
    telling = [misread for misread in misreads if not misread.is_minor] or misreads
    unread = dict.fromkeys(_quoted(stage, passage, misread) for misread in telling)
    return replace(problem, unread=(*picture.unread, *unread))


def stage_of(diagram: Diagram | None, passage: Passage) -> Stage | None:
    """A stage with a passage's words on it, unless they are too many."""
    text, speed_unit = take_wanted_speed(without_remarks(without_pointers(passage, diagram)))
    text, bound = take_bound(text)
    text, order = take_wanted_order(text)
    text, unit = take_wanted_unit(text)
    if len(words := words_of(text)) > _MOST_WORDS:
        return None
    instructions = passage.instructions
    stage = Stage(words, instructions.unit or unit or instructions.nearest)
    stage.labelled_in, stage.speed_unit = instructions.labelled_in, speed_unit
    stage.order = order
    if "pythag" in instructions.method.lower() and not stage.find("shape", "shaped", "noun"):
        stage.right_angle = "C" * bool(stage.find("letter"))
    if bound:
        bounded(stage, bound)
    stage.has_picture, stage.is_one_part = diagram is not None, bool(passage.label)
    return stage


def _is_about_things(stage: Stage, misreads: list[Misread]) -> bool:
    """Whether something is asked, and not of lettered points, which other readers know."""
    if stage.has_picture and not stage.shaped(3) and stage.find("letter", "points"):
        return False
    has_points = misreads and any(not word.is_used for word in stage.find("points"))
    return bool(stage.goals or stage.find("ask", "how", "blank")) and not has_points


def _quoted(stage: Stage, passage: Passage, misread: Misread) -> Unread:
    """The clause that holds a word which could not be placed."""
    words = stage.sentence(misread.at)[:-1] or stage.sentence(misread.at)
    why = misread.why or f"“{stage.words[misread.at].text}” could not be placed"
    return passage.unread(words[0].start, words[-1].end, why)._replace(is_minor=misread.is_minor)
