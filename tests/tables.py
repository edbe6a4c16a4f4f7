"""Tables with no browser: every one that a page shows, and what can be clicked in a frame."""

import re
from html.parser import HTMLParser
from pathlib import Path

import nbformat
from markupsafe import Markup

import tutor
from tutor.teaching.learner import Learner
from tutor.view.screen import Host
from tutor.view.session import Session

ROOT = Path(__file__).parent.parent


def expressions():
    """The code of each table in the notebooks and the docs."""
    found = [
        cell.source
        for path in sorted(ROOT.glob("notebooks/*.ipynb"))
        for cell in nbformat.read(path, as_version=4).cells
        if cell.cell_type == "code"
        and re.fullmatch(r"tutor\.(exercise|demo|Table|course_map)\([^\n]*\)", cell.source)
    ]
    for path in sorted(ROOT.glob("docs/**/*.md")):
        found += re.findall(r"(?ms)^```table\n(.*?)\n```", path.read_text(encoding="utf-8"))
    return list(dict.fromkeys(found))


def opened(table, learner=None):
    table = eval(table, {"tutor": tutor}) if isinstance(table, str) else table
    return Session(table, Host(learner or Learner()))


def text(frame):
    return Markup(frame.html).striptags()


class Controls(HTMLParser):
    """`actions` has each enabled control and timer. `fields` has the values that each input could hold."""

    def __init__(self, frame):
        super().__init__()
        self.actions, self.fields = [], {}
        self.feed(frame.html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if "disabled" not in attributes:
            self.actions += [attributes[name] for name in ("data-act", "data-then") if name in attributes]
        if tag == "select":
            self.options = self.fields[attributes["name"]] = []
        elif tag == "option":
            self.options.append(attributes.get("value") or "")
        elif tag == "input":
            self.fields[attributes["name"]] = [attributes.get("value") or ""] * 8 + ["", "7", "QS, <b>"]
