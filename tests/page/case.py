"""Each test has a shop of its own. They share one phone."""
import atexit
import functools
import unittest

from phone import Phone
from shop import Box, Shop, eventually


@functools.cache
def the_phone() -> Phone:
    phone = Phone()
    atexit.register(phone.driver.quit)
    return phone


class Case(unittest.TestCase):
    settings = 'scene = "plain";\n'

    def setUp(self) -> None:
        self.phone = the_phone()
        self.shop = Shop(self.settings)
        self.addCleanup(self.shop.close)
        self.addCleanup(self.phone.driver.get, "about:blank")
        self.phone.open(self.shop.link)
        self.phone.reads("Your window")

    def tearDown(self) -> None:
        # Shown only after a failure.
        print(self.phone.text(), (self.shop.folder / "log").read_text(), sep="\n--\n")
        self.assertEqual(self.phone.faults(), [])
        self.assertEqual(self.phone.unnamed(), [])
        self.assertFalse(self.phone.run("return document.body.scrollWidth > innerWidth"))

    def start_from(self, title: str) -> str:
        """Returns the new scene's id."""
        self.phone.tap(title)
        self.phone.preview()
        return str(self.phone.run("return location.hash.split('/')[1]"))

    def api(self, path: str, body: object = None) -> dict:
        """As another phone would, behind the page's back."""
        return dict(self.phone.run("""const [path, body] = arguments;
            return fetch("api/" + path, body && {method: "POST", body: JSON.stringify(body),
                headers: {"Content-Type": "application/json"}} || {}).then((r) => r.json())""",
                                   path, body))

    def saved(self, draft: str, words: str) -> dict:
        """The draft, once its text has those words."""
        def attempt() -> dict | None:
            state = self.api(f"drafts/{draft}")
            return state if words in state["text"] else None
        return eventually(f"the draft has {words}", attempt)

    def publish_and_show(self) -> None:
        self.phone.tap("Publish")
        self.phone.tap("Show it in the window now")
        self.phone.reads("It’s published")
        self.phone.tap("Done")

    def assert_near(self, box: Box | None, wanted: Box, slack: float = 0.02) -> None:
        assert box
        self.assertLessEqual(max(abs(a - b) for a, b in zip(box, wanted)), slack, (box, wanted))
