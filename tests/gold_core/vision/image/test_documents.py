from io import BytesIO

import numpy as np
import pytest
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from PIL import Image

from gold_core import solve
from gold_core.errors import InputError
from gold_core.vision.image import documents, picture
from gold_core.vision.image.own_text import OwnText
from gold_core.vision.image.picture import count_pages, load_pages, load_picture

TRIANGLE = """<?xml version="1.0"?><!-- drawn for a test -->
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 240" font-family="No Such, sans-serif">
<path d="M50 200H250L50 50ZM50 184H66V200" fill="none" stroke="black" stroke-width="2"/>
<g font-size="18"><text x="34" y="46">A</text><text x="32" y="218">B</text>
<text x="256" y="218">C</text><text x="28" y="132">6</text><text x="144" y="222">8</text>
</g></svg>"""


def pdf(*texts):
    with PdfPages(data := BytesIO()) as pages:
        for text in texts:
            (page := Figure((5, 4))).text(0.2, 0.75, text, size=18)
            pages.savefig(page)
    return data.getvalue()


def svg(content):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">{content}</svg>'.encode()
    )


def test_an_svg_is_solved_like_a_picture():
    assert load_picture(TRIANGLE.encode()).size == (1200, 960)
    assert solve(TRIANGLE.encode(), "Find AC.").value == pytest.approx(10)


def test_an_svg_copied_from_a_web_page_needs_no_namespace():
    drawn = load_picture(b'<svg viewBox="0 0 2 4"><rect width="1" height="4"/></svg>')
    assert (drawn.size, drawn.getpixel((9, 9))) == ((600, 1200), (0, 0, 0))


def test_an_svg_draws_no_other_file(tmp_path):
    Image.new("RGB", (4, 4), "red").save(tmp_path / "private.png")
    with pytest.raises(InputError, match="another file"):
        load_picture(svg(f'<image href="{tmp_path}/private.png" width="40" height="20"/>'))


def test_an_avif_is_read():
    Image.new("RGB", (64, 48), "white").save(data := BytesIO(), "AVIF")
    assert load_picture(data.getvalue()).size == (64, 48)


def test_a_pdfs_glyphs_lie_on_their_ink():
    (page,) = load_pages(pdf("Find x."))
    assert "".join(glyph.text for glyph in OwnText.of(page).glyphs) == "Find x."
    rows, columns = np.nonzero(np.asarray(page.convert("L")) < 128)
    first = OwnText.of(page).glyphs[0]
    assert (first.box[0], first.baseline) == pytest.approx((columns.min(), rows.max()), abs=3)
    assert (first.baseline, first.size) == pytest.approx((200, 50), abs=1)


def test_no_later_page_is_dropped():
    data = pdf("one", "two")
    pages = [OwnText.of(page).glyphs for page in load_pages(data)]
    assert ["".join(glyph.text for glyph in glyphs) for glyphs in pages] == ["one", "two"]
    with pytest.raises(InputError, match="has 2 pages"):
        load_picture(data)
    first, second = Image.new("L", (20, 30)), Image.new("L", (40, 10))
    first.save(scan := BytesIO(), "TIFF", save_all=True, append_images=[second])
    assert count_pages(scan.getvalue()) == 2
    assert [page.size for page in load_pages(scan.getvalue())] == [(20, 30), (40, 10)]


def locked():
    keys = b"/O <" + b"11" * 32 + b"> /U <" + b"22" * 32 + b">"
    lock = b"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 " + keys + b" >> /ID [<00> <00>] /Root"
    return pdf("secret").replace(b"/Root", lock)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (locked, "is locked"),
        (lambda: pdf("cut")[:300], "PDF is cut off"),
        (lambda: TRIANGLE.encode()[:200], "SVG is cut off"),
    ],
)
def test_an_unusable_document_is_refused_with_its_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        load_picture(make())


def test_documents_past_a_limit_are_refused(monkeypatch):
    monkeypatch.setattr(picture, "MAX_PAGES", 1)
    with pytest.raises(InputError, match="2 pages, which is more than 1"):
        load_pages(pdf("one", "two"))
    monkeypatch.setattr(documents, "MAX_SECONDS", 0)
    with pytest.raises(InputError, match="to draw"):
        load_picture(TRIANGLE.encode())
