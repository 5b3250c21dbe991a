"""The clipboard's text."""

import pygame


def clipboard_text() -> str:
    """Empty if there is none. This is the one place where pygame and pygame-ce share no call that is not deprecated."""
    try:
        if hasattr(pygame.scrap, "get_text"):
            return pygame.scrap.get_text()
        pygame.scrap.init()
        data = pygame.scrap.get("text/plain;charset=utf-8") or pygame.scrap.get(pygame.SCRAP_TEXT) or b""
    except pygame.error:
        return ""
    return data.decode(errors="replace").rstrip("\0")
