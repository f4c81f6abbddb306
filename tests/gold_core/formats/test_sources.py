import json
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from gold_core.formats import Notes, read_dataset, sources
from gold_core.formats.pgdp import to_pgdp
from tests.diagrams import wheel


def zipped(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def read(*paths):
    notes = Notes()
    names = [sample.annotation.file_name for sample in read_dataset(paths, notes)]
    return names, "\n".join(notes.lines)


def test_pictures_come_in_natural_order_without_the_systems_litter(tmp_path):
    names = ["10.png", "2.JPG", "__MACOSX/._2.JPG", ".DS_Store", "2.JPG.overlay.png", "sub\\1.png"]
    assert read(zipped(tmp_path / "a.ZIP", dict.fromkeys(names, b"x"))) == (
        ["2.JPG", "10.png", "sub/1.png"],
        "",
    )


def test_other_files_are_reported(tmp_path):
    (tmp_path / "notes.txt").write_text("x")
    (tmp_path / "settings.json").write_text("[]")
    assert read(tmp_path) == (
        [],
        "Left out: files that are neither pictures nor annotations (settings.json, notes.txt).",
    )


def test_loose_files_of_one_name_are_all_read(tmp_path):
    for folder in "ab":
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "x.png").write_text(folder)
    assert read(tmp_path / "a/x.png", tmp_path / "b/x.png") == (["x.png", "x.png"], "")


@pytest.mark.parametrize("name", ["../x.png", "a/../../x.png", "/x.png", "C:\\x.png", "..\\x.png"])
def test_a_name_that_leads_outside_is_refused(tmp_path, name):
    names, notes = read(zipped(tmp_path / "a.zip", {name: b"x", "ok.png": b"x"}))
    assert names == ["ok.png"]
    assert "leads outside" in notes
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


@pytest.mark.parametrize(
    ("limit", "cause", "kept"),
    [
        ("MAX_ZIP_FILES", "holds more than", []),
        ("MAX_ZIP_BYTES", "unpacks to more than", []),
        ("MAX_FILE_BYTES", "big.png: The file is larger", ["a.png", "b.png"]),
    ],
)
def test_limits_hold(tmp_path, monkeypatch, limit, cause, kept):
    monkeypatch.setattr(sources, limit, 2)
    files = {"a.png": b"a", "b.png": b"b", "big.png": bytes(10_000)}
    names, notes = read(zipped(tmp_path / "a.zip", files))
    assert names == kept
    assert cause in notes


def test_a_file_that_is_larger_than_it_says_is_not_unpacked(tmp_path):
    with ZipFile(tmp_path / "a.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("a.png", bytes(1_000_000))
        archive.getinfo("a.png").file_size = 10
    assert read(tmp_path / "a.zip") == ([], "a.png: The file is cut off or damaged.")


def test_a_method_that_unpacks_without_bound_is_refused(tmp_path):
    assert "other than deflate" in read(zipped(tmp_path / "a.zip", {"a.png": b"x"}, ZIP_BZIP2))[1]


def test_a_missing_path_and_a_false_zip_are_named(tmp_path):
    (tmp_path / "a.zip").write_text("text")
    assert read(tmp_path / "a.zip", tmp_path / "gone")[1].splitlines() == [
        "a.zip: The file is not a zip, or is cut off.",
        "gone: There is no such file or folder.",
    ]


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data())
def test_a_damaged_zip_never_gives_other_bytes(tmp_path, data):
    path = zipped(tmp_path / "a.zip", {"a.png": b"picture " * 9})
    damaged = bytearray(path.read_bytes())
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    path.write_bytes(damaged)
    assert all(sample.picture == b"picture " * 9 for sample in read_dataset(path))


def zipped_by_another_system(path, picture, stored):
    """A zip whose record names `picture`, and whose entry has the bytes `stored` and no flag."""
    record = to_pgdp(wheel(), picture, print)
    stand_in = "#" * len(stored)
    zipped(path, {"annotations.json": json.dumps({"a": record}), stand_in: b"x"})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), stored))
    return path


@pytest.mark.parametrize(
    ("picture", "stored"),
    [
        ("café.png", "café.png".encode()),
        ("café.png", "cafe\u0301.png".encode()),
        ("cafe\u0301.png", "café.png".encode()),
        ("café.png", "café.png".encode("cp850")),
        ("图1.png", "图1.png".encode()),
    ],
)
def test_names_from_macos_and_windows_are_found(tmp_path, picture, stored):
    assert read(zipped_by_another_system(tmp_path / "a.zip", picture, stored)) == ([picture], "")


def test_a_name_in_an_unstated_encoding_is_given_as_the_cause(tmp_path):
    path = zipped_by_another_system(tmp_path / "a.zip", "图1.png", "图1.png".encode("gbk"))
    assert "doesn't say in which encoding" in read(path)[1]


@pytest.mark.parametrize("given", [".", "annotations.json"])
def test_a_decomposed_name_in_a_folder_is_found(tmp_path, given):
    (tmp_path / "annotations.json").write_text(json.dumps({"a": to_pgdp(wheel(), "é.png", print)}))
    (tmp_path / "e\u0301.png").write_bytes(b"x")
    assert read(tmp_path / given) == (["é.png"], "")
