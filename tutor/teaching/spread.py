"""Cards and faces laid out to be looked at, outside any deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tutor.aluette import signals
from tutor.aluette.signals import Signal
from tutor.bezique.pack import read_suit
from tutor.cards import Card, Hand, written
from tutor.errors import Impossible
from tutor.reading import Reader, words
from tutor.teaching.games import GAMES, Deal, Rules, named, reader_of

MAX_CARDS = 128
MAX_ROWS = 16
IDLE_POSES = ("rest", "look-away")

type Position = Deal | Spread


class Row(NamedTuple):
    label: str
    cards: tuple[Card | None, ...]
    """None is a card face down."""


class Face(NamedTuple):
    label: str
    doing: Signal | str
    """A signal, or one of IDLE_POSES."""


@dataclass(frozen=True, repr=False)
class Spread:
    rules: Rules
    rows: tuple[Row, ...] = ()
    faces: tuple[Face, ...] = ()
    trump: str = ""
    as_drawn: bool = False
    """Never swap these cards for an ordinary pack's: the Spanish pack itself is the subject."""

    def __post_init__(self) -> None:
        if len(self.rows) + len(self.faces) > MAX_ROWS or sum(len(r.cards) for r in self.rows) > MAX_CARDS:
            raise Impossible(f"A spread holds at most {MAX_CARDS} cards, in {MAX_ROWS} rows.")

    @property
    def cards(self) -> Hand:
        """The cards that are face up."""
        return Hand(card for row in self.rows for card in row.cards if card)

    def __repr__(self) -> str:
        rows = [f"{row.label} {written(card or '?' for card in row.cards)}".strip() for row in self.rows]
        faces = [f"{face.label} {face.doing}" for face in self.faces]
        return "; ".join([*([f"trumps {self.trump}"] if self.trump else []), *rows, *faces])


def spread(
    game: str | Rules,
    cards: str | Mapping[str, str | Sequence[Card | None]] = "",
    *,
    faces: Mapping[str, str | Signal] | None = None,
    trump: str = "",
    as_drawn: bool = False,
) -> Spread:
    """`cards` is one row, or rows by their labels; "?" is a card face down.

    `game` is a name or a set of rules. `faces` says what "Left", "Partner", "Right" or "You" is doing.
    """
    rules = GAMES[named(game)].STANDARD if isinstance(game, str) else game
    rows = ({"": cards} if cards else {}) if isinstance(cards, str) else cards
    return Spread(
        rules,
        tuple(Row(label, _row(row, reader_of(rules))) for label, row in rows.items()),
        tuple(
            Face(label, doing if doing in IDLE_POSES else signals.read(doing))
            for label, doing in (faces or {}).items()
        ),
        read_suit(trump) if trump else "",
        as_drawn,
    )


def _row(cards: str | Sequence[Card | None], reader: Reader) -> tuple[Card | None, ...]:
    if not isinstance(cards, str):
        return tuple(cards)
    words(cards)  # refuses text that is too long before it is split
    return tuple(card for part in cards.split("?") for card in (*reader.cards(part), None))[:-1]
