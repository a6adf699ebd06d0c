"""A folder served as plain files under a path, as GitHub Pages serves a project's site."""

import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

PATH = "/games/goldmines/"


class StaticHost:
    """It compresses nothing. `sent` has each path that it answered with a file, and the size."""

    def __init__(self, folder):
        self.folder = folder
        self.sent = []
        self.withheld = ()
        self._port = 0
        self._server = None

    def start(self):
        """A second start takes the same port."""
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                self.directory = str(host.folder)
                is_served = path.startswith(PATH) and not path.endswith(host.withheld)
                return super().translate_path(path.removeprefix(PATH) if is_served else "absent")

            def copyfile(self, source, target):
                data = source.read()
                host.sent.append((self.path, len(data)))
                target.write(data)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_):
                """A browser may hang up."""

        self._server = Server(("127.0.0.1", self._port), Handler)
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}{PATH}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
