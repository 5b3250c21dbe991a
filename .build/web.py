"""Builds the browser's version: a static site, and ``aprende-xadrez.html``, which is all of it in one file.

It needs only Python and Node, and keeps what it downloads in ``.build/cache`` and ``.build/node_modules``.
See docs/shipping.md.
"""

import argparse
import sys
from pathlib import Path

from website import supplies


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder for the site")
    folder = parser.parse_args().output
    try:
        supplies.fetch()
        sys.path[:0] = [str(supplies.REPOSITORY), str(supplies.LIBRARIES)]
        from website.editions import build  # It needs those libraries.

        build(folder)
    except (supplies.BuildError, OSError) as error:
        sys.exit(f"The site was not built. {error}")


if __name__ == "__main__":
    main()
