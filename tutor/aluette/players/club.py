"""The club player: the books' advice, and nothing else."""

from tutor.aluette.board import CHANT, NO_CHANT, Move
from tutor.aluette.deal import View
from tutor.aluette.players.sight import ACE, DOUBLE, LEFT, LUETTE, ME, PARTNER, RIGHT, Sight, sight


def choose(view: View) -> Move:
    moves, seen = view.legal_moves(), sight(view)
    if view.stage == "chant":
        return CHANT if agrees(seen) else NO_CHANT
    return moves[-1] if view.stage == "discard" else moves[seen.hand.index(strength(seen))]


def agrees(seen: Sight) -> bool:
    """Whether the hand is weak enough to want the chant."""
    return _force(seen) < (2 if seen.players[ME].draws else 1)


def _force(seen: Sight) -> float:
    """About how many tricks the hand is worth."""
    return (
        sum(10 if card >= LUETTE else 7 if card >= DOUBLE else 4 * (card == ACE) for card in seen.hand) / 10
    )


def _my_pile(seen: Sight) -> bool:
    """Whether the team's tricks should go to this player and not to their partner."""
    me, partner = seen.players[ME], seen.players[PARTNER]
    shown = sum(partner.told.named) + 0.4 * partner.told.aces + 2 * partner.told.lip
    guess = 0 if partner.told.weak else shown or len(seen.hand) / 7
    return me.tricks + _force(seen) > partner.tricks + guess


def strength(seen: Sight) -> int:
    """The strength of the card to play."""
    hand, top, left = seen.hand, seen.top, len(seen.hand)
    me, partner = seen.players[ME], seen.players[PARTNER]
    holders = [seat for seat, player in enumerate(seen.players) if top and player.card == top]
    winners = [card for card in hand if card > top]
    lowest, last = hand[-1], seen.place == RIGHT
    spoil_or_throw = top if top in hand and holders != [PARTNER] and (top >= ACE - 3 or last) else lowest
    late = left <= sum(card >= ACE for card in hand) + 1
    named = sum(card >= DOUBLE for card in hand)

    # With most of the strong cards, stay out of the early tricks and go for mordienne.
    waiting = seen.mordienne and named > 4 and not me.tricks and not partner.tricks and left > named + 1
    if not winners or (waiting and max(player.tricks for player in seen.players) < named - 1):
        return spoil_or_throw
    # An early trick spoils a mordienne, so leave one to an opponent who has bitten a lip.
    if holders in ([LEFT], [RIGHT]) and left > 6:
        holder = seen.players[holders[0]]
        if holder.told.lip and not holder.tricks:
            return lowest
    if holders == [PARTNER] and (last or top >= ACE):
        return winners[-1] if last and me.tricks >= partner.tricks and _my_pile(seen) else lowest
    if last:
        return spoil_or_throw if top in hand and winners[-1] >= DOUBLE and left > 6 else winners[-1]
    if seen.place < PARTNER:
        return winners[0] if late else lowest
    # Third plays high, but the named cards wait for the end.
    if late:
        return next((card for card in reversed(winners) if card >= DOUBLE), winners[0])
    return next((card for card in winners if card < DOUBLE), winners[-1])
