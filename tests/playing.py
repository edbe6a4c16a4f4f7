"""Plays whole games and narrated deals from what is on the screen, with or without a browser."""

from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple

from tutor import Table
from tutor.teaching.learner import Learner
from tutor.view.screen import Host
from tutor.view.session import Session

ONWARD = ("Start the game", "Deal the cards", "Next →", "Do it anyway", "Review the deal", "Next deal")
ENDS = ("Play again", "Play it again")
MAX_STEPS = 20_000


class Button(NamedTuple):
    label: str
    action: str
    classes: frozenset[str]


class Seen(HTMLParser):
    """A frame's working buttons, its words, its inputs and its timer."""

    def __init__(self, html):
        super().__init__()
        self.buttons, self.fields, self.timer, self.delay = [], {}, None, None
        self._words, self._button, self._select = [], None, None
        self.feed(html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, pairs):
        given = dict(pairs)
        self._words.append(" " * (tag not in {"span", "strong", "button", "a"}))
        if "data-then" in given:
            self.timer, self.delay = given["data-then"], int(given["data-after"])
        elif tag == "button" and "disabled" not in given and "aria-disabled" not in given:
            self._button = given, len(self._words)
        elif tag == "input":
            self.fields[given["name"]] = given.get("value") or ""
        elif tag == "select":
            self._select = given["name"]
        elif tag == "option" and "selected" in given:
            self.fields[self._select] = given["value"]

    def handle_data(self, data):
        self._words.append(data)

    def handle_endtag(self, tag):
        if tag == "button" and self._button:
            (given, start), self._button = self._button, None
            label = given.get("aria-label") or "".join(self._words[start:]).strip()
            self.buttons.append(Button(label, given["data-act"], frozenset(given["class"].split())))

    def button(self, *labels):
        """The button with the first of `labels` that is there, if any is."""
        return next((one for label in labels for one in self.buttons if one.label == label), None)

    @property
    def cards(self):
        return [one for one in self.buttons if "ct-card" in one.classes]

    @property
    def finished(self):
        return bool(self.button(*ENDS))


read = lru_cache(maxsize=2)(Seen)


def next_button(html):
    """What a careless learner presses next: a card at whim, or the coach's move when in doubt.

    None when the game is over, or when the table is about to move by itself.
    """
    seen = read(html)
    if seen.finished or "Weighing decision" in seen.text:
        return None
    if seen.button("Do that"):
        picked = [card for card in seen.cards if "ct-picked" in card.classes]
        return picked[0] if picked and " move " in picked[0].action else seen.button("Do that")
    if (seen.button("Just draw") or "Not allowed" in seen.text) and not seen.button("Do it anyway"):
        return seen.button("Suggest", "Show me", "Hint")
    whim = seen.cards and seen.cards[len(seen.text) % len(seen.cards)]
    return seen.button(*ONWARD, "Agree to the chant") or whim or None


class Player:
    """Someone at one table, with no browser. Time passes only when they wait."""

    def __init__(self, game, kind="play", learner=None, page=""):
        self.learner = learner or Learner()
        self.session = Session(Table(kind, game=game), Host(self.learner, page=page))
        self.act("refresh")

    @property
    def match(self):
        return self.session.screen.match

    @property
    def text(self):
        return self.seen.text

    def act(self, action, fields=None):
        self.html = self.session.act(action, fields).html
        self.seen = read(self.html)
        assert "hit a fault" not in self.text, self.text
        return self

    def press(self, label, **typed):
        button = self.seen.button(label)
        assert button, f"There is no button “{label}” in: {self.text}"
        return self.act(button.action, self.seen.fields | typed)

    def start(self, **typed):
        return self.press("Start the game", **typed).press("Deal the cards")

    def tick(self):
        assert self.seen.timer, f"A dead end: {self.text}"
        return self.act(self.seen.timer)

    def wait(self):
        """Until nothing more happens by itself."""
        return self.until(lambda player: not player.seen.timer, Player.tick)

    def step(self):
        button = next_button(self.html)
        return self.act(button.action, self.seen.fields) if button else self.tick()

    def follow(self):
        """One step of doing as the coach says, once the table is still."""
        if self.seen.timer:
            return self.tick()
        if button := self.seen.button("Do that", "Suggest", "Show me", "Hint", "Next →"):
            return self.act(button.action)
        return self.step()

    def until(self, done, step=step):
        for _ in range(MAX_STEPS):
            if done(self):
                return self
            step(self)
        raise AssertionError(f"It never ends: {self.text}")

    def until_offered(self, label, step=step):
        return self.until(lambda player: player.seen.button(label), step)

    def finish(self, step=step):
        return self.until(lambda player: player.seen.finished, step)
