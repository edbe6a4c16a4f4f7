"""Importing, building and serving, each in a process of its own."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from itertools import batched
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import quote

from tests.benchmark import pages
from tests.benchmark.hosting import course, hosted
from tests.lab import COMMAND, free_port, started

IMPORT = "from time import perf_counter as now; began = now(); import tutor; print(now() - began)"
PUPILS, CONNECTIONS = 30, 6


def importing(_):
    times = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(9)]
    yield "`import tutor`", f"{median(times) * 1000:.0f} ms", "150 ms"


def building(_):
    course()
    with TemporaryDirectory() as folder:
        began = perf_counter()
        subprocess.run([*COMMAND, "build", folder], check=True, stdout=subprocess.DEVNULL)
        yield "Site build with a warm cache", f"{perf_counter() - began:.0f} s", "60 s"


def crowd(browser):
    """Each pupil asks for what a real browser did, on as many connections."""
    with hosted(course()) as site, pages.cold(browser) as page:
        pages.loaded(page, site.url + pages.LESSON)
        paths, port = [quote(path) for path, _ in site.sent], free_port()

    def fetch(share):
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            for path in share:
                try:
                    connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
                    reply = connection.getresponse()
                    reply.read()  # raises if it is cut short
                except OSError, HTTPException:
                    return False
                if reply.status != 200:
                    return False
        return True

    shares = [paths[at::CONNECTIONS] for at in range(CONNECTIONS)] * PUPILS
    with started([*COMMAND, "serve", "--port", str(port)]), ThreadPoolExecutor(len(shares)) as pool:
        began = perf_counter()
        served = sum(map(all, batched(pool.map(fetch, shares), CONNECTIONS, strict=True)))
        took = perf_counter() - began
    yield f"{PUPILS} first visits at once to `card-tutor serve`", f"{served} succeed, in {took:.1f} s", "all"
