"""The voice through a real Speech Dispatcher, which plays into a real PulseAudio whose sink is recorded."""

import os
import signal
import subprocess
import sys
import tempfile
from array import array
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.window.desktops import until

pytestmark = pytest.mark.dispatcher

# Prints what eSpeak NG inside the tutor is asked to say.
SAY = """import sys
from tutor.voice import espeak
synthesize = espeak.synthesize
espeak.synthesize = lambda words, locale: (words and print(words), synthesize(words, locale))[1]
from tutor.cli.main import main
sys.exit(main())"""
LONG = "La torre avanza " * 18


@pytest.fixture
def tmp_path():
    """A short one, since a socket's path has at most 107 bytes."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        yield Path(name)


@pytest.fixture
def service(tmp_path):
    """The tutor has to start the service itself, as on a desktop where nothing has spoken yet."""
    tmp_path.chmod(0o700)
    names = {"PATH": os.environ["PATH"], "HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path, "SDL_AUDIODRIVER": "dummy"}
    heard, pid = tmp_path / "heard", tmp_path / "speech-dispatcher/pid/speech-dispatcher.pid"
    with ExitStack() as stack:

        def start(*command, more=(), **options):
            process = stack.enter_context(subprocess.Popen(command, env=names | dict(more), **options))
            stack.callback(process.kill)
            return process

        def say(words, code, before="", **more):
            command = sys.executable, "-c", before + SAY, "say", words, "--lang", code
            return start(*command, more=more, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, encoding="utf-8")

        def loud_seconds():
            data = heard.read_bytes()
            samples = array("h", data[: len(data) // 2 * 2])
            return sum(max(samples[at : at + 800]) > 1000 for at in range(0, len(samples), 800)) / 10

        def kill():
            subprocess.run(["kill", "-9", *pid.read_text().split()[:1]] if pid.exists() else ["true"], check=False)

        modules = "-L", "module-null-sink norewinds=1", "-L", "module-native-protocol-unix"
        start("pulseaudio", "-n", "--exit-idle-time=-1", *modules, stderr=subprocess.DEVNULL)
        until((tmp_path / "pulse/native").exists)
        options = "--device=null.monitor", "--rate=8000", "--channels=1", "--format=s16le", "--latency-msec=20"
        start("parec", *options, stdout=stack.enter_context(heard.open("wb")))
        until(heard.read_bytes)
        stack.callback(kill)
        yield SimpleNamespace(say=say, loud_seconds=loud_seconds, kill=kill, was_started=pid.exists)


@pytest.mark.parametrize(
    ("code", "words", "is_better"),
    [
        ("pt_BR", "A torre anda em linha reta", True),
        ("es", "La torre se mueve en línea recta", True),
        ("pt", "A torre", False),
    ],
)
def test_the_service_speaks_only_where_it_has_a_better_voice(service, code, words, is_better):
    """Its Portuguese voices are RHVoice's, which is Brazilian, and eSpeak's."""
    saying = service.say(words, code)
    assert (saying.communicate()[0].strip(), saying.returncode) == ("" if is_better else words, 0)
    assert service.loud_seconds() > 0.7 if is_better else service.loud_seconds() == 0


def test_its_espeak_serves_where_the_tutor_has_none(service):
    saying = service.say("A torre anda em linha reta", "pt", "import sys; sys.modules['espeakng_loader'] = None\n")
    assert (saying.wait(), service.loud_seconds() > 0.7) == (0, True)


def test_speech_that_is_cut_stops_in_the_service_too(service):
    saying = service.say(LONG, "es", "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n")
    until(lambda: service.loud_seconds() > 0.3)
    saying.send_signal(signal.SIGINT)
    assert saying.wait() == 130
    service.say("Sí", "es").wait()  # It would have to wait its turn.
    assert service.loud_seconds() < 8


def test_when_the_service_dies_the_tutors_own_voice_takes_over(service):
    saying = service.say("La torre avanza hasta el fondo del tablero. Y gana.", "es")
    until(lambda: service.loud_seconds() > 0.2)
    service.kill()
    assert (saying.communicate()[0].splitlines()[-1], saying.returncode) == ("Y gana.", 0)


def test_a_service_on_the_network_is_not_used(service):
    saying = service.say("Torre", "es", SPEECHD_ADDRESS="inet_socket:127.0.0.1:6560")
    assert (saying.communicate()[0].strip(), service.was_started()) == ("Torre", False)
