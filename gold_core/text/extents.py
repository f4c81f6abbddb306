"""Sizes that have no noun of their own: `8 cm long and 6 cm wide`, `a 6 by 8 rectangle`."""

from gold_core.text.token import Token

_NOUNS = {"long": "length", "in length": "length", "wide": "width", "in width": "width"}
_NOUNS |= {"high": "height", "in height": "height", "on a side": "side", "on each side": "side"}
_OF_A_VALUE = ("NUMBER", "UNIT", "ROOT")
_BEFORE_A_SIZE = ("LINK", "RELATIVE", "PRONOUN")


def with_extents_named(tokens: list[Token]) -> list[Token]:
    """Tokens in which such sizes are said as `with length 8 cm`. `AB is 8 cm long` needs none."""
    tokens = _by_length_and_width(tokens)
    words = {_NOUNS.get(token.value) for token in tokens if token.kind == "FILLER"}
    has_two = len(words & {"length", "width", "height"}) > 1
    done: list[Token] = []
    for token in tokens:
        noun = _NOUNS.get(token.value) if token.kind == "FILLER" else None
        start = _start_of_value(done)
        if token.value == "its own width":
            _against_its_width(done, token)
        elif noun and start < len(done) and (has_two or noun == "side"):
            value, done = done[start:], done[:start]
            _bring_in(done, value[0], noun)
            done += [*value[:-1], value[-1]._replace(end=token.end)]
        else:
            done.append(token)
    return done


def _start_of_value(tokens: list[Token]) -> int:
    start = len(tokens)
    while start and tokens[start - 1].kind in _OF_A_VALUE:
        start -= 1
    return start


def _bring_in(done: list[Token], at: Token, noun: str) -> None:
    """Say `with length is` in place of the verb that leads to a size."""
    while done and done[-1].kind in _BEFORE_A_SIZE and done[-1].value in ("is", "that", "which"):
        done.pop()
    place = at._replace(end=at.start)
    done += [
        place.read_as("BREAK", "with"),
        place.read_as("NOUN", noun),
        place.read_as("LINK", "is"),
    ]


def _against_its_width(done: list[Token], width: Token) -> None:
    """`is twice as long as it is wide` gives the length."""
    verb = next((n for n in reversed(range(len(done))) if done[n].value == "is"), None)
    if verb is not None:
        amount = done[verb + 1 :]
        del done[verb + 1 :]
        _bring_in(done, done[-1], "length")
        done += amount
    done.append(width.read_as("NOUN", "width"))


def _by_length_and_width(tokens: list[Token]) -> list[Token]:
    """`6 by 8`, beside a rectangle, as 8 long and 6 wide."""
    for n, token in enumerate(tokens):
        if token.value not in ("by", "*"):
            continue
        start, end = _start_of_value(tokens[:n]), len(tokens) - _start_of_value(tokens[:n:-1])
        sizes = [tokens[start:n], tokens[n + 1 : end]]
        if not all(map(_is_a_plain_size, sizes)):
            continue
        width, length = sorted(sizes, key=lambda size: float(size[0].value))
        said = [*length, *sizes[1][1:] * (not length[1:]), token.read_as("FILLER", "long")]
        said += [
            token.read_as("AND", "and"),
            *width,
            *sizes[1][1:] * (not width[1:]),
            token.read_as("FILLER", "wide"),
        ]
        kinds = [each.kind for each in tokens[end : end + 2]]
        if kinds[:1] == ["NOUN"] and tokens[end].value == "rectangle":
            after = end + 1 + (kinds[1:] == ["NAME"])
            if after == len(tokens) or tokens[after].kind in ("STOP", "AND", "BREAK"):
                return tokens[:start] + tokens[end:after] + said + tokens[after:]
        elif "rectangle" in [each.value for each in tokens[max(0, start - 4) : start]]:
            return tokens[:start] + said + tokens[end:]
    return tokens


def _is_a_plain_size(tokens: list[Token]) -> bool:
    return [token.kind for token in tokens] in (["NUMBER"], ["NUMBER", "UNIT"])
