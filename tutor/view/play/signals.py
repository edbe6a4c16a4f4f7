"""The tray from which you send signals, and the list of those that you have seen."""

from collections.abc import Sequence

import htpy as h
from htpy import Node

from tutor import aluette
from tutor.aluette.rules import SEAT_NAMES
from tutor.aluette.signals import SIGNALS
from tutor.teaching.play.signalling import OPPONENTS
from tutor.view import art
from tutor.view.pieces import button
from tutor.wording import capital, listed


def tray(deal: aluette.Deal, watching: Sequence[int], relaxed: bool) -> Node:
    """It repeats the opponents' faces, which on a phone may have scrolled out of sight."""
    who = listed(SEAT_NAMES[seat] for seat in watching) if watching else "Nobody"
    eyes = f"{who} {'are' if len(watching) > 1 else 'is'} watching you."
    left, right = (_face("rest" if seat in watching else "look-away", seat) for seat in OPPONENTS)
    gestures = (
        button(
            [
                _face(signal.pose, 0),
                signal.times > 1 and h.span(".ct-badge", data_times=signal.times),
                capital(signal.meaning.removeprefix("going for ").removeprefix("a ")),
            ],
            " ".join(map(str, ["signal", place, *watching])),
            data_key=f"signal {place}",
            aria_label=f"{capital(signal.meaning)}: {signal}",
        )
        for place, signal in enumerate(SIGNALS)
    )
    return h.div(".ct-tray", role="group", aria_label="Send a signal")[
        h.div(".ct-eyes")[
            left,
            h.div[
                h.p(class_={"ct-unwatched": not watching}, data_say=relaxed)[eyes],
                relaxed and button("Wait a moment", "wait"),
            ],
            right,
        ],
        h.div(".ct-gestures")[gestures],
        _last_sent(deal),
    ]


def _face(pose: str, seat: int) -> Node:
    return h.span(".ct-face")[h.span[art.portrait(pose, seat)]]


def _last_sent(deal: aluette.Deal) -> Node:
    for (seat, signal, _), seen_by in reversed(deal.signals):
        if seat == 0:
            caught = [SEAT_NAMES[other] for other in OPPONENTS if other in seen_by]
            how = (
                f"✗ {listed(caught)} caught it, and will use it." if caught else "✓ Only your partner saw it."
            )
            return h.p(data_say=True)[f"You signalled: {signal.meaning}. {how}"]
    return h.p["Pick a signal for your partner while nobody is watching."]


def seen(view: aluette.View) -> Node:
    def made_by(seat: int) -> list[str]:
        own = (signal for sender, signal, _ in view.signals if sender == seat)
        return [f"{signal.meaning} ({signal})" for signal in own if signal.means not in view.played]

    lines = [
        h.p(data_say=True)[h.strong[SEAT_NAMES[seat]], f" signalled {listed(made)}."]
        for seat in (2, *OPPONENTS)
        if (made := made_by(seat))
    ]
    return h.div(".ct-seen")[lines or h.p["You have seen no signal for any card still to be played."]]
