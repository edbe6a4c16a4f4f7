"""Rule cards, the ranking and signals chart, and the short deals."""

from itertools import groupby

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.aluette.pack import LADDER, NAMED, card_class
from tutor.aluette.rulebook import options as aluette_options
from tutor.bezique.pack import RANKS
from tutor.bezique.rulebook import meld_examples, options
from tutor.cards import Card
from tutor.teaching.games import game_of, rulebook
from tutor.teaching.short_deals import SHORT_DEALS, layout
from tutor.view import pieces
from tutor.view.charts import signal_forms, signal_words
from tutor.view.look import Look
from tutor.view.paper.parts import Order, cards, page
from tutor.view.pieces import rung_label
from tutor.wording import capital


def rule_card(order: Order) -> Node:
    rules, look = order.rules, order.look
    if isinstance(rules, bezique.Rules):
        ranks = cards((Card(rank, "S") for rank in RANKS), look, h.b["Highest first, in every suit"])
        melds = (
            cards(example, look, [capital(meld.name), " ", h.b[meld.points]])
            for meld, example in meld_examples(rules).items()
        )
        pictures: Node = [h.div(".row.small")[ranks, melds], h.p(".aside")["Pictured with hearts as trumps."]]
        ways = options(rules)
    else:
        pictures, ways = _ladder(look, 0), aluette_options(rules)
    return page(
        order,
        pictures,
        h.ol(class_=["rules", game_of(rules)])[
            # The pack's rule names both packs, so it keeps its words.
            (
                h.li[h.b[rule.title], ". ", rule.text if name == "pack" else look.say(rule.text)]
                for name, rule in rulebook(rules).items()
            )
        ],
        h.p(".aside")[h.b["Agree before you play. "], (f"{point}: {way}. " for point, way in ways.items())],
    )


def _ladder(look: Look, start: int) -> Node:
    """The ranking from rung `start` down."""

    def rung(equals: tuple[Card, ...]) -> Node:
        return cards(equals[:1], look, rung_label(equals, look))

    return h.div(".row.ladder")[
        (
            h.div[h.h2[capital(name)], h.div(".row")[map(rung, rungs)]]
            for name, rungs in groupby(LADDER[start:], key=lambda equals: card_class(equals[0]))
        )
    ]


def chart(order: Order) -> Node:
    def entry(forms: list[aluette.Signal]) -> Node:
        (meaning, how), card = signal_words(forms), forms[0].means
        place = f"{NAMED.index(card) + 1}. " if isinstance(card, Card) else ""
        return h.figure[
            h.div[
                isinstance(card, Card) and pieces.card(card, order.look),
                (pieces.face("A player", 2, form, order.look) for form in forms),
            ],
            h.figcaption[
                h.b[place, meaning], isinstance(card, Card) and f", {order.look.drawn(card).name}", h.br, how
            ],
        ]

    forms = signal_forms()
    return page(
        order,
        h.h2["The eight named cards, strongest first: four luettes, then four doubles"],
        h.div(".signals")[map(entry, forms[: len(NAMED)])],
        h.h2["Three more signals"],
        h.div(".signals.more")[map(entry, forms[len(NAMED) :])],
        _ladder(order.look, len(NAMED)),
        h.p(".aside")[
            "Below the named cards, suits make no difference, and a tie at the top spoils the trick."
        ],
    )


def short_deals(order: Order) -> Node:
    def laid_out(title: str, task: str, deal: aluette.Deal | bezique.Deal) -> Node:
        rows, facts = layout(deal)
        pictures = (cards(row, order.look, h.b[label]) for label, row in rows.items())
        return h.article(".short")[h.h2[title], h.p[task, " ", facts], h.div(".row")[pictures]]

    deals = SHORT_DEALS[game_of(order.rules)].values()
    return page(order, (laid_out(short.title, short.task, short.deal(order.rules)) for short in deals))
