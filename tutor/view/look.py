"""How one table is to be drawn."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.aluette import pack
from tutor.aluette.signals import Signal
from tutor.cards import Card
from tutor.teaching.exercise import ZONES


class Look(NamedTuple):
    zones: Sequence[str] = ZONES
    conceal: bool = False
    """Hide who has won."""
    glow: Sequence[Card] = ()
    ordinary: bool = False
    """Draw and name Aluette's cards as an ordinary pack's."""
    actions: Sequence[str] = ()
    """What a click does, for each card in your hand or face up in a spread."""
    picked: Sequence[int] = ()
    numbered: bool = False
    """Number the picked cards in the order picked."""
    doing: Mapping[int, Signal | str] = {}
    """What each Aluette seat's face is doing, if not its latest signal."""
    captions: bool = False
    """Say what signals mean."""

    def drawn(self, card: Card) -> Card:
        return pack.ordinary(card) if self.ordinary and not card.french else card

    def say(self, text: str) -> str:
        return pack.in_ordinary_words(text) if self.ordinary else text
