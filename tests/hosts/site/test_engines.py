import json
import time

import pytest

from tests.browsers import OTHERS, found
from tests.driver import PATIENCE, clicks
from tests.hosts.site import engines
from tests.hosts.site.visits import ADDRESS, LESSON


@pytest.fixture(params=OTHERS)
def engine(request, tmp_path):
    if not (program := found(request.param)):
        pytest.skip(f"{request.param} is not installed. Debian has it in {OTHERS[request.param].packages}.")
    with getattr(engines, request.param.lower())(program, tmp_path) as started:
        yield started


def test_a_lesson_is_finished(engine, site):
    def wait_for(selector):
        deadline = time.monotonic() + PATIENCE / 1000
        while not engine.evaluate(f"!!document.querySelector({json.dumps(selector)})"):
            assert time.monotonic() < deadline, f"Nothing matches {selector}"
            time.sleep(0.02)

    engine.goto(site + ADDRESS)
    wait_for("html:not([data-loading], .ct-stopped) card-table:defined")
    for exercise in LESSON.exercises:
        for action in clicks(exercise):
            target = f'#{exercise.id} button[data-act="{action}"]'
            wait_for(target)
            # A moving card is hard to hit, and the header hides whatever is at the very top.
            engine.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
            engine.evaluate(
                f"document.querySelector({json.dumps(target)}).scrollIntoView({{block: 'center'}})"
            )
            engine.click(target)
            wait_for(f"#{exercise.id}:not([aria-busy])")
        wait_for(f"#{exercise.id} .ct-note.ct-right")
    engine.goto(site + ADDRESS)
    for exercise in LESSON.exercises:
        wait_for(f'#{exercise.id} [aria-label="3 of 3 stars"]')
