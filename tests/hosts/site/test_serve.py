import gzip
import os
import re
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from threading import Barrier
from types import SimpleNamespace

import psutil
import pytest
import uvicorn

from tests.driver import solve
from tests.hosts.site.engines import running
from tests.hosts.site.visits import ADDRESS, FIRST, table_of
from tests.lab import COMMAND, free_port
from tutor.errors import Refused
from tutor.hosts.places import CACHE_SETTING, cache_folder
from tutor.hosts.site import files, network, serve


def new_cache(folder):
    """An empty cache but for what npm has fetched and Pyodide has compiled."""
    for name in ("npm", "archives"):
        shutil.copytree(cache_folder() / name, folder / name)
    return folder


@pytest.fixture(scope="module")
def served(built, tmp_path_factory):
    """The real command, with the tests' build in its cache."""
    cache, port = new_cache(tmp_path_factory.mktemp("cache")), free_port()
    shutil.copytree(built, cache / "site")
    files.write(cache, {"secret.txt": b"secret", "site/notes.txt": b"secret"})
    settings = os.environ | {CACHE_SETTING: str(cache)}
    with running(*COMMAND, "serve", "--port", str(port), env=settings, stdout=subprocess.PIPE) as process:
        url = next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))
        yield SimpleNamespace(url=url, port=port, pid=process.pid, folder=cache / "site")


def get(served, path, **headers):
    with closing(HTTPConnection("127.0.0.1", served.port, timeout=60)) as connection:
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"} | headers)
        response = connection.getresponse()
        body = response.read()
    response.body = gzip.decompress(body) if response.getheader("Content-Encoding") else body
    return response


def test_a_lesson_is_played_at_the_address_printed(page, served):
    page.goto(served.url + ADDRESS.rstrip("/"))
    solve(table_of(page, FIRST), FIRST)


def test_it_listens_on_loopback_alone(served):
    command = psutil.Process(served.pid)
    sockets = (one for process in (command, *command.children()) for one in process.net_connections())
    assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}


def test_thirty_first_visits_at_once_all_succeed(served):
    site, together = files.read(served.folder), Barrier(30)
    wanted = [f"{ADDRESS}index.html", *(name for name in site if name.startswith(("runtime/", "assets/")))]

    def visit(_):
        together.wait()
        with ThreadPoolExecutor(6) as browser:
            return all(browser.map(lambda name: get(served, f"/{name}").body == site[name], wanted))

    with ThreadPoolExecutor(30) as pupils:
        assert list(pupils.map(visit, range(30))) == [True] * 30


def test_files_are_compressed_typed_and_cached(served):
    [binary] = served.folder.rglob("*.wasm")
    headers = get(served, f"/{binary.relative_to(served.folder).as_posix()}").headers
    assert (headers["Content-Type"], headers["Content-Encoding"]) == ("application/wasm", "gzip")
    assert "immutable" in headers["Cache-Control"]
    home = get(served, "/").headers
    assert (home["Content-Type"], home["Cache-Control"]) == ("text/html; charset=utf-8", "no-cache")
    assert get(served, "/", **{"If-None-Match": home["ETag"]}).status == 304
    assert get(served, "/offline.js").headers["Content-Type"] == "text/javascript; charset=utf-8"


@pytest.mark.parametrize(
    "path", ["/../secret.txt", "/%2e%2e/secret.txt", "/notes.txt", "/.card-tutor-site.json", "/runtime/"]
)
def test_it_serves_the_site_and_nothing_else(served, path):
    response = get(served, path)
    assert response.status == 404
    assert b"There is no such page" in response.body


def test_a_busy_port_is_named_with_another_to_try(served):
    with pytest.raises(Refused, match=f"Port {served.port} is busy.*--port {served.port + 1}"):
        serve.serve(served.port, classroom=False)


def test_the_site_is_built_again_only_when_something_changes(
    built, small_course, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv(CACHE_SETTING, str(new_cache(tmp_path / "cache")))
    assert serve.current() == serve.current()
    assert capsys.readouterr().out.count("Building") == 1
    (small_course / "docs/index.md").write_text("# Home\n\nCorrected.", encoding="utf-8")
    assert b"Corrected." in serve.current()["index.html"]


@pytest.fixture
def laptop(monkeypatch):
    """A teacher's network cards, to fill in. The server is kept to loopback, and stops at once."""
    cards, asked, create = {"lo": "127.0.0.1"}, [], socket.create_server

    def links():
        return {name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in cards.items()}

    def on_loopback(address, **options):
        asked.append(address[0])
        return create(("127.0.0.1", address[1]), **options)

    monkeypatch.setattr(network.psutil, "net_if_addrs", links)
    monkeypatch.setattr(
        network.psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True))
    )
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr(serve, "current", lambda _: {})
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    return SimpleNamespace(cards=cards, asked=asked)


def test_the_classroom_is_told_an_address_that_other_devices_can_use(laptop, capsys):
    laptop.cards |= {"docker0": "172.17.0.1", "Wi-Fi": "192.168.1.20"}
    serve.serve(0, classroom=True)
    said = capsys.readouterr().out
    assert laptop.asked == ["0.0.0.0"]
    assert re.findall(r"http://([^:]+)", said) == ["192.168.1.20", "172.17.0.1"]
    assert "firewall" in said
    assert "█" in said


def test_a_classroom_needs_a_network(laptop):
    with pytest.raises(Refused, match="on no network"):
        serve.serve(0, classroom=True)
