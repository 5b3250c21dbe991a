"""What the worker calls. All but a checkpoint comes and goes as JSON; ``site/host/engine.js`` is the other side."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tutor.app.browser import BrowserApplication, Device, Stored
from tutor.app.frames import Frame
from tutor.app.sounds import SOUNDS
from tutor.app.wire import from_json, to_json
from tutor.web.words import UNSAVED, WORDS


class Bridge:
    """A method that gives a reply has in it the frame, if there is one, and the events to store before it is shown."""

    def __init__(self, folder: Path = Path(), show_headway: Callable[[str], object] = lambda _: None) -> None:
        """A lesson in the working folder is known by its name alone. ``show_headway`` is called during a long job."""
        self._folder, self._show_headway = folder, show_headway
        self._tag: str | None = None

    def start(self, launch: str, checkpoint: bytes | None = None) -> str:
        """Gives null if the checkpoint is of no use, and it needs the whole log instead."""
        given = json.loads(launch)
        stored = Stored(checkpoint, given["batches"], given["firstLearner"])
        try:
            self.app = BrowserApplication(self._folder, stored, given["address"], Device(**given["device"]))
        except ValueError:
            if checkpoint is None:
                raise
            return "null"
        return self._reply(self.app.start)

    def handle(self, intent: str) -> str:
        return self._reply(lambda: self.app.handle(from_json(intent)))

    def idle(self) -> str:
        return self._reply(self.app.idle)

    def follow(self, fragment: str) -> str:
        return self._reply(partial(self.app.follow, fragment))

    def adapt(self, device: str) -> str:
        self.app.adapt(Device(**json.loads(device)))
        return self._reply(self.app.redraw)

    def catch_up(self, batches: str) -> str:
        return self._reply(partial(self.app.catch_up, json.loads(batches)))

    def everything(self) -> str:
        """The batch for a log that has been lost."""
        batch = self.app.store.take_changes(whole=True)
        return json.dumps(batch and batch._asdict())

    def unsaved(self, why: str) -> str:
        return json.dumps(self.app.say(UNSAVED[why]))

    def spoken(self, sentences: str) -> str:
        return json.dumps(self.app.spoken(json.loads(sentences)))

    def sounds(self) -> str:
        return json.dumps(SOUNDS)

    def checkpoint(self) -> bytes:
        return self.app.store.checkpoint()

    def _reply(self, job: Callable[[], Frame | None]) -> str:
        app = self.app
        try:
            with app.watching(lambda *headway: self._show_headway(json.dumps(headway))):
                frame = job()
        except Exception as error:
            frame = app.recover(error)
        batch = app.take_changes()
        rest = {"batch": batch and batch._asdict(), "sinceCheckpoint": app.store.since_checkpoint}
        rest["isLinkWaiting"] = app.is_link_waiting
        if frame is not None and app.tag != self._tag:
            self._tag = app.tag
            rest["language"] = {
                "tag": app.tag,
                "words": {name: app.say(text) for name, text in WORDS.items()},
            }
        return f'{{"frame":{"null" if frame is None else to_json(frame)},{json.dumps(rest)[1:]}'
