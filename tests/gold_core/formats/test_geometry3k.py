import json
import math

import pytest
from PIL import Image, ImageDraw

from gold_core.diagram.description import describe
from gold_core.formats import Notes, read_dataset

CORNERS = {"A": (100, 50), "B": (100, 200), "C": (300, 200)}
FORMS = {"line_instances": ["AB", "BC", "AC"], "circle_instances": [""]}
FACTS = ["Equals(LengthOf(Line(B, C)), 2x+10)"]
BOX = "<object><name>{}</name><bndbox><xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"


@pytest.fixture
def root(tmp_path):
    """A data set of one problem. As published, its positions are off by a shift."""
    folder = tmp_path / "train" / "7"
    folder.mkdir(parents=True)
    picture = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(picture).polygon(list(CORNERS.values()), outline="black", width=2)
    picture.save(folder / "img_diagram.png")
    problem = {"id": 7, "compact_text": "Find x.", "choices": ["1", 2], "answer": "A"}
    (folder / "data.json").write_text(json.dumps(problem))
    shifted = {name: (x - 97, y - 60) for name, (x, y) in CORNERS.items()}
    forms = FORMS | {"point_positions": shifted, "diagram_logic_form": FACTS}
    (folder / "logic_form.json").write_text(json.dumps(forms))
    return tmp_path


@pytest.mark.parametrize("part", [".", "train", "train/7"])
def test_a_problem_is_read_from_any_folder_above_it(root, part):
    ((annotation, _),) = read_dataset(root / part, notes := Notes())
    assert annotation.file_name == "7/img_diagram.png"
    assert (annotation.question, annotation.choices) == ("Find x.", ("1", "2"))
    assert "between Point B and Point C is 2x+10." in describe(annotation.diagram)
    assert not notes.refused


def test_published_positions_are_slid_onto_the_ink_and_marked_doubtful(root):
    ((annotation, _),) = read_dataset(root, notes := Notes())
    for point, corner in zip(annotation.diagram.points, CORNERS.values(), strict=True):
        assert math.dist((point.x, point.y), corner) < 4
        assert point.confidence < 1
    assert "true pixel positions" in notes.lines[0]


def test_reference_forms_and_boxes_are_used_where_they_lie_above(root):
    reference = FORMS | {"point_positions": CORNERS, "diagram_logic_forms": FACTS}
    (root / "diagrams.json").write_text(json.dumps({"7": reference}))
    boxes = [("text", 175, 205, 225, 225), ("test", 82, 32, 98, 52), ("double bar", 90, 9, 99, 19)]
    objects = "".join(BOX.format(*box) + "</bndbox></object>" for box in boxes)
    (root / "symbols").mkdir()
    (root / "symbols/7.xml").write_text(f"<annotation>{objects}</annotation>")
    ((annotation, _),) = read_dataset(root)
    assert list(annotation.diagram.positions.values()) == list(CORNERS.values())
    assert [(s.text, s.strokes, s.box) for s in annotation.diagram.symbols if s.box] == [
        ("A", 1, (82, 32, 98, 52)),
        ("2x+10", 1, (175, 205, 225, 225)),
        ("", 2, (90, 9, 99, 19)),
    ]


@pytest.mark.parametrize("name", ["logic_form.json", "data.json", "img_diagram.png"])
@pytest.mark.parametrize("junk", ["{", "[1]"])
def test_a_broken_problem_is_named_once(root, name, junk):
    (root / "train/7" / name).write_text(junk)
    assert list(read_dataset(root, notes := Notes())) == []
    assert [line.split(":")[0] for line in notes.lines] == ["train/7/img_diagram.png"]


def test_published_problems_are_read(shared_data):
    folders = [shared_data / "geometry3k/train" / str(n) for n in range(0, 2100, 100)]
    samples = list(read_dataset(folders, notes := Notes()))
    assert (len(samples), notes.refused) == (len(folders), [])
    assert all(annotation.question and annotation.diagram.points for annotation, _ in samples)


IMP = FORMS | {"point_positions": CORNERS, "diagram_logic_forms": FACTS}


@pytest.mark.parametrize("given", [".", "forms.json"])
@pytest.mark.parametrize("has_own_forms", [True, False])
def test_imps_forms_give_true_pixels_and_doubtful_measures(root, given, has_own_forms):
    (root / "forms.json").write_text(json.dumps({"7": IMP, "8": IMP}))
    if not has_own_forms:
        (root / "train/7/logic_form.json").unlink()
    ((annotation, _),) = read_dataset(root / given, notes := Notes())
    assert (annotation.file_name, annotation.question) == ("7/img_diagram.png", "Find x.")
    assert list(annotation.diagram.positions.values()) == list(CORNERS.values())
    assert [link.confidence for link in annotation.diagram.links] == [1, 1, 1, 0.5]
    assert "Left out: records of forms.json whose picture is not beside it (8)." in notes.lines
    assert not notes.refused and "neither" not in "".join(notes.lines)


def test_a_table_finds_pictures_that_are_named_by_their_ids(tmp_path, png):
    (tmp_path / "forms.json").write_text(json.dumps({"7": IMP}))
    (tmp_path / "test").mkdir()
    (tmp_path / "test/7.png").write_bytes(png())
    ((annotation, _),) = read_dataset(tmp_path)
    assert (annotation.file_name, len(annotation.diagram.lines)) == ("7.png", 3)


def test_inter_gps_own_table_is_not_taken_for_true_pixels(root):
    shifted = {name: (x - 97, y - 60) for name, (x, y) in CORNERS.items()}
    (root / "forms.json").write_text(
        json.dumps({"7": IMP | {"annot_id": "x", "point_positions": shifted}})
    )
    ((annotation, _),) = read_dataset(root / "forms.json")
    assert math.dist(annotation.diagram.positions["p0"], CORNERS["A"]) < 4
