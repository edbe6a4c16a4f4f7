"""Any deal as a demonstration, with a step for each of its moves."""

from collections.abc import Sequence

from tutor.game import Event
from tutor.teaching.data import position_from_data, position_to_data, replay
from tutor.teaching.demo import Demo, Step
from tutor.teaching.games import PLAYERS, Deal, game_of
from tutor.wording import listed

DEEDS = {
    "played": "played {cards}",
    "discarded": "discarded {cards}",
    "chant": "agreed to the chant",
    "no chant": "refused the chant",
    "won": "took the trick",
    "declared": "scored {points} for {name}",
    "scored": "scored {points} ({name})",
    "exchanged": "scored {points} for exchanging the seven",
    "drew": "drew",
}


def rewound(deal: Deal) -> Demo:
    """Step 0 is the deal before any move; step 5 is the deal after five."""
    data = position_to_data(deal)
    now: Deal = position_from_data(data | {"moves": []})  # type: ignore[assignment]
    names = PLAYERS[game_of(deal.rules)]
    steps = [Step("Before the first move.", now)]
    for move in data["moves"]:
        before, now = now, replay(now, [move])
        if isinstance(move, str):
            told = (_told(event, names) for event in now.events[len(before.events) :])
            steps.append(Step(" ".join(filter(None, told)), now))
        else:  # a signal is not a move, so it joins the step before
            steps[-1] = steps[-1]._replace(position=now)
    return Demo("deal", f"A deal of {game_of(deal.rules).title()}, move by move", steps, show="open")


def _told(event: Event, names: Sequence[str]) -> str:
    if event.seat is None:
        return "The trick was spoiled."
    # The teacher may have turned this hand face down, and a caption must not give it away.
    cards = "a card" if event.secret else listed([f"the {card.name}" for card in event.cards] or [""])
    deed = DEEDS[event.kind].format(cards=cards, points=event.points, name=event.name)
    return f"{names[event.seat]} {deed}."
