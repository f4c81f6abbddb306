"""Story words round the clauses: `a player at (2, 1) throws a ball to a catcher at (7, 13)`.

They hold no number, comparison, negation, shape, measure or change. At the start of a question
they only set the scene. Elsewhere it is a guess that they add nothing, and the answer says so.
"""

import re
from collections.abc import Iterator

from gold_core.reading.coordinates import clauses
from gold_core.reading.coordinates.cursor import Cursor
from gold_core.reading.coordinates.lexicon import LEXICON, NO_NAMES
from gold_core.reading.coordinates.tokens import WORD
from gold_core.text.harmless import is_story

_AFTER_A_STORY = re.compile(r"[,:]|\b(?:where|in which|with|and)\b")
_SETTINGS = re.compile(
    "|".join(
        r"\b" + "[ -]".join(map(re.escape, words)) + r"\b"
        for words, entries in sorted(LEXICON.items(), key=lambda entry: -len(entry[0]))
        if ("setting", "plane") in entries
    ),
    re.IGNORECASE,
)
_NAMED_PLACES = re.compile(
    r"(?:(?i:two|three|four) )?(?P<noun>[A-Za-z]+s),? [A-Z](?:, [A-Z])*,? and [A-Z]\b,?"
)
_IN_A_SETTING = re.compile(
    r"\b(?:orienteering|sailing|golf|race|obstacle|running) course\b|\bnear(?= [A-Z])"
)
_PLAIN_KINDS = ("link", "preposition", "place", "places", "act")
_PLAIN_LINKS = {
    "the",
    "a",
    "be",
    "colon",
    "being",
    "have",
    "with",
    "which",
    "and",
    ",",
    "'s",
    "do",
    "need",
}
_PLAIN_LINKS |= {"if", "so", "it", "its"}
_MOST_CLAUSES = 6
_GUESS = "“{}” was taken to be only a story, which adds nothing."


def after_a_setting(c: Cursor) -> Iterator[Cursor]:
    """The rest of a first sentence, past words that say that there is a map, or whose it is."""
    joints = _AFTER_A_STORY.finditer(c.tokens.text, c.at, c.end)
    for end in (c.end, *(joint.start() for joint in joints)):
        words = _NAMED_PLACES.sub(r"\g<noun>", c.tokens.text[c.at : end])
        words = _IN_A_SETTING.sub(" ", _SETTINGS.sub(" ", words))
        if end > c.at and is_story(words) and all(map(_is_plain, re.findall("[A-Za-z]+", words))):
            yield from clauses.sentence(c._replace(at=end))


def among_story(c: Cursor, count: int = 0) -> Iterator[Cursor]:
    """Clauses with story words before, between and after them, until something is asked."""
    for start in _past_story(c) if count < _MOST_CLAUSES and not c.scene.wanted else ():
        if start.is_done:
            yield start
        for rest in clauses.clause(start, may_list=True):
            yield from clauses.sentence(rest, 1, True) if rest.scene.wanted else ()
            yield from among_story(rest, count + 1)


def _past_story(c: Cursor) -> Iterator[Cursor]:
    """This place, and each that only story words lead to, the nearest first."""
    yield c
    text, at = c.tokens.text, c.at
    has_moved = c.scene.tracks or c.scene.images  # and a story may tell of more movement
    while not has_moved and (word := WORD.match(text, at, c.end)):
        setting = _SETTINGS.match(text, word.start(1), c.end)
        if not setting and not (_is_plain(word[1], _PLAIN_LINKS) and _is_no_name(word, text)):
            return
        at = (setting or word).end()
        words = " ".join(text[c.at : at].split()).strip(", ")
        is_joint = words.lower() in ("", "and", "while", "if", "with", "where")
        yield c._replace(at=at).noting(
            doubts=c.scene.doubts + [_GUESS.format(words)] * (not is_joint)
        )


def _is_no_name(word: re.Match[str], text: str) -> bool:
    """Whether a word is of a story. `A` is so only as the article that opens its sentence."""
    if word[1] == "A":
        return not re.search(r"[\w,]\s*$", text[: word.start(1)]) and is_story(
            text[word.start(1) :][:3]
        )
    is_adverb = word[1].endswith("ly") and word[1].islower()
    return word[1].lower() in ("a", "'s", "their", "both") or (is_story(word[1]) and not is_adverb)


def _is_plain(word: str, links: set[str] | None = None) -> bool:
    """Whether the lexicon has a word as one that needn't say anything of a figure, or lacks it."""
    entries = LEXICON.get((word.lower(),), [("place", "")])
    return word.lower() not in NO_NAMES and any(
        kind in _PLAIN_KINDS and (kind != "link" or links is None or meaning in links)
        for kind, meaning in entries
    )
