"""The commands and the terminal front end."""
