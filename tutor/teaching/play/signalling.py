"""Who signals at the Aluette table, and who sees it. It all follows from the deal number and the actions."""

from collections.abc import Iterable
from random import Random

from tutor import aluette
from tutor.aluette.rules import partner_of, team_of
from tutor.aluette.signals import Sent, Signal
from tutor.errors import Impossible
from tutor.teaching.play.match import Match

OPPONENTS = (1, 3)
GAZES = ((1, 3), (1,), (), (1, 3), (3,), ())
"""Who is watching you, in turn. Each lasts two beats."""
CARELESS = {"beginner": 0.4, "club": 0.3, "expert": 0.2}
"""The share of the opponents' signals that show on their faces."""
SHARP = 0.15
"""The chance that a computer player catches another's signal."""
MAX_SENT = 50


def allowed(match: Match) -> bool:
    return match.playing and isinstance(match.deal, aluette.Deal) and match.deal.rules.signals


def watchers(match: Match, beat: int) -> tuple[int, ...]:
    return GAZES[(match.number + beat // 2) % len(GAZES)]


def until_seen(match: Match) -> tuple[Match, Sent | None]:
    """Makes the computer players' signals, up to the first that you can see. Unseen ones take no time."""
    for seat in (2, *OPPONENTS) if allowed(match) else ():
        level = "expert" if seat == 2 else match.setup.level
        while isinstance(deal := match.deal, aluette.Deal) and (
            signal := aluette.choose_signal(deal.view(seat), level, match.number)
        ):
            chance = Random(match.number * 1000 + len(deal.signals))
            odds = {0: CARELESS[match.setup.level], 1: SHARP, 2: SHARP, 3: SHARP}
            caught = [
                other for other in odds if team_of(other) != team_of(seat) and chance.random() < odds[other]
            ]
            seen_by = [partner_of(seat), *caught]
            match = match.signal(seat, signal, seen_by)
            if 0 in seen_by:
                return match, Sent(seat, signal, len(deal.moves))
    return match, None


def all_made(match: Match) -> Match:
    match, seen = until_seen(match)
    return all_made(match) if seen else match


def send(match: Match, signal: Signal, watching: Iterable[int]) -> Match:
    """After your signal, which your partner and the `watching` opponents see."""
    deal, seen_by = match.deal, frozenset([2, *watching])
    own = [(s.signal, by) for s, by in deal.signals if s.seat == 0] if isinstance(deal, aluette.Deal) else []
    if (signal, seen_by) in own:
        return match
    if len(own) >= MAX_SENT:
        raise Impossible(f"That makes {MAX_SENT} signals in one deal. Your partner cannot follow any more.")
    return match.signal(0, signal, seen_by)
