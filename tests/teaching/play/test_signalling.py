import pytest

from tutor import Impossible, aluette
from tutor.aluette.signals import SIGNALS
from tutor.game import LEVELS
from tutor.teaching.play import signalling
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import Setup

NO_CHANT = aluette.Rules(chant="none")


def dealt(number, level="beginner", rules=NO_CHANT):
    return Match.new(Setup(rules, number, level)).dealt()


@pytest.mark.parametrize("level", LEVELS)
def test_signals_are_true_and_you_see_all_your_partners_but_only_some_of_theirs(level):
    seen = {True: [], False: []}
    for number in range(40):
        deal = signalling.all_made(dealt(number, level)).deal
        for (seat, signal, _), seen_by in deal.signals:
            assert signal.true_of(deal.hand(seat))
            seen[seat == 2].append(0 in seen_by)
    assert set(seen[True]) == {True}
    assert 0.1 < sum(seen[False]) / len(seen[False]) < 0.6


def test_nobody_signals_at_a_table_without_signals():
    match = dealt(1, rules=aluette.Rules(signals=False))
    assert signalling.until_seen(match) == (match, None)


@pytest.mark.parametrize("number", range(6))
def test_each_game_has_safe_moments_and_watched_ones(number):
    assert {signalling.watchers(dealt(number), beat) for beat in range(12)} == {(), (1,), (3,), (1, 3)}


def test_only_those_watching_catch_your_signal():
    deal = signalling.send(dealt(1), SIGNALS[0], [3]).deal
    assert [bool(deal.view(seat).signals) for seat in (1, 2, 3)] == [False, True, True]


@pytest.mark.parametrize("level", LEVELS)
def test_a_caught_signal_changes_how_the_opponents_play(level, advance):
    def their_first_cards(match):
        while len(match.deal.tricks) < 4:
            match = advance(match)
        return [trick.plays[seat] for trick in match.deal.tricks for seat in signalling.OPPONENTS]

    def matters(match):
        true = next(signal for signal in SIGNALS if signal.true_of(match.deal.hand(0)))
        unseen, caught = (signalling.send(match, true, watching) for watching in ([], [1, 3]))
        return their_first_cards(unseen) != their_first_cards(caught)

    assert any(matters(dealt(number, level)) for number in range(40))


def test_a_repeated_signal_is_kept_once_and_there_is_a_limit(monkeypatch):
    monkeypatch.setattr(signalling, "MAX_SENT", 2)
    match = signalling.send(dealt(1), SIGNALS[0], [])
    assert signalling.send(match, SIGNALS[0], []) is match
    match = signalling.send(match, SIGNALS[1], [])
    with pytest.raises(Impossible, match="2 signals in one deal"):
        signalling.send(match, SIGNALS[2], [])
