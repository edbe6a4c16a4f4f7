"""Everything needed at a real table, on one phone screen."""

from itertools import groupby

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.aluette.pack import LADDER, NAMED, card_class
from tutor.bezique.pack import RANKS
from tutor.bezique.rulebook import meld_examples, options
from tutor.cards import Card
from tutor.teaching.games import named
from tutor.view.bezique_felt import SUIT_SIGNS
from tutor.view.charts import signal_forms, signal_words
from tutor.view.look import Look
from tutor.view.screen import Base, Host
from tutor.wording import capital


class Screen(Base):
    def __init__(self, host: Host, game: str) -> None:
        super().__init__(host)
        self.game = named(game)

    def render(self) -> Node:
        look = Look(ordinary=self.learner.ordinary_pack)
        lines = _bezique(self.learner.bezique_rules) if self.game == "bezique" else _aluette(look)
        return h.div(".ct-sheet.ct-crib")[h.p[h.strong[f"{self.game.title()} at a glance"]], lines]


def _line(title: str, text: str) -> Node:
    return h.p[h.strong[title], " ", text]


def _short(card: Card, look: Look) -> str:
    card = look.drawn(card)
    return card.rank + SUIT_SIGNS[card.suit] if card.french else f"{card.rank}\N{NO-BREAK SPACE}{card.suit}"


def _bezique(rules: bezique.Rules) -> Node:
    def cards(name: str, example: tuple[Card, ...]) -> str:
        if "bezique" in name:
            return " ".join(_short(card, Look()) for card in example)
        if name.startswith("four"):
            return "any suits"
        return f"{' '.join(card.rank for card in example)}, {'one suit' if name == 'marriage' else 'trumps'}"

    ways = options(rules)
    melds = meld_examples(rules).items()
    return [
        _line("Order", " ".join(RANKS)),
        _line("Deal", "8 each (3, 2, 3). Turn up trumps. Non-dealer leads."),
        _line(
            "Each trick",
            "Play any card. The lead wins unless beaten in its suit or trumped. "
            "The winner may declare one meld, draws first, and leads.",
        ),
        h.table(".ct-grid")[
            (
                h.tr[h.th(scope="row")[capital(m.name)], h.td[cards(m.name, c)], h.td[m.points]]
                for m, c in melds
            )
        ],
        _line(
            "Using a card again",
            "Once in each kind of meld, but not marriage after sequence, or single after double.",
        ),
        _line("Seven of trumps", f"{ways['Seven of trumps']}."),
        _line("Last eight tricks", f"No melds; {ways['Last eight tricks']}; if you cannot follow, trump."),
        _line(
            "Count", f"10 for trick {rules.last_trick}; 10 for each ace and ten won. Game: {rules.target:,}."
        ),
    ]


def _aluette(look: Look) -> Node:
    def row(forms: list[aluette.Signal]) -> Node:
        meaning, how = signal_words(forms)
        card = forms[0].means
        return h.tr[
            h.th(scope="row", colspan=None if isinstance(card, Card) else 2)[meaning],
            isinstance(card, Card) and h.td[_short(card, look)],
            h.td[how.replace("show the ", "").replace(" the ", " ")],
        ]

    classes = groupby((rung[0] for rung in LADDER[len(NAMED) :]), key=card_class)
    figures, bigailles = ([look.drawn(card) for card in cards] for _, cards in classes)
    below = ", ".join([*(card.rank_name for card in figures), " ".join(card.rank for card in bigailles)])
    return [
        h.table(".ct-grid")[map(row, signal_forms())],
        _line("Order", f"The eight named cards as above, then {below}."),
        _line(
            "Deal",
            "9 each, in threes. Chant, if all agree: dealer's left and dealer each take 6 and discard 6.",
        ),
        _line(
            "Tricks",
            "Dealer's left leads. Play any card. The highest wins and leads. "
            "A tie at the top spoils it: same leader again.",
        ),
        _line(
            "Score",
            "The one player with most tricks (if level, first there) wins 1 for the team; "
            "2 if they were the last few in a row, with none before. Five deals.",
        ),
    ]
