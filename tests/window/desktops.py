"""A real desktop for the real window: Xvfb alone, or with Weston or Wine on it. xdotool works its keys and pointer."""

import os
import subprocess
import sys
from contextlib import ExitStack, suppress
from functools import partial

import pygame

from tests import support
from tests.support import REPOSITORY
from tutor.window.drawing.theme import Color

WINE = REPOSITORY / ".ci" / "wine"
until = partial(support.until, seconds=90)  # Wine and Weston start slowly on a busy machine.


def _end(process):
    """Xvfb now and then sleeps through being asked."""
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    process.kill()


class Desktop:
    """``taskbar`` is the height that windows are to keep clear at the bottom."""

    def __init__(self, kind, folder, size=(1280, 720), taskbar=0):
        self.kind, self.size, self._folder, self._stack = kind, size, folder, ExitStack()
        self.names = {name: value for name, value in os.environ.items() if not name.startswith(("SDL_", "WAYLAND_"))}
        self.names["LC_ALL"] = "C.UTF-8"
        screen = "-screen", "0", f"{size[0]}x{size[1]}x24", "-fbdir", folder
        server = self._keep("Xvfb", "-displayfd", "1", "-noreset", *screen, stdout=subprocess.PIPE, text=True)
        self.names["DISPLAY"] = f":{server.stdout.readline().strip()}"
        self.run("setxkbmap", "pt")
        area = f"0,0,{size[0]},{size[1] - taskbar}"
        self.run("xprop", "-root", "-f", "_NET_WORKAREA", "32c", "-set", "_NET_WORKAREA", area)
        self._reach = {"DISPLAY": self.names["DISPLAY"]}
        if kind == "wayland":
            self._reach = {"WAYLAND_DISPLAY": "wayland-1", "XDG_RUNTIME_DIR": str(folder)}
            folder.chmod(0o700)
            options = "--backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=wayland-1 --no-config"
            sizes = f"--width={size[0]}", f"--height={size[1]}"
            self._keep("weston", *options.split(), *sizes, env=self.names | self._reach, stderr=subprocess.DEVNULL)
            until((folder / "wayland-1").exists)
        if kind == "wine":  # Its server remembers the screen.
            self.names.pop("TMPDIR", None)  # As .ci/wine does, or the server would be looked for in another folder.
            self._stack.callback(self.stop_wine)
            self.stop_wine()

    def close(self):
        self._stack.close()

    def start(self, *arguments, program=None, bare=False):
        """Returns once the window shows a board. A ``bare`` environment has only the way to the desktop."""
        program = program or [WINE if self.kind == "wine" else sys.executable, "-m", "tutor"]
        names = {} if bare else {name: value for name, value in self.names.items() if name != "DISPLAY"}
        tutor = self._keep(*program, *arguments, env=names | self._reach | {"SDL_AUDIODRIVER": "dummy"})
        until(lambda: tutor.poll() is not None or self.board() is not None)
        assert tutor.poll() is None
        self.xdotool("mousemove", self.board().x - 10, self.board().centery)
        # There is no window manager to give it the keyboard.
        self.xdotool("windowfocus", self.xdotool("getmouselocation").split("window:")[1].strip())
        self.xdotool("click", 1, "sleep", 0.3)  # Weston may not until the window is clicked.
        return tutor

    def run(self, *command):
        return subprocess.run(command, env=self.names, check=True, capture_output=True, text=True).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *map(str, words))

    def picture(self):

        data = (self._folder / "Xvfb_screen0").read_bytes()[-4 * self.size[0] * self.size[1] :]
        pixels = bytearray(len(data) // 4 * 3)
        pixels[0::3], pixels[1::3], pixels[2::3] = data[2::4], data[1::4], data[0::4]
        return pygame.image.frombytes(bytes(pixels), self.size, "RGB")

    def area_of(self, color):
        """The smallest rectangle on the screen that holds all of that colour, or None."""

        found = pygame.mask.from_threshold(
            self.picture(), pygame.Color(color.in_theme("light")), (1, 1, 1)
        ).get_bounding_rects()
        found = [it for it in found if it.width > 20]
        return found[0].unionall(found) if found else None

    def board(self):
        board = self.area_of(Color.DARK_SQUARE)
        return board if board and abs(board.width - board.height) < 4 else None

    def _keep(self, *command, **options):
        process = self._stack.enter_context(subprocess.Popen(command, stdin=subprocess.DEVNULL, **options))
        self._stack.callback(_end, process)
        return process

    def stop_wine(self):
        for option in ("-k", "-w"):
            subprocess.run(["wineserver", option], env=self.names | {"WINEPREFIX": str(REPOSITORY / ".wine/prefix")})
