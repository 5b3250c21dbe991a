"""Reads the mini-games in ``lessons/games``."""

from functools import cache
from pathlib import Path

import chess

from tutor.authoring.course import GAMES, catalog_of
from tutor.authoring.faults import blamed_on
from tutor.authoring.fields import Fields
from tutor.authoring.nodes import parse, read_text
from tutor.authoring.steps import placed_pieces
from tutor.play.minigames import MiniGame
from tutor.rules.positions import arrange


@cache
def read_games() -> dict[str, MiniGame]:
    return {path.stem: _read_game(path) for path in sorted(GAMES.glob("*.yaml"))}


def _read_game(path: Path) -> MiniGame:
    with blamed_on(path):
        fields = Fields(parse(read_text(path)), catalog=catalog_of(path))
        board = arrange(placed_pieces(fields).items(), chess.WHITE)
        board.castling_rights = chess.BB_EMPTY
        return MiniGame(
            path.stem,
            fields.words(fields["title"]),
            tuple(token.text() for token in fields.tokens("picture")),
            fields["lesson"].text(),
            fields.words(fields["say"]),
            board.fen(),
            fields.one_of(fields["no-move"], {"loses": True, "draws": False}),
        )
