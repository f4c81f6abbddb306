import numpy as np
import pytest
import torch
from PIL import Image

from gold_core.errors import InputError
from llava_core.paraphrases import Paraphraser, kept, paraphrased, share_kept
from llava_core.pictures import merged
from llava_core.prompts import plain
from llava_core.sets import samples_of

QUESTION = "Cone PAB has a radius of 3 cm and a height of 8 cm. Find its volume."


@pytest.mark.parametrize(
    ("draft", "is_kept"),
    [
        ("Given the cone PAB with radius 3 cm and height 8 cm, what is the volume?", True),
        (QUESTION, False),
        ("Cone PAB has radius 3 cm and height 9 cm. Find its volume.", False),
        ("Cone PAB has radius 8 cm and height 3 cm. Find its volume.", False),
        ("Cone PAB has height 3 cm and radius 8 cm. Find its volume.", False),
        ("Cone PAC has radius 3 cm and height 8 cm. Find its volume.", False),
        ("Cone PAB has diameter 3 cm and height 8 cm. Find its volume.", False),
        ("Cone PAB has radius 3 mm and height 8 mm. Find its volume.", False),
        ("Cone PAB has radius 3 cm and height 8 cm. Find its area.", False),
        ("Cone PAB has radius 3 cm and height 8 cm. It has a volume.", False),
        ("Cone PAB has radius 3 cm and height 8 cm. Find its volume by", False),
    ],
)
def test_a_paraphrase_that_changes_the_problem_is_dropped(draft, is_kept):
    assert kept(QUESTION, [draft, draft]) == ((draft,) if is_kept else ())


def test_a_language_model_drafts_five_and_its_nonsense_is_dropped(tiny_llava, problems):
    torch.manual_seed(0)
    drafts = Paraphraser(tiny_llava).drafts(["Find x.", "Find AB."])
    assert [len(set(five)) for five in drafts] == [5, 5]
    assert kept("Find x.", drafts[0]) == ()


def test_paraphrases_enlarge_the_sets(problems):
    class Polite:
        def drafts(self, texts):
            return [[f"Now: {text}", f"So: {text}", "Hello.", "", text] for text in texts]

    reworded = list(paraphrased(problems, Polite()))
    assert share_kept(reworded) == pytest.approx(0.4)
    for name in ("qa", "context"):
        assert len(samples_of([reworded], [name])) == 3 * len(samples_of([problems], [name]))


def test_meta_training_has_a_sample_for_each_of_five_neighbours(retriever):
    first, samples = retriever.bank[0], samples_of([retriever.bank], ["meta"])
    assert len(samples) == 5 * len(retriever.bank)
    assert tuple(sample.example.id for sample in samples[:5]) == first.neighbours
    text = samples[0].prompt().text
    assert text.index(samples[0].example.reply) < text.index(f"Problem: {plain(first.text)}")
    assert samples[0].reply == first.reply and first.solution not in text


@pytest.mark.parametrize(("name", "cause"), [("meta", "train-retriever"), ("all", "no set 'all'")])
def test_a_set_that_cannot_be_built_says_why(problems, name, cause):
    with pytest.raises(InputError, match=cause):
        samples_of([problems], [name])


def test_an_example_is_merged_above_the_problem():
    example, figure = Image.new("RGB", (30, 20), "red"), Image.new("RGB", (900, 900), "blue")
    column = np.asarray(merged(figure, [example], 128))[:, 64].tolist()
    assert (column[16], column[32], column[80]) == ([255, 0, 0], [255, 255, 255], [0, 0, 255])
    assert merged(Image.new("RGB", (1, 4000), "white"), [None] * 5, 28).getcolors() == [
        (28 * 28, (255, 255, 255))
    ]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (r"Cube $ABCD-A_{1}B_1C₁D_1$ <image1>", "Cube ABCD-A1B1C1D1"),
        (r"It holds $12 \mathrm{~cm}^{3}$.", "It holds 12 cm³."),
        (r"r = $\frac{6}{\pi}$, h = 2\sqrt{3}", "r = (6/π), h = 2√3"),
        ("A base of 9 m² and an angle of 60°.", "A base of 9 m² and an angle of 60°."),
    ],
)
def test_questions_reach_the_model_in_one_spelling(typed, expected):
    assert plain(typed) == expected
