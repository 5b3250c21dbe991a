"""The page of games. It is imported on use, because it reads the mini-games."""

from tutor.app.cards import Promise, banners, card, section
from tutor.app.pages import Cards
from tutor.app.session import Label, Session
from tutor.authoring.games import read_games
from tutor.course.outline import Kind, Link
from tutor.play import free_board, game
from tutor.text import msg


def play_page(session: Session) -> Cards:
    def unfinished(name: str) -> Label:
        kept = session.learner.game(name)
        return msg("Unfinished") if isinstance(kept, dict) and kept.get("moves") else ""

    link = Link(Kind.GAME, game.FULL_GAME)
    full = Promise(link, msg("Against the computer, or between two people"), game.TITLE, ("K", "k"), msg("Start"))
    if unfinished(game.FULL_GAME):
        full = full._replace(lead=msg("Carry on where you left off"), label=msg("Continue"))
    lead = msg("Set up any position, and ask why")
    free = Promise(Link(Kind.FREE_BOARD), lead, free_board.TITLE, ("board",), msg("Open"))
    minis = (it for lesson in session.library.course.lessons for it in read_games().values() if it.lesson == lesson)
    cards = (card(session, Link(Kind.GAME, it.id), it.title, it.picture, note=unfinished(it.id)) for it in minis)
    return Cards((section(session, msg("Mini-games"), cards),), banners(session, full, free))
