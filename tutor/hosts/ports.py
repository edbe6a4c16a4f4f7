"""Takes a port, or says why it cannot be had."""

import errno
import socket

from tutor.errors import Refused

LOOPBACK = "127.0.0.1"


def listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), backlog=1024)
    except OSError as error:
        busy = error.errno == errno.EADDRINUSE
        cause = "is busy: card-tutor or another program is using it" if busy else "is not allowed here"
        other = port + 1 if 1024 <= port < 65535 else 8000
        raise Refused(f"Port {port} {cause}. Choose another, such as --port {other}.") from error
    # Otherwise a small reply can wait 40 ms for the browser to acknowledge its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
