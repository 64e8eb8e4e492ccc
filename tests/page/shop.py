"""A headless daemon and the editor's server, on loopback, in a folder of their own."""
import io
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, TypeVar

from PIL import Image, ImageChops, ImageDraw

T = TypeVar("T")
Colour = tuple[int, int, int]
Box = tuple[float, float, float, float]
PATIENCE = int(os.environ.get("PATIENCE", 120))  # seconds


def eventually(what: str, attempt: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (result := attempt()):
        if time.monotonic() > deadline:
            raise AssertionError(f"never came true: {what}")
        time.sleep(0.05)
    return result


def where(picture: Image.Image, colour: Colour, slack: int = 24) -> Box | None:
    """The left, top, right and bottom of that colour, as fractions of the picture."""
    apart = ImageChops.difference(picture.convert("RGB"), Image.new("RGB", picture.size, colour))
    red, green, blue = apart.split()
    worst = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    box = worst.point(lambda level: 255 * (level <= slack)).getbbox()
    width, height = picture.size
    return box and (box[0] / width, box[1] / height, box[2] / width, box[3] / height)


class Shop:
    def __init__(self, settings: str = 'scene = "plain";\n') -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="snowpane-page-"))
        self.data = self.folder / "data"
        self.data.mkdir()
        self.settings = self.data / "snowpane.conf"
        self.settings.write_text('backend = "headless";\nmode = "640x360";\nframe_rate = 5;\n'
                                 + 'fade = "0s";\n' + settings)
        self.program = str(Path(os.environ["BUILD"]).resolve() / "snowpane")
        self.socket = ["--socket", str(self.folder / "control")]
        self.log = (self.folder / "log").open("w+")
        self.daemon = self.start("run", "--config", str(self.settings))
        self.serve("127.0.0.1:0")
        eventually("the window shows", lambda: b'"showing"' in self.ask("status", "--json").stdout)

    def start(self, *arguments: str) -> "subprocess.Popen[str]":
        return subprocess.Popen([self.program, *arguments, *self.socket], text=True,
                                stdout=subprocess.PIPE, stderr=self.log,
                                env={**os.environ, "TZ": "UTC"})

    def serve(self, address: str) -> None:
        self.server = self.start("serve", "--listen", address, "--data", str(self.data))
        assert self.server.stdout
        self.link = next(word for line in self.server.stdout for word in line.split()
                         if word.startswith("http://"))

    def ask(self, *arguments: str) -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run([self.program, *arguments, *self.socket], capture_output=True)

    def screenshot(self) -> Image.Image:
        path = self.folder / "screenshot.png"
        result = self.ask("screenshot", "-o", str(path))
        assert result.returncode == 0, result.stderr
        return Image.open(io.BytesIO(path.read_bytes())).convert("RGB")

    def shows(self, colour: Colour) -> Box:
        return eventually(f"the window shows {colour}", lambda: where(self.screenshot(), colour))

    def save(self, name: str, picture: Image.Image) -> Path:
        picture.save(self.folder / name)
        return self.folder / name

    def logo(self, name: str, colour: Colour) -> Path:
        """A disc on white."""
        picture = Image.new("RGB", (200, 200), "white")
        ImageDraw.Draw(picture).ellipse((4, 4, 195, 195), colour)
        return self.save(name, picture)

    def street(self) -> Path:
        """A brick front with two rows of windows, between sky and pavement."""
        picture = Image.linear_gradient("L").resize((960, 540)).point(lambda v: 150 + v // 3)
        photo = Image.merge("RGB", (picture, picture.point(lambda v: v + 30),
                                    Image.new("L", picture.size, 245)))
        draw = ImageDraw.Draw(photo)
        draw.rectangle((0, 450, 960, 540), (120, 118, 115))
        draw.rectangle((130, 150, 830, 450), (150, 80, 60))
        for y in range(150, 450, 10):
            draw.line((130, y, 830, y), (135, 74, 56))
        for x in range(200, 800, 160):
            for y in (200, 330):
                draw.rectangle((x, y, x + 80, y + 80), (30, 38, 50), (230, 230, 225), 5)
        return self.save("street.jpg", photo)

    @staticmethod
    def stop(process: "subprocess.Popen[str]") -> None:
        process.terminate()
        process.communicate()

    def close(self) -> None:
        self.stop(self.server)
        self.stop(self.daemon)
        self.log.close()
        shutil.rmtree(self.folder)
