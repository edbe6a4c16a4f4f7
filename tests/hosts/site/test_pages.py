"""Checks that hold for every page of the build."""

import gzip
import re
from html import unescape
from html.parser import HTMLParser
from itertools import batched
from pathlib import Path
from time import sleep
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from tests.hosts.site.visits import ADDRESS, addresses, follow, refreshed
from tutor.hosts.site import files
from tutor.lessons import TRACKS

HOME = "http://school.test/some/prefix/"
# Clicks each table's first button that is not already on, and names the tables that nothing came of.
DEAD_TABLES = """async () => {
    const dead = [];
    for (const table of document.querySelectorAll("card-table")) {
        const before = table.firstElementChild.innerHTML;
        const button = table.querySelector("button[data-act]:enabled:not([aria-pressed=true], [data-fill])");
        button?.click();
        await table.table.act("refresh", true);
        const fault = table.querySelector(".ct-error")?.textContent;
        const idle = button && before === table.firstElementChild.innerHTML;
        if (fault || idle) dead.push(`${table.id}: ${fault ?? button.dataset.act}`);
    }
    return dead;
}"""
# Makes seeded random moves, a computer player's first, and gives the first fault.
WANDER = """async (root) => {
    for (let seed = 1, left = 25; left--; seed = (seed * 48271) % 2147483647) {
        const controls = root.querySelectorAll("button[data-act]:enabled:not(.ct-tools *)");
        const timer = root.querySelector("[data-then]")?.dataset.then;
        await root.table.act(timer ?? controls[seed % controls.length]?.dataset.act ?? "refresh");
        if (root.querySelector(".ct-error")) return root.querySelector(".ct-error").textContent;
    }
}"""
UNWIRED = "article :is(button:not(card-table [data-act]), :is(input, select, textarea):not(card-table *))"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.links, self.loads = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.ids.append(value)
            elif name in {"href", "xlink:href", "src"}:
                (self.links if tag == "a" else self.loads).append(value)


@pytest.fixture(scope="module")
def contents(built):
    return {HOME + name.removesuffix("index.html"): content for name, content in files.read(built).items()}


@pytest.fixture(scope="module")
def pages(contents):
    return {url: Page(html.decode()) for url, html in contents.items() if url.endswith(("/", ".html"))}


def test_no_link_or_anchor_is_broken_and_nothing_loads_from_elsewhere(contents, pages):
    broken = set()
    for url, page in pages.items():
        for link in (*page.links, *page.loads):
            whole = urlsplit(urljoin(url, link))
            if whole.scheme == "data" or (urlsplit(link).scheme and link not in page.loads):
                continue
            target = unquote(whole._replace(query="", fragment="").geturl())
            anchors = pages[target].ids if target in pages else []
            if target not in contents or (whole.fragment and unquote(whole.fragment) not in anchors):
                broken.add(f"{url.removeprefix(HOME)} -> {link}")
    assert not broken, "\n".join(sorted(broken))


def test_every_page_can_be_reached_from_the_home_page(pages):
    reached, left = set(), [HOME]
    while left:
        if (url := left.pop()) in pages and url not in reached:
            reached.add(url)
            left += (urljoin(url, urlsplit(link).path) for link in pages[url].links)
    assert pages.keys() - reached <= {f"{HOME}404.html", f"{HOME}shared/"}  # a teacher's link leads there


def test_no_id_is_used_twice(pages):
    twice = {url: {name for name in page.ids if page.ids.count(name) > 1} for url, page in pages.items()}
    assert not {url: names for url, names in twice.items() if names}


def test_nothing_of_jupyter_is_published(contents, pages):
    assert not [url for url in contents if url.endswith(".ipynb")]
    for url in pages:
        for trace in (b"require.js", b"mathjax", b"jupyter.widget", b"<!--table", b"clipboard-copy"):
            assert trace not in contents[url].lower(), url


def test_a_lesson_reads_in_150_kb_and_plays_in_6_mb(contents, pages):
    weights = {url: len(gzip.compress(content, 6)) for url, content in contents.items()}
    for url in (f"{HOME}learn/{lesson}/" for track in TRACKS.values() for lesson in track):
        loads = {urljoin(url, load).partition("#")[0] for load in pages[url].loads}
        assert sum(weights[load] for load in {url, *loads} if load == url or load not in pages) < 150_000, url
    assert sum(weight for url, weight in weights.items() if url not in pages) + 150_000 < 6_000_000


def test_no_page_has_a_dead_control(page, site, built, subtests):
    page.goto(site + ADDRESS)
    for address in addresses(built):
        with subtests.test(page=address):
            follow(page, site + address)
            refreshed(page)
            assert page.evaluate(DEAD_TABLES) == []
            assert page.locator(UNWIRED).all_inner_texts() == []


def test_every_kind_of_table_plays_on_with_only_the_packed_library(page, site, built, subtests):
    """The browser gets only part of Python's library, and a module may import another in mid-game."""
    kinds = {}
    for address in addresses(built):
        html = (built / address / "index.html").read_text(encoding="utf-8")
        for name, data in re.findall(r'<card-table id="([^"]+)" data-table="([^"]+)"', html):
            kind = re.search(r'"name": "([\w-]+)"', data := unescape(data))
            kinds.setdefault((kind and kind[1], "aluette" in data), (address, name))
    page.emulate_media(reduced_motion="reduce")
    page.goto(site + ADDRESS)
    for address, name in kinds.values():
        with subtests.test(page=address, table=name):
            follow(page, site + address)
            assert page.locator(f"card-table#{name}").evaluate(WANDER) is None


def in_pieces(request):
    content = Path(request.translate_path(request.path), "index.html").read_bytes()
    request.send_response(200)
    request.send_header("Content-Type", "text/html; charset=utf-8")
    request.end_headers()
    for piece in batched(content, 3000, strict=False):
        request.wfile.write(bytes(piece))
        sleep(0.02)


@pytest.mark.parametrize(
    ("address", "width"), [(ADDRESS, 360), (ADDRESS, 1280), ("rules/bezique/", 360), ("speed/", 1280)]
)
def test_nothing_moves_while_a_slow_page_loads(new_page, host, address, width):
    host.faults[address] = in_pieces
    host.faults["logo.svg"] = lambda request: sleep(2) or request.send_file()
    page = new_page(viewport={"width": width, "height": 700})
    page.goto(host.url + address)
    page.wait_for_function("window.document$")  # Material's script comes last
    refreshed(page)
    shifts = """() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().map(({ value }) => value);
    }"""
    assert page.evaluate(shifts) == []
