"""Chromium as a phone. Things are found by the names that a screen reader would give them."""
import base64
import io
import os
import shutil
from pathlib import Path
from typing import Any

from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.remote.webelement import WebElement

from shop import eventually

Point = tuple[float, float]

# The control with that name, in the dialog if one is open, once it is ready and at rest.
FIND = """
const [name, nth] = arguments;
const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
const names = (e) => [e.ariaLabel, ...[...(e.labels ?? [])].map((label) => label.textContent),
    e.textContent, ...[...e.querySelectorAll("b, small, span")].map((part) => part.textContent)]
    .map((text) => text?.trim());
const all = scope.querySelectorAll("button, a, input, textarea, select, summary");
const found = [...all].filter((e) => e.checkVisibility() && names(e).includes(name)).at(nth);
if (!found || found.disabled || found.closest("[aria-busy=true]")) return null;
if (found.closest("dialog")?.getAnimations().length) return null;
found.scrollIntoView({block: "center"});
const {x, y, width, height} = found.getBoundingClientRect();
const point = [x + width / 2, y + height / 2];
return found.contains(document.elementFromPoint(...point)) ? [found, point] : null;
"""

# The page may move between aiming and tapping. A tap that misses does nothing, and is made again.
WATCH = """
const [wanted] = arguments;
window.tapped = null;
// One that only ends a gesture, or whose target is drawn anew, gives no click at all.
const waiting = new AbortController();
const timer = setTimeout(() => { tapped = "miss"; waiting.abort(); }, 8000);
addEventListener("click", (event) => {
    clearTimeout(timer);
    tapped = wanted.contains(event.target) ? "hit" : "miss";
    if (tapped === "hit") return;
    event.preventDefault();
    event.stopPropagation();
}, {capture: true, once: true, signal: waiting.signal});
"""


class Phone:
    def __init__(self, width: int = 390, height: int = 760, density: int = 1) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or "chromium"
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                     "disable-background-networking", "disable-component-update",
                     "disable-dev-shm-usage", "lang=en-GB"):
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        metrics = {"width": width, "height": height, "pixelRatio": density, "touch": True}
        options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        service = Service(shutil.which("chromedriver") or "chromedriver")
        self.driver = webdriver.Chrome(service=service, options=options)
        self.devtools("Page.setInterceptFileChooserDialog", enabled=True)

    def devtools(self, command: str, **arguments: Any) -> Any:
        return self.driver.execute_cdp_cmd(command, arguments)

    def run(self, script: str, *arguments: Any) -> Any:
        return self.driver.execute_script(script, *arguments)

    def awaits(self, what: str, script: str, *arguments: Any) -> Any:
        return eventually(what, lambda: self.run(script, *arguments))

    def open(self, address: str) -> None:
        self.driver.get("about:blank")
        self.driver.get(address)

    def find(self, name: str, nth: int = 0) -> tuple[WebElement, Point]:
        element, point = self.awaits(f"“{name}” can be used", FIND, name, nth)
        return element, point

    def fingers(self, *moments: list[Point]) -> None:
        """Puts fingers down, moves them through the later moments, and lifts them."""
        for index, points in enumerate(moments):
            self.devtools("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart",
                          touchPoints=[{"x": x, "y": y, "id": finger}
                                       for finger, (x, y) in enumerate(points)])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def tap(self, name: str, nth: int = 0) -> None:
        def lands() -> bool:
            element, point = self.find(name, nth)
            try:
                self.run(WATCH, element)
            except StaleElementReferenceException:
                return False
            self.fingers([point])
            return bool(self.awaits(f"the tap on “{name}” arrives", "return tapped") == "hit")
        eventually(f"“{name}” is tapped", lands)

    def type(self, name: str, text: str, nth: int = 0) -> None:
        element = self.find(name, nth)[0]
        self.run("arguments[0].focus(); arguments[0].select()", element)
        element.send_keys(text)

    def set(self, name: str, value: str) -> None:
        """For sliders and clocks, whose own choosers a test cannot reach."""
        self.run("""const [input, value] = arguments; input.value = value;
            for (const type of ["input", "change"])
                input.dispatchEvent(new Event(type, {bubbles: true}));""",
                 self.find(name)[0], value)

    def value(self, name: str, nth: int = 0) -> str:
        # In one step, since the page may replace the field at any moment.
        script = f"const hit = (() => {{{FIND}}})(); return hit && [hit[0].value]"
        return str(self.awaits(f"“{name}” can be read", script, name, nth)[0])

    def upload(self, name: str, path: Path) -> None:
        self.tap(name)
        chooser = "return document.querySelector('input[type=file]')"
        self.awaits("a file is asked for", chooser).send_keys(str(path))

    def text(self) -> str:
        return str(self.run("return document.body.innerText"))

    def text_of(self, selector: str) -> str:
        script = "return document.querySelector(arguments[0])?.textContent"
        return str(self.awaits(selector, script, selector))

    def reads(self, words: str) -> None:
        eventually(f"the page says “{words}”", lambda: words in self.text())

    def on(self, selector: str, point: Point) -> Point:
        """A point that is given in fractions of an element."""
        box = self.awaits(selector, """const e = document.querySelector(arguments[0]);
            return e?.checkVisibility() && e.getBoundingClientRect().toJSON()""", selector)
        return box["x"] + point[0] * box["width"], box["y"] + point[1] * box["height"]

    def drag(self, start: Point, end: Point) -> None:
        self.fingers(*[[(start[0] + (end[0] - start[0]) * step / 4,
                         start[1] + (end[1] - start[1]) * step / 4)] for step in range(5)])

    def preview(self) -> Image.Image:
        address = self.awaits("the preview is drawn", """return document
            .querySelector(".paper > canvas[aria-busy=false]")?.toDataURL()""")
        return Image.open(io.BytesIO(base64.b64decode(address.split(",")[1]))).convert("RGB")

    def faults(self) -> list[str]:
        """Exceptions and breaches of the content security policy. Refused requests are none."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["source"] != "network"]

    def unnamed(self) -> list[str]:
        """The roles of the controls and pictures that a screen reader has no name for."""
        roles = {"button", "link", "textbox", "combobox", "slider", "switch", "spinbutton",
                 "image", "dialog", "application", "InputTime", "Date", "ColorWell"}
        nodes = self.devtools("Accessibility.getFullAXTree")["nodes"]
        return [node["role"]["value"] for node in nodes
                if not node["ignored"] and node["role"]["value"] in roles
                and not node.get("name", {}).get("value")]
