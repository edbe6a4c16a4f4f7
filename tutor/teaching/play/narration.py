"""What has happened, in words. During a deal it is told from your view alone."""

from typing import NamedTuple

from tutor import aluette, bezique
from tutor.aluette import pack as spanish
from tutor.aluette.scoring import explain_result
from tutor.bezique.pack import explain_trick
from tutor.game import MOVE_EVENTS, Event
from tutor.teaching.games import GAMES, PLAYERS, Deal, Move, View, game_of, rulebook
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import SIDES
from tutor.teaching.spread import Row, Spread
from tutor.wording import counted, listed

ROUTINE = {*MOVE_EVENTS, "dealt", "drew"}


class Line(NamedTuple):
    text: str
    news: bool = False
    """It tells of a trick, a score or a change in the rules, and not just of a card played or drawn."""


def opening(match: Match) -> tuple[Spread, str]:
    """The cut, or the draw for partners."""
    setup, names = match.setup, PLAYERS[match.setup.game]
    game = GAMES[setup.game].Game.new(setup.number, setup.rules)
    first = f"{_does(names[match.deal.dealer], 'deal')} first."
    if match.setup.game == "bezique":
        cards = game.cuts[-1]
        again = "Your first cuts were equal, so you both cut again. " * (len(game.cuts) > 1)
        text = (
            f"{again}You cut the {cards[0].name} and your opponent the {cards[1].name}. The lower card deals."
        )
    else:
        cards = game.luettes
        text = (
            "Cards were dealt face up until each player had a luette. "
            f"You drew {spanish.called(cards[0])}, so your partner is the player with "
            f"{spanish.called(cards[2])}, who sits opposite. Madame's holder deals."
        )
    rows = tuple(Row(name, (card,)) for name, card in zip(names, cards, strict=True))
    return Spread(game.rules, rows), f"{text} {first}"


def since_your_move(view: View) -> int:
    """Where the events that follow your last move begin."""
    return max(
        (at for at, e in enumerate(view.events, 1) if e.seat == 0 and e.kind in MOVE_EVENTS), default=0
    )


def told(view: View, since: int, fully: bool = False) -> list[Line]:
    """A sentence or so for each event from `since` on. Told `fully`, each trick is explained."""
    lines = [
        Line(_sentence(view, at, fully), event.kind not in ROUTINE or event.name == "turn-up")
        for at, event in enumerate(view.events[since:], since)
    ]
    # Every packet dealt, and each of another player's discards, has the same words.
    return [line for at, line in enumerate(lines) if line.text and (line.news or line not in lines[:at])]


def _sentence(view: View, at: int, fully: bool) -> str:
    names, event = PLAYERS[game_of(view.rules)], view.events[at]
    who = names[event.seat or 0]
    if event.kind == "played":
        place = sum(earlier.kind == "played" for earlier in view.events[:at]) % len(names)
        return f"{_does(who, 'play' if place else 'lead')} {_card(event)}."
    if event.kind == "dealt":
        return f"{_does(names[view.dealer], 'deal')}."
    return (
        _bezique(view, event, who, fully) if isinstance(view, bezique.View) else _aluette(event, who, fully)
    )


def _does(who: str, verb: str) -> str:
    return f"{who} {verb}{'' if who == 'You' else 's'}"


def _card(event: Event, place: int = 0) -> str:
    return spanish.called(event.cards[place])


def _bezique(view: bezique.View, event: Event, who: str, fully: bool) -> str:
    match event.kind:
        case "turned":
            return f"The turn-up is {_card(event)}, so {event.cards[0].suit_name} are trumps."
        case "won":
            why = f" {explain_trick(event.cards[0], event.cards[1], view.trump)}" * fully
            return f"{_does(who, 'take')} the trick.{why}"
        case "declared":
            meld = event.name if event.name.startswith("four") else f"a {event.name}"
            return f"{_does(who, 'declare')} {meld} for {event.points}."
        case "exchanged":
            return (
                f"{_does(who, 'exchange')} the seven of trumps for {_card(event, 1)}: {event.points} points."
            )
        case "scored" if event.name != "brisques":  # `outcome` gives those
            what = event.name.replace("seven", "seven of trumps")
            return f"{_does(who, 'score')} {event.points} for the {what}."
        case "drew" if event.name == "turn-up":
            rule = rulebook(view.rules)["play-off"].text if fully else "The play-off begins."
            return f"{_does(who, 'take')} the turn-up, {_card(event)}. {rule}"
    return f"You draw {_card(event)}." if event.cards else ""


def _aluette(event: Event, who: str, fully: bool) -> str:
    match event.kind:
        case "chant":
            return f"{_does(who, 'agree')} to the chant."
        case "no chant":
            return f"{_does(who, 'refuse')} the chant, so the spare cards stay unseen."
        case "drew":
            return f"{_does(who, 'draw')} six spare cards."
        case "discarded":
            return f"You discard {_card(event)}." if event.cards else f"{who} discards six cards."
        case "spoiled":
            return spanish.explain_trick(event.cards)
    why = (
        f". {spanish.explain_trick(event.cards)}"
        if fully
        else f" with {spanish.called(spanish.in_order(event.cards)[0])}."
    )
    return f"{_does(who, 'take')} the trick{why}"


def asked(view: View) -> str:
    """What you have to do now."""
    if view.stage == "declare":
        verbs = {move.verb for move in view.legal_moves()}
        ways = {"declare": "pick the cards of a meld and press Declare", "seven": "use your seven of trumps"}
        return f"You may {', '.join(way for verb, way in ways.items() if verb in verbs)}, or just draw."
    if isinstance(view, bezique.View):
        return "Your turn: play a card." if view.led else "Your lead: play a card."
    if view.stage == "discard":
        return f"Pick {counted(len(view.hand) - aluette.rules.TRICKS, 'card')} to discard."
    if view.stage == "play":
        return "Your turn: play a card." if view.trick.cards else "Your lead: play a card."
    drawing = [PLAYERS["aluette"][seat] for seat in aluette.rules.chanters(view.dealer, view.rules)]
    return f"Do you agree to the chant? {listed(sorted(drawing, key='You'.__ne__))} would draw."


def move_words(view: View, move: Move) -> str:
    """The move as an order: "play the ace of cups"."""
    if isinstance(move, bezique.Move) and isinstance(view, bezique.View):
        if move.verb == "play":
            twins = len({held for held in view.held if held.card == move.card}) > 1
            return (
                f"play the {move.card.name}"
                + f" from {'the table' if move.held[0].on_table else 'your hand'}" * twins
            )
        seven = f"{'show' if view.turn_up == view.seven else 'exchange'} the seven"
        return f"declare {move.meld.phrase}" if move.meld else seven if move.verb == "seven" else "just draw"
    if move.card:
        return f"{move.verb} {spanish.called(move.card)}"
    return f"{'agree to' if move.verb == 'chant' else 'refuse'} the chant"


def outcome(deal: Deal) -> str:
    """How a finished deal was scored."""
    if isinstance(deal, aluette.Deal):
        return explain_result(deal.winners, deal.rules)
    lines = []
    for seat, who in enumerate(SIDES["bezique"]):
        parts = dict.fromkeys(("melds", "sevens", "the last trick", "brisques"), 0)
        for event in (event for event in deal.events if event.seat == seat and event.points):
            parts[_source(event)] += event.points
        made = listed(f"{points} for {part}" for part, points in parts.items() if points)
        lines.append(f"{who} scored {deal.points[seat]}" + f": {made}" * bool(deal.points[seat]) + ".")
    return " ".join(lines)


def _source(event: Event) -> str:
    if event.kind == "declared":
        return "melds"
    return "sevens" if "seven" in event.name else "brisques" if event.name == "brisques" else "the last trick"


def verdict(match: Match) -> str:
    """Who has won the game."""
    who, (low, high) = SIDES[match.setup.game][match.winner or 0], sorted(match.totals)
    return f"{_does(who, 'win')} the game, {high:,} to {low:,}."
