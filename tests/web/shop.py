"""A headless daemon and an editor on loopback, in a folder of their own."""
import http.client
import json
import os
import pathlib
import shutil
import signal
import socket
import struct
import subprocess
import tempfile
import time
import unittest
import zlib
from typing import Any, Callable, NamedTuple

SNOWPANE = os.path.join(os.environ["BUILD"], "snowpane")
SOURCE = pathlib.Path(__file__).resolve().parents[2]
SETTINGS = """# By hand.
backend = "headless"; mode = "320x180"; frame_rate = 10; fade = "0s";
scene = "plain";  # for now
"""
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
Colour = tuple[int, int, int]


def png(colour: Colour, side: int = 8) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    rows = (b"\0" + bytes(colour) * side) * side
    shape = struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + shape)
            + chunk(b"IDAT" + zlib.compress(rows)) + chunk(b"IEND"))


def png_size(picture: bytes) -> tuple[int, ...]:
    return struct.unpack(">II", picture[16:24])


def still(keys: str) -> str:
    """A scene in which no flake gets in the way."""
    return keys + "\nsnow = { flakes = 0; settle = false; };\n"


def eventually(condition: Callable[[], Any]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("it never came true")
        time.sleep(0.02)


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Shop(unittest.TestCase):
    def setUp(self) -> None:
        self.top = pathlib.Path(tempfile.mkdtemp(prefix="snowpane-test."))
        self.addCleanup(shutil.rmtree, self.top)
        self.data = self.top / "data"
        self.data.mkdir()
        self.settings = self.data / "snowpane.conf"
        self.settings.write_text(SETTINGS)
        self.site = ["--data", str(self.data), "--socket", str(self.top / "socket")]
        self.token = ""
        self.start_editor()
        self.token = self.api("pair", {"code": self.code, "name": "Test"})["token"]

    def spawn(self, *arguments: str, **options: Any) -> "subprocess.Popen[str]":
        process = subprocess.Popen([SNOWPANE, *arguments], stdout=subprocess.PIPE, text=True,
                                   env={**os.environ, "TZ": "UTC"}, **options)
        self.addCleanup(self.stop, process)
        return process

    def stop(self, process: "subprocess.Popen[str]") -> None:
        process.terminate()
        self.assertIn(process.wait(), (0, -signal.SIGKILL, -signal.SIGTERM))
        assert process.stdout
        process.stdout.close()

    def command(self, name: str, *arguments: str) -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run([SNOWPANE, name, *self.site, *arguments], capture_output=True)

    def start_editor(self, *arguments: str, **options: Any) -> None:
        self.editor = self.spawn("serve", "--listen", "127.0.0.1:0", *self.site, *arguments,
                                 **options)
        assert self.editor.stdout
        self.link = self.editor.stdout.readline().strip()
        address, self.code = self.link.split("/#pair=")
        self.port = int(address.rsplit(":", 1)[1])

    def start_daemon(self) -> None:
        self.daemon = self.spawn("run", "--config", str(self.settings), *self.site[2:])
        eventually(lambda: self.send("/api/screenshot").status == 200)

    def connect(self) -> http.client.HTTPConnection:
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)

    def send(self, path: str, body: Any = None, method: str = "",
             headers: dict[str, str] | None = None) -> Reply:
        if isinstance(body, dict):
            body = json.dumps(body)
        bearer = {"Authorization": "Bearer " + self.token} if self.token else {}
        connection = self.connect()
        try:
            connection.request(method or ("GET" if body is None else "POST"), path, body,
                               {**bearer, **(headers or {})})
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()

    def api(self, path: str, body: Any = None, method: str = "", status: int = 200) -> Any:
        reply = self.send("/api/" + path, body, method)
        self.assertEqual(reply.status, status, reply.body[:1000])
        is_json = reply.headers["Content-Type"] == "application/json"
        return json.loads(reply.body) if is_json else reply.body

    def refused(self, status: int, words: str, path: str, body: Any = None,
                method: str = "") -> Any:
        error = self.api(path, body, method, status)["error"]
        self.assertIn(words, error["message"])
        return error

    def act(self, name: str, action: str, status: int = 200, **body: Any) -> Any:
        """On the draft as it is now."""
        revision = self.api(f"drafts/{name}")["revision"]
        return self.api(f"drafts/{name}/{action}", {"revision": revision, **body}, status=status)

    def set(self, name: str, path: list[str | int], value: Any, **more: Any) -> Any:
        return self.act(name, "edit", edits=[{"op": "set", "path": path, "value": value}], **more)

    def scene(self, title: str, text: str) -> str:
        name: str = self.api("drafts", {"title": title})["id"]
        self.act(name, "edit", text=text)
        return name

    def shown(self) -> Colour:
        """The middle of the daemon's picture."""
        with socket.socket(socket.AF_UNIX) as control:
            control.connect(str(self.top / "socket"))
            control.sendall(b"screenshot\n")
            with control.makefile("rb") as stream:
                _, size, pixels = stream.read().split(b"\n", 2)
        width, height = map(int, size.split())
        pixel = struct.unpack_from("I", pixels, 4 * (height // 2 * width + width // 2))[0]
        return pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255
