"""Questions in any order of words, put as `find` and then what is wanted.

`How much longer is AC than BC?`, `AC is how many times BC?` and `AC is ( ) cm more than BC` each
have a gap, and up to two things that it compares.
"""

from gold_core.text.sentences import end_of_stretch, start_of_subject
from gold_core.text.token import Token

_GAPS = ("HOW", "SHARE")
_AFTER_A_BLANK = ("TIMES", "MORE", "LESS", "OF", "PERCENT")
_COMPARATIVES = {"larger": "MORE", "more": "MORE", "smaller": "LESS", "less": "LESS"}
_COMPARING = ("THAN", "MORE", "LESS")


def with_questions_put(tokens: list[Token]) -> list[Token]:
    """Tokens in which each gap has become a goal. One that can't is left as it is."""
    tokens = _past_the_heading(tokens)
    for n in reversed(range(len(tokens))):
        if n < len(tokens) and _is_a_gap(tokens, n):
            tokens = _put(tokens, n) or tokens
    return tokens


def _past_the_heading(tokens: list[Token]) -> list[Token]:
    """`Find each trigonometric ratio. sin A` asks for what follows."""
    words, kinds = [token.value for token in tokens], [token.kind for token in tokens]
    if "trigonometric ratio" not in words or "FUNCTION" not in kinds:
        return tokens
    start, end = words.index("trigonometric ratio"), kinds.index("FUNCTION")
    is_heading = set(kinds[start + 1 : end]) <= {"OF", "NOUN", "NAME", "STOP", "COLON", "AND"}
    return tokens[:start] + tokens[end:] if start < end and is_heading else tokens


def _is_a_gap(tokens: list[Token], n: int) -> bool:
    after = [token.kind for token in tokens[n + 1 : n + 3] if token.kind != "UNIT"]
    is_compared = tokens[n].kind == "BLANK" and bool(after) and after[0] in _AFTER_A_BLANK
    return tokens[n].kind in _GAPS or is_compared


def _put(tokens: list[Token], n: int) -> list[Token] | None:
    gap, start, at = tokens[n], n, n + 1
    unit = ""
    if tokens[at : at + 1] and tokens[at].kind == "UNIT":
        unit, at = tokens[at].value, at + 1
    while tokens[at : at + 1] and _only_leads_on(tokens, at):
        at += 1
    end = end_of_stretch(tokens, at)
    rest = [token for token in tokens[at:end] if token.kind != "BLANK"]
    is_in_place = n > 0 and tokens[n - 1].value in ("is", "=")
    if is_in_place:
        start = start_of_subject(tokens, n - 1)
        wanted = _compared(gap, tokens[start : n - 1], rest)
    else:
        wanted = _fronted(gap, rest)
    if not wanted:
        return None
    first = min(token.start for token in wanted)
    lead = [Token("FIND", "find", first, first), Token("ASKED", unit, first, first)]
    return tokens[:start] + lead + wanted + tokens[end:]


def _only_leads_on(tokens: list[Token], at: int) -> bool:
    """Whether a word is of `how many degrees are in`."""
    return "in" in [token.value for token in tokens[at : at + 1 + (tokens[at].value == "is")]]


def _fronted(gap: Token, rest: list[Token]) -> list[Token] | None:
    """What is wanted, where the gap comes before the verb."""
    if rest and rest[-1].value in ("is", "="):  # how many degrees does ∠C measure
        rest = rest[:-1]
    verb = next((n for n, token in enumerate(rest) if token.value == "is"), None)
    if verb is None:
        return _compared(gap, rest, [])
    head, tail = rest[:verb], rest[verb + 1 :]
    than = next((n for n, token in enumerate(tail) if token.kind in _COMPARING), None)
    if than is None:
        return _compared(gap, tail, head)
    if tail[than].kind == "THAN" and head and head[-1].value in _COMPARATIVES:
        head[-1] = head[-1].read_as(_COMPARATIVES[head[-1].value])
        return _compared(gap, tail[:than], head + tail[than + 1 :])
    return _compared(gap, tail[:than], head + tail[than:])


def _compared(gap: Token, thing: list[Token], standard: list[Token]) -> list[Token] | None:
    """A thing, against a standard such as `times BC` or `more than BC`, as one amount."""
    if not thing or not standard:
        return thing if gap.kind != "SHARE" else None
    word, *other = standard
    if word.kind == "PERCENT" and other[:1] and other[0].kind == "OF":
        return [*thing, word.read_as("SHARE", "percentage"), *other[1:]]
    if word.kind == "OF" and gap.kind != "HOW":
        share = gap.value if gap.kind == "SHARE" else "fraction"
        return [*thing, word.read_as("SHARE", share), *other]
    if word.kind == "TIMES" and other:
        return [*thing, word.read_as("SHARE", "fraction"), *other[other[0].kind == "MORE" :]]
    if word.kind in ("MORE", "LESS") and gap.kind != "SHARE":
        larger, smaller = (thing, other) if word.kind == "MORE" else (other, thing)
        return [*larger, word.read_as("EXCEEDS"), *smaller]
    return None
