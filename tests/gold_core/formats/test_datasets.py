import json
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from gold_core.diagram.description import describe
from gold_core.errors import InputError
from gold_core.formats import (
    FORMATS,
    Annotation,
    Notes,
    Sample,
    read_dataset,
    write_dataset,
)
from gold_core.vision.image.picture import load_picture
from tests.diagrams import diagrams, everything, figure, right_triangle, wheel
from tests.peers import CHECKS

WHOLE = Annotation(
    file_name="unit 3/Übung #1.final.PNG",
    state="approved",
    question="Find x.\n${1+1}",
    choices=("1", "2√3"),
    facts=("AB = 3",),
    prediction=wheel(),
    correction=everything(),
)


@pytest.fixture
def three(png):
    return [Sample(Annotation(file_name=f"{n}.png", prediction=wheel()), png(n)) for n in range(3)]


def read(path):
    """The samples by name, and the notes as one text."""
    notes = Notes()
    samples = {s.annotation.file_name: s for s in read_dataset(path, notes)}
    return samples, "\n".join(notes.lines)


def edit(path, change):
    change(document := json.loads(path.read_bytes()))
    path.write_text(json.dumps(document))


@pytest.mark.parametrize("out", ["folder", "all.zip"])
def test_our_json_round_trips_whole(tmp_path, png, out):
    write_dataset([Sample(WHOLE, png())], tmp_path / out, "geogloss", notes := Notes())
    assert read(tmp_path / out) == ({WHOLE.file_name: (WHOLE, png())}, "")
    assert not notes.lines


@given(diagrams(), st.text(), st.text("aé .-#%*", min_size=1, max_size=6))
def test_any_annotation_round_trips(diagram, question, stem):
    annotation = Annotation(file_name=f"x{stem}.png", question=question, correction=diagram)
    with TemporaryDirectory() as folder:
        write_dataset([Sample(annotation, b"bytes")], Path(folder))
        assert list(read_dataset(Path(folder))) == [(annotation, b"bytes")]


def test_a_file_of_version_1_opens():
    (sample,) = read_dataset(Path(__file__).with_name("version_1"))
    assert sample.annotation == WHOLE.model_copy(update={"file_name": "wheel.png"})


@pytest.mark.parametrize("format", ["pgdp", "logic-forms", "coco"])
@pytest.mark.parametrize("out", ["folder", "all.zip"])
def test_names_and_pictures_survive_every_format(tmp_path, png, format, out):
    write_dataset([Sample(WHOLE, png())], tmp_path / out, format)
    assert read(tmp_path / out)[0][WHOLE.file_name].picture == png()


@pytest.mark.parametrize("format", ["pgdp", "logic-forms"])
def test_a_plain_diagram_says_the_same_afterwards(tmp_path, png, format):
    annotation = Annotation(file_name="a.png", prediction=right_triangle())
    write_dataset([Sample(annotation, png())], tmp_path, format)
    said = describe(read(tmp_path)[0]["a.png"].annotation.diagram)
    assert "between Point A and Point B is 3." in said
    assert "between Point B and Point C is 4." in said
    assert "is perpendicular with" in said


@pytest.mark.parametrize(
    ("format", "lost"),
    [
        ("pgdp", ["question", "state", "prediction", "confidences", "shading", "dashes", "ends"]),
        ("logic-forms", ["question", "shading", "boxes", "leader", "linked to nothing", "lines"]),
        ("coco", ["question", "shading", "relations"]),
    ],
)
def test_what_a_format_cannot_hold_is_reported(tmp_path, png, format, lost):
    write_dataset([Sample(WHOLE, png())], tmp_path, format, notes := Notes())
    assert all(WHOLE.file_name in line for line in notes.lines)
    assert [word for word in lost if word not in "".join(notes.lines)] == []


def test_nothing_is_reported_when_nothing_is_lost(tmp_path, three):
    write_dataset(three, tmp_path, "pgdp", notes := Notes())
    assert not notes.lines


def test_coco_has_an_object_inside_the_picture_for_each_element(tmp_path, png):
    write_dataset([Sample(WHOLE, png())], tmp_path, "coco")
    coco = json.loads((tmp_path / "annotations/instances_default.json").read_bytes())
    names = {category["id"]: category["name"] for category in coco["categories"]}
    objects = coco["annotations"]
    assert coco["images"] == [{"id": 1, "file_name": WHOLE.file_name, "width": 400, "height": 300}]
    assert [names[o["category_id"]] for o in objects[4:9]] == [
        *("point", "line", "line", "circle", "text")
    ]
    assert [o["id"] for o in objects] == list(range(1, len(everything().elements)))
    assert objects[8]["bbox"] == [84, 134, 12, 12]
    assert objects[8]["attributes"] == {"text": "A", "role": "point"}
    assert all(o["area"] > 0 and len(o["segmentation"][0]) >= 6 for o in objects)


def test_only_verified_problems_become_program_lines(tmp_path, png):
    samples = [
        Sample(Annotation(file_name=f"{n}.png", prediction=right_triangle(), **fields), png(n))
        for n, fields in enumerate(
            [
                {"question": "Find AC."},
                {"question": "Find the hypotenus.", "facts": ("Find AC.",)},
                {"question": "Who drew this?"},
                {},
            ]
        )
    ]
    write_dataset(samples, tmp_path, "programs", notes := Notes())
    lines = list(map(json.loads, (tmp_path / "programs.jsonl").read_text().splitlines()))
    assert [(line["image"], line["value"]) for line in lines] == [("0.png", 5), ("1.png", 5)]
    assert lines[0]["description"] == describe(right_triangle())
    assert lines[0]["program"].startswith("Gougu")
    assert notes.lines == [
        "Left out: problems that have no verified program (2.png).",
        "Left out: pictures that have no question (3.png).",
    ]


@pytest.mark.parametrize("format", FORMATS)
def test_nothing_to_export_is_no_error(tmp_path, format):
    assert write_dataset([], tmp_path, format) == []
    assert all(json.loads(path.read_bytes()) is not None for path in tmp_path.glob("*.json"))


@pytest.mark.parametrize("format", ["geogloss", "pgdp"])
def test_pictures_of_one_name_or_stem_stay_apart(tmp_path, png, format):
    samples = [
        Sample(Annotation(file_name=name, prediction=wheel()), png(n))
        for n, name in enumerate(["a.png", "a.png", "A.PNG", "a.jpg"])
    ]
    names = write_dataset(samples, tmp_path, format)
    assert [Path(name).name for name in names] == ["a.png", "a.png", "A.PNG", "a.jpg"]
    assert [read(tmp_path)[0][name].picture for name in names] == [png(n) for n in range(4)]


def test_a_different_picture_in_the_folder_is_not_overwritten(tmp_path, three):
    (tmp_path / "0.png").write_bytes(b"somebody's own")
    first = write_dataset(three, tmp_path)
    assert (tmp_path / "0.png").read_bytes() == b"somebody's own"
    assert write_dataset(three, tmp_path) == first


def test_an_export_that_fails_leaves_the_earlier_zip(tmp_path, three):
    def failing():
        yield three[0]
        raise InputError("Stopped.")

    write_dataset(three, tmp_path / "all.zip")
    with pytest.raises(InputError):
        write_dataset(failing(), tmp_path / "all.zip")
    assert len(read(tmp_path / "all.zip")[0]) == 3
    assert [path.name for path in tmp_path.iterdir()] == ["all.zip"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda d: d["1"].update(geos="none"), "The field geos"),
        (lambda d: d.update({"1": 7}), "no file_name"),
        (lambda d: d["1"].pop("file_name"), "no file_name"),
    ],
)
def test_a_broken_record_is_named_and_the_rest_are_read(tmp_path, three, change, cause):
    write_dataset(three, tmp_path, "pgdp")
    edit(tmp_path / "annotations.json", change)
    samples, notes = read(tmp_path)
    assert list(samples) == ["0.png", "2.png"]
    assert notes.startswith("annotations.json, record 1: ") and cause in notes


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: path.write_text('{"format": "geogl'), "not valid JSON"),
        (lambda path: path.write_text("[" * 100_000), "nested too deeply"),
        (lambda path: edit(path, lambda d: d.update(version=2)), "newer GeoGloss"),
        (lambda path: edit(path, lambda d: d.update(file_name="../1.png")), "outside its folder"),
        (lambda path: path.with_suffix("").unlink(), "picture 1.png is missing"),
    ],
)
def test_a_broken_file_is_named_and_the_rest_are_read(tmp_path, three, damage, cause):
    write_dataset(three, tmp_path)
    damage(tmp_path / "1.png.json")
    samples, notes = read(tmp_path)
    assert list(samples) == ["0.png", "2.png"]
    assert notes.startswith("1.png.json: ") and cause in notes


def test_the_pictures_of_an_unreadable_file_are_held_back(tmp_path, three):
    write_dataset(three, tmp_path, "pgdp")
    (tmp_path / "annotations.json").write_text("{")
    assert read(tmp_path)[0] == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_saved_by_windows_is_read(tmp_path, png, encoding):
    (tmp_path / "a.png").write_bytes(png())
    annotation = WHOLE.model_copy(update={"file_name": "a.png"})
    (tmp_path / "a.png.json").write_text(
        annotation.model_dump_json(indent=2), encoding, None, "\r\n"
    )
    assert read(tmp_path)[0]["a.png"].annotation == annotation


def test_pgdp5ks_published_layout_is_read(tmp_path, three):
    write_dataset(three, tmp_path / "train", "pgdp")
    (tmp_path / "annotations").mkdir()
    (tmp_path / "train/annotations.json").rename(tmp_path / "annotations/train.json")
    assert list(read_dataset(tmp_path)) == three


def test_an_annotation_file_alone_brings_its_pictures_and_no_others(tmp_path, three, png):
    write_dataset(three, tmp_path, "pgdp")
    (tmp_path / "other.png").write_bytes(png(9))
    assert list(read_dataset(tmp_path / "annotations.json")) == three


def test_of_several_formats_in_one_folder_ours_is_read(tmp_path, png):
    sample = Sample(WHOLE.model_copy(update={"file_name": "z.png"}), png())
    for format in ("pgdp", "geogloss", "logic-forms"):
        write_dataset([sample], tmp_path, format)
    assert list(read_dataset(tmp_path)) == [sample]


def test_inter_gps_finds_a_geometry3k_problem_by_its_id(tmp_path, png):
    annotation = Annotation(file_name="2101/img_diagram.png", prediction=wheel())
    write_dataset([Sample(annotation, png())], tmp_path, "logic-forms")
    assert list(json.loads((tmp_path / "logic_forms.json").read_bytes())) == ["2101"]
    assert list(read(tmp_path)[0]) == [annotation.file_name]


def awkward(kind):
    """A 400×300 picture with a black upper left corner, in a file that stores it otherwise."""
    picture = Image.new("RGB", (400, 300), "white")
    picture.paste("black", (0, 0, 40, 40))
    saved = BytesIO()
    if kind == "transparent.png":
        clear = Image.new("RGBA", (400, 300))
        clear.paste("black", (0, 0, 40, 40))
        clear.save(saved, "PNG")
    elif kind == "phone.heic":
        picture.save(saved, "HEIF")
    else:
        (exif := Image.Exif())[ExifTags.Base.Orientation] = 6
        picture.rotate(90, expand=True).save(saved, "JPEG" if "jpg" in kind else "PNG", exif=exif)
    return Sample(Annotation(file_name=kind, prediction=wheel()), saved.getvalue())


@pytest.mark.parametrize("format", CHECKS)
@pytest.mark.parametrize("kind", ["turned.jpg", "turned.png", "transparent.png", "phone.heic"])
def test_coordinates_fit_the_pixels_as_peers_open_them(tmp_path, format, kind):
    (name,) = write_dataset([awkward(kind)], tmp_path, format, notes := Notes())
    assert CHECKS[format](tmp_path) == 1
    assert name.endswith(kind.replace("heic", "heic.jpg")) and "saved anew" in notes.lines[0]
    for opened in (
        Image.open(tmp_path / name).convert("L"),
        load_picture(tmp_path / name).convert("L"),
    ):
        assert opened.getpixel((9, 9)) < 50 < 200 < opened.getpixel((390, 9))


def test_a_document_reaches_peers_as_a_picture(tmp_path):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><path d="M0 0h9v9"/></svg>'
    width, height = load_picture(svg).size
    diagram = wheel().replace(width=width, height=height)
    sample = Sample(Annotation(file_name="a.svg", prediction=diagram), svg)
    assert write_dataset([sample], tmp_path, "pgdp") == ["a.svg.png"]
    assert CHECKS["pgdp"](tmp_path) == 1


def test_our_format_keeps_a_turned_photo_byte_for_byte(tmp_path):
    write_dataset([sample := awkward("turned.jpg")], tmp_path)
    assert list(read_dataset(tmp_path)) == [sample]


def test_a_diagram_without_a_primitive_stays_out_of_pgdp(tmp_path, png):
    annotation = Annotation(file_name="a.png", prediction=figure({}))
    assert write_dataset([Sample(annotation, png())], tmp_path, "pgdp", notes := Notes()) == []
    assert "without a point" in notes.lines[0]


def test_coco_pictures_of_one_name_stay_apart_in_their_folder(tmp_path, png):
    samples = [Sample(Annotation(file_name="a.png", prediction=wheel()), png(n)) for n in range(2)]
    write_dataset(samples, tmp_path, "coco")
    assert CHECKS["coco"](tmp_path) == 2
    assert [sample.picture for sample in read_dataset(tmp_path)] == [png(0), png(1)]


@pytest.mark.parametrize(("format", "links"), [("logic-forms", 7), ("coco", None)])
def test_what_the_first_release_exported_is_read(format, links):
    samples, _ = read(Path(__file__).with_name("first_exports") / f"{format}.zip")
    diagram = samples["7/img_diagram.png"].annotation.diagram
    assert (len(samples), diagram and len(diagram.links)) == (1, links)


@pytest.mark.parametrize("given", [".", "diagram_annotation.json"])
def test_pgps9ks_published_layout_is_read(tmp_path, three, png, given):
    write_dataset(three, tmp_path / "Diagram", "pgdp")
    (tmp_path / "Diagram/annotations.json").rename(tmp_path / "diagram_annotation.json")
    (tmp_path / "Diagram_Visual").mkdir()
    (tmp_path / "Diagram_Visual/0.png").write_bytes(png(7))
    assert list(read_dataset(tmp_path / given)) == three
