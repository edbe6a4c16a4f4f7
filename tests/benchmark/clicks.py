"""How long a click takes in each host, and whether clicks use up memory."""

import json
from collections import defaultdict
from contextlib import contextmanager
from math import ceil
from time import perf_counter

import psutil

from tests.benchmark import pages
from tests.benchmark.features import FEATURES, progress
from tests.benchmark.hosting import course, hosted
from tests.lab import lab, live
from tests.tables import Controls, opened
from tutor.hosts.places import course_files
from tutor.hosts.running import read
from tutor.teaching.learner import Learner, MemoryStore

MEMORY_CLICKS, READINGS = 1000, 4


class InPython:
    def __init__(self, feature):
        learner = Learner(MemoryStore(progress(feature.deal_over)))
        cells = read(course_files() / "notebooks" / f"{feature.notebook}.ipynb").cells
        sources = [cell.source for cell in cells if cell.cell_type == "code" and cell.outputs]
        self.sessions = [opened(source, learner) for source in sources]
        self.actions = [Controls(session.frame()).actions for session in self.sessions]

    def offered(self):
        return self.actions

    def click(self, place, action):
        began = perf_counter()
        frame = self.sessions[place].act(action)
        took = perf_counter() - began
        assert "ct-error" not in frame.html, frame.html
        self.actions[place] = Controls(frame).actions
        return took * 1000


class InPage:
    def __init__(self, page):
        self.page = page
        page.evaluate("timing.holdTimers()")

    def offered(self):
        return self.page.evaluate("timing.offered()")

    def click(self, place, action, hurried=False):
        return self.page.evaluate("click => timing.timedClick(click)", [place, action, hurried])


@contextmanager
def _notebook(browser, server, feature):
    (server.data / "progress.json").write_text(progress(feature.deal_over), encoding="utf-8")
    with pages.cold(browser) as page:
        page.goto(server.page(feature.notebook))
        live(page)
        page.wait_for_timeout(1000)
        yield InPage(page)
    server.close_notebooks()


@contextmanager
def _site(browser, site, feature):
    stored = json.dumps(progress(feature.deal_over))
    # The offline copy is made once, soon after a first visit, so it is no part of a usual click.
    with pages.cold(browser, service_workers="block") as page:
        page.add_init_script(f"localStorage.setItem('card-tutor progress', {stored})")
        pages.loaded(page, f"{site.url}learn/{feature.notebook}/")
        yield InPage(page)


def _rows(where, feature, tables):
    """A table's own moves, and the steps of a review, are reported apart from the learner's clicks."""
    times = defaultdict(list)
    for place, action in feature.choices(tables.offered):
        times[action.startswith("tick")].append(tables.click(place, action))
    assert times[False], f"{feature.name} offers nothing to click."
    yield f"{where}: {feature.name}", _summary(times[False]), "50 ms"
    if feature.name.endswith("play"):
        yield f"{where}: {feature.name}, an expert's move", _summary(times[True]), ""
    elif feature.deal_over:
        yield f"{where}: {feature.name}, judging a whole deal", f"{sum(times[True]):.0f} ms", ""


def _summary(times):
    return f"{sorted(times)[ceil(0.95 * len(times)) - 1]:.0f} ms (worst of {len(times)}: {max(times):.0f})"


def in_python(_):
    for feature in FEATURES:
        yield from _rows("Python", feature, InPython(feature))


def in_notebook(browser):
    with lab() as server:
        for feature in FEATURES:
            with _notebook(browser, server, feature) as tables:
                yield from _rows("JupyterLab", feature, tables)


def on_site(browser):
    with hosted(course()) as site:
        for feature in FEATURES:
            with _site(browser, site, feature) as tables:
                yield from _rows("Site", feature, tables)


def memory(browser):
    feature = FEATURES[0]._replace(most=MEMORY_CLICKS)
    with hosted(course()) as site, _site(browser, site, feature) as tables:
        renderers = list(map(psutil.Process, pages.processes(browser, "renderer")))
        page = max(renderers, key=lambda process: process.memory_info().rss)
        yield from _growth("Site", feature, tables, "the page's process, with Python", page)
    with lab() as server, _notebook(browser, server, feature) as tables:
        [kernel] = psutil.Process(server.process).children()
        yield from _growth("JupyterLab", feature, tables, "the kernel", kernel)


def _growth(where, feature, tables, name, process):
    tools, readings = tables.page.context.new_cdp_session(tables.page), defaultdict(list)
    for count, click in enumerate(feature.choices(tables.offered), 1):
        tables.click(*click, hurried=True)
        if count % (MEMORY_CLICKS // READINGS) == 0:
            tables.page.wait_for_timeout(1000)
            tools.send("HeapProfiler.collectGarbage")
            readings["script heap, MB"].append(f"{tools.send('Runtime.getHeapUsage')['usedSize'] / 1e6:.1f}")
            readings["DOM nodes"].append(str(tools.send("Memory.getDOMCounters")["nodes"]))
            readings[f"{name}, MB"].append(f"{process.memory_info().rss / 1e6:.0f}")
    for what, values in readings.items():
        yield (
            f"{where}, each {MEMORY_CLICKS // READINGS} clicks: {what}",
            ", ".join(values),
            "no steady growth",
        )
