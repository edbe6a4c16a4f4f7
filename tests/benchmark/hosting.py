"""Serves a site as `card-tutor serve` does, noting what is sent, and slowly if need be."""

import asyncio
import socket
from contextlib import contextmanager, redirect_stdout
from functools import cache
from sys import stderr
from threading import Thread
from time import perf_counter

import uvicorn

from tutor.hosts.site.serve import current
from tutor.hosts.site.server import application

PIECE = 16_000


@cache
def course():
    with redirect_stdout(stderr):
        return current()


class Hosted:
    def __init__(self, files, url, bits_a_second):
        self.application, self.url, self.bits_a_second = application(files), url, bits_a_second
        self.sent = []
        """The path and the bytes of each reply."""
        self.line_free_at = 0

    @property
    def weight(self):
        return sum(size for _, size in self.sent)

    async def __call__(self, scope, receive, send):
        async def noting(message):
            if body := message.get("body"):
                self.sent.append((scope["path"], len(body)))
                if self.bits_a_second:
                    await self._trickle(body, send)
                    message = {"type": "http.response.body"}
            await send(message)

        await self.application(scope, receive, noting)

    async def _trickle(self, body, send):
        """All replies share one line."""
        for start in range(0, len(body), PIECE):
            piece, now = body[start : start + PIECE], perf_counter()
            self.line_free_at = max(self.line_free_at, now) + 8 * len(piece) / self.bits_a_second
            await asyncio.sleep(self.line_free_at - now)
            await send({"type": "http.response.body", "body": piece, "more_body": True})


@contextmanager
def hosted(files, bits_a_second=None):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        site = Hosted(files, f"http://127.0.0.1:{listener.getsockname()[1]}/", bits_a_second)
        server = uvicorn.Server(uvicorn.Config(site, log_level="critical", lifespan="off"))
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield site
        finally:
            server.should_exit = server.force_exit = True
            thread.join()
