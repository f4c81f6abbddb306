"""What the loaders of other tools demand of a data set, as read from their source."""

import json
import re

from PIL import Image

PGDP_CLASSES = {
    *(
        "text",
        "perpendicular",
        "head",
        "head_len",
        "arrow",
        "quad angle",
        "quad bar",
        "penta angle",
    ),
    *(f"{n}{mark}" for n in ("", "double ", "triple ") for mark in ("angle", "bar", "parallel")),
}
PGDP_TEXTS = {"point", "line", "len", "angle", "degree", "area"}
_WORD = r"[A-Za-z0-9 +\-*/.\\{}^_$']+"


def check_picture(path, record):
    """Each loader takes the stored pixels, and drops any transparency."""
    with Image.open(path) as picture:
        assert picture.size == (record["width"], record["height"])
        assert picture.convert("RGBA").getchannel("A").getextrema() == (255, 255)


def check_pgdp(folder, **_):
    records = json.loads((folder / "annotations.json").read_bytes())
    for record in records.values():
        check_picture(folder / record["file_name"], record)
        check_pgdp_record(record)
    return len(records)


def check_pgdp_record(record):
    """GOLD's `pgdp_data.py`, and PGDPNet's `geo.py` and `rel_map.py`."""
    geos, relations = record["geos"], record["relations"]
    assert any(geos.values()), "the masks are stacked, so there must be one"
    for letter, items in zip("plcs", [*geos.values(), record["symbols"]], strict=True):
        assert [item["id"] for item in items] == [f"{letter}{n}" for n in range(len(items))]
    for symbol in record["symbols"]:
        assert symbol["sym_class"] in PGDP_CLASSES
        classes = PGDP_TEXTS if symbol["sym_class"] == "text" else set()
        assert symbol["text_class"] in {"others", *classes}
        if symbol["text_class"] in ("len", "degree", "area"):
            assert "°" not in symbol["text_content"]
    # GOLD drops the texts of no class, and then takes an id's number as a place in the list.
    kept = [s for s in record["symbols"] if (s["sym_class"], s["text_class"]) != ("text", "others")]
    assert kept == record["symbols"][: len(kept)]
    kinds = {s["id"]: s["sym_class"] for s in kept if s["sym_class"] != "arrow"}
    shapes = {item["id"] for items in geos.values() for item in items}
    for point, shape, kind in relations["geo2geo"]:
        assert point[0] == "p" and {point, shape} <= shapes
        assert kind in {"l": ("endpoint", "online"), "c": ("oncircle", "center")}[shape[0]]
    for text, heads in relations["sym2sym"]:
        assert kinds[text] == "text"
        assert [kinds[head] for head in heads] in (["head"], ["head_len"] * 2)
    # GOLD has a row for each leader with one head, and numbers the heads in their order.
    single = [heads[0] for _, heads in relations["sym2sym"] if len(heads) == 1]
    assert set(single) <= {*[s for s, kind in kinds.items() if kind == "head"][: len(single)]}
    led = {head for _, heads in relations["sym2sym"] for head in heads}
    for symbol, ids in relations["sym2geo"]:
        assert set(ids) <= shapes
        _check_link(kinds[symbol].split()[-1], "".join(i[0] for i in ids))
        assert symbol in led or not kinds[symbol].startswith("head")


def _check_link(kind, letters):
    triples = ("pll", "ppl", "ppc")
    if kind == "text":
        assert letters in ("p", *triples) or len(letters) not in (1, 3)
    elif kind == "head":
        assert letters in triples or letters.count("p") == 1
    else:
        allowed = {"parallel": ["l"], "bar": ["pp", "ppl", "ppc"], "head_len": ["p"]}
        assert letters in allowed.get(kind, ["pll"])


def check_logic_forms(folder, notes=""):
    records = json.loads((folder / "logic_forms.json").read_bytes())
    for record in records.values():
        check_picture(folder / record["file_name"], record)
        check_logic_forms_record(record, notes)
    return len(records)


def check_logic_forms_record(record, notes=""):
    """Inter-GPS's `test.py`, `logic_parser.py` and `extended_definition.py`."""
    points, centres = set(record["point_positions"]), record["circle_instances"]
    assert all(len(name) == 1 for name in points)
    assert all(len(line) == 2 and set(line) <= points for line in record["line_instances"])
    assert set(centres) <= points
    radii = {}
    for form in record["diagram_logic_forms"]:
        match _tree(form):
            case ["PointLiesOnLine", point, ["Line", *ends]]:
                assert len({point, *ends} & points) == 3
            case ["PointLiesOnCircle", point, ["Circle", centre, radius]]:
                assert radii.setdefault(centre, radius) == radius, "a centre has one circle"
                assert point in points and centre in centres
            case ["Parallel" | "Perpendicular", ["Line", *one], ["Line", *other]]:
                assert {*one, *other} <= points
            case ["Equals", ["AreaOf", _] | ["LengthOf", ["Arc" | "Major", *_]], _]:
                assert "areas and the lengths of arcs" in notes
            case ["Equals", *sides]:
                for side in sides:
                    _check_quantity(side, points, centres)
            case _:
                raise AssertionError(f"{form} means nothing to Inter-GPS")


def _check_quantity(side, points, centres):
    match side:
        case ["LengthOf", ["Line", *names]] | ["MeasureOf", ["Angle", *names]]:
            assert set(names) <= points
        case ["MeasureOf", ["Arc", *names]]:
            is_placed = len(names) > 2 and names[0] in centres
            assert set(names) <= points and (is_placed or len(centres) == 1)
        case ["MeasureOf", str(name)]:
            assert name.startswith("angle ")
        case _:
            assert isinstance(side, str), f"{side} has no value"


def _tree(form):
    """A form as nested lists. Every round bracket opens a call, and no other sign is allowed."""
    tokens = re.findall(rf"{_WORD}|[(),]", form)
    assert "".join(tokens) == form
    stack = [[]]
    for token in tokens:
        if token == "(":
            stack.append([stack[-1].pop()])
        elif token == ")":
            call = stack.pop()
            stack[-1].append(call)
        elif token != ",":
            stack[-1].append(token.strip())
    ((tree,),) = stack
    return tree


def check_coco(folder, **_):
    """Datumaro finds the files by their names, and pycocotools indexes them by their ids."""
    coco = json.loads((folder / "annotations/instances_default.json").read_bytes())
    images = {image["id"]: image for image in coco["images"]}
    categories = {category["id"] for category in coco["categories"]}
    assert len(images) == len(coco["images"]) and 0 not in categories
    assert len({one["id"] for one in coco["annotations"]}) == len(coco["annotations"])
    for image in images.values():
        check_picture(folder / "images/default" / image["file_name"], image)
    for one in coco["annotations"]:
        x, y, width, height = one["bbox"]
        image = images[one["image_id"]]
        assert one["category_id"] in categories and one["iscrowd"] == 0
        assert 0 <= x < x + width <= image["width"] + 0.02
        assert 0 <= y < y + height <= image["height"] + 0.02
        assert one["segmentation"]
        assert all(len(ring) >= 6 and len(ring) % 2 == 0 for ring in one["segmentation"])
    return len(images)


CHECKS = {"pgdp": check_pgdp, "logic-forms": check_logic_forms, "coco": check_coco}
