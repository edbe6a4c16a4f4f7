"""Reference charts, drawn from the rules themselves."""

from collections.abc import Iterable, Sequence
from itertools import groupby

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.aluette.pack import LADDER, card_class
from tutor.aluette.rulebook import OPTION_NAMES, VALUE_NAMES
from tutor.aluette.rules import OPTIONS
from tutor.aluette.signals import GESTURES, Gesture, Signal
from tutor.bezique.melds import CLASS_NAMES
from tutor.bezique.pack import RANKS
from tutor.bezique.rulebook import differences, meld_examples
from tutor.cards import Card
from tutor.teaching.games import Rules, rulebook
from tutor.view import pieces
from tutor.view.look import Look
from tutor.wording import capital, listed


def _cards(cards: Iterable[Card], look: Look) -> Node:
    return h.div(".ct-row")[(pieces.card(card, look) for card in cards)]


def _groups(groups: Iterable[tuple[str, Iterable[Node]]]) -> Node:
    return h.div(".ct-felt.ct-chart")[
        ([title and h.p(".ct-group")[capital(title)], h.div(".ct-rows")[items]] for title, items in groups)
    ]


def ranks() -> Node:
    cards = (Card(rank, "S") for rank in RANKS)
    places = (pieces.labelled(card.rank_name, pieces.card(card, Look())) for card in cards)
    return _groups([("Highest first, in every suit", places)])


def melds(rules: bezique.Rules) -> Node:
    examples = meld_examples(rules)
    return _groups(
        (
            CLASS_NAMES[group] + (", with hearts as trumps" if group == 0 else ""),
            [
                pieces.labelled(
                    [capital(meld.name), h.span(".ct-tag")[meld.points]], _cards(examples[meld], Look())
                )
                for meld in in_class
            ],
        )
        for group, in_class in groupby(examples, key=lambda meld: meld.group)
    )


def house() -> Node:
    return pieces.grid(("Point", "Standard", "House"), differences(), kind="ct-grid")


def ranking(look: Look) -> Node:
    def rung(cards: Sequence[Card]) -> Node:
        return pieces.labelled(pieces.rung_label(cards, look), pieces.card(cards[0], look))

    return _groups(
        (f"{place}. {capital(name)}", [rung(cards) for cards in rungs])
        for place, (name, rungs) in enumerate(groupby(LADDER, key=lambda cards: card_class(cards[0])), 1)
    )


def signal_forms() -> list[list[Signal]]:
    """The signals, with the forms of each together."""

    def means(entry: tuple[str, Gesture]) -> object:
        return entry[1].means

    return [[Signal(pose) for pose, _ in forms] for _, forms in groupby(GESTURES.items(), key=means)]


def signal_words(forms: Sequence[Signal]) -> tuple[str, str]:
    """What a signal means, and how it is made."""
    how = listed((GESTURES[form.pose].how for form in forms), "or")
    if forms[0].means == "aces":
        return "Aces", f"{how}, once for each"
    return capital(forms[0].meaning), how.replace("or show the", "or the")


def signals(look: Look) -> Node:
    def entry(forms: Sequence[Signal]) -> Node:
        meaning, how = signal_words(forms)
        card = forms[0].means
        pictures = h.div(".ct-row")[
            isinstance(card, Card) and pieces.card(card, look),
            (pieces.face("A player", 2, form, look) for form in forms),
        ]
        return pieces.labelled([h.strong[meaning], how], pictures)

    return _groups([("", map(entry, signal_forms()))])


def options() -> Node:
    rows = (
        (name, VALUE_NAMES[OPTIONS[field][0]], listed((VALUE_NAMES[v] for v in OPTIONS[field][1:]), "or"))
        for field, name in OPTION_NAMES.items()
    )
    return pieces.grid(("Option", "Taught here", "Also played"), rows, kind="ct-grid")


def numbered_rules(rules: Rules, look: Look) -> Node:
    def text(name: str, words: str) -> str:
        # The pack's rule names both packs, so it keeps its words.
        return words if name == "pack" or not isinstance(rules, aluette.Rules) else look.say(words)

    return h.ol(".ct-sheet.ct-rules")[
        (h.li[h.strong[rule.title], ". ", text(name, rule.text)] for name, rule in rulebook(rules).items())
    ]
