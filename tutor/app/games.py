"""Where the links to games lead. None of them gives up an unfinished game unasked."""

from functools import partial

import chess

from tutor.app.pages import Cards, Section
from tutor.app.past_games import Follow, listing, past_game, past_games
from tutor.app.posters import poster, thumbnail
from tutor.app.seating import Seating
from tutor.app.session import Deed, Session, Showing
from tutor.authoring.games import read_games
from tutor.course.logbook import FULL_GAME
from tutor.course.outline import Kind, Link
from tutor.play.game import TITLE, Game
from tutor.play.setup import Setup, thawed
from tutor.text import msg


def visit(session: Session, link: Link, follow: Follow, seed: int) -> None:
    """A character or a mini-game begins at once, with the learner as White. The full game's own link asks how.

    A link to no game in particular goes on with the unfinished one.
    """
    (kind, target), learner = link, session.learner
    if kind is Kind.PLAYED:
        if game := next((it for it in past_games(session) if it.key == target), None):
            session.show(past_game, session, game, follow)
        else:
            session.show(listing, session, follow)
        return
    mini = read_games().get(target) if kind is Kind.GAME else None
    before, table = thawed(learner.game(mini.id if mini else FULL_GAME), special_moves=mini is None)
    level = int(target) if kind is Kind.OPPONENT else before.level
    setup = before._replace(side="white", level=level) if mini or kind is Kind.OPPONENT else None

    def begin(setup: Setup | None = None, *, resumes: bool = True) -> None:
        Seating(session, Game(learner, seed, mini, setup, resumes=resumes), follow).start()

    afresh = partial(begin, setup, resumes=False)
    if table is None:
        afresh()
    elif mini or not target or (setup is not None and setup.character == before.character):
        begin()
    else:
        session.show(which_game, session, (before, table.board, begin), (setup, afresh))


def which_game(session: Session, old: tuple[Setup, chess.Board, Deed], new: tuple[Setup | None, Deed]) -> Showing:
    def instead(deed: Deed) -> None:
        session.back()
        deed()

    (before, board, resume), (setup, afresh) = old, new
    rival, character = before.character, setup and setup.character
    cards = (
        poster(
            session,
            "resume",
            msg("Your unfinished game"),
            rival.against if rival else msg("Between two people"),
            thumbnail(board, before.side != "black"),
            (msg("Continue"), "next", partial(instead, resume)),
            is_next=True,
        ),
        poster(
            session,
            "afresh",
            character.against if character else msg("New game"),
            msg("The new game takes the place of the unfinished one."),
            character.figure if character else thumbnail(chess.Board(), chess.WHITE),
            (msg("Start"), "restart", partial(instead, afresh)),
        ),
    )
    question = session.say(msg("You have a game to finish. Do you want to carry on with it?"))
    how = msg("Type a number, or press Enter for: {choice}.", choice=cards[0].button.label)
    return Showing(Cards((Section(question, cards),)), TITLE, (question,), "resume", (how,))
