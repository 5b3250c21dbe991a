"""The site's icon. Phones want it as PNG."""

import tempfile
from pathlib import Path

from tutor.resources import ASSETS
from tutor.window.drawing.theme import Color
from website.supplies import BUILD, run


def icon_svg() -> str:
    """The guide, within the middle that every phone's mask leaves."""
    guide = (ASSETS / "figures" / "guide-calm.svg").read_text(encoding="utf-8")
    placed = guide.replace("<svg ", '<svg x="14" y="13" width="72" height="74" ', 1)
    ground = f'<rect width="100" height="100" fill="{Color.BANNER.in_theme("light")}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{ground}{placed}</svg>'


def icon_png(size: int) -> bytes:
    with tempfile.TemporaryDirectory() as work:
        (svg := Path(work) / "icon.svg").write_text(icon_svg(), encoding="utf-8")
        run("node", BUILD / "website" / "render.mjs", svg, str(size), png := svg.with_suffix(".png"))
        return png.read_bytes()
