"""Comparisons and totals as equations: `exceeds ∠B by 40°`, `have equal areas`, `add up to`."""

from gold_core.text.phrases import SIZED
from gold_core.text.sentences import end_of_stretch, start_of_subject
from gold_core.text.token import Token, after_passes

_SIGNS = {"MORE": "PLUS", "LESS": "MINUS"}


def with_comparisons_put(tokens: list[Token]) -> list[Token]:
    """Tokens after each of the passes here."""
    return after_passes(
        tokens,
        _times_as_much,
        _by_so_much,
        _equal_sizes,
        _total,
        _way,
        _of_the_two,
        _between_them,
        _size_unsaid,
    )


def _times_as_much(tokens: list[Token], n: int) -> list[Token] | None:
    """`3 times longer than AB` is three times AB, and `3 times shorter` a third of it."""
    if [t.kind for t in tokens[n : n + 2]] != ["NUMBER", "TIMES"] or not tokens[n + 2 :]:
        return None
    count, times, than = tokens[n : n + 3]
    if than.kind not in _SIGNS or times.value != "times":
        return None
    share = [count.read_as("NUMBER", "1"), count.read_as("OVER", "/")] * (than.kind == "LESS")
    return [*tokens[:n], *share, count, times._replace(end=than.end), *tokens[n + 3 :]]


def _by_so_much(tokens: list[Token], n: int) -> list[Token] | None:
    """`is greater than ∠B by 40°` is `is ∠B + 40°`. With no amount, it says which is longer."""
    token = tokens[n]
    follows_is = n > 0 and tokens[n - 1].value == "is" and token.kind in _SIGNS
    if not follows_is and token[:2] != ("LINK", "longer"):
        return None
    end = end_of_stretch(tokens, n)
    by = next((at for at in range(n + 1, end) if tokens[at].kind == "LINK"), None)
    start = n - follows_is
    if by is None or tokens[by].value != "by":
        is_longer = follows_is and all(t.kind in ("NOUN", "NAME") for t in tokens[n + 1 : end][:3])
        verb = [token.read_as("LINK", "longer" if token.kind == "MORE" else "<")]
        return tokens[:start] + verb + tokens[n + 1 :] if is_longer else None
    if tokens[by + 2 :] and tokens[by + 2].kind == "PERCENT":
        return None
    sign = tokens[by].read_as(_SIGNS.get(token.kind, "PLUS"))
    return [
        *tokens[:start],
        token.read_as("LINK", "="),
        *tokens[n + 1 : by],
        sign,
        *tokens[by + 1 :],
    ]


def _equal_sizes(tokens: list[Token], n: int) -> list[Token] | None:
    """`have the same area`, or `has equal sides AB and BC`, says that those are equal."""
    if n == 0 or n + 1 == len(tokens) or tokens[n].value not in ("=", "same"):
        return None
    noun, end = tokens[n + 1], end_of_stretch(tokens, n)
    if (
        tokens[n - 1].kind != "BREAK"
        or noun.kind not in ("NOUN", "NOUNS")
        or noun.value not in SIZED
    ):
        return None
    named, equal = tokens[n + 2 : end], tokens[n].read_as("LINK", "alike")
    if all(token.kind in ("NAME", "AND") for token in named):
        return [*tokens[:n], noun.read_as("NOUNS"), *named, equal, *tokens[end:]]
    if named[0].value == "as":
        owned = [noun.read_as("NOUN"), named[0].read_as("OF"), *named[1:]]
        return [*tokens[:n], noun.read_as("NOUN"), equal, *owned, *tokens[end:]]
    return None


def _total(tokens: list[Token], n: int) -> list[Token] | None:
    """`∠A and ∠B add up to 140°` gives their sum."""
    if tokens[n][:2] != ("LINK", "add up to"):
        return None
    start = start_of_subject(tokens, n)
    place = tokens[start]._replace(end=tokens[start].start)
    total = [place.read_as("NOUNS", "sum"), place.read_as("OF"), *tokens[start:n]]
    return [*tokens[:start], *total, tokens[n].read_as("LINK", "is"), *tokens[n + 1 :]]


def _way(tokens: list[Token], n: int) -> list[Token] | None:
    """`It is 5 m from A to C` gives the length of the way."""
    places = [token.kind for token in tokens[n + 1 : n + 4]]
    if tokens[n].value != "away from" or places != ["NAME", "TO", "NAME"]:
        return None
    start = n - 1 - (tokens[n - 1].kind == "UNIT")
    if start < 0 or tokens[start].kind != "NUMBER":
        return None
    size, ends = tokens[start:n], tokens[n + 1 : n + 4]
    while start and tokens[start - 1].value in ("is", "distance", "of"):
        start -= 1
    cut, verb = size[0].read_as("BREAK", "where"), size[0].read_as("LINK", "is")
    way = [size[0].read_as("NOUNS", "way"), size[0].read_as("OF"), *ends]
    return [*tokens[:start], cut, *way, verb, *size, *tokens[n + 4 :]]


def _of_the_two(tokens: list[Token], n: int) -> list[Token] | None:
    """`The larger of the two angles` is of the two that were last spoken of."""
    words = [token.value for token in tokens[n : n + 4]]
    if words[:1] not in (["larger"], ["smaller"]) or words[1:3] != ["of", "2"]:
        return None
    is_plural = bool(words[3:]) and tokens[n + 3].kind == "NOUNS"
    them = tokens[n + 2 + is_plural].read_as("NOUN", "them")
    return [*tokens[: n + 1], them, *tokens[n + 3 + is_plural :]]


def _between_them(tokens: list[Token], n: int) -> list[Token] | None:
    """Sides that `enclose an angle of 60°`, or have one `between them`, give the included angle."""
    said = [token for token in tokens[n : n + 6] if token.kind != "OF"]
    words = [token.value for token in said]
    if words[:1] == ["enclose angle"]:
        start, size, end = n - (n > 0 and tokens[n - 1].kind == "PRONOUN"), [], n + 1
    elif words[:2] == ["angle", "is"] and words[3:5] == ["between", "them"]:
        start, size, end = n, said[2:3], tokens.index(said[4]) + 1
    else:
        return None
    lead = [("BREAK", "where"), ("NOUN", "included angle"), ("LINK", "is")]
    return [*tokens[:start], *(tokens[n].read_as(*word) for word in lead), *size, *tokens[end:]]


def _size_unsaid(tokens: list[Token], n: int) -> list[Token] | None:
    """`Length` adds nothing in `has length ___` and in `parts of lengths BD = 3 and …`."""
    words, kinds = [t.value for t in tokens[n : n + 4]], [t.kind for t in tokens[n : n + 4]]
    if words[:2] in (["has", "length"], ["has", "measure"]) and kinds[2:3] == ["BLANK"]:
        return [*tokens[:n], tokens[n].read_as("LINK", "is"), *tokens[n + 2 :]]
    is_named = words[:2] + words[3:] == ["of", "length", "="] and kinds[2] == "NAME"
    return tokens[:n] + tokens[n + 2 :] if is_named and tokens[n - 1].kind == "NOUNS" else None
