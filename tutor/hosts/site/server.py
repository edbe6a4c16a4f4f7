"""A built site as a web application. It is held in memory, so no request can reach any other file."""

import gzip
from hashlib import sha256
from mimetypes import MimeTypes
from pathlib import PurePosixPath
from typing import NamedTuple

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from tutor.hosts.site.files import Files

# Python's own table: Windows's registry can give scripts and WebAssembly types that browsers refuse.
TYPES = MimeTypes().types_map[True]
FOR_EVER = "public, max-age=31536000, immutable"


class Served(NamedTuple):
    content: bytes
    gzipped: bytes
    headers: dict[str, str]


def _served(name: str, content: bytes) -> Served:
    kind = TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")
    headers = {
        "Content-Type": f"{kind}; charset=utf-8" if kind.startswith("text/") else kind,
        "Cache-Control": FOR_EVER if name.startswith("runtime/") else "no-cache",
        "ETag": f'W/"{sha256(content).hexdigest()[:16]}"',
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }
    # Compressed once here, not once for each of thirty pupils.
    return Served(content, gzip.compress(content, 6), headers)


def application(site: Files) -> Starlette:
    served = {name: _served(name, content) for name, content in site.items()}

    async def respond(request: Request) -> Response:
        name = request.path_params["name"]
        if f"{name}/index.html" in served:
            return RedirectResponse(request.url.replace(path=f"{request.url.path}/"))
        found = served.get(name) or served.get(f"{name}index.html")
        content, gzipped, headers = found or served["404.html"]
        if found and headers["ETag"] in request.headers.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", "") and len(gzipped) < 0.9 * len(content):
            content, headers = gzipped, headers | {"Content-Encoding": "gzip"}
        return Response(content, 200 if found else 404, headers)

    return Starlette(routes=[Route("/{name:path}", respond)])
