import pytest

from sherlock_tools.job import Job
from sherlock_tools.render.options import Options, Size
from sherlock_tools.studio.views import Previewer
from tests.render.printed import pages


@pytest.mark.pdf
def test_the_preview_shows_the_box_or_why_it_cannot(marrow):
    previewer = Previewer(Options())
    view = previewer.view(Job(marrow))
    for name, words in (("box", "Glue"), ("leaflet", "Making the leaflet")):
        shown = previewer.booklet(view, name)
        assert shown.pages
        assert words in pages(shown.pdf)[0]
    [found] = Previewer(Options(card=Size(150, 200))).booklet(view, "box").findings
    assert "Try a smaller --card" in found.cause
