"""A stand-in for GitHub Pages that can be slow, faulty or away. Workers' requests reach it too."""

import gzip
import re
import threading
import time
from functools import cache

from pycalc.site.server import SiteHandler, SiteServer
from tests.support import ADDRESS, BASE

_packed = cache(lambda body: gzip.compress(body, 6))
_CHUNK = 16_384


class _Handler(SiteHandler):
    cache_control = "max-age=600"  # as Pages sends

    def reply(self, status, headers, body):
        host = self.server.host
        self.fault = next(
            (f for part, f in host.faults.items() if re.search(part, self.path)), None
        )
        if self.fault == "hold":
            host.released.wait()
        if self.fault == "drop":
            return
        if isinstance(self.fault, int):
            status, body = self.fault, b"No"
        if self.fault == "damage":
            body = body[:-1] + bytes([body[-1] ^ 1])
        if callable(self.fault):
            body = self.fault(body)
        if host.gzip and len(packed := _packed(body)) < len(body):
            headers, body = headers | {"Content-Encoding": "gzip"}, packed
        host.log.append((self.path, status, len(body)))
        super().reply(status, headers, body)

    def send_body(self, body):
        host = self.server.host
        if self.fault in ("cut", "stall"):
            self.wfile.write(body[: len(body) // 2])
            if self.fault == "stall":
                host.released.wait()
            return
        for start in range(0, len(body), _CHUNK):
            host.take_turn(min(_CHUNK, len(body) - start))
            self.wfile.write(body[start : start + _CHUNK])


class Host:
    """`faults` maps a pattern of paths to what goes wrong with them.

    A fault is an HTTP status, a function that changes the body, or one of these words: "drop" sends
    no reply, "cut" sends half of the body, "damage" changes its last byte, "stall" sends half and
    then waits, and "hold" waits before replying. Calling `mend` ends the waiting.
    """

    def __init__(self, port, folder, *, gzip=False, bits_a_second=None):
        self.port, self.folder = port, folder
        self.gzip, self.bits_a_second = gzip, bits_a_second
        self.faults, self.log = {}, []
        self.released = threading.Event()
        self._line, self._free_at = threading.Lock(), 0
        self._server = None

    def __enter__(self):
        self._server = SiteServer(self.port, self.folder, BASE, ADDRESS)
        self._server.RequestHandlerClass, self._server.host = _Handler, self
        self.port = self._server.server_port
        self.url = f"http://{ADDRESS}:{self.port}{BASE}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.mend()
        self._server.shutdown()
        self._server.server_close()

    start = __enter__

    def mend(self):
        self.faults = {}
        self.released.set()
        self.released = threading.Event()

    def deploy(self, folder):
        self.folder = self._server.folder = folder

    def fetches(self, pattern):
        return [path for path, _, _ in self.log if re.search(pattern, path)]

    def take_turn(self, size):
        """Wait for the one line that all connections share."""
        if self.bits_a_second:
            with self._line:
                # A late wake-up must not leave the line idle, so a little slack carries over.
                self._free_at = max(self._free_at, time.monotonic() - 0.01)
                done = self._free_at = self._free_at + 8 * size / self.bits_a_second
            time.sleep(max(done - time.monotonic(), 0))
