"""The commands and the terminal front end."""

import gc

gc.set_threshold(10_000)  # At the usual 700, looking for garbage among the imports slows the start.
