"""The voices of macOS, through its ``say`` command.

AVSpeech inside this process, as prismatoid has it, asks for the Personal Voice permission and needs the main thread.
"""

import re
import subprocess

from tutor.language.locales import match

COMMAND: tuple[str, ...] = ("/usr/bin/say",)
_WORDS_A_MINUTE = "160"
_LISTED = re.compile(r"^(.+?)\s+([a-z]{2,3}[_-]\w+)\s+#", re.MULTILINE)
# Every language has these since macOS 13. They sound like a machine, and are listed first.
_ROBOTS = ("Eddy", "Flo", "Grandma", "Grandpa", "Reed", "Rocko", "Sandy", "Shelley")


class MacVoice:
    def __init__(self, name: str) -> None:
        self._command = [*COMMAND, "-v", name, "-r", _WORDS_A_MINUTE, "-f", "-"]
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, words: str) -> None:
        self._process = subprocess.Popen(self._command, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        assert self._process.stdin is not None
        with self._process.stdin as text:
            text.write(words.replace("[[", "[ [").encode())  # Two brackets would open a command.

    def get_busy(self) -> bool:
        status = 0 if self._process is None else self._process.poll()
        if status:
            raise OSError(f"say ended with status {status}")
        return status is None

    def stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None


def find(locale: str) -> MacVoice | None:
    listing = subprocess.run([*COMMAND, "-v", "?"], capture_output=True, encoding="utf-8", timeout=20, check=True)
    names = [name for name, language in _LISTED.findall(listing.stdout) if match(language) == locale]
    return MacVoice(min(names, key=lambda name: name.split()[0] in _ROBOTS)) if names else None
