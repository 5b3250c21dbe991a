"""Prints the figures of docs/figures.md: all, or the parts named. It needs Linux and a 1920x1080 display."""

import sys

from tests.benchmarks import window

window.main(sys.argv[1:])
