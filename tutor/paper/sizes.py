"""The sizes of paper, and which of them a region uses."""

import os
import re
import sys

from tutor.language.locales import match, system_tags
from tutor.languages import LOCALES

A4, LETTER = PAPERS = "a4", "letter"
_LATIN_AMERICA = "419"
_USE_LETTER = {"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "HN", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def usual_paper() -> str:
    """By the system's region. A browser's languages come as ``LANGUAGE``."""
    # Windows names the language of its menus first, and then the region.
    tags = system_tags()[::-1] if sys.platform == "win32" else system_tags()
    # Many browsers and systems list American English wherever they are.
    tags = [tag for tag in tags if match(tag) in LOCALES] or tags
    tags.insert(0, os.environ.get("LC_ALL") or os.environ.get("LC_PAPER", ""))
    regions = [found[1].upper() for tag in tags if (found := re.search(r"[-_]([A-Za-z]{2}|419)\b", tag))]
    if countries := [it for it in regions if it != _LATIN_AMERICA]:
        return LETTER if countries[0] in _USE_LETTER else A4
    return LETTER if regions else A4
