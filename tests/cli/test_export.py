import json

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.conftest import sherlock
from tests.render.printed import case, prose


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ("", (744, 1039)),
        ("--card tarot --bleed 3", (898, 1488)),
        ("--to game-crafter", (825, 1125)),
        ("--to game-crafter --card bridge", (750, 1125)),
        ("--to makeplayingcards", (822, 1122)),
        ("--to makeplayingcards --card bridge", (747, 1122)),
    ],
)
def test_pictures_have_the_size_that_was_asked_for(tmp_path, options, size):
    folder = case(tmp_path, prose(80), {"text": prose(60), "landscape": True})
    assert sherlock("export", folder, "--out", tmp_path / "out", "--only", "cards", *options.split()).status == 0
    files = sorted((tmp_path / "out").iterdir())
    assert [path.name for path in files] == ["01-back.png", "01-front.png", "02-back.png", "02-front.png"]
    for path in files:
        with Image.open(path) as image:
            assert (image.size, image.mode, round(image.info["dpi"][0])) == (size, "RGB", 300)
            assert image.getpixel((size[0] - 1, size[1] - 1)) != (255, 255, 255)


def test_text_keeps_the_distance_that_the_shops_want(tmp_path):
    folder = case(tmp_path, {"title": prose(8), "text": prose(100)}, look={"theme": "ink-saver"})
    sherlock("export", folder, "--out", tmp_path, "--to", "game-crafter")
    with Image.open(tmp_path / "01-front.png") as image:
        left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert min(left, top, 825 - right, 1125 - bottom) >= 75


def test_a_tabletop_deck_finds_each_card_on_its_sheet(tmp_path):
    folder = case(tmp_path, *({"title": "Spoiler", "text": prose(number)} for number in range(1, 73)))
    assert (
        sherlock(
            "export", folder, "--out", tmp_path, "--to", "tabletop-simulator", "--base-url", "https://example.org/a/"
        ).status
        == 0
    )
    sherlock("export", folder, "--out", tmp_path, "--cards", "14,72")
    saved = (tmp_path / "deck.json").read_text()
    deck, *others = json.loads(saved)["ObjectStates"]
    keys = [key for pile in (deck, *others) for key in pile["CustomDeck"]]
    assert (len(others), len(set(keys))) == (3, len(keys))
    assert "Spoiler" not in saved
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]] == [*range(100, 170), 200, 201]
    for number in (14, 72):
        key, cell = divmod(deck["DeckIDs"][number - 1], 100)
        entry = deck["CustomDeck"][str(key)]
        assert (entry["NumWidth"], entry["NumHeight"], entry["UniqueBack"], entry["BackIsHidden"]) == (
            10,
            7,
            True,
            True,
        )
        for side, url in (("front", entry["FaceURL"]), ("back", entry["BackURL"])):
            with Image.open(tmp_path / url.removeprefix("https://example.org/a/")) as sheet:
                assert max(sheet.size) <= 4096
                width, height = sheet.width // 10, sheet.height // 7
                left, top = cell % 10 * width, cell // 10 * height
                found = sheet.crop((left, top, left + width, top + height)).resize((40, 56))
            distances = {}
            for other in (14, 72):
                with Image.open(tmp_path / f"{other}-{side}.png") as alone:
                    distances[other] = sum(ImageStat.Stat(ImageChops.difference(found, alone.resize((40, 56)))).mean)
            assert min(distances, key=distances.get) == number


def test_a_changed_sheet_gets_a_new_name_and_the_old_one_is_told(tmp_path):
    def export(words):
        said = sherlock("export", case(tmp_path, words), "--out", tmp_path / "out", "--to", "tabletop-simulator").out
        sheet = json.loads((tmp_path / "out" / "deck.json").read_text())["ObjectStates"][0]["CustomDeck"]["1"]
        return *(sheet[key].rpartition("/")[2] for key in ("FaceURL", "BackURL")), said.partition("also holds")[2]

    fronts, backs, told = export("One")
    assert export("One") == (fronts, backs, told) == (fronts, backs, "")
    new_fronts, new_backs, told = export("Two")
    assert (new_fronts != fronts, new_backs) == (True, backs)
    assert [name in told for name in (fronts, new_fronts, backs)] == [True, False, False]


@pytest.mark.parametrize("target", ["png", "tabletop-simulator"])
def test_every_picture_names_its_case(tmp_path, target):
    sherlock("export", case(tmp_path, title="Το *μπισκότο*"), "--out", tmp_path / "out", "--to", target)
    titles = []
    for path in (tmp_path / "out").glob("*.png"):
        with Image.open(path) as image:
            titles.append(image.info["Title"])
    assert (set(titles), len(titles) > 2) == ({"Το μπισκότο"}, True)


@pytest.mark.parametrize("options", ["--to game-crafter --card tarot", "--to game-crafter --bleed 2", "--base-url x"])
def test_options_that_do_not_go_together(marrow, options):
    assert sherlock("export", marrow, *options.split()).status == 2
