"""The narrated deal that ends a track. Nothing in it is timed."""

from tutor.teaching.games import Rules, game_of
from tutor.teaching.play import signalling
from tutor.teaching.play.match import Match, is_decision
from tutor.teaching.play.setup import Setup

NUMBERS = {"bezique": 887, "aluette": 20}
"""Sensible play meets melds and the seven in one; the chant, signals and a spoiled trick in the other."""
SLIPS_FOR_A_STAR = 4


def begin(rules: Rules) -> Match:
    return Match.new(Setup(rules, NUMBERS[game_of(rules)], "club", relaxed=True))


def to_next_stop(match: Match, since: int) -> Match:
    """Plays on to your next decision, but never leads over a trick that has ended since event `since`."""
    while (match := signalling.all_made(match)).playing and not is_decision(deal := match.deal):
        if deal.stage == "play" and any(event.kind in {"won", "spoiled"} for event in deal.events[since:]):
            break
        match = match.stepped()
    return match


def stars(match: Match) -> int:
    return max(1, 3 - match.slips // SLIPS_FOR_A_STAR)
