"""The best true thing to say for a move. Each function yields what is true, most telling first."""

from collections.abc import Iterator

from tutor.aluette.board import CHANT, Move
from tutor.aluette.deal import View
from tutor.aluette.pack import NAMED, STRENGTH, called
from tutor.aluette.players.play import OPPONENTS, WHO, Play, said
from tutor.aluette.players.sight import ACE, JACK, LEFT, ME, PARTNER
from tutor.aluette.rules import TRICKS, chanters
from tutor.cards import Card
from tutor.game import Reason
from tutor.wording import counted, listed


def reason(view: View, move: Move) -> Reason:
    if move.card is None:
        return _chant(view, move == CHANT)
    if move.verb == "discard":
        return _discard(view, move.card)
    play = Play(view, move.card)
    if play.left == 1:
        return said("last-card", "tricks", f"{play.name} is your last card.", move.card)
    if (team := play.decided()) is not None:
        text = f"{('Your', 'The other')[team]} team is already sure of the point, so {play.name} will do."
        return said("decided", "winner", text, move.card)
    found = _high(play) if play.taker == ME and not _low_lead(play) else _low(play)
    general = said("general", "tricks", f"You may play any card, so {play.name} is allowed.", move.card)
    return next(found, general)


def _chant(view: View, agree: bool) -> Reason:
    named = [card for card in view.hand if card in NAMED]
    holding = f"You hold {counted(len(named), 'named card')}"
    holding += f" ({listed(map(called, named))})" if 0 < len(named) < 4 else ""
    if not agree:
        text = f"{holding}. Refusing stops an opponent from drawing six cards that could beat yours."
        return said("refuse", "chant", text, *named)
    if view.seat in chanters(view.dealer, view.rules):
        text = f"{holding}, and the chant would give you six more cards to choose from."
        return said("chant-for-you", "chant", text, *named)
    text = f"{holding}, and the chant would give your partner six more cards to choose from."
    return said("chant-for-partner", "chant", text, *named)


def _discard(view: View, card: Card) -> Reason:
    if STRENGTH[card] <= STRENGTH[view.hand[TRICKS]]:
        return said(
            "discard-low", "chant", f"You can spare {called(card)} and still keep your best nine.", card
        )
    return said("general", "chant", f"You may discard any card, so {called(card)} is allowed.", card)


def _low_lead(play: Play) -> bool:
    """A bigaille is only on top for now, unless it is the last card to the trick."""
    return play.strength < JACK and not play.sure and bool(play.kept)


def _high(play: Play) -> Iterator[Reason]:
    """For a card that tops the trick."""
    name, card, mine, theirs = play.name, play.card, play.players[ME].tricks, play.players[PARTNER].tricks
    takes = f"{name} takes the trick" if play.last else f"Nobody else can beat {name}"
    if not play.sure:
        takes = f"{name} tries for the trick"
    if play.may_run(ME) and (mine or play.left <= 4) and (play.left <= 2 or play.seen.hand[2] >= ACE):
        text = f"{takes}. Take this one and all the rest, and you make mordienne."
        yield said("go-for-mordienne", "mordienne", text, card)
    for seat in OPPONENTS:
        if play.running(seat) and (play.players[seat].tricks > 1 or play.left <= 3):
            text = f"{takes}. Taking it breaks the run of {WHO[seat]}, who could make mordienne."
            yield said("block-mordienne", "mordienne", text, card)
    if play.settles(ME) == 0 and play.settles(None) != 0:
        text = f"{takes}. With this trick your team is sure to win the deal."
        yield said("clinch", "winner", text, card)
    if play.holder == PARTNER and mine > theirs:
        text = f"{takes}, over your partner's card. You have more tricks, so your pile is the one to build."
        yield said("pool-mine", "tactics", text, card)
    if play.front not in {ME, None} and play.front_after(ME) == ME:
        text = f"{takes}. That would make {counted(mine + 1, 'trick')} and put you in front."
        yield said("go-in-front", "winner", text, card)
    if play.last and play.cheapest:
        text = f"You play last, and {name} is the lowest card you have that takes the trick."
        yield said("win-cheaply", "tricks", text, card)
    if play.holder in OPPONENTS and play.front_after(play.holder) == play.holder:
        text = f"{name} beats {called(play.to_beat)}. If that card won, {WHO[play.holder]} would be in front."
        yield said("stop-opponent", "winner", text, card, play.to_beat)
    if play.unbeatable:
        yield said("sure-trick", "ranking", f"{takes}, so it adds a trick to your pile.", card)
    if play.seen.place == PARTNER and play.strength >= JACK:
        text = f"You play third, so play high: the last player needs a better card than {name} to win."
        yield said("third-high", "tactics", text, card)
    if play.front == ME:
        text = f"{takes}. You are in front, and one more makes you harder to catch."
        yield said("stay-in-front", "winner", text, card)
    if play.holder in OPPONENTS:
        text = f"{name} beats {called(play.to_beat)}, which an opponent played."
        yield said("beat", "tricks", text, card, play.to_beat)
    if not play.last and play.kept:
        text = (
            f"The other team must match or beat {name} to stop it, and you still keep {called(play.kept[0])}."
        )
        yield said("draw-out", "tactics", text, card, play.kept[0])
    if not play.last:
        text = f"{name} is your best card. The other team must match or beat it to stop it."
        yield said("best-card", "tactics", text, card)
    text = f"{takes}, which gives you {counted(mine + 1, 'trick')} and the next lead."
    yield said("take", "tricks", text, card)


def _low(play: Play) -> Iterator[Reason]:
    """For a card that ties, goes under, or is too low to expect the trick."""
    name, card, to_beat, holder = play.name, play.card, play.to_beat, play.holder
    me, partner = play.players[ME], play.players[PARTNER]
    if play.ties and holder in OPPONENTS:
        unless = "" if play.last else " unless someone plays higher"
        ties = f"{name} ties with {called(to_beat)} and spoils the trick{unless}."
        if play.running(holder):
            text = f"{ties} That breaks the run of {WHO[holder]}, who could make mordienne."
            yield said("spoil-mordienne", "mordienne", text, card, to_beat)
        yield said("spoil", "tactics", f"{ties} That keeps it from {WHO[holder]}.", card, to_beat)
    if play.taker == PARTNER:
        under = f"Your partner is winning with {called(to_beat)}, so throw {name}"
        if play.running(PARTNER) and (partner.tricks > 1 or play.left <= 3 or partner.told.lip):
            yield said("help-mordienne", "mordienne", f"{under} and keep their run going.", card, to_beat)
        if play.winners and partner.tricks > me.tricks:
            text = f"{under}. They have more tricks than you, and one big pile beats two small ones."
            yield said("pool-partner", "tactics", text, card, to_beat)
        if play.winners or play.last:
            yield said("leave-to-partner", "tactics", f"{under} and leave it to them.", card, to_beat)
    named = [held for held in play.kept if held in NAMED]
    if play.taker != ME and len(named) > 2 and not me.tricks and play.may_run(ME):
        text = f"Throw {name} and take no trick yet. Your named cards may make mordienne later."
        yield said("wait-for-mordienne", "mordienne", text, card, *named)
    if not play.winners and not play.ties and play.lowest:
        text = f"You cannot beat {called(to_beat)}, so throw your lowest card, {name}."
        yield said("cannot-win", "tricks", text, card, to_beat)
    shown = [held for held in play.signalled(PARTNER) if STRENGTH[held] > max(play.seen.top, play.strength)]
    if shown and play.seen.place <= LEFT:
        text = (
            f"Your partner signalled {called(shown[0])} and plays after you, so you can play low with {name}."
        )
        yield said("trust-signal", "signals", text, card, shown[0])
    if play.kept:
        best = play.kept[0]
        saves = f"saves {called(best)} for later"
        if play.taker in OPPONENTS and play.winners and play.front_after(play.taker) != play.taker:
            text = f"This trick would not put {WHO[play.taker]} in front. Throwing {name} {saves}."
            yield said("duck", "tactics", text, card, best)
        if play.last and play.taker is None:
            text = f"The trick is spoiled, so it helps nobody. Playing {name} {saves}."
            yield said("leave-spoiled", "tactics", text, card, best)
        if play.seen.place <= LEFT and play.strength < JACK:
            text = f"Your partner still plays after you, so play low: {name} {saves}."
            yield said("early-low", "tactics", text, card, best)
        if play.taker == ME:
            text = f"{name} tops the trick for now at little cost, and {saves}."
            yield said("top-cheaply", "tactics", text, card, best)
        yield said("save", "tactics", f"Playing {name} {saves}.", card, best)
    if play.seen.hand[0] == play.seen.hand[-1]:
        yield said("all-equal", "ranking", f"Your cards are all equal, so {name} is as good as any.", card)
    if play.taker != ME and not play.lowest:
        low = play.view.hand[-1]
        text = f"Play {name} now. Keeping {called(low)} helps you leave a later trick to your partner."
        if partner.tricks > me.tricks:
            yield said("unblock", "tactics", text, card, low)
