"""The senses that some words have where a picture shows the solid and what happens to it."""

from gold_core.reading.things.events import has
from gold_core.reading.things.lexicon import forms
from gold_core.reading.things.word import Word

_TABLE = {
    ("cue", "remove"): "shave~ whittle~ chisel~ chip~ machined dug snip~ trim~ trimmed",
    ("cue", "divide"): "saws sawing chop~ slices splits splitting separate~ slit",
    ("cue", "join"): "pile~ piled splice~ combine combines combining tapes taped taping sticks",
    ("cue", "melt"): "remade remakes squeezed pressed smelt~",
    ("cue", "roll"): "unwrap~ flattened expansion development unfolding",
    ("cue", "pour"): "empties emptying",
    ("cue", "sink"): "soak~ plunge~",
    ("qual", "shaded"): "hatched",
    ("qual", "bottom"): "underside underneath",
    ("cue", "not"): "excluded exclude",
    ("story", "use"): "consume~",
}
_SENSES = {
    form: sense for sense, words in _TABLE.items() for word in words.split() for form in forms(word)
}
_CLASSIFIERS = ("'length", "'circle", "'ring", "'scoop", "'section", "'roll", "'strip", "'layer")
_MOVING = ("cue:rise", "cue:fall", "cue:sink", "change", "measure:height", "extent:height")


def resense(words: list[Word]) -> None:
    """Give them those senses."""
    for before, word, after in zip([words[-1], *words], words, words[1:], strict=False):
        spelt, sentence = word.text.lower(), [w for w in words if w.sentence == word.sentence]
        stuff = next((w for w in words[after.at + 1 :] if not w.is_("plain", "shaped")), after)
        is_wet = before.plays("liquid") or after.is_("of") and has(sentence, "@liquid")
        if word.is_("unknown", "name") and spelt in _SENSES:
            word.kind, word.value = _SENSES[spelt]
        elif spelt == "one" and before.is_("det:the", "shaped", "plain") and not word.unit:
            word.kind, word.value, word.number = "it", "it", None
        elif spelt.endswith("halves") and before.is_("det", "amount", "qual:equal", "prep"):
            word.kind, word.value, word.text, word.is_plural = "noun", "portion", "half", True
        elif has([word], *_CLASSIFIERS) and after.is_("of") and stuff.is_("noun", "unknown"):
            if before.is_("det:a"):  # `a length of pipe`
                word.kind, word.value, word.text = "noun", "portion", "piece"
        elif spelt == "surface" and is_wet and has(sentence, *_MOVING):
            word.value = "height"
        elif spelt == "units" and before.text in ("square", "cubic"):
            word.kind, word.value = "measure", "area" if before.text == "square" else "volume"
            before.kind, before.value = "filler", "so"
        elif spelt in ("1 cubic unit", "one cubic unit"):
            word.kind, word.value, word.text, word.number = "plain", "plain", "unit", None
        elif spelt == "what" and before.is_("story:draw", "story:see"):
            word.kind = word.value = "it"
        elif spelt == "no" and has([after], "'cover", "'covering") and before.is_("have"):
            word.value, after.kind, after.value = "open", "plain", "plain"
        elif spelt == "closed" or spelt == "unit" and after.value == "cube":
            word.kind, word.value = "plain", "plain"
