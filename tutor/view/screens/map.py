"""The course map: stars, where to continue, and moving progress between computers."""

from base64 import b64encode
from collections.abc import Sequence

import htpy as h
from htpy import Node

from tutor.errors import Unreadable
from tutor.lessons import TRACKS, Stop, game_of_lesson
from tutor.teaching.progress import Progress
from tutor.view import pieces
from tutor.view.pieces import button, note
from tutor.view.screen import Base, Host
from tutor.wording import counted


class Screen(Base):
    projects = False

    def __init__(self, host: Host, stops: Sequence[Sequence[object]]) -> None:
        super().__init__(host)
        self.stops = [Stop._make(stop) for stop in stops]
        self.news = ""
        self.asking = False

    def do_import(self, _: str) -> None:
        self.news, self.asking = "", False
        if not (saved := self.fields.get("file")):
            raise Unreadable("That file is empty. Choose one that was saved with Export.")
        other = Progress.from_json(saved.encode("latin-1"))  # the script sends one character for each byte
        self.learner.change(lambda progress: progress.merged(other))
        self.news = f"Imported stars for {counted(len(other.stars), 'exercise')}. None of yours were lost."

    def do_ask(self, asking: str) -> None:
        self.news, self.asking = "", asking == "yes"

    def do_restart(self, _: str) -> None:
        if self.asking:
            self.learner.start_again()
            self.news, self.asking = "The table is clear for a new learner.", False

    def _next(self, progress: Progress) -> Stop | None:
        """The first unfinished stop from where the learner last worked, in that track first."""
        last = next((stop for stop in self.stops if stop.id == progress.last), None)
        if last is None and not progress.stars:
            return None
        at = self.stops.index(last) if last else 0
        game = game_of_lesson(self.stops[at].id)
        ahead = sorted(self.stops[at:] + self.stops[:at], key=lambda stop: game_of_lesson(stop.id) != game)
        return next(
            (stop for stop in ahead if not all(name in progress.stars for name in stop.exercises)), None
        )

    def render(self) -> Node:
        progress = self.learner.progress
        stars = sum(progress.stars.get(name, 0) for stop in self.stops for name in stop.exercises)
        most = 3 * sum(len(stop.exercises) for stop in self.stops)
        stop = self._next(progress)
        if stop:
            links = {f"Continue: {stop.title}": stop.id}
        else:
            links = {f"Start {game.title()}": lessons[0] for game, lessons in TRACKS.items()}
        return [
            h.div(".ct-head")[
                h.p(".ct-question")["Your course"], h.span(".ct-steps")[f"★ {stars} of {most} stars"]
            ],
            h.div(".ct-felt.ct-map")[
                pieces.controls(
                    *(h.a(".ct-button.ct-main", href=self.host.link(to))[text] for text, to in links.items())
                ),
                h.div(".ct-tracks")[(self._track(game, progress) for game in TRACKS)],
            ],
            h.div(".ct-talk")[self.news and note("right", "", self.news), self._keeping(progress)],
        ]

    def _track(self, game: str, progress: Progress) -> Node:
        def row(place: int, stop: Stop) -> Node:
            earned = [progress.stars.get(name, 0) for name in stop.exercises]
            solved = sum(map(bool, earned))
            done = solved == len(earned)
            return h.li[
                h.a(href=self.host.link(stop.id), data_key=stop.id)[
                    h.span(class_=["ct-stop", {"ct-done": done}], aria_hidden="true")["✓" if done else place],
                    h.span(".ct-title")[stop.title],
                    pieces.stars(sum(earned) // len(earned)) if done else h.small[f"{solved}/{len(earned)}"],
                ]
            ]

        stops = (stop for stop in self.stops if game_of_lesson(stop.id) == game)
        return h.div[
            h.p(".ct-group")[game.title()],
            h.ol(aria_label=game.title())[(row(place, stop) for place, stop in enumerate(stops, 1))],
        ]

    def _keeping(self, progress: Progress) -> Node:
        saved = f"data:application/json;base64,{b64encode(progress.to_json().encode()).decode()}"
        export = h.a(".ct-button", href=saved, download="card-tutor-progress.json")["Export"]
        if self.asking:
            return [
                note(
                    "hint",
                    "Start again?",
                    "This clears the stars and saved games. Export first to keep them.",
                ),
                pieces.controls(
                    button("Keep them", "ask no", main=True, data_key="ask"),
                    export,
                    button("Clear them", "restart"),
                ),
            ]
        choose = h.input(type="file", name="file", data_act="import")
        return pieces.controls(
            export,
            h.label(".ct-button.ct-file")["Import", choose],
            button("New learner", "ask yes", data_key="ask"),
        )
