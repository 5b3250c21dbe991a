"""The page of games. It is imported on use, because it reads the mini-games."""

from tutor.authoring.games import read_games
from tutor.course.activity import Kind, Link
from tutor.course.outline import Course
from tutor.menus.pages import Banner, Card, Page, Section
from tutor.play import free_board, game
from tutor.records.learner import Learner
from tutor.text import Text, msg


def play_page(course: Course, learner: Learner) -> Page:
    def unfinished(name: str) -> Text | None:
        kept = learner.game(name)
        return msg("Unfinished") if isinstance(kept, dict) and kept.get("moves") else None

    link = Link(Kind.GAME, game.FULL_GAME)
    if unfinished(game.FULL_GAME):
        banner = Banner(link, msg("Carry on where you left off"), game.TITLE, ("K", "k"), msg("Continue"))
    else:
        banner = Banner(link, msg("Against the computer, or between two people"), game.TITLE, ("K", "k"), msg("Start"))
    free = Banner(
        Link(Kind.FREE_BOARD), msg("Set up any position, and ask why"), free_board.TITLE, ("board",), msg("Open")
    )
    minis = (mini for lesson in course.lessons for mini in read_games().values() if mini.lesson == lesson)
    cards = (Card(Link(Kind.GAME, mini.id), mini.title, mini.picture, note=unfinished(mini.id)) for mini in minis)
    return Page((banner, free), (Section(msg("Mini-games"), tuple(cards)),))
