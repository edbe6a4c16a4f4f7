import tutor
from tests.driver import expect_stars, solve

LESSON = tutor.lesson("bezique-melds")


def test_a_lesson_is_finished_and_its_stars_outlast_a_reload(page, site):
    page.goto(f"{site}learn/{LESSON.id}/")
    for exercise in LESSON.exercises:
        solve(page.locator(f"#{exercise.id}"), exercise)
    page.reload()
    for exercise in LESSON.exercises:
        expect_stars(page.locator(f"#{exercise.id}"), 3)
