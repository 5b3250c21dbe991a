"""The curly and angled quotes of a word processor, which YAML takes for ordinary letters.

The punctuation between a pair is hidden from the parser, and put back in whatever text it ends up in.
"""

import re

_QUOTED = (
    r"“(?>[^“”{0}]|“[^“”{0}]*+”)*+”|«(?>[^«»{0}]|«[^«»{0}]*+»)*+»"
    r"|(?<!\w)\u2018(?>[^\u2018\u2019{0}]|\u2019(?=\w))*+\u2019"
)
_IN_A_LINE, _WHOLE = re.compile(_QUOTED.format(r"\n")), re.compile(_QUOTED.format(""))
_LONE = re.compile(r"[“”„«»\u2018]|^([\u2019\u00b4])(?=[^\W\d])(?!.*\1)|^[\u201a\u2039](?!.*[\u2018\u2019\u203a])")
# Unicode keeps these code points for a program's own use.
_PUNCTUATION, _STAND_INS = ",:#?[]{}", "".join(map(chr, range(0xFDD0, 0xFDD8)))
_HIDE, _SHOW = str.maketrans(_PUNCTUATION, _STAND_INS), str.maketrans(_STAND_INS, _PUNCTUATION)


def hidden(text: str) -> str:
    """The text with stand-ins for its quoted punctuation, one for one, so that lines and columns stay."""
    return _IN_A_LINE.sub(lambda quoted: quoted[0].translate(_HIDE), text)


def shown(text: str) -> str:
    return text if text.isascii() else text.translate(_SHOW)


def unquoted(text: str) -> str:
    """Without a pair of quotes that is round all of it."""
    return text[1:-1] if _WHOLE.fullmatch(text) else text


def has_a_lone_quote(text: str) -> bool:
    """A closing single quote may be an apostrophe, so it counts only at the start, as does an acute accent."""
    return _LONE.search(_WHOLE.sub("", text)) is not None
