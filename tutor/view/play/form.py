"""The form that sets up a game."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

import htpy as h
from htpy import Node

from tutor import aluette, bezique
from tutor.teaching.games import GameName
from tutor.teaching.play.setup import Question, answers_in, questions
from tutor.wording import capital

FIRST_QUESTIONS = ("level", "signals", "relaxed", "deal")
RULE_SETS = {aluette.STANDARD: "standard", bezique.STANDARD: "standard", bezique.HOUSE: "house"}


def edits(fields: Mapping[str, object], game: GameName) -> dict[str, str]:
    """The answers that the learner has changed. The rest may be stale: a page's first frame knows
    neither the learner's rules nor the address."""
    offered = dict(parse_qsl(str(fields.get("offered", "")), keep_blank_values=True))
    return {name: answer for name, answer in answers_in(fields, game).items() if answer != offered.get(name)}


def form(game: GameName, answers: Mapping[str, str], rules: str) -> Node:
    """`rules` is the name of the rule set that `answers` amount to, if they do."""
    asked = questions(game)
    fields = {name: _field(name, question, answers[name]) for name, question in asked.items()}
    return h.div(".ct-pad.ct-agree")[
        h.input(type="hidden", name="offered", value=urlencode(answers)),
        h.div(".ct-questions")[(fields.get(name) for name in FIRST_QUESTIONS)],
        h.details(open=not rules)[
            h.summary(data_key="rules")[f"Change the {rules} rules" if rules else "Your own rules"],
            h.div(".ct-questions")[(fields[name] for name in asked if name not in FIRST_QUESTIONS)],
        ],
    ]


def _field(name: str, question: Question, answer: str) -> Node:
    if question.choices:
        choices = {**question.choices, answer: question.choices.get(answer, answer)}
        options = (
            h.option(value=value, selected=value == answer)[capital(t)] for value, t in choices.items()
        )
        return h.label[question.label, h.select(name=name)[options]]
    hint = "Leave empty for any deal" if name == "deal" else None
    entry = h.input(
        type="text", name=name, value=answer, inputmode="numeric", placeholder=hint, data_act="start"
    )
    return h.label[question.label, entry]
