"""The path: the painter, its road and scenery, the stops, the cards at its side, and the shelf of trophies."""

from tutor.window.pages.path.painter import PathPainter

PAINTER = PathPainter
