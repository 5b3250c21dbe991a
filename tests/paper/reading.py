"""What can be read from a PDF without parsing it."""

import re

SIZES = {(595, 842): "a4", (612, 792): "letter"}


def pages(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def paper(pdf):
    (box,) = set(re.findall(rb"/MediaBox \[0 0 (\S+) (\S+)\]", pdf))
    return SIZES[tuple(sorted(round(float(it)) for it in box))]
