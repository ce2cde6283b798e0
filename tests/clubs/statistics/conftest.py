import pytest
from PIL.ImageDraw import ImageDraw


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, with the box that it covers."""
    texts, draw = [], ImageDraw.text

    def note(self, at, text, colour, face, anchor=None):
        if anchor:
            texts.append((text, self.textbbox(at, text, face, anchor)))
        draw(self, at, text, colour, face, anchor=anchor)

    monkeypatch.setattr(ImageDraw, "text", note)
    return texts
