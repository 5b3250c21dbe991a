"""The languages on offer, and which one a system asks for."""

import os
import sys
from contextlib import suppress

from tutor.languages import LOCALES, TABLE, language


def full_name(code: str) -> str:
    row = TABLE[code]
    return f"{row.name} ({row.region})" if row.region else row.name


def match(tag: str) -> str | None:
    """Our locale for a tag such as ``pt-br``, ``pt_AO`` or ``es_MX.UTF-8``."""
    asked = tag.split(".")[0].split("@")[0].replace("-", "_").lower()
    varieties = [code for code in TABLE if language(code) == language(asked)]
    return next((code for code in varieties if code.lower() == asked), varieties[0]) if varieties else None


def system_locale() -> str:
    """The first of the system's languages that we speak. English is chosen only on request."""
    return next((code for tag in system_tags() if (code := match(tag)) in LOCALES), LOCALES[0])


def system_tags() -> list[str]:
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    tags = [tag for name in names for tag in os.environ.get(name, "").split(":") if tag]
    if sys.platform == "win32":
        import ctypes

        kernel, name = ctypes.windll.kernel32, ctypes.create_unicode_buffer(85)
        # The language of its menus, and then that of its dates, for a Windows that came in English.
        for code in (kernel.GetUserDefaultUILanguage(), kernel.GetUserDefaultLCID()):
            if kernel.LCIDToLocaleName(code, name, len(name), 0):
                tags.append(name.value)
    elif sys.platform == "darwin" and not tags:
        # A program started from the Finder has no LANG.
        import re
        import subprocess

        with suppress(OSError):
            read = subprocess.run(
                ["/usr/bin/defaults", "read", "-g", "AppleLanguages"], capture_output=True, check=False
            )
            tags += re.findall(r"[\w-]+", read.stdout.decode(errors="replace"))
    return tags
