"""How soon the site answers, and what it weighs."""

import gzip
from contextlib import contextmanager, suppress
from statistics import median
from threading import Event, Thread
from time import sleep

import psutil

from tests.benchmark import lite, pages
from tests.benchmark.hosting import course, hosted
from tests.benchmark.pages import LESSON, cold
from tutor.lessons import TRACKS

RUNS = 3
PHONE = {"width": 360, "height": 740}
SLOWER, BITS_A_SECOND = 4, 10_000_000
SLICE = 0.005


def _spread(seconds):
    return f"{median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})"


def first_click(browser):
    ours, theirs = [], []
    with hosted(course()) as site, hosted(lite.site()) as rival:
        for _ in range(RUNS):
            with cold(browser) as page:
                ours.append(pages.first_click(page, site.url + LESSON))
            rival.sent.clear()
            with cold(browser) as page:
                how = "timing.firstClick('.jupyter-button', '.jupyter-button')"
                theirs.append(pages.first_click(page, rival.url + lite.PAGE, how))
    yield "Cold cache to first answered click", _spread(ours), "about 1.5 s"
    yield (
        f"The same for JupyterLite {lite.VERSION}",
        f"{_spread(theirs)}, {rival.weight / 1e6:.1f} MB gzipped",
        "",
    )
    yield "Sooner than JupyterLite", f"{median(theirs) / median(ours):.1f} times", "6 times"


def weight(browser):
    lessons = [f"learn/{name}/" for track in TRACKS.values() for name in track]
    heaviest = max(lessons, key=lambda lesson: len(gzip.compress(course()[f"{lesson}index.html"])))
    with hosted(course()) as site:
        with cold(browser, java_script_enabled=False) as page:
            page.goto(site.url + heaviest, wait_until="networkidle")
        yield "The heaviest lesson readable, with its cards", f"{site.weight / 1e3:.0f} KB gzipped", "150 KB"
        site.sent.clear()
        with cold(browser) as page:
            pages.loaded(page, site.url + heaviest)
            yield "Whole first visit", f"{site.weight / 1e6:.2f} MB gzipped", "6 MB"
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            yield "The same, with the offline copy of every page", f"{site.weight / 1e6:.2f} MB gzipped", ""
        shifts = []
        for viewport in (pages.LAPTOP, PHONE):
            with cold(browser, viewport) as page:
                pages.loaded(page, site.url + heaviest)
                shifts.append(f"{page.evaluate('timing.layoutShift()'):.3g}")
        yield "Layout shift while loading: laptop, phone", ", ".join(shifts), "0"


def next_lesson(browser):
    times = []
    with hosted(course()) as site:
        for first, *others in TRACKS.values():
            with cold(browser) as page:
                pages.loaded(page, f"{site.url}learn/{first}/")
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
                for name in others:
                    times.append(page.evaluate("name => timing.nextLesson(name)", name))
                    page.wait_for_timeout(500)
    yield (
        "Next lesson to first answered click",
        f"{median(times):.0f} ms, at worst {max(times):.0f}",
        "200 ms",
    )


def phone(browser):
    with hosted(course(), BITS_A_SECOND) as site, cold(browser, PHONE) as page, _slowed(browser):
        took = pages.first_click(page, site.url + LESSON)
        readable = page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime") / 1000
    slow = f"Slow phone ({SLOWER} times slower, {BITS_A_SECOND // 10**6} Mbit/s)"
    yield slow, f"readable in {readable:.1f} s, first answered click in {took:.1f} s", ""


@contextmanager
def _slowed(browser):
    """Chromium's own throttle spares workers, where Python runs. So its processes are paused instead."""
    [top] = map(psutil.Process, pages.processes(browser, "browser"))
    done = Event()

    def each(processes, do):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                do(process)

    def throttle():
        while not done.is_set():
            processes = top.children(recursive=True)
            for _ in range(10):
                each(processes, psutil.Process.suspend)
                sleep(SLICE * (SLOWER - 1))
                each(processes, psutil.Process.resume)
                sleep(SLICE)

    thread = Thread(target=throttle)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
