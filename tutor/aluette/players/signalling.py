"""Which signal a computer player makes next."""

from random import Random

from tutor.aluette.deal import View
from tutor.aluette.pack import LUETTES, NAMED
from tutor.aluette.signals import FORMS, Signal
from tutor.cards import Card


def mordienne_hand(luettes: int, named: int, aces: int) -> bool:
    """Whether these are "most of the strong cards". Fitting passes arrays, hence `&`."""
    return (luettes >= 2) & (named >= 3) & (named + aces >= 4)


def choose(view: View, level: str, chance: Random) -> Signal | None:
    # With one card each, nobody has a choice left to make.
    if not view.rules.signals or max(view.holds) < 2:
        return None
    sent = [signal.means for seat, signal, _ in view.signals if seat == view.seat]
    for means in _worth_saying(view, level, sent):
        forms = [form for form in FORMS if form.means == means and form.true_of(view.hand)]
        if forms and means not in sent:
            return forms[int(chance.random() * len(forms))]
    return None


def _worth_saying(view: View, level: str, sent: list[Card | str]) -> list[Card | str]:
    named = [card for card in view.hand if card in NAMED]
    say: list[Card | str] = list(named)
    if level != "beginner":  # any card but the best helps the opponents more than it helps partner
        say = [] if any(isinstance(means, Card) for means in sent) else say[:1]
    # The chant can change a hand, and later on a hand without high cards is no news.
    if view.stage != "play" or len(view.tricks) > 2:
        return say
    aces, luettes = sum(card.rank == "ace" for card in view.hand), sum(card in LUETTES for card in named)
    may_run = view.rules.mordienne and view.seat not in view.winners
    if level != "beginner" and may_run and mordienne_hand(luettes, len(named), aces):
        say.insert(0, "mordienne")
    if level == "beginner" or not (named or sent):
        say.append("aces")
    return say if sent else [*say, "weak"]
