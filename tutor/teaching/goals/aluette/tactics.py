"""Goals about what the players after you could do. They rest on what you see, and trust signals."""

from tutor.aluette import Deal
from tutor.aluette.pack import NAMED, PACK, STRENGTH, called, in_order
from tutor.aluette.rules import SEATS
from tutor.cards import Card, without
from tutor.errors import Impossible
from tutor.teaching.goal import goal
from tutor.teaching.goals.aluette.common import who
from tutor.teaching.goals.aluette.tricks import cheapest, falls_short, on_the_table
from tutor.teaching.tasks import Play
from tutor.wording import capital, listed


def _told(deal: Deal) -> dict[Card, int]:
    """Who holds each card that you saw signalled and have not seen played."""
    view = deal.view(0)
    told = {sent.signal.means: sent.seat for sent in view.signals if sent.seat}
    return {card: told[card] for card in NAMED if card in told and card in view.unseen}


def _still_to_play(deal: Deal) -> range:
    return range(1, len(SEATS) - len(deal.trick.cards))


def _might_hold(deal: Deal, seat: int) -> list[Card]:
    """Strongest first. Earlier tricks are face down, so their cards are not ruled out."""
    told = _told(deal)
    shrugs = [s.signal for s in deal.view(0).signals if s.seat == seat and s.signal.means == "weak"]
    return [
        card
        for card in without(PACK, [*deal.hand(0), *deal.trick.cards])
        if told.get(card, seat) == seat and all(shrug.true_of([card]) for shrug in shrugs)
    ]


@goal
def make_sure_of_the_trick(deal: Deal) -> Play:
    """Play the weakest card that no opponent can beat or equal, whatever they hold."""
    top = on_the_table(deal)
    if not (rivals := [seat for seat in _still_to_play(deal) if seat != 2]):
        raise Impossible("This goal needs an opponent who has yet to play.")
    rival = rivals[0]  # after a lead, only Left can be one
    threats, told = _might_hold(deal, rival), _told(deal)

    def fault(card: Card) -> str:
        stoppers = [other for other in threats if STRENGTH[other] >= STRENGTH[card]]
        if falls_short(card, top) or not stoppers:
            return falls_short(card, top)
        stopper = next((other for other in stoppers if other in told), stoppers[-1])
        does = "beats" if STRENGTH[stopper] > STRENGTH[card] else "ties with"
        holds = "has signalled" if stopper in told else "might hold"
        return f"{who(rival)} plays after you and {holds} {called(stopper)}, which {does} {called(card)}."

    def moral(card: Card) -> str:
        placed = [
            f"{called(other)} is with {who(seat)}"
            for other, seat in told.items()
            if STRENGTH[other] > STRENGTH[card]
        ]
        known = f"{capital(listed(placed))}. " if placed else ""
        most = called(threats[0]) if threats[0] in NAMED else f"one of the {threats[0].rank_name}s"
        return f"{known}The best that {who(rival)} can hold is {most}, and {called(card)} beats it."

    return cheapest(deal, fault, moral)


@goal
def force_out_a_named_card(deal: Deal) -> Play:
    """Third to play: the weakest card that leaves the last player needing a named card to win."""
    top = on_the_table(deal)
    if len(deal.trick.cards) != 2 or top in NAMED or top.rank == "ace":
        raise Impossible("This goal needs you to be third to play, after two cards below the aces.")
    plain = without(_might_hold(deal, 1), NAMED)

    def fault(card: Card) -> str:
        beaters = [other for other in plain if STRENGTH[other] > STRENGTH[card]]
        cheap = f"Left could beat {called(card)} with a mere {beaters[-1].rank_name}." if beaters else ""
        return falls_short(card, top) or cheap

    return cheapest(
        deal,
        fault,
        lambda card: f"Only a named card beats {called(card)}. Left must spend one or go without the trick.",
    )


@goal
def leave_it_to_partner(deal: Deal) -> Play:
    """Partner, yet to play, has signalled a card that is sure of the trick: spend as little as you can."""
    top = on_the_table(deal)
    shown = [card for card, seat in _told(deal).items() if seat == 2]
    if 2 not in _still_to_play(deal) or not shown:
        raise Impossible("This goal needs a signal from Partner, who has yet to play.")
    if in_order([shown[0], top, _might_hold(deal, 1)[0]])[0] != shown[0]:
        raise Impossible(f"Partner cannot be sure of this trick with {called(shown[0])}.")
    sure = f"Partner has signalled {called(shown[0])} and plays after you"
    weakest = STRENGTH[deal.hand(0)[-1]]
    return cheapest(
        deal,
        lambda card: f"{sure}, so {called(card)} is more than you need spend." * (STRENGTH[card] > weakest),
        lambda card: f"{sure}, so your team can have this trick. All you give up is {called(card)}.",
    )
