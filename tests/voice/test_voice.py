"""The voice, on SDL's dummy audio device, and `tutor say`."""

import os
import shutil
import subprocess
import sys
import threading
import wave
from array import array
from enum import Enum
from pathlib import Path
from types import SimpleNamespace

import espeakng_loader
import pygame.mixer
import pytest

from tests.support import REPOSITORY, until
from tutor.voice import espeak
from tutor.voice.mixer import NO_DEVICE, RATE, VOICE_CHANNEL
from tutor.voice.reader import NO_VOICE
from tutor.voice.system_voices import system_voice
from tutor.voice.voice import Voice
from tutor.window.system.audio import Audio

ENDLESS = "torre " * 50


@pytest.fixture(autouse=True)
def device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("tutor.voice.reader.system_voice", lambda _: None)
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def voice():
    voice = Voice()
    yield voice
    voice.close()


@pytest.fixture
def made(monkeypatch):
    """What is synthesised. It is a click, except for a long text, which lasts longer than any test waits."""
    made = []

    def synthesize(words, locale):
        assert threading.current_thread() is not threading.main_thread()
        if words:
            made.append((words, locale))
        return bytes(2 * (RATE * 60 if len(words) > 200 else 100))

    monkeypatch.setattr(espeak, "synthesize", synthesize)
    return made


def playing():
    return bool(pygame.mixer.get_init()) and pygame.mixer.Channel(VOICE_CHANNEL).get_busy()


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=REPOSITORY, env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_nothing_loads_before_the_first_sentence():
    code = """import sys, threading
from tutor.voice.voice import Voice
voice = Voice(); voice.stop(); voice.close()
print(threading.active_count(), {"pygame", "espeakng_loader", "prism", "tutor.language.speech"} & set(sys.modules))"""
    assert python(code) == "1 set()"


def test_real_speech_reaches_the_mixer(voice):
    voice.say([ENDLESS], "pt")
    assert voice.is_speaking
    until(playing)
    until(lambda: pygame.mixer.Channel(VOICE_CHANNEL).get_sound())  # It is noted just after it starts.
    assert max(array("h", pygame.mixer.Channel(VOICE_CHANNEL).get_sound().get_raw())) > 5000
    assert voice.problem is None


def test_queued_speech_follows_in_its_own_language(voice, made):
    voice.say(["Um. **e4**", "Dois"], "pt")
    voice.say(["Tres"], "es", queue=True)
    until(lambda: not voice.is_speaking)
    assert made == [("Um.", "pt"), ("éh 4", "pt"), ("Dois", "pt"), ("Tres", "es")]


def test_new_speech_cuts_the_old_before_the_rest_of_it_is_made(voice, made):
    voice.say([ENDLESS, "Dois", "Três"], "pt")
    voice.say(["Quatro"], "pt", queue=True)
    until(lambda: playing() and len(made) == 2)
    voice.say(["Novo"], "pt")
    until(lambda: not voice.is_speaking)
    assert [words for words, _ in made[1:]] == ["Dois", "Novo"]


@pytest.mark.parametrize("end", [Voice.stop, Voice.close, lambda voice: voice.say([], "pt")])
def test_speech_can_be_ended(voice, made, end):
    voice.say([ENDLESS], "pt")
    until(playing)
    end(voice)
    assert not voice.is_speaking
    until(lambda: not playing())


def test_a_closed_voice_stays_silent(voice):
    voice.close()
    voice.say(["Um"], "pt")
    assert not voice.is_speaking


def test_no_call_waits_for_synthesis(voice, monkeypatch):
    entered, release = threading.Event(), threading.Event()
    monkeypatch.setattr(espeak, "synthesize", lambda *_: (entered.set(), release.wait(20), bytes(2))[-1])
    voice.say(["Um"], "pt")
    assert entered.wait(20)
    voice.stop()
    voice.say(["Dois"], "pt")
    assert voice.is_speaking
    release.set()


def test_sounds_and_speech_open_one_mixer_and_keep_to_their_channels(voice, made, monkeypatch):
    opened, init = [], pygame.mixer.init
    monkeypatch.setattr(pygame.mixer, "init", lambda *args, **more: (opened.append(1), init(*args, **more)))
    speaker = Audio()
    speaker.open()
    voice.say(["Um"], "pt")
    until(lambda: not voice.is_speaking)
    speaker.close()
    for _ in range(20):
        speaker.play("finish")
    assert (opened, pygame.mixer.get_busy(), playing()) == ([1], True, False)


def fail(*_):
    raise OSError


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda patch: patch.setenv("SDL_AUDIODRIVER", "none"), NO_DEVICE),
        (lambda patch: patch.setattr(espeak, "synthesize", fail), NO_VOICE),
    ],
)
def test_it_says_why_it_is_silent(voice, tutor, monkeypatch, damage, problem):
    damage(monkeypatch)
    for _ in range(2):
        voice.say(["Um"], "pt")
        until(lambda: not voice.is_speaking)
        assert (voice.problem, playing()) == (problem, False)
    status, _, err = tutor("say", "Um", "--lang", "en")
    assert status == 1
    assert err.startswith(problem.id.split(",")[0])


def test_it_outlives_a_fault_of_ours(voice, made):
    voice.say(["Um"], "xx")
    until(lambda: not voice.is_speaking)
    assert "went wrong" in voice.problem.id
    voice.say(["Um"], "pt")
    until(lambda: not voice.is_speaking)
    assert (voice.problem, made) == (None, [("Um", "pt")])


SPEAK_FROM = """import os, espeakng_loader
espeakng_loader.get_data_path = lambda: os.environ["FOLDER"]
from tutor.voice.espeak import synthesize
try:
    print(len(synthesize("torre", "es")) > 10_000)
except OSError:
    print("no voice")"""


@pytest.mark.parametrize(
    ("folder", "wanted", "outcome"),
    [
        ("João Ñ 王", ["phon*", "intonations", "es_dict"], "True"),
        pytest.param(
            *("long" * 50, ["phon*", "intonations", "es_dict"], "True"),
            marks=pytest.mark.skipif(sys.platform == "win32", reason="a Windows path ends at 260 characters"),
        ),
        ("no sounds", ["es_dict"], "no voice"),
        ("no dictionary", ["phon*", "intonations"], "no voice"),
    ],
    ids=["accents", "long", "no-sounds", "no-dictionary"],
)
def test_the_data_may_be_anywhere_and_its_loss_is_no_crash(tmp_path, folder, wanted, outcome):
    source, data = Path(espeakng_loader.get_data_path()), tmp_path / folder / "espeak-ng-data"
    shutil.copytree(source / "lang" / "roa", data / "lang" / "roa")
    for pattern in wanted:
        for path in source.glob(pattern):
            shutil.copy(path, data)
    assert python(SPEAK_FROM, FOLDER=str(data)) == outcome


class Backend:
    """Stands in for prismatoid's class of that name."""

    features = SimpleNamespace(supports_set_rate=True, supports_is_speaking=True, supports_stop=True)

    def __init__(self, *languages):
        self.languages, self.voices_count = languages, len(languages)
        self.said, self.speaking, self.voice = [], False, 0

    def get_voice_language(self, index):
        return self.languages[index]

    def speak(self, text, interrupt=False):
        self.said.append((text, self.languages[self.voice]))
        self.speaking = len(text) > 200

    def stop(self):
        self.speaking = False


@pytest.fixture
def system(monkeypatch):
    def install(platform, **backends):
        def create(which):
            if which.name not in backends:
                raise ValueError("Invalid or unsupported backend")
            return backends[which.name]

        ids = Enum("BackendId", "SAPI ONE_CORE NVDA")
        prism = SimpleNamespace(BackendId=ids, Context=lambda: SimpleNamespace(create=create))
        monkeypatch.setitem(sys.modules, "prism", prism)
        monkeypatch.setattr("tutor.voice.reader.system_voice", lambda locale: system_voice(locale, platform))

    return install


@pytest.mark.parametrize(
    ("platform", "name", "languages", "locale", "chosen"),
    [
        ("win32", "ONE_CORE", ("en-US", "pt-BR", "pt-PT"), "pt", "pt-PT"),
        ("win32", "SAPI", ("pt-PT", "pt-BR"), "pt_BR", "pt-BR"),
        ("win32", "SAPI", ("en-GB", "es-MX"), "es", "es-MX"),
        ("win32", "SAPI", ("pt-BR",), "pt", None),
        ("win32", "NVDA", ("pt-PT",), "pt", None),
        ("linux", "SAPI", ("pt-PT",), "pt", None),
    ],
)
def test_the_system_speaks_where_it_has_the_language(voice, made, system, platform, name, languages, locale, chosen):
    backend = Backend(*languages)
    system(platform, **{name: backend})
    voice.say(["**Torre**"], locale)
    until(lambda: not voice.is_speaking)
    assert (backend.said, made) == (([("Torre", chosen)], []) if chosen else ([], [("Torre", locale)]))


def test_a_system_voice_is_cut_and_replaced_when_it_fails(voice, made, system):
    backend = Backend("es-ES")
    system("win32", SAPI=backend)
    voice.say([ENDLESS, "Dos"], "es")
    until(lambda: backend.speaking)
    voice.stop()
    until(lambda: not backend.speaking)
    backend.speak = fail
    voice.say(["Tres"], "es")
    until(lambda: not voice.is_speaking)
    assert (len(backend.said), made, voice.problem) == (1, [("Tres", "es")], None)


SAY = """import pathlib, sys, time
if sys.argv[2:] == ["-v", "?"]:
    sys.stdout.buffer.write(
        "Eddy (Spanish (Spain)) es_ES    # Hola\\nLuciana   pt_BR    # Olá\\nMónica   es_ES    # Hola\\n".encode()
    )
    sys.exit()
text = sys.stdin.buffer.read().decode()
pathlib.Path(sys.argv[1]).write_text(f"{sys.argv[3]}: {text}", encoding="utf-8")
time.sleep(60 * (len(text) > 200))
sys.exit(text == "Falla")"""


def test_a_mac_speaks_through_its_say_command(voice, made, tmp_path, monkeypatch):
    """A script stands in for the command, so this shows only what the tutor asks of it."""
    (said := tmp_path / "said").touch()
    monkeypatch.setattr("tutor.voice.system_voices.mac.COMMAND", (sys.executable, "-c", SAY, str(said)))
    monkeypatch.setattr("tutor.voice.reader.system_voice", lambda locale: system_voice(locale, "darwin"))
    voice.say([ENDLESS], "es")
    until(lambda: said.read_bytes().startswith("Mónica: torre".encode()))
    voice.say(["peão"], "pt_BR")
    voice.say(["Torre"], "pt", queue=True)
    until(lambda: not voice.is_speaking)
    assert (said.read_text(encoding="utf-8"), made) == ("Luciana: peão", [("Torre", "pt")])
    voice.say(["Falla", "Dos"], "es")
    until(lambda: not voice.is_speaking)
    assert made[1:] == [("Falla", "es"), ("Dos", "es")]


def test_with_no_voice_library_the_tutor_runs_and_says_why_it_is_silent(tutor, monkeypatch):
    monkeypatch.setitem(sys.modules, "espeakng_loader", None)
    monkeypatch.setattr(espeak, "engine", espeak.Engine)
    assert tutor("--text").status == 0
    assert "no voice of its own for this kind of computer" in tutor("say", "Rook", "--lang", "en").err


def test_say_plays(tutor):
    assert tutor("say", "Sim") == (0, "", "")


def test_say_writes_a_file_with_no_device(tutor, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    assert tutor("say", "Joga **Cf3**. Boa!", "-o", tmp_path / "olá.wav") == (0, "", "")
    with wave.open(str(tmp_path / "olá.wav")) as sound:
        assert sound.getparams()[:3] == (1, 2, RATE)
        assert sound.getnframes() > 2 * RATE
        assert max(array("h", sound.readframes(RATE))) > 5000


@pytest.mark.parametrize(("text", "file", "message"), [("**", "a.wav", "nothing to say"), ("Hi", "no/a.wav", "a.wav")])
def test_say_exits_1_on_faulty_input(tutor, tmp_path, text, file, message):
    status, _, err = tutor("say", text, "-o", tmp_path / file, "--lang", "en")
    assert (status, message in err, (tmp_path / file).exists()) == (1, True, False)


def test_a_speech_service_that_never_answers_is_given_up(monkeypatch):
    asked, released = threading.Event(), threading.Event()
    monkeypatch.delenv("SPEECHD_ADDRESS")
    monkeypatch.setattr("tutor.voice.system_voices.dispatcher._PATIENCE", 0.01)
    monkeypatch.setattr("tutor.voice.system_voices.dispatcher.DispatcherVoice", lambda: (asked.set(), released.wait()))
    assert system_voice("es", "linux") is None
    assert asked.wait(30)
    released.set()
