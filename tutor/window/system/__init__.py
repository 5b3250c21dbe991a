"""What the window needs of the system: a display, the clipboard, sound and a thread."""
