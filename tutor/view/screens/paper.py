"""Pick a sheet, look at it, and print or save it."""

from base64 import b64encode

import htpy as h
from htpy import Node

from tutor.errors import Unreadable
from tutor.teaching.games import GAMES, named
from tutor.teaching.worksheets import MAX_NUMBER
from tutor.view import paper
from tutor.view.pieces import button, controls, toggle
from tutor.view.screen import Base, Host


class Screen(Base):
    def __init__(self, host: Host, game: str = "bezique", sheet: str = "rules") -> None:
        super().__init__(host)
        self.game, self.sheet, self.number = named(game), sheet, 1
        self.do_sheet(sheet)

    def do_game(self, game: str) -> None:
        self.game = named(game)
        self.sheet = self.sheet if self.sheet in paper.sheets_for(self.game) else "rules"

    def do_sheet(self, name: str) -> None:
        numbered, self.sheet = paper.sheet_called(self.game, name).numbered, name
        if numbered:
            self.do_number("")

    def do_number(self, _: str) -> None:
        typed = str(self.fields.get("number", self.number)).strip()
        if not (typed.isdecimal() and len(typed) < 10 and 0 < int(typed) <= MAX_NUMBER):
            raise Unreadable(f"A worksheet's number is a whole number from 1 to {MAX_NUMBER}.")
        self.number = int(typed)

    def render(self) -> Node:
        sheets = paper.sheets_for(self.game)
        sheet, document = sheets[self.sheet], paper.document(self.game, self.sheet, self.learner, self.number)
        name = f"{self.game}-{self.sheet}{f'-{self.number}' * sheet.numbered}.html"
        typed = str(self.fields.get("number", self.number))
        return [
            h.div(".ct-head.ct-asking")[
                controls([toggle(game.title(), f"game {game}", game == self.game) for game in GAMES]),
                controls([toggle(one.title, f"sheet {key}", one is sheet) for key, one in sheets.items()]),
            ],
            h.div(".ct-talk.ct-printing")[
                sheet.numbered
                and h.div(".ct-entry")[
                    h.label(".ct-field")[
                        "Worksheet number",
                        h.input(
                            type="text", name="number", value=typed, inputmode="numeric", data_act="number"
                        ),
                    ],
                    button("Show", "number"),
                ],
                h.iframe(title=f"Preview: {sheet.title}", srcdoc=document),
                h.p(".ct-prompt")["Press Print, above the page. Use A4 or Letter, at a scale of 100%."],
                controls(
                    h.a(
                        ".ct-button",
                        download=name,
                        href=f"data:text/html;base64,{b64encode(document.encode()).decode()}",
                    )["Save as a file"]
                ),
            ],
        ]
