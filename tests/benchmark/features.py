"""What is clicked in each feature, and the heavy progress that it is clicked with."""

import re
from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple

import tutor
from tutor import aluette, bezique
from tutor.teaching.games import GAMES
from tutor.teaching.play import saved
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import Setup
from tutor.teaching.progress import Progress

TIMES_USUAL, STAY = 10, 5
LONG_GAMES = {"bezique": (replace(bezique.STANDARD, target=10_000), 20), "aluette": (aluette.STANDARD, 3)}
"""The rules, and how many deals have been played."""
ANSWERING = "(?!share|projector|set).*"


class Feature(NamedTuple):
    name: str
    notebook: str
    wanted: tuple[str, ...]
    """Patterns of actions. A click is drawn from those that match the first pattern that any does."""
    most: int = 60
    deal_over: bool = False

    def choices(self, offered):
        """Yields the place of a table and an action. `offered()` lists the actions of each table."""
        chance = Random(1)
        for count in range(self.most):
            every = [(place, action) for place, actions in enumerate(offered()) for action in actions]
            matches = ([one for one in every if re.fullmatch(pattern, one[1])] for pattern in self.wanted)
            if not (best := next(filter(None, matches), None)):
                return
            # A learner stays at one table for a few clicks, then moves down the page.
            places = sorted({place for place, _ in best})
            place = places[count // STAY % len(places)]
            yield chance.choice([one for one in best if one[0] == place])


PLAYING = ("tick.*", r"at \d+ (insist|deal)", r"(at \d+ )?move.*|panel (score|gone)")
COACHED = ("tick.*", r"at \d+ (insist|deal)", r"at \d+ suggest")
REVIEWING = ("tick.*", r"(at \d+ )?(review|retry|move|suggest).*")
FEATURES = (
    Feature("Bezique lesson", "bezique-melds", (ANSWERING,)),
    Feature("Aluette lesson", "aluette-sending", (ANSWERING,)),
    *(
        feature
        for game in GAMES
        for feature in (
            Feature(f"{game.title()} drills", f"{game}-drills", ("next", ANSWERING)),
            Feature(f"{game.title()} play", f"{game}-play", PLAYING, most=130),
            Feature(f"{game.title()} coach", f"{game}-play", COACHED, most=130),
            Feature(f"{game.title()} review", f"{game}-play", REVIEWING, most=90, deal_over=True),
        )
    ),
    Feature("Aluette signals", "aluette-play", ("signal.*", "panel signals", *PLAYING), most=25),
    Feature("Referee", "referee", (r"(add|ask|game|box|clear).*|set \D.*",)),
    Feature("Print-outs", "print", ("(game|sheet) .*",), most=30),
    Feature("Course map and switches", "start-here", (r"ask.*|set \d",), most=30),
)


def _finished(match):
    """You play as a beginner would, so that the review has faults to find."""
    choose = GAMES[match.setup.game].choose_move
    while match.playing:
        match = match.play(choose(match.deal.view(0), "beginner", 1)) if match.your_turn else match.stepped()
    return match


@cache
def _late_deal(game, over):
    rules, deals = LONG_GAMES[game]
    match = Match.new(Setup(rules, 1)).dealt()
    for _ in range(deals):
        match = _finished(match).dealt()
    match = replace(match, setup=replace(match.setup, level="expert"))
    return _finished(match) if over else match


def progress(deal_over=False):
    """Ten times what a learner has who finished the course and is late in a long game of each kind."""
    copies = ["", *(f"-{copy}" for copy in range(1, TIMES_USUAL))]
    exercises = [exercise for lesson in tutor.course() for exercise in lesson.exercises]
    return Progress(
        stars={one.id + copy: 1 for one in exercises for copy in copies},
        missed={f"{one.game}/{one.rule}{copy}": 1 for one in exercises for copy in copies},
        games={
            f"{game}-play{copy}": saved.to_data(_late_deal(game, deal_over))
            for game in GAMES
            for copy in copies
        },
    ).to_json()
