import pytest
from PIL import ImageChops

from tests.conftest import sherlock
from tests.render.printed import picture, text

PIXELS_PER_MM = 10


def sheet(folder, *options):
    assert sherlock("calibrate", "--out", folder, *options).status == 0
    return (folder / "calibrate.pdf").read_bytes()


def ink(content, page, left, top, right, bottom):
    """The edges of what is drawn in this area, all in millimetres from the centre of the page."""
    image = picture(content, page, dpi=25.4 * PIXELS_PER_MM).convert("L")
    centre = (image.width / 2, image.height / 2) * 2
    area = [round(at + edge * PIXELS_PER_MM) for at, edge in zip(centre, (left, top, right, bottom), strict=True)]
    box = ImageChops.invert(image.crop(area)).point(lambda value: value > 60).getbbox()
    return pytest.approx(
        [edge / PIXELS_PER_MM + start for edge, start in zip(box, (left, top) * 2, strict=True)], abs=0.3
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_scales_are_centred_behind_the_cross_and_the_rulers_are_true(tmp_path, paper):
    content = sheet(tmp_path, "--paper", paper)
    assert ink(content, 0, -50, -50, 50, 50) == [-45, -45, 45, 45]
    assert ink(content, 1, -13, -25.5, 13, -15) == [-10, -25, 10, -19]
    assert ink(content, 1, 15, -11, 25.5, 13) == [19, -10, 25, 10]
    assert ink(content, 0, -70, 95, 70, 104.5) == [-50, 100, 50, 104]
    assert ink(content, 0, 83.5, -70, 95, 70) == [84, -50, 88, 50]


def test_an_offset_moves_the_back_as_it_does_in_build(tmp_path):
    content = sheet(tmp_path, "--back-offset", "1.5,2", "--language", "de")
    assert ink(content, 1, -11, -23.5, 14, -15) == [-8.5, -23, 11.5, -17]
    assert "Drucker" in text(content)
