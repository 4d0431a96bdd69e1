import struct
import zipfile
import zlib

import pytest
from PIL import Image

from tests.conftest import as_json, edit, open_case, sherlock, write_case
from tests.files.workbooks import write_ods
from tests.strategies import bare_case, chain_case


def refusal(folder):
    (found,) = as_json("lint", folder).found()
    assert found["rule"] == "limit-exceeded"
    return found["message"]


@pytest.mark.parametrize(
    ("added", "limit"),
    [
        ("#" * 5 * 2**20, "5 MB"),
        ("x-0: &a0 []\n" + "".join(f"x-{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)), "50 MB"),
        (
            "x-0: &a0 {k: v}\n" + "".join(f"x-{n + 1}: &a{n + 1} {{<<: *a{n}, k{n}: [*a{n}]}}\n" for n in range(24)),
            "50 MB",
        ),
        ("x-deep: " + "[" * 100_000, "50 levels"),
        ("x-0: &a0 []\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60)), "50 levels"),
    ],
    ids=["size", "aliases", "merges", "nesting", "nesting-by-alias"],
)
def test_yaml_past_a_limit(marrow, added, limit):
    edit(marrow / "case.yaml", "ranks:", f"{added}\nranks:")
    assert limit in refusal(marrow)


def test_an_alias_inside_itself(marrow):
    edit(marrow / "case.yaml", "ranks:", "x-loop: &loop [*loop]\nranks:")
    assert as_json("lint", marrow).rules == ["yaml-syntax"]


def test_too_many_items(tmp_path):
    assert as_json("lint", write_case(tmp_path, bare_case(999, [{}] * 200))).found() == []
    assert "999 cards" in refusal(write_case(tmp_path, bare_case(1000, [{}])))
    assert "200 questions" in refusal(write_case(tmp_path, bare_case(2, [{}] * 201)))
    assert "5,000 deductions" in refusal(write_case(tmp_path, chain_case(5001)))


def test_spreadsheets_past_a_limit(tmp_path):
    (tmp_path / "cards.csv").write_text("text\n" * 1001)
    with zipfile.ZipFile(tmp_path / "cards.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", b" " * (51 * 2**20))
    write_ods(
        tmp_path / "cards.ods",
        '<table:table-row table:number-rows-repeated="1000000"><table:table-cell table:number-columns-repeated="9999">'
        "<text:p>text</text:p></table:table-cell></table:table-row>",
    )
    for name, limit in (("cards.csv", "999 cards"), ("cards.xlsx", "50 MB"), ("cards.ods", "cells")):
        assert limit in refusal(write_case(tmp_path, bare_case(1, [{}]) | {"cards": name}))


@pytest.mark.parametrize("side", [10_001, 60_000])
def test_a_huge_picture_is_refused_by_its_header(marrow, side):
    Image.new("1", (8, 8)).save(marrow / "map.png")
    png = (marrow / "map.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    (marrow / "map.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    edit(marrow / "case.yaml", "language: en", "cover: map.png")
    assert "100 megapixels" in refusal(marrow)


@pytest.mark.parametrize(
    "name", ["../shared/a.svg", "..\\shared\\a.svg", "link.svg", "{}/shared/a.svg", "linked/a.svg"]
)
def test_files_come_only_from_the_case_or_from_assets(marrow, tmp_path, name):
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared" / "a.svg").write_text("<svg/>")
    (marrow / "link.svg").symlink_to("../shared/a.svg")
    (marrow / "linked").symlink_to("../shared")
    edit(marrow / "case.yaml", "language: en", f"cover: '{name.format(tmp_path)}'")
    assert as_json("lint", marrow).rules == ["outside-folder"]
    assert as_json("lint", marrow, "--assets", "shared").rules == []


def test_a_picture_named_without_its_folder_is_suggested(marrow):
    (marrow / "pictures").mkdir()
    (marrow / "pictures" / "My Cat.JPG").touch()
    edit(marrow / "case.yaml", "language: en", "cover: my cat.jpg")
    assert 'Did you mean "pictures/My Cat.JPG"' in sherlock("lint", marrow).out


@pytest.mark.parametrize("name", ["case.yaml", "case.es.yaml"])
def test_a_linked_case_file_shows_nothing_of_its_target(marrow, tmp_path, name):
    (tmp_path / "private.txt").write_text("password: hunter2")
    (marrow / name).unlink(missing_ok=True)
    (marrow / name).symlink_to("../private.txt")
    out = sherlock("lint", marrow).out
    assert "outside-folder" in out
    assert "hunter2" not in out


@pytest.mark.parametrize(
    "name", ["pictures\\Año #1 100%.svg", "PICTURES/año #1 100%.SVG", "./pictures//Año #1 100%.svg"]
)
def test_a_picture_is_found_alike_on_every_system(marrow, name):
    (marrow / "pictures").mkdir()
    (marrow / "pictures" / "An\u0303o #1 100%.svg").write_text("<svg/>")
    edit(marrow / "case.yaml", "language: en", f"cover: '{name}'")
    file = open_case(marrow)
    assert file.asset(file.case.cover).read_text() == "<svg/>"
