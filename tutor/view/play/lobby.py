"""Before a whole game: choosing its set-up, from the form or the address."""

from dataclasses import replace
from urllib.parse import parse_qsl, urlsplit

import htpy as h
from htpy import Node

from tutor.errors import Refused
from tutor.teaching.games import GameName
from tutor.teaching.play.match import Match
from tutor.teaching.play.setup import Setup, answers_in
from tutor.view.pieces import FORWARD_KEYS, button, controls, note
from tutor.view.play import form
from tutor.view.play.seated import Seated
from tutor.view.screen import Host

REPLACE = "Replace it with a new game"


class Lobby(Seated):
    def __init__(self, host: Host, game: GameName) -> None:
        super().__init__(host, game, f"{game}-play")
        self.changed = answers_in(dict(parse_qsl(urlsplit(host.page).query)), self.game)
        """What the address or the learner has changed in the set-up."""
        self.slot.catch_up()
        self.setting_up = not self._is_linked_game()
        self.changed = self.changed if self.setting_up else {}

    def _is_linked_game(self) -> bool:
        """Whether the saved game is the one that the address asks for. Any is, if it asks for none."""
        try:
            return bool(self.slot.match) and self.match.setup.read(self.changed) == self.match.setup
        except Refused:
            return False

    @property
    def query(self) -> dict[str, str]:
        """The parameters of an address that sets up the deal on show."""
        shown = None if self.setting_up else replace(self.match.setup, number=self.match.number)
        answers = shown.answers if shown else self._answers()
        return {name: answer for name, answer in answers.items() if answer}

    def _usual(self) -> Setup:
        """The last game's set-up. The learner's switch gives the rules, unless that game had its own."""
        rules = self.learner.rules(self.game)
        last = self.slot.match.setup if self.slot.match else Setup(rules, 0)
        return replace(last, rules=rules) if last.rules in form.RULE_SETS else last

    def _answers(self) -> dict[str, str]:
        self.changed |= form.edits(self.fields, self.game)
        undealt = self.slot.match and not self.match.begun
        return self._usual().answers | ({} if undealt else {"deal": ""}) | self.changed

    @property
    def _going(self) -> bool:
        return self.slot.match is not None and self.match.begun and not self.match.over

    def do_start(self, how: str) -> None:
        if self.setting_up:
            # A page's first frame knows nothing of a saved game, so its button cannot have warned of this.
            if self._going and how != "again":
                raise Refused(f"To give up your game in progress, press “{REPLACE}”.")
            self.keep(Match.new(self._usual().read(self._answers())))
            self.changed, self.beat, self.setting_up = {}, 0, False
            self.taken_up()

    def do_setup(self, state: str) -> None:
        self.clear()
        self.setting_up = state == "on" or self.slot.match is None

    def set_up_page(self) -> Node:
        answers, going = self._answers(), self._going
        try:
            rules = form.RULE_SETS.get(self._usual().read(answers | {"deal": "0"}).rules, "")
        except Refused:
            rules = ""
        company = "against the computer" if self.game == "bezique" else "with three computer players"
        return [
            h.div(".ct-head")[h.p(".ct-question")[f"Play {self.game.title()} {company}"]],
            form.form(self.game, answers, rules),
            self.talk(
                self.slot.damage and note("wrong", "", self.slot.damage),
                going and note("hint", "", "You have a game in progress. A new game will replace it."),
                controls(
                    self.slot.match is not None and button("Back to your game", "setup off", main=going),
                    button(REPLACE, "start again")
                    if going
                    else button("Start the game", "start", main=True, data_press=FORWARD_KEYS),
                ),
            ),
        ]
