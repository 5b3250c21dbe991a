"""The board page as lines of text."""

from collections.abc import Iterator, Sequence

from tutor.app.boards import Board, MoveList, Shot
from tutor.app.frames import Frame, Signal
from tutor.app.words import WORDS, Word
from tutor.terminal.diagram import draw_all
from tutor.terminal.writer import Writer
from tutor.text import msg

_MOVES_SHOWN = 10


class BoardWriter:
    def __init__(self, writer: Writer, board: Board) -> None:
        self._writer, self._board, self._say = writer, board, writer.say
        self.also = board.also

    def page(self, frame: Frame, *, with_help: bool) -> Iterator[str]:
        board, header, writer = self._board, frame.header, self._writer
        yield ""
        if header.title:
            title = header.pips.caption if header.pips else header.title
            yield self._say(f"{title} · {header.subtitle.label}" if header.subtitle else title, "== ")
        shots = board.shots if Signal.PERFORM in frame.cues else board.shots[-1:]
        if board.chalk is not None:
            drawn = (it._replace(shape="path" if it.origin else "circle") for it in board.chalk.strokes)
            shots = (*shots[:-1], shots[-1]._replace(glyphs=(*shots[-1].glyphs, *drawn)))
        refuted = any(shot.pause == "study" for shot in shots[:-1])
        if refuted:
            yield from self.shots(shots[:-1])
            yield from self._remark()
            yield self._say(msg("The move is taken back."))
        yield from self.shots(shots[-1:] if refuted else shots)
        if board.chalk is not None and board.chalk.words and writer.is_plain:
            yield self._say(board.chalk.words)
        if with_help:
            yield from (*self.help(), "")
        yield from self._task()
        if not refuted:
            yield from self._remark()
        if not board.pending:
            numbered = board.numbered()
            yield from writer.buttons(board.choices, numbered)
            yield from (line for switch in board.switches for line in writer.group(switch, numbered))
            yield from writer.buttons(board.actions(), numbered)
            if board.remark and board.remark.folded and not writer.is_plain:
                yield self._say(msg("Type “{word}” to know more.", word=WORDS[Word.WHY]))
            yield from map(self._say, frame.how)

    def shots(self, shots: Sequence[Shot]) -> Iterator[str]:
        if self._writer.is_plain:
            yield from (self._say(shot.words) for shot in shots if shot.words)
            return
        yield from draw_all(shots, self._board, self._writer)
        if meters := [shot.meter for shot in shots if shot.meter is not None]:
            label, limit = self._writer.text(meters[-1].label), meters[-1].limit
            yield f"{label}: {', '.join(str(it.reached) for it in meters)} / {limit}" if limit else label

    def help(self) -> Iterator[str]:
        pieces = self._board.vocabulary.key
        if self._writer.is_plain:
            yield self._say(msg("The letters of the pieces: {pieces}.", pieces=pieces))
        else:
            yield self._say(msg("White's pieces are capitals, and Black's are small letters: {pieces}.", pieces=pieces))
            yield self._say(msg("An empty square is a dot if it is light, and a colon if it is dark."))
        yield self._say(self._board.also)

    def _task(self) -> Iterator[str]:
        board = self._board
        if board.moves is not None:
            yield from self._moves(board.moves)
        is_solved_exercise = board.picture and board.remark is not None and board.remark.tone == "success"
        if not is_solved_exercise:
            yield self._say(board.prompt)
        yield from (self._say(point, " - ") for point in board.points)
        yield from map(self._say, filter(None, (board.status, board.scales and board.scales.words)))
        if board.tray:
            yield self._say(msg("To put down: {pieces}", pieces=self._letters(board.tray)))

    def _letters(self, pieces: Sequence[str]) -> str:
        vocabulary = self._board.vocabulary
        if self._writer.is_plain:
            return ", ".join(vocabulary.pieces[piece] for piece in pieces)
        return " ".join(vocabulary.letters[piece] for piece in pieces)

    def _moves(self, game: MoveList) -> Iterator[str]:
        first = max(0, game.shown - _MOVES_SHOWN)
        moves: list[str] = []
        for ply, san in enumerate(game.moves[first : game.shown], game.first_ply + first):
            moves.append(f"{ply // 2 + 1}. {san}" if ply % 2 == 0 else san if moves else f"{ply // 2 + 1}... {san}")
        yield self._say(" ".join(moves))
        if game.captured:
            yield self._say(msg("Captured: {pieces}", pieces=self._letters(game.captured)))

    def _remark(self) -> Iterator[str]:
        if remark := self._board.remark:
            title = self._say(remark.title, "" if self._writer.is_plain else ">> ")
            yield f"{title} {self._writer.stars(remark.stars)}".rstrip()
            more = remark.more or (remark.folded if self._writer.is_plain else "")
            yield from map(self._say, filter(None, (remark.text, more, remark.help)))
