"""What the expert's network is shown of a position, and of each choice in it.

Fitting passes a `Sight` whose numbers are arrays, one entry a deal. So this file is plain arithmetic:
it branches only on the size of the hand, `place` and `chanting`, which a batch of deals shares.
"""

from collections.abc import Iterator, Sequence

from tutor.aluette.pack import NAMED, STRENGTH
from tutor.aluette.players.sight import ACE, DOUBLE, JACK, LUETTE, PARTNER, STRENGTHS, Player, Sight
from tutor.aluette.rules import SEATS, TRICKS

TRAITS = 19
"""How many numbers describe one choice."""
HIGH_CARDS = 5


def describe(sight: Sight) -> tuple[list[float], list[list[float]]]:
    """The position, and the choices: each card in hand, or else refusing and agreeing to the chant."""
    above = [_above(sight, card) for card in sight.hand]
    if sight.chanting:
        choices = [[0.0] * (TRAITS - 1) + [agree] for agree in (0.0, 1.0)]
    else:
        choices = [_card(sight, index, over) for index, over in enumerate(above)]
    return list(_position(sight, above)), choices


def _above(sight: Sight, card: int) -> int:
    return sum(count * (strength > card) for strength, count in zip(STRENGTHS, sight.unseen, strict=True))


def _shown_above(player: Player, card: int) -> int:
    named = zip(NAMED, player.told.named, strict=True)
    return sum(shown * (STRENGTH[high] > card) for high, shown in named) + player.told.aces * (card < ACE)


def _position(sight: Sight, above: Sequence[int]) -> Iterator[float]:
    hand, top, left = sight.hand, sight.top, len(sight.hand)
    yield from (sight.chanting, sight.mordienne)
    yield from (sight.place == place for place in SEATS)
    yield from (left == size for size in range(2, TRICKS + 1))
    yield left / 4 - 1
    yield from (sum(card >= rung for card in hand) / 2 for rung in (LUETTE, DOUBLE, ACE, ACE - 1, JACK))
    for index in range(HIGH_CARDS):
        yield from (hand[index] / 8 - 1, 2 / (2 + above[index])) if index < left else (-1, 0)
        yield above[index] == 0 if index < left else 0
    yield from (hand[-1] / 6, hand[-2:][0] / 6)
    yield from (count - 0.5 for count in sight.unseen[DOUBLE - 1 :])
    yield from (count / 2 - 1 for count in sight.unseen[JACK - 1 : DOUBLE - 1])
    yield from (top / 8, top >= DOUBLE, top >= ACE, 2 / (2 + _above(sight, top)))
    yield from (hand[0] > top, hand[-1] > top, sum(card == top for card in hand) > 0)
    yield sum(card > top for card in hand) / 3

    tied = sum(player.card == top for player in sight.players) > 1
    most = sum(player.tricks * player.in_front for player in sight.players)
    yield tied * (top > 0)
    for seat, player in enumerate(sight.players):
        needs = (most + 1 - player.tricks) * (1 - player.in_front)
        open_run = sight.mordienne * player.unbroken * (needs <= left)
        yield from (player.tricks >= count for count in (1, 2, 3, 4))
        yield from (player.in_front, needs == 1, needs == 2, needs == left, needs > left)
        yield from (open_run, open_run * (player.tricks > 0))
        yield from (player.thrown / 8, player.spent / 2, player.draws, player.refused, player.told.lip)
        yield from (player.told.talks, _shown_above(player, ACE) / 2)
        if seat:
            yield (player.card == top) * (top > 0) * (1 - tied)
            yield from (player.card / 8, player.told.weak, player.told.aces / 2)
            yield from (_shown_above(player, card) / 2 for card in (LUETTE - 1, top, hand[0]))
    partner = sight.players[PARTNER]
    yield from partner.told.named[:4]
    yield from (2 / (2 + _above(sight, card) - _shown_above(partner, card)) for card in (top, hand[0], ACE))


def _card(sight: Sight, index: int, above: int) -> list[float]:
    hand, top, card = sight.hand, sight.top, sight.hand[index]
    wins = card > top
    to_play = sight.players[1 : len(SEATS) - sight.place]
    # Roughly the chance that one other hand has nothing higher.
    holds = (1 - above / sum(sight.unseen)) ** len(hand)
    return [
        card == hand[-1],
        card == hand[0],
        card == hand[:2][-1],
        index / 4,
        card / 6,
        card >= ACE,
        card >= DOUBLE,
        card >= LUETTE,
        2 / (2 + above),
        above == 0,
        above == _shown_above(sight.players[PARTNER], card),
        card == top,
        wins,
        wins * (sum((other > top) * (other < card) for other in hand[index:]) == 0),
        wins * holds,
        wins * (card >= JACK),
        wins * (sum(_shown_above(player, card) for player in to_play[::2]) > 0),
        sum(other == card for other in hand) > 1,
        0,
    ]
