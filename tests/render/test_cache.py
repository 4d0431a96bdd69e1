"""What is kept between builds only saves time."""

import stat

import pytest

from sherlock_tools.render import cache
from sherlock_tools.render.engine.renderer import Renderer
from sherlock_tools.render.images.svg.pixels import paint
from tests.conftest import edit
from tests.render.printed import RED, case, pdfs

LINKING = RED.replace("<rect", '<image href="inner.svg" width="9" height="9"/><rect opacity="0.2"')
FILES = {
    "a.svg": RED,
    "my.css": '@import "more.css"; .picture { border: 1mm solid; border-image: url(b.svg) 1 }',
    "b.svg": LINKING,
}
FILES |= {"more.css": ".text { color: #400 }", "inner.svg": RED}


def built(folder):
    paint.cache_clear()
    return pdfs(folder, only=("cards", "questionnaire"))


def test_an_absent_or_damaged_cache_changes_no_byte(tmp_path, cache_folder, monkeypatch):
    folder = case(tmp_path, "One", {"image": "a.svg", "title": "Two"}, files=FILES, look={"css": "my.css"})
    first = built(folder)
    assert stat.S_IMODE(cache_folder.stat().st_mode) == 0o700
    with monkeypatch.context() as patch:
        patch.delattr(Renderer, "run")
        assert built(folder) == first
    one, *others = sorted(cache_folder.iterdir())
    others[0].write_bytes(one.read_bytes())
    one.write_bytes(b"")
    for path in others[1:]:
        path.write_bytes(path.read_bytes()[:-9] + b"123456789")
    assert built(folder) == first
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder / "case.yaml"))
    assert built(folder) == first


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("case.yaml", "One", "Uno"), ("a.svg", "f00", "00f"), ("more.css", "400", "040"), ("inner.svg", "f00", "00f")],
)
def test_a_change_in_anything_that_prints_is_seen(tmp_path, monkeypatch, name, old, new):
    folder = case(tmp_path / "a", "One", {"image": "a.svg", "title": "Two"}, files=FILES, look={"css": "my.css"})
    before = built(folder)
    edit(folder / name, old, new)
    after = built(folder)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "empty"))
    assert before != after == built(folder)


def test_it_forgets_what_has_gone_unused_for_longest(cache_folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 5000)
    names = [cache.name(number) for number in range(20)]
    for name in names:
        cache.write(name, b"x" * 1000)
    assert sum(path.stat().st_size for path in cache_folder.iterdir()) <= 5000
    assert (cache.read(names[0]), cache.read(cache.name("other"))) == (None, None)
