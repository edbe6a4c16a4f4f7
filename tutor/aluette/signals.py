"""The code of signals."""

from collections.abc import Sequence
from typing import NamedTuple

from tutor.aluette import pack
from tutor.aluette.pack import NAMED
from tutor.cards import Card
from tutor.errors import Ambiguous, Unreadable
from tutor.reading import spellings, words
from tutor.wording import NUMBERS, counted, listed

TIMES = ("once", "twice", "three times", "four times")


class Gesture(NamedTuple):
    means: Card | str
    """A named card, or "aces", "weak" or "mordienne"."""
    how: str
    keywords: str


GESTURES = {
    "look-up": Gesture(NAMED[0], "look up", "look glance eyes upward upwards"),
    "lean": Gesture(NAMED[1], "lean the head", "lean tilt"),
    "smirk": Gesture(NAMED[1], "smirk", "smirk"),
    "wink": Gesture(NAMED[2], "wink", "wink"),
    "pout": Gesture(NAMED[3], "pout", "pout"),
    "purse": Gesture(NAMED[3], "purse the lips", "purse pursed kiss"),
    "thumb": Gesture(NAMED[4], "show the thumb", "thumb thumbs"),
    "little-finger": Gesture(NAMED[5], "show the little finger", "little pinky pinkie"),
    "index-finger": Gesture(NAMED[6], "show the index finger", "index forefinger middle"),
    "ring-finger": Gesture(NAMED[7], "show the ring finger", "ring"),
    "write": Gesture(NAMED[7], "pretend to write", "write writing"),
    "open-mouth": Gesture("aces", "open the mouth", "open aces"),
    "shrug": Gesture("weak", "shrug", "shrug weak useless"),
    "bite-lip": Gesture("mordienne", "bite the lip", "bite bitten mordienne"),
}
KEYWORDS = spellings({pose: gesture.keywords for pose, gesture in GESTURES.items()})
COUNTS = spellings({"1": "1 once one", "2": "2 twice two pair both", "3": "3 three thrice", "4": "4 four"})


class Signal(NamedTuple):
    pose: str
    times: int = 1
    """Only the open mouth is counted: once for each ace."""

    @property
    def means(self) -> Card | str:
        return GESTURES[self.pose].means

    @property
    def meaning(self) -> str:
        if isinstance(self.means, Card):
            return pack.called(self.means)
        others = {"weak": "a useless hand", "mordienne": "going for mordienne"}
        return others.get(self.means, counted(self.times, "ace"))

    def true_of(self, hand: Sequence[Card]) -> bool:
        """Whether `hand` bears the signal out. The bitten lip tells of a plan, so any hand may."""
        aces = sum(card.rank == "ace" for card in hand)
        match self.means:
            case "aces":
                return aces == self.times
            case "weak":
                return not aces and not any(card in NAMED for card in hand)
            case "mordienne":
                return True
        return self.means in hand

    def __repr__(self) -> str:
        how = GESTURES[self.pose].how
        return f"{how} {TIMES[self.times - 1]}" if self.means == "aces" else how


FORMS = tuple(
    Signal(pose, times) for pose in GESTURES for times in ((1, 2, 3, 4) if pose == "open-mouth" else (1,))
)
"""Every signal in every form that is drawn."""
SIGNALS = tuple(
    next(form for form in FORMS if form.meaning == meaning)
    for meaning in dict.fromkeys(form.meaning for form in FORMS)
)
"""One form for each meaning."""


class Sent(NamedTuple):
    seat: int
    signal: Signal
    after_moves: int
    """How many moves had been made."""


def read(text: str | Signal | Card) -> Signal:
    """A signal from its gesture, or from the card that it stands for."""
    if isinstance(text, Signal) and text not in FORMS:
        raise Unreadable(f"There is no signal {tuple(text)!r:.40}. Write one like “wink” or “shrug”.")
    found = words(str(text))
    poses = list(dict.fromkeys(KEYWORDS[word] for word in found if word in KEYWORDS))
    if len(poses) > 1:
        raise Ambiguous(
            f"That could mean “{listed((GESTURES[pose].how for pose in poses), 'or')}”. Name one."
        )
    if poses == ["open-mouth"] or (not poses and found[-1:] == ["ace"]):
        counts = [word for word in found if word in (*COUNTS, *NUMBERS, "zero") or word.isdigit()] or ["1"]
        if len(counts) > 1 or counts[0] not in COUNTS:
            raise Unreadable("Open the mouth once for each ace: from one to four times.")
        return Signal("open-mouth", int(COUNTS[counts[0]]))
    if poses:
        return Signal(poses[0])
    if "finger" in found:
        raise Ambiguous("Which finger? The thumb, index, ring and little fingers each mean a different card.")
    try:
        card = pack.card(str(text))
    except Unreadable, Ambiguous:
        raise Unreadable(f"“{text!s:.40}” is not a signal. Write one like “wink” or “shrug”.") from None
    if card not in NAMED:
        raise Unreadable(f"The {card.name} has no signal of its own.")
    return next(signal for signal in SIGNALS if signal.means == card)
