"""Prints the figures of docs/performance.md. It needs a display, and Linux for the memory figures."""

from tests.benchmarks import window

window.main()
