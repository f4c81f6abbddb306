"""Noun phrases: where one ends, and what words it has."""

from typing import NamedTuple

from gold_core.reading.things.everyday import is_everyday
from gold_core.reading.things.stage import Stage
from gold_core.reading.things.word import Word

HEADS = ("noun", "shape", "unknown")
BASES = ("measure:base", "measure:section")
TAGS = {"first", "second", "third", "other", "longest", "shortest", "inner", "outer", "new", "old"}
TAGS |= {"remaining", "shaded", "real", "top", "bottom", "minor", "major"}
_IDLE = {
    "parallel",
    "same",
    "total",
    "vertical",
    "horizontal",
    "equal",
    "corresponding",
    "acute",
    "obtuse",
}
_BEFORE_A_NOUN: tuple[str, ...] = (
    "of",
    "many",
    "story:buy",
    "story:need",
    "prep:for",
    "prep:in",
    "have",
    "stop",
)
_BEFORE_A_NOUN += ("own",)


class Phrase(NamedTuple):
    """The words of a noun phrase, which ends before `end`. `sizes` are places, as of `13-ft`."""

    start: int
    end: int
    article: str
    copies: Word | None
    words: list[Word]
    sizes: list[int]
    label: str

    @property
    def names_a_shape(self) -> bool:
        """Whether it has a shape's noun or adjective."""
        return any(word.is_("shape", "shaped") for word in self.words)


def phrase_at(stage: Stage, start: int) -> Phrase | None:
    """The noun phrase that starts at a place, if one does. Nothing is changed."""
    words = stage.words
    article, count, at = _opening(words, start)
    body, sizes = _body(stage, at, start, article, count)
    if not body or count and not any(word.is_plural for word in body):
        return None
    is_introduced = article or count or words[start - 1].is_(*_BEFORE_A_NOUN)
    if not is_introduced and all(word.is_("unknown") for word in body):
        return None
    end = body[-1].at + 1
    if article == "each" and sizes and len(body) == 1 and words[end].is_("comma", "stop"):
        return None  # `each 1 foot square`
    if _qualifies_a_measure(stage, body[-1]):
        return None
    label = words[end]
    is_named = label.is_("points") and len(label.text) > 2
    has_label = is_named or label.is_("letter") and label.text.isupper()
    return Phrase(start, end + has_label, article, count, body, sizes, label.text * has_label)


def _opening(words: list[Word], at: int) -> tuple[str, Word | None, int]:
    """A phrase's article and count, and the place after them."""
    article = ""
    while words[at].is_("det") or words[at].size == 1 and words[at].is_count and not article:
        article, at = words[at].value or "one", at + 1
        at += article == "one" and words[at].is_("of")
    if words[at].is_count and not words[at + 1].is_("prep:by", "extent"):
        return article, words[at], at + 1 + (words[at + 1].text == "such")
    return article, None, at


def _body(
    stage: Stage, at: int, start: int, article: str, count: Word | None
) -> tuple[list[Word], list[int]]:
    """The words up to a phrase's last noun, and the places of the sizes before them."""
    words = stage.words
    is_counted = words[start - 1].is_("many") or words[start - 2].is_("measure:number")
    body: list[Word] = []
    sizes, end = [], 0
    while not (word := words[at]).is_("stop"):
        is_size = word.is_("amount") and not word.per and word.text != "one"
        is_hyphenated = word.unit and "-" in word.text and words[at + 1].is_(*HEADS)
        is_sold = word.unit and words[at + 1].plays("pack") and words[at - 1].is_("prep:in")
        is_sold = is_sold or is_size and at == start and _sizes_a_plural(words, at)
        if is_size and not end and (article or count or is_counted or is_hyphenated or is_sold):
            sizes.append(at)
            at = _after_size(words, at)
            continue
        head = body[-1] if body and end == at else None
        is_awaited = bool(
            count and head and word.is_plural and not head.is_plural
        )  # `two radar stations`
        if (
            head
            and word.is_("unknown")
            and not (is_awaited or _continues(stage, head, word, article))
        ):
            break
        if word.is_(*HEADS) or body and (_is_base(words, at) or word.text == "one" and not end):
            end = at + 1
        elif (
            end
            and not _joins_nouns(head, word, words[at + 1])
            or not end
            and not _is_modifier(word, words[at + 1], bool(body or sizes or article))
        ):
            break
        body.append(word)
        at += 1
    return [word for word in body if word.at < end], sizes


def _sizes_a_plural(words: list[Word], at: int) -> bool:
    """`with 40 cm by 40 cm tiles`, `using 30 cm square slabs`."""
    noun = _after_size(words, at)
    noun += words[noun].is_("shape:square", "shaped")
    is_object = (
        words[at - 1].is_("story:use", "story:buy", "prep:into") or words[at - 1].text == "with"
    )
    return (
        is_object
        and bool(words[noun - 1].unit or noun > at + 1)
        and words[noun].is_plural
        and words[noun].is_("noun", "shape")
    )


def _after_size(words: list[Word], at: int) -> int:
    at += 1
    while words[at].is_("extent", "measure") and not words[at].is_(*BASES):
        at += 1
    if words[at].is_("prep:by") and words[at + 1].is_("amount"):
        return _after_size(words, at + 1)
    is_listed = words[at].is_("comma", "and") and words[at + 1].is_("amount")
    return at + (is_listed and words[at - 1].is_("extent"))


def _is_base(words: list[Word], at: int) -> bool:
    """`a square base` is a thing, but not `a triangle base 5` or `a square base area`."""
    before, after = words[at - 1], words[at + 1]
    is_shaped = before.is_("shaped", "shape:square") or before.is_("shape") and not after.number
    return words[at].is_(*BASES) and is_shaped and not after.is_("measure")


def _joins_nouns(head: Word | None, word: Word, after: Word) -> bool:
    """Whether a word after a noun leads to another: `a sheet of paper`, `a metal hollow pipe`."""
    if head and head.plays("portion") and word.is_("of"):
        return after.is_("noun", "unknown", "plain", "shaped")
    is_gerund = word.is_("story") and word.text.endswith("ing")
    is_adjective = word.is_("shaped", "sort", "plain")
    is_inner = is_adjective or is_gerund and bool(head and head.is_("shape:square"))
    return is_inner and after.is_(*HEADS, "shaped") and _is_modifier(word, after, True)


def _is_modifier(word: Word, after: Word, is_inside: bool) -> bool:
    if word.is_("comma"):
        return is_inside and after.is_("plain", "shaped", "sort")
    if word.is_("story") and word.text.endswith(("ing", "ed")):
        return is_inside and after.is_(*HEADS)
    if word.is_("qual"):
        return word.value in TAGS | _IDLE
    return word.is_("plain", "shaped", "sort", "cue:open", "cue:empty", "cue:full", "cue:spaced")


def _continues(stage: Stage, head: Word, word: Word, article: str) -> bool:
    """Whether an unknown word after a noun is more of the name, and not a verb."""
    nouns = {noun for entity in stage.entities for noun in entity.nouns}
    if article not in ("a", "") and head.text in nouns and word.text not in nouns:
        return False
    if word.is_plural and (article in ("a", "each") or _has_an_object(stage, word)):
        return False
    is_gerund = word.text.endswith("ing") and stage.words[word.at + 1].is_("noun")  # `mailing tube`
    is_gerund &= head.plays("covering", "filling") and not stage.words[word.at + 1].is_plural
    return (is_gerund or not word.text.endswith(("ed", "ing", "ly"))) and not head.is_plural


def _has_an_object(stage: Stage, word: Word) -> bool:
    """Whether a word is a common verb with something after it for it to act on."""
    after = stage.words[word.at + 1]
    is_verb = is_everyday(word.text) and after.is_("det", "it", "amount")
    return is_verb or after.is_("prep:out") and word.is_plural


def _qualifies_a_measure(stage: Stage, last: Word) -> bool:
    """An unknown word before a measure, as in `the usable area`, is no noun unless it was one."""
    is_before = last.is_("unknown") and stage.words[last.at + 1].is_("measure")
    is_noun = any(last.text in entity.nouns for entity in stage.entities)
    return is_before and not is_noun and not stage.words[last.at + 2].is_("amount")
