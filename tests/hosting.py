"""A plain static host on loopback, as unhelpful as any that a school might use."""

from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

PREFIX = "/some/prefix/"


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        return super().translate_path(path.removeprefix(self.server.prefix))

    def do_GET(self):
        fault = next((fault for end, fault in self.server.faults.items() if self.path.endswith(end)), None)
        if not self.path.startswith(self.server.prefix):
            self.send_error(404)
        else:
            (fault or Files.send_file)(self)

    send_file = SimpleHTTPRequestHandler.do_GET

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, folder, prefix):
        super().__init__(("127.0.0.1", 0), Files)
        self.folder, self.prefix = folder, prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.faults = {}
        """By the end of a path, a function that answers the request instead."""

    def handle_error(self, *_):
        """A browser may hang up at any moment."""

    def stop(self):
        self.shutdown()
        self.server_close()


@contextmanager
def hosted(folder, prefix=PREFIX):
    host = Host(folder, prefix)
    Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
    try:
        yield host
    finally:
        host.stop()
