"""From the text recogniser's chances to characters, each sure or not, with exponents raised."""

import unicodedata

import numpy as np

from gold_core.vision.image.ink import Floats, Pixels
from gold_core.vision.page.boxes import sides
from gold_core.vision.page.lines import Character
from gold_core.vision.page.marks import Marks, strokes_in

_STEP = 8  # pixels of a strip
_SURE = 0.8
_RIVALS = 6
# A doubt between two characters of one group changes no meaning.
_ALIKE = (
    "△Δ∆",
    "-−–—一",
    "'′’‘`",
    '"″”“',
    "°º˚",
    "xχ×",
    "∼~",
    "≅≌≃≡≈",
    "∥‖",
    ",，",
    ".。．",
    "π兀",
)
_MEANINGS = {character: group[0] for group in _ALIKE for character in group}
_POWERS = {"0": "°", "o": "°", "2": "²", "3": "³"}


def decoded(chances: Floats, alphabet: list[str], strip: Pixels) -> list[Character]:
    """The likeliest characters, by CTC, and where on their strip they lie."""
    chances[:, alphabet.index("¯")] = 0  # it takes the place of the letter under a bar
    best = chances.argmax(axis=1)
    characters = []
    for steps in np.split(np.arange(len(best)), np.flatnonzero(np.diff(best)) + 1):
        if best[steps[0]]:
            text, peak = alphabet[best[steps[0]]], chances[steps].max(axis=0)
            rivals = np.argpartition(peak, -_RIVALS)[-_RIVALS:]
            chance = sum(peak[n] for n in rivals if _meaning(alphabet[n]) == _meaning(text))
            is_sure = bool(chance >= _SURE) or text in " ,;"
            characters.append(Character(text, (steps.mean() + 0.5) * _STEP, is_sure))
    boxes = Marks.of(strokes_in(strip)).boxes
    boxes = boxes[(sides(boxes)[:, 1] > len(strip) / 5) & (boxes[:, 1] > 0)]
    whole = boxes[(boxes[:, 3] < len(strip)) & (sides(boxes)[:, 1] > len(strip) / 3.5)]
    return _with_exponents(_with_skipped(characters, whole, chances, alphabet), boxes, len(strip))


def _with_skipped(
    characters: list[Character], glyphs: Floats, chances: Floats, alphabet: list[str]
) -> list[Character]:
    """The characters, and an unsure one for each glyph among them that was passed over."""
    places = np.array([c.x for c in characters if c.text.strip()])
    found = list(characters)
    for left, _, right, _ in glyphs if len(places) else ():
        is_read = (
            abs(places - (left + right) / 2) < max(right - left, 2 * _STEP) / 2 + _STEP
        ).any()
        if not is_read and places.min() < left < places.max():
            peak = chances[int(left // _STEP) : int(right // _STEP) + 1, 1:-1].max(axis=0)
            found.append(Character(alphabet[1 + int(peak.argmax())], (left + right) / 2, False))
    return sorted(found, key=lambda character: character.x)


def _meaning(character: str) -> str:
    return _MEANINGS.get(character) or unicodedata.normalize("NFKD", character)[:1]


def _with_exponents(characters: list[Character], boxes: Floats, rows: int) -> list[Character]:
    """The characters, with a digit raised where its ink is small and stands above the line."""
    if not any(character.text.isdecimal() for character in characters[1:]):
        return characters
    places = np.array([c.x if c.text.strip() else np.inf for c in characters])
    raised = list(characters)
    for left, top, right, bottom in boxes:
        before = boxes[(boxes[:, 0] < left) & (boxes[:, 2] > left - 3 * rows)]
        if not len(before):
            continue
        baseline = np.quantile(before[:, 3], 0.4, method="lower")
        height = baseline - min(before[:, 1].min(), top)
        nearest = int(abs(places - (left + right) / 2).argmin())
        own = characters[nearest]
        is_raised = baseline - bottom > 0.3 * height and 0.4 * height < bottom - top
        if is_raised and nearest and own.text.isdecimal() and left - _STEP < own.x < right + _STEP:
            is_alone = not any(c.text.isdecimal() for c in characters[nearest + 1 : nearest + 2])
            text = _POWERS.get(own.text, f"^{own.text}")
            raised[nearest] = Character(text, own.x, own.is_sure and is_alone)
    return raised
