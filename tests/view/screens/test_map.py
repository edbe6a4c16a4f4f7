import re
from base64 import b64decode

import tutor
from tests.tables import opened, text
from tutor.teaching.learner import Learner, MemoryStore
from tutor.teaching.progress import Progress


def learner_with(**parts):
    return Learner(MemoryStore(Progress(**parts).to_json()))


def test_continue_leads_to_the_first_unfinished_lesson():
    assert "Start Bezique" in text(opened(tutor.course_map()).frame())
    *most, last = (exercise.id for exercise in tutor.lesson("aluette-pack").exercises)
    learner = learner_with(stars=dict.fromkeys(most, 2), last="aluette-pack")
    session = opened(tutor.course_map(), learner)
    assert "Continue: The Spanish pack" in text(session.frame())
    learner.change(lambda progress: progress.with_stars(last, 1))
    assert "Continue: The eight named cards" in text(session.act("refresh"))


def test_export_then_import_keeps_the_best_of_both():
    html = opened(tutor.course_map(), learner_with(stars={"a": 3, "b": 1})).frame().html
    saved = b64decode(re.search(r"base64,([^\"]+)", html)[1]).decode("latin-1")
    other = learner_with(stars={"b": 2, "c": 1})
    assert "Imported" in text(opened(tutor.course_map(), other).act("import", {"file": saved}))
    assert other.progress.stars == {"a": 3, "b": 2, "c": 1}


def test_a_bad_import_says_why_and_changes_nothing():
    learner = learner_with(stars={"a": 3})
    before = learner.store.text
    assert "damaged" in text(opened(tutor.course_map(), learner).act("import", {"file": before[:-9]}))
    assert learner.store.text == before


def test_a_new_learner_must_be_confirmed():
    learner = learner_with(stars={"a": 3}, settings={"bezique": "house"})
    session = opened(tutor.course_map(), learner)
    session.act("restart")
    session.act("ask yes")
    assert learner.progress.stars == {"a": 3}
    session.act("restart")
    assert learner.progress == Progress(settings={"bezique": "house"})
