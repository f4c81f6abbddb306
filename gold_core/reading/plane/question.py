"""Reading a whole question against a figure."""

from gold_core.budget import Budget
from gold_core.diagram import Diagram
from gold_core.problem.draft import Draft
from gold_core.problem.facts import Given
from gold_core.reading.dimensions import PLANE_NOTE
from gold_core.reading.plane.aliases import find_aliases
from gold_core.reading.plane.diagram import read_diagram
from gold_core.reading.plane.letters import bind_letters
from gold_core.reading.plane.reader import Reader
from gold_core.text.idioms import rephrased
from gold_core.text.instructions import take_rounding
from gold_core.text.motions import without_motions
from gold_core.text.patterns import uncapitalised
from gold_core.text.retelling import retold
from gold_core.text.spelling import normalise
from gold_core.text.stories import in_symbols, settings_of
from gold_core.text.tokens import POINT_NAME, tokenise
from gold_core.text.values import units_in
from gold_core.text.vocabulary import METRES, SETTING_WORDS


def read_problem(
    diagram: Diagram | None, question: str, budget: Budget, reserved: str = ""
) -> Draft:
    """The problem that a diagram and a question state together.

    Unlabelled points are named as `all_names` names them for `reserved`, or else for the question.
    """
    text, places = take_rounding(PLANE_NOTE.sub("", normalise(question)))
    if story := retold(text):
        problem = Draft(assumptions=[story.note], unit=_unit(None, text), places=places)
        return Reader(problem, story.question, budget).read()
    text = uncapitalised(text)
    settings = settings_of(text)
    text = rephrased(without_motions(in_symbols(text)))
    unit = _unit(diagram, text)

    def drawn(aliases: dict[str, str]) -> Draft:
        problem = read_diagram(diagram, reserved or question, unit, aliases) if diagram else Draft()
        problem.figure.reserved |= frozenset(POINT_NAME.findall(text))
        problem.unit, problem.places, problem.conventions = unit, places, settings
        return problem

    problem = Reader(bare := drawn({}), text, budget).read()
    if diagram and (aliases := find_aliases(bare.figure, problem)):
        problem = Reader(drawn(aliases), text, budget).read()
        for old, new in aliases.items():
            problem.assume(f"No point is labelled {new}, so it is taken to be the point {old}.")
    if diagram:  # so that the givens, read back without their story, allow as much
        problem.sentences += [f"The figure shows {SETTING_WORDS[s]}." for s in sorted(settings)]
    problem.givens = _without_repeats(problem.givens)
    bind_letters(problem)
    return problem


def _without_repeats(givens: list[Given]) -> list[Given]:
    """What both the figure and the question say counts as the question's."""
    stated = {given.fact for given in givens if given.source == "question"}
    return [given for given in givens if given.source != "figure" or given.fact not in stated]


def _unit(diagram: Diagram | None, text: str) -> str | None:
    """The unit of the answer: the one asked for, or else the first that is used."""
    tokens = tokenise(text)
    asked = [b for a, b in zip(tokens, tokens[1:], strict=False) if a[:2] == ("BREAK", "in")]
    units = [token.value.removesuffix("²") for token in asked + tokens if token.kind == "UNIT"]
    for symbol in diagram.symbols if diagram else ():
        units += units_in(symbol.text) if symbol.role in ("len", "area") else []
    return next((unit for unit in units if unit in METRES), None)
