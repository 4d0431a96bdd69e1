"""Makes the pictures of docs/looks.md. Run it after changing a portrait's parts, the plans or a theme."""

import io
import shlex
import tempfile
from pathlib import Path

from make_gallery import IMAGES, save
from PIL import Image

from sherlock_tools.cli.app import app
from sherlock_tools.job import Job
from sherlock_tools.render.art import portraits, sheets
from sherlock_tools.render.build import build
from sherlock_tools.render.images import raster
from sherlock_tools.render.options import Options

CASE = """\
format: 1
title: The Mill House
intro: The colonel's study has been broken into.
look: {theme: period}
rules: {min_discards: 0}
cast:
  ada: Ada Finch
  colonel: Colonel Reed
cards:
  - {speaker: ada, text: "“I was in the **library** until ten, and heard nothing.”"}
  - {speaker: colonel, relevant: true, text: "“That **key** has not left my pocket in twenty years.”"}
  - {kind: photo, relevant: true, title: Found in the pond, text: "An **iron key**, not yet rusty."}
  - {kind: map, relevant: true, title: The ground floor}
  - {kind: map, relevant: true, title: Round the mill, text: "☐ Drag the **pond**\\n\\n☑ Search the wood"}
questions:
  - {id: who, text: Who broke in, options: [Ada, The colonel]}
solution:
  story: Ada did.
  answers:
    who: {answer: a, needs: 2 and 3 and 4 and 5}
"""
COMMANDS = (
    "portrait ada --hair bob --hair-color red --hat cloche --clothes pearls --clothes-color green --skin pale",
    "portrait colonel --age old --hair balding --hair-color grey --beard walrus --glasses monocle --clothes uniform "
    "--clothes-color red --skin light",
    "icon key --on-card 3",
    "plan ground-floor --on-card 4",
    "plan mill --outdoors --on-card 5",
)
# Hair, its colour, hat, clothes, their colour, skin, face, age and beard.
PEOPLE = {
    "bowler": "short brown bowler suit black light suspicious young moustache",
    "top-hat": "parted white top-hat bow-tie black pale haughty old curled-moustache",
    "wide-brim": "ringlets blond wide-brim blouse purple pale sly young none",
    "mob-cap": "low-bun grey mob-cap apron black tan worried old none",
    "flat-cap": "tousled red flat-cap waistcoat brown pale talking young none",
    "police-helmet": "short black police-helmet uniform navy brown serious middle neat-moustache",
    "white-coat": "twists black none white-coat blue dark friendly young none",
    "headscarf": "long black headscarf shirt green tan determined young none",
    "hood": "short brown hood habit brown light tired middle full",
    "wimple": "bob black wimple habit black tan calm old none",
    "helmet": "pageboy blond helmet armour grey light determined young none",
    "crown": "wavy white crown fur red pale weathered old bushy",
    "feathered-cap": "shoulder red feathered-cap cloak green pale sly young pointed",
    "tunic": "long brown none tunic blue brown friendly young none",
    "clerical": "wisps white none clerical black pale sad old none",
    "turban": "short grey turban overcoat navy brown friendly middle bushy",
}
FEATURES = ("hair", "hair-color", "hat", "clothes", "clothes-color", "skin", "face", "age", "beard")


def cards() -> list[Image.Image]:
    """The fronts of a small case whose pictures are all made by `picture`."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "case.yaml").write_text(CASE, "utf-8")
        for command, *arguments in map(shlex.split, COMMANDS):
            assert not app(["picture", command, folder, *arguments], standalone_mode=False)
        files, _ = build(Job(Path(folder)).open(), Options(only=("cards",), layout="single"))
    return list(raster.pictures(files["cards.pdf"], 125))[::2]


if __name__ == "__main__":
    save("pictures", cards(), corner=14)
    faces = {name: portraits.portrait(dict(zip(FEATURES, look.split(), strict=True))) for name, look in PEOPLE.items()}
    Image.open(io.BytesIO(sheets.sheet({"": faces}, columns=8))).save(IMAGES / "portraits.png", optimize=True)
