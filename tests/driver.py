"""Plays exercises in a real browser, on the site or in JupyterLab, by clicking as a learner would.

A `table` is a Playwright locator for one `.ct-host`. The clicks come from the exercise's own solution.
"""

from itertools import combinations

from playwright.sync_api import expect

from tutor.cards import places_among
from tutor.teaching.spread import Spread
from tutor.teaching.tasks import Choose, Play
from tutor.view import moving

PATIENCE = 60_000


def clicks(exercise):
    """The data-act of each button that solves `exercise`, in order."""
    task, position = exercise.task, exercise.position
    if isinstance(task, Choose):
        return [f"choose {exercise.choices.index(exercise.solution)}"]
    if not isinstance(task, Play):
        offered = position.cards if isinstance(position, Spread) else position.hand(0)
        return [*(f"pick {place}" for place in places_among(task.answer, offered)), "check"]
    actions, deal = [], task.deal
    for move in task.line:
        actions += _declaring(deal.view(0), move) if move.startswith("declare") else [f"move {move}"]
        _, deal = task.step(deal, move)
    return actions


def _declaring(view, move):
    picks = combinations(range(len(view.held)), len(move.split()) - 1)
    return next(
        [*(f"pick {place}" for place in picked), "declare"]
        for picked in picks
        if _declares(view, picked, move)
    )


def _declares(view, picked, move):
    try:
        return moving.declaration(view, picked) == move
    except ValueError:
        return False


def button(table, action):
    return table.locator(f'button[data-act="{action}"]').first


def settled(table):
    expect(table).not_to_have_attribute("aria-busy", "true", timeout=PATIENCE)


def click(table, action):
    """Clicks, then waits for Python's answer."""
    button(table, action).click(timeout=PATIENCE)
    settled(table)


def press(table, action):
    """The same by keyboard."""
    button(table, action).press("Enter", timeout=PATIENCE)
    settled(table)


def solve(table, exercise, by=click):
    for action in clicks(exercise):
        by(table, action)
    expect(table.locator(".ct-note.ct-right")).to_contain_text("Right!")


def expect_stars(table, count):
    expect(table.locator(".ct-stars").first).to_have_attribute(
        "aria-label", f"{count} of 3 stars", timeout=PATIENCE
    )
