"""Small fonts, made on the spot, in which each letter is a bar."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

EM, ADVANCE = 1000, 500


def glyph_name(letter):
    return f"u{ord(letter):05X}"


def make_font(letters, *, tall="", features="", weight=400, licence=0):
    """The bars of ``tall``, and of the glyph ``joined`` that ``features`` may use, are twice as high as the others."""

    def bar(height):
        pen = TTGlyphPen(None)
        pen.moveTo((100, 0))
        for corner in ((100, height), (400, height), (400, 0)):
            pen.lineTo(corner)
        pen.closePath()
        return pen.glyph()

    glyphs = {".notdef": bar(100), "joined": bar(700)} | {
        glyph_name(it): bar(700 if it in tall else 350) for it in letters
    }
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(it): glyph_name(it) for it in letters})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (ADVANCE, 100)))
    builder.setupHorizontalHeader(ascent=1400, descent=-600)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight, fsType=licence)
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    return builder.font
