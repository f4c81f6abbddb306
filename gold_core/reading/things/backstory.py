"""Whether a story only tells how a drawn solid came to be, and so leaves it as it is drawn."""

from gold_core.diagram import Diagram
from gold_core.problem.record import Problem
from gold_core.problem.shapes import SHAPES
from gold_core.reading.things.drawn import SHAPE_OF
from gold_core.reading.things.events import has
from gold_core.reading.things.everyday import is_mere_story
from gold_core.reading.things.labelled import labels_on
from gold_core.reading.things.word import Word

_ALTERING = (
    *("factor", "times", "than", "percent", "ratio", "proportion", "sort:similar", "sort:hollow"),
    *("measure:scale", "measure:thickness", "extent:thickness", "@hole", "noun:map"),
    *("cue:left", "cue:some", "cue:faces", "qual:remaining", "qual:real"),
)
_BARING = ("cue:not", "cue:open", "cue:tube", "cue:against", "noun:wall", "noun:ground")
_PICKING = ("cue:twofold", "cue:roll", "measure:side", "measure:face", "qual:top", "qual:bottom")
_EVENTS = tuple(
    f"cue:{verb}" for verb in ["remove", "divide", "melt", "join", "sink", "pour", "break"]
)
_ANOTHER = (
    *("det:each", "filler:after", "qual:shortest", "qual:other", "qual:remaining"),
    *("qual:first", "qual:second", "qual:top", "qual:bottom", "qual:inner", "qual:shaded"),
)

_LENGTHWISE = ("prep:along", "prep:through", "qual:vertical", "'lengthwise", "'half", "'halves")
_HOLLOWING = ("cue:remove", "@hole", "sort:hollow", "cue:left", "qual:remaining")
_OF_PARTS = (*_HOLLOWING, "factor", "more", "than")
_JOINED = ("stepped prism", "prism", "gabled prism", "arched prism", "right trapezoidal prism")
_CUT = (
    *("stepped prism", "prism", "drilled prism", "hollow prism", "pipe", "hollow hemisphere"),
    *("frustum", "pyramid frustum", "half cylinder", "quarter cylinder", "sector prism"),
    *("three-quarter cylinder", "hemisphere"),
)

Run = list[Word]


def only_tells(diagram: Diagram, problem: Problem, words: Run, story: Run, asking: Run) -> bool:
    """Whether the `story` among a question's words leaves the solid of its `asking` as drawn."""
    is_original, of_parts = has(asking, "qual:old"), _tells_of_parts(diagram, story, asking)
    harmful = {*_ALTERING, *["change", "more"] * (not is_original)} - {*_OF_PARTS * of_parts}
    harmful |= {*_BARING} if any(goal.kind == "area" for goal in problem.goals) else set()
    harmful |= {*_PICKING} if has(asking, "story:cover") else set()
    if has(story, *harmful) or any(word.is_("unknown") and _may_alter(word) for word in story):
        return False
    if of_parts:
        return not has(asking, "det:each", "@liquid")
    if any(w.is_(*_ANOTHER) or w.text.lower() in ("now", "then", "one") for w in asking[1:]):
        return False
    if any(w.is_("qual:new") for w in asking) and not has(story, "story:make", "prep:into"):
        return False
    drawn = {SHAPE_OF.get(solid.kind, "prism") for solid in diagram.solids}
    named = [word for word in words[: asking[-1].at + 1] if _solid_named(words, word)]
    own = [word for word in named if _may_name(diagram, _solid_named(words, word), drawn)]
    is_built = has(asking, "qual:longest") and has(story, "cue:join", "story:make")
    is_built &= any(word.is_plural for word in own) and not has(story, "'such", "'these")
    is_built &= not any(solid.sections for solid in diagram.solids)
    if _are_several(words, own) and not is_built or named and named[-1] not in own:
        return False
    is_named = bool(own) and own[-1] in asking
    made = [w.at for w in story if w.is_("story:make", "prep:into") and own and w.at < own[-1].at]
    events = [w for w in story if w.is_(*_EVENTS) and w.at > max(made, default=0)]
    if has(story, "@liquid"):  # a solid that is dipped stays as it is
        events = [word for word in events if not has([word], "cue:sink", "'taken out")]
    is_across = has(asking, "measure:section", "qual:section") and not has(story, *_LENGTHWISE)
    is_touched = bool(events) and not (is_across and all(w.is_("cue:divide") for w in events))
    return is_named or (is_original or not is_touched) and _is_its_noun(words, own, asking)


def _tells_of_parts(diagram: Diagram, story: Run, asking: Run) -> bool:
    """Whether a story names what the drawn solid is joined or cut from, and the whole is asked."""
    solids = diagram.solids
    if not all(solid.on or solid.out_of for solid in solids[1:]) or has(story, "@liquid"):
        return False
    is_cut = solids[0].kind in _CUT or any(solid.out_of for solid in solids)
    is_joined = solids[0].kind in _JOINED or any(solid.on for solid in solids)
    is_told = (
        is_cut if has(story, *_HOLLOWING) else is_joined and has(story, "cue:join", "story:make")
    )
    is_further = has(story, "cue:melt", "cue:divide", "'such", "'these", "'then")
    nouns = [word for word in asking if word.is_("noun", "shape", "unknown")]
    subject = {word.text for word in story[:4] if not word.is_("shape")} | {"prism"}
    is_whole = all(noun.value == "whole" or noun.text in subject for noun in nouns)
    return is_told and is_whole and not is_further


def _may_alter(word: Word) -> bool:
    """An unknown verb such as `squashed` may have changed the solid."""
    return word.text.endswith("ed") and not is_mere_story(word.text)


def _solid_named(words: Run, word: Word) -> str:
    if word.is_("shaped:rectangle") and "vessel" in words[word.at + 1].value:
        return "cuboid"
    shape = SHAPES.get(word.value) if word.is_("shape", "shaped") else None
    return shape.name if shape and shape.dimension == 3 else ""


def _may_name(diagram: Diagram, shape: str, drawn: set[str]) -> bool:
    """Whether a word for a solid may mean a drawn one. A box with unequal edges is no cube."""
    if shape != "cube":
        return shape in drawn or shape == "prism" and "cuboid" in drawn
    labels = [label for solid in diagram.solids for label in labels_on(diagram, solid)]
    return "cuboid" in drawn and len({label.word.size for label in labels if label.word}) == 1


def _are_several(words: Run, nouns: Run) -> bool:
    """Whether the words for a shape speak of more than one such solid."""
    later = [one for n, one in enumerate(nouns) if one.value in (w.value for w in nouns[:n])]
    return any(noun.is_plural for noun in nouns) or any(_is_brought_in(words, w) for w in later)


def _is_brought_in(words: Run, noun: Word) -> bool:
    """Whether a noun's article says that it is a further thing."""
    before = (w for w in words[: noun.at][::-1] if not w.is_("plain", "sort", "shaped", "qual:new"))
    article = next(before, noun)
    return article.is_("det:a", "qual", "amount")


def _is_its_noun(words: Run, own: Run, asking: Run) -> bool:
    """Whether what is asked about is the solid, by a pronoun or a noun that was given its shape."""
    nouns = [word for word in asking if word.is_("noun", "unknown") and word.value != "whole"]
    if not nouns:
        return not any("liquid" in word.value for word in words if word.is_("noun"))
    return "liquid" not in nouns[-1].value and any(
        nouns[-1].text in (word.text for word in _description(words, shape)) for shape in own
    )


def _description(words: Run, shape: Word) -> Run:
    """The name that an adjective of shape is part of, or the subject that `is a cuboid`."""
    if shape.is_("shaped"):
        return words[shape.at : shape.at + 3]
    subject = [w for w in words[: shape.at] if w.sentence == shape.sentence]
    return subject[:4] if any(word.is_("be", "like") for word in subject[-2:]) else []
