"""The commands and the terminal front end."""

import gc

gc.set_threshold(30_000)  # More than a start makes: looking for garbage among the imports would only slow it.
