"""What the site's tests do again and again."""

import tutor
from tests.driver import button

LESSON = tutor.lesson("bezique-melds")
ADDRESS = f"learn/{LESSON.id}/"
FIRST, SECOND, *_ = LESSON.exercises


def table_of(page, exercise):
    return page.locator(f"#{exercise.id}")


def hint_button(page):
    return button(table_of(page, FIRST), "hint 1")


def hints(page):
    return table_of(page, FIRST).locator(".ct-notes .ct-hint")


def addresses(built):
    """Every page of a build, relative to its home page."""
    names = (path.relative_to(built).as_posix() for path in built.rglob("index.html"))
    return sorted(name.removesuffix("index.html") for name in names)


def follow(page, url):
    """Goes there as a link would, keeping Python."""
    page.evaluate(
        """(href) => {
            document.querySelector("article").dataset.left = "";
            const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
            link.click();
            link.remove();
        }""",
        url,
    )
    page.wait_for_selector("article:not([data-left])")


def refreshed(page):
    """Waits until Python has drawn every table, and the browser has shown them."""
    page.evaluate(
        """async () => {
            for (const { table } of document.querySelectorAll("card-table")) await table.act("refresh", true);
            await new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)));
        }"""
    )


def pythons(page):
    """Grows by one each time that Python starts."""
    started = []
    page.on("worker", lambda worker: worker.url.endswith("/worker.js") and started.append(worker))
    return started
