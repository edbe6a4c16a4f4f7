"""The clicks that make a move, for exercises and whole games alike."""

from collections.abc import Sequence

from htpy import Node

from tutor import aluette, bezique
from tutor.bezique import melds, moves
from tutor.errors import Unreadable
from tutor.teaching.games import View
from tutor.view.pieces import button


def card_actions(view: View) -> list[str]:
    """What a click on each held card does. Illegal cards are offered too, so that they can be explained."""
    if view.to_move != view.seat:
        return []
    if isinstance(view, aluette.View):
        verb = {"play": "move", "discard": "move discard"}.get(view.stage)
        return [f"{verb} {card}" for card in view.hand] if verb else []
    if view.stage == "declare":
        return [f"pick {place}" for place in range(len(view.held))]
    return [f"move {moves.playing(view.held, held)}" for held in view.held]


def move_buttons(view: View) -> list[Node]:
    if view.to_move != view.seat:
        return []
    if view.stage == "chant":
        return [button("Agree to the chant", "move chant"), button("No chant", "move no chant")]
    if not isinstance(view, bezique.View) or view.stage != "declare":
        return []
    may_try = view.rules.seven == "exchange" and view.seven in view.hand
    seven = "Show the seven" if view.turn_up == view.seven else "Exchange the seven"
    return [
        button("Declare", "declare", main=True),
        may_try and button(seven, "move seven"),
        button("Just draw", "move draw"),
    ]


def prompt(view: View) -> str:
    """What to click next."""
    prompts = {
        "play": "Pick a card to play it.",
        "declare": "Pick the cards of a meld, then press Declare.",
        "chant": "Say whether you agree to the chant.",
        "discard": "Pick a card to discard it.",
    }
    return prompts[view.stage] if view.to_move == view.seat else ""


def toggled(picked: Sequence[int], place: int) -> tuple[int, ...]:
    return tuple(other for other in picked if other != place) if place in picked else (*picked, place)


def declaration(view: View, picked: Sequence[int]) -> str:
    """The text of the move that declares the picked cards."""
    if not isinstance(view, bezique.View) or not picked or max(picked) >= len(view.held):
        raise Unreadable("First pick the cards to declare.")
    chosen = [view.held[place] for place in picked]
    meld = melds.meld_of([held.card for held in chosen], view.trump, view.rules)
    return str(moves.declaring(view.held, chosen, meld))
