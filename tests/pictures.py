"""Remakes docs/pictures from the real window and the real site: ``python -m tests.pictures [BUILT_SITE]``."""

import io
import os
import random
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.app.headless import Stick
from tests.app.travels import lessons_of, solve
from tests.support import REPOSITORY
from tests.web.browsers import PHONE, Server, Tab, built_site, chromium_options
from tests.window.driver import Driver, motion
from tutor.app.intents import Go, Submit
from tutor.course.attempt import Attempt, Result
from tutor.records.learner import Learner
from tutor.records.pupils import add, choose_lessons

FOLDER = REPOSITORY / "docs" / "pictures"
SIZE, INK = (1024, 640), "#22303C"
CLASSES = {
    "pt": ("4.º B", "Ana Bruno Clara Diogo Eva Filipe Inês João Lara Miguel Rita Tiago"),
    "es": ("4.º B", "Ana Bruno Carmen Diego Elena Hugo Inés Javier Lucía Mateo Sofía Tomás"),
}


def shot(driver):
    driver.send(motion((0, 0)))
    driver.wait(3)
    return Image.frombytes("RGB", driver.screen.get_size(), pygame.image.tobytes(driver.screen, "RGB"))


def learning(folder, locale):
    with closing(Driver(folder, locale, SIZE)) as driver:
        solve(driver.learner, "rook", "bishop", "queen")
        solve(driver.learner, "knight", parts=1)
        driver.dress(SIZE)
        yield "path", shot(driver)
        driver.learner.bookmark("castling", "across-attack")
        driver.press("lesson-castling")
        driver.tap("e1", "g1")
        driver.settle()
        yield "refusal", shot(driver)


def enrol_samples(store, locale):
    """A class some weeks into the course, of which a few have the pawn wrong."""
    (group, names), chance = CLASSES[locale], random.Random(1)
    for number, name in enumerate(names.split()):
        pupil = Learner(store, who=add(store, name, number, group))
        lessons, skill = [*lessons_of(1), *lessons_of(2)][: chance.randint(6, 10)], chance.uniform(0.65, 1)
        is_misled = number % 3 == 1
        solve(pupil, *lessons)
        for lesson in lessons:
            for _ in range(10):
                hints = int(chance.random() > (0.3 if is_misled and lesson == "pawn" else skill))
                pupil.record(Attempt(lesson, "puzzle", Result.SOLVED, hints=hints, level=1))
        for idea in ["pawn-takes-ahead"] * is_misled + ["knight-blocked"] * (number % 6 == 2):
            store.set(pupil.id, f"idea/{idea}", [2, 2])
    choose_lessons(store, ["protection"])


def teaching(folder, locale):
    with closing(Driver(folder, locale, SIZE, desk=Stick(folder))) as driver:
        enrol_samples(driver.store, locale)
        for intent in ("settings", "teachers"):
            driver.press(intent)
        driver.intend(Submit(driver.gate_answer))
        yield "teacher", shot(driver)
        driver.press("grid")
        yield "grid", shot(driver)
        driver.intend(Go.BACK)
        driver.send()
        for name in ("projector", "lesson-knight", "slide-1"):
            driver.press(name)
        driver.settle()
        yield "projector", shot(driver)


def phone(browser, url, locale):
    """In a plain outline, at twice its size."""
    context = browser.new_context(**PHONE, device_scale_factor=2, service_workers="block", reduced_motion="reduce")
    tab = Tab(context, f"{url}#lesson=knight&lang={locale}")
    screen = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    context.close()
    body = rounded(Image.new("RGB", (screen.width + 48, screen.height + 96), INK), 72)
    body.alpha_composite(rounded(screen, 36), (24, 48))
    return body


def rounded(picture, radius):
    mask = Image.new("L", (4 * picture.width, 4 * picture.height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * radius, 255)
    picture = picture.convert("RGBA")
    picture.putalpha(mask.reduce(4))
    return picture


def scaled(picture, height):
    return picture.resize((round(picture.width * height / picture.height), height), Image.Resampling.LANCZOS)


def overview(*pictures):
    strip = Image.new("RGBA", (1600, 450), "#7FA6A0")
    parts = [scaled(it, 400) for it in pictures]
    x = gap = (strip.width - sum(it.width for it in parts)) // (len(parts) + 1)
    for part in parts:
        strip.alpha_composite(part, (x, 25))
        x += part.width + gap
    return strip


def save(name, picture):
    """With a palette of 256 colours, a picture takes a third of the room."""
    page = Image.new("RGBA", picture.size, "white")
    page.alpha_composite(picture.convert("RGBA"))
    page = page.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    page.save(FOLDER / f"{name}.png", optimize=True)


def main(scratch, site=None):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    made = {}
    with closing(Server(site or built_site(scratch / "site"))) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options())
        for locale in CLASSES:
            made[f"phone-{locale}"] = scaled(phone(browser, server.url, locale), 560)
    for locale in CLASSES:
        for scenes in (learning, teaching):
            made |= {f"{name}-{locale}": it for name, it in scenes(scratch / scenes.__name__ / locale, locale)}
    made["overview"] = overview(rounded(made["path-pt"], 20), rounded(made["refusal-es"], 20), made["phone-pt"])
    FOLDER.mkdir(exist_ok=True)
    for name, picture in made.items():
        save(name, picture)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), *sys.argv[1:])
