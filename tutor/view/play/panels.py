"""The set-up form, the score sheet, the cards gone and the signal tray."""

from collections import Counter
from collections.abc import Mapping, Sequence

import htpy as h
from htpy import Node

from tutor import aluette
from tutor.aluette.pack import LADDER, NICKNAMES
from tutor.aluette.rules import SEAT_NAMES
from tutor.aluette.signals import SIGNALS
from tutor.bezique.pack import RANKS
from tutor.cards import FRENCH_SUITS, Card
from tutor.game import added, deal_number
from tutor.teaching.games import GameName, View
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import PLAYERS, SIDES, Question, questions
from tutor.view import art
from tutor.view.look import Look
from tutor.view.pieces import button
from tutor.wording import capital, listed

FIRST_QUESTIONS = ("level", "deal", "relaxed", "signals")


def form(game: GameName, answers: Mapping[str, str], usual: Mapping[str, str]) -> Node:
    asked = questions(game)
    fields = {name: _field(name, question, answers[name]) for name, question in asked.items()}
    more = [name for name in asked if name not in FIRST_QUESTIONS]
    return h.div(".ct-sheet.ct-form")[
        h.div(".ct-fields")[(fields[name] for name in asked if name in FIRST_QUESTIONS)],
        h.details(open=any(answers[name] != usual[name] for name in more))[
            h.summary["Change the rules"], h.div(".ct-fields")[(fields[name] for name in more)]
        ],
    ]


def _field(name: str, question: Question, answer: str) -> Node:
    if question.choices:
        choices = {**question.choices, answer: question.choices.get(answer, answer)}
        options = (
            h.option(value=value, selected=value == answer)[capital(t)] for value, t in choices.items()
        )
        return h.label[question.label, h.select(name=name)[options]]
    hint = "Any: leave this empty" if name == "deal" else None
    entry = h.input(
        type="text", name=name, value=answer, inputmode="numeric", placeholder=hint, data_act="start"
    )
    return h.label[question.label, entry]


def _table(caption: str, heads: Sequence[Node], rows: Sequence[Sequence[Node]]) -> Node:
    return h.table[
        h.caption[caption],
        h.thead[h.tr[(h.th(scope="col")[head] for head in heads)]],
        h.tbody[(h.tr[h.th(scope="row")[first], (h.td[cell] for cell in rest)] for first, *rest in rows)],
    ]


def score_sheet(match: Match) -> Node:
    game, scores = match.setup.game, [deal.points for deal in match.deals]
    rows: list[list[Node]] = [
        [
            [f"{at + 1} ", h.small[f"no. {deal_number(match.setup.number, at)}"]],
            PLAYERS[game][deal.dealer],
            *(
                [h.strong[f"{total:,}"], h.small[f" +{points}"]]
                for points, total in zip(deal.points, added(scores[: at + 1]), strict=True)
            ),
        ]
        for at, deal in enumerate(match.deals)
    ]
    return _table("Score sheet: the totals after each deal", ["Deal", "Dealer", *SIDES[game]], rows)


def cards_gone(view: View, look: Look) -> Node:
    caption = "Cards gone: ● has been played, ○ has not"
    if isinstance(view, aluette.View):
        played = set(view.played)
        rungs = (
            h.li[
                NICKNAMES.get(rung[0]) or look.say(f"{rung[0].rank_name}s"),
                _dots(len(played.intersection(rung)), len(rung)),
            ]
            for rung in LADDER
        )
        return [h.p(".ct-title")[caption], h.ul(".ct-rungs")[rungs]]
    gone = Counter([*view.piles[0], *view.piles[1], view.led])
    rows = [
        [name, *(_dots(gone[Card(rank, suit)], 2) for rank in RANKS)] for suit, name in FRENCH_SUITS.items()
    ]
    return _table(caption, ["Suit", *RANKS], rows)


def _dots(gone: int, of: int) -> Node:
    return h.span(".ct-dots", role="img", aria_label=f"{gone} of {of} gone")["●" * gone, "○" * (of - gone)]


def _last_sent(deal: aluette.Deal) -> Node:
    for (seat, signal, _), seen_by in reversed(deal.signals):
        if seat == 0:
            caught = [SEAT_NAMES[other] for other in sorted(seen_by - {2})]
            how = f"✗ {listed(caught)} caught it." if caught else "✓ Only your partner saw it."
            return h.p(data_say=True)[f"You signalled: {signal.meaning}. {how}"]
    return h.p["Pick a signal for your partner while nobody is watching."]


def tray(deal: aluette.Deal, watching: Sequence[int], relaxed: bool) -> Node:
    names = listed(SEAT_NAMES[seat] for seat in watching)
    eyes = ("Nobody is watching you.", f"{names} is watching you.", f"{names} are watching you.")[
        len(watching)
    ]
    faces = (
        button(
            [
                h.span(".ct-face")[h.span[art.portrait(signal.pose, 0)]],
                capital(signal.meaning.split(" for ")[-1]),
            ],
            " ".join(map(str, ["signal", place, *watching])),
            data_key=f"signal {place}",
            aria_label=f"{capital(signal.meaning)}: {signal}",
        )
        for place, signal in enumerate(SIGNALS)
    )
    return h.div(".ct-tray", role="group", aria_label="Send a signal")[
        h.div(".ct-tools")[h.strong(data_say=relaxed)[eyes], relaxed and button("Wait a moment", "wait")],
        h.div(".ct-gestures")[faces],
        _last_sent(deal),
    ]


def signals_seen(view: aluette.View) -> Node:
    seen: list[Node] = [
        [h.span(data_say=True)[h.strong[SEAT_NAMES[seat]], f": {signal.meaning} ({signal})."], " "]
        for seat, signal, _ in view.signals
        if seat
    ]
    return h.p(".ct-seen")["Signals seen. " if seen else "No signals seen yet.", seen]
