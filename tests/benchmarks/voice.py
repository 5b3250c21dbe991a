"""What the voice costs, on SDL's dummy audio device. It needs Linux for the memory figures."""

import os
import statistics
import time
from pathlib import Path

import pygame.mixer

from tutor.authoring.course import lesson_path, read_course
from tutor.authoring.lessons import load_lesson
from tutor.language.language import Language
from tutor.languages import LOCALES
from tutor.voice.mixer import VOICE_CHANNEL, open_mixer
from tutor.voice.voice import Voice


def memory(field):
    return int(Path("/proc/self/status").read_text().split(f"{field}:")[1].split()[0]) / 1024


def main():
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    lessons = [load_lesson(lesson_path(lesson)) for lesson in read_course().lessons]
    prompts = [step.say for lesson in lessons for step in lesson.steps if step.say]
    texts = [(Language(locale).say(prompt), locale) for locale in LOCALES for prompt in prompts]
    open_mixer()
    channel, voice = pygame.mixer.Channel(VOICE_CHANNEL), Voice()
    Path("/proc/self/clear_refs").write_text("5")  # Forgets the peak so far.
    before, calls, waits, naps = memory("VmRSS"), [], [], []
    for text, locale in texts:
        began = time.perf_counter()
        voice.say([text], locale)
        calls.append(time.perf_counter() - began)
        while not channel.get_busy():
            asleep = time.perf_counter()
            time.sleep(0.001)
            naps.append(time.perf_counter() - asleep - 0.001)
        waits.append(time.perf_counter() - began)
        voice.stop()
        while channel.get_busy():
            time.sleep(0.001)
    voice.close()
    print(f"{len(texts)} prompts; memory added at its peak: {memory('VmHWM') - before:.1f} MiB")
    print(f"to the first sound: {waits[0] * 1000:.0f} ms with loading")
    for name, times in (("to the first sound", waits[1:]), ("a call of say", calls), ("main thread late by", naps)):
        median, high = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{name}: median {median * 1e3:.2f} ms, 99th percentile {high * 1e3:.1f}, worst {max(times) * 1e3:.1f}")


if __name__ == "__main__":
    main()
