"""Times and set-up, on a file that was written by hand."""
import time

from selenium.webdriver.common.keys import Keys

from case import Case
from shop import eventually

# Stands in for /api/system on a card, which no test may let loose on this machine.
CARD = """
const plain = window.fetch, wifi = {network: "", connected: false, trying: null, problem: null};
const card = {time: 0, time_known: false, time_zone: "UTC", wifi, usb: false, unavailable: null};
window.asked = {};
window.fetch = async (to, options) => {
    const [, system, what] = to.split("/");
    if (system !== "system") return plain(to, options);
    if (what === "networks")
        return Response.json({networks: [{name: "<i>Bakery</i>", signal: 80, open: false}]});
    if (what) asked[what] = JSON.parse(options.body);
    wifi.trying = asked.wifi?.network;
    return Response.json({...card, ...asked.time, ...asked.time_zone,
                          time_known: "time" in asked, usb: asked.usb?.allow});
};
"""


class Settings(Case):
    settings = '# Ask Rose before changing this.\nscene = "plain";   # for now\n'

    def published(self, words: str) -> str:
        self.phone.tap("Publish")
        eventually(f"the file has {words}", lambda: words in self.shop.settings.read_text())
        return self.shop.settings.read_text()

    def test_hours_playlist_calendar_and_the_week(self) -> None:
        phone = self.phone
        before = self.shop.settings.read_text()
        phone.tap("Times")
        phone.tap("At set hours")
        phone.set("Monday, from", "07:30")
        phone.tap("Open on Sunday")
        phone.reads("07:30–20:00")
        phone.reads("Dark all day")
        phone.tap("Add a scene to take turns")
        phone.tap("Greeting")
        phone.reads("Just snow, Greeting")
        phone.tap("Add a special day")
        phone.tap("Another scene at a time of day")
        phone.tap("Autumn")
        phone.reads("08:00–11:00")
        phone.type("First day", "32 May" + Keys.TAB)
        phone.reads("May has 31 days")
        phone.tap("Undo")
        eventually("the date is gone", lambda: phone.value("First day") == "")
        self.assertEqual(self.shop.settings.read_text(), before)

        self.assertIn("# Ask Rose before changing this.", self.published("calendar"))
        value = self.api("drafts/settings")["value"]
        self.assertEqual(value["playlist"], ["plain", "greeting"])
        self.assertEqual(value["calendar"], [{"time": "07:00-11:00", "scene": "autumn"}])
        self.assertEqual(value["hours"],
                         {"daily": "08:00-20:00", "monday": "07:30-20:00", "sunday": "closed"})

    def test_the_screen_follows_rotation_and_margins(self) -> None:
        phone, shop = self.phone, self.shop

        def is_sized(width: int, height: int) -> None:
            eventually(f"{width}x{height}", lambda: shop.screenshot().size == (width, height))

        phone.tap("Set-up")
        phone.tap("Right")
        is_sized(360, 640)
        self.assertNotIn("rotate", shop.settings.read_text())
        phone.tap("Window")
        phone.reads("not published yet")
        is_sized(640, 360)
        phone.tap("Set-up")
        phone.set("Pull in the edges, if they are cut off", "20")
        is_sized(320, 600)
        self.assertIn('scene = "plain";   # for now', self.published("margins = 20"))
        phone.tap("More settings")
        self.assertEqual(phone.unnamed(), [])
        phone.tap("Window")
        is_sized(320, 600)

    def test_the_seasons_carry_the_shops_logo(self) -> None:
        phone, shop = self.phone, self.shop
        phone.tap("Follow the seasons")
        phone.awaits("the shop's name is in sight", """const card =
            document.getElementById("times/shop")?.getBoundingClientRect();
            return card && card.top >= 0 && card.bottom <= innerHeight""")
        phone.type("Its name", "Rose’s")
        phone.upload("Choose its logo", shop.logo("logo.png", (255, 0, 255)))
        phone.find("Remove the logo")
        self.assertIn('name = "Rose’s"', self.published('scene = "seasons"'))
        shop.shows((255, 0, 255))

    def test_the_phone_offers_its_clock_and_changes_the_wifi(self) -> None:
        phone = self.phone
        phone.devtools("Emulation.setTimezoneOverride", timezoneId="Europe/Berlin")
        self.addCleanup(phone.devtools, "Emulation.setTimezoneOverride", timezoneId="")
        phone.run(CARD)
        phone.tap("Set-up")
        phone.tap("Use Europe/Berlin")
        phone.reads("(Europe/Berlin)")
        phone.tap("Use this phone’s time")
        eventually("the offer goes", lambda: "Use this phone’s time" not in phone.text())
        phone.tap("Take scenes and photos from a stick")
        phone.tap("Choose a network")
        phone.tap("<i>Bakery</i>")
        phone.type("Password", "flour and water" + Keys.ENTER)
        phone.reads("Trying <i>Bakery</i>")
        asked = phone.run("return asked")
        self.assertAlmostEqual(asked.pop("time")["time"], time.time(), delta=3600)
        self.assertEqual(asked, {
            "time_zone": {"time_zone": "Europe/Berlin"}, "usb": {"allow": True},
            "wifi": {"network": "<i>Bakery</i>", "password": "flour and water", "pair": True}})

    def test_a_scene_is_exported_and_imported(self) -> None:
        phone, shop = self.phone, self.shop
        scene = self.start_from("Just snow")
        phone.upload("Logo", shop.logo("logo.png", (255, 0, 255)))
        phone.find("Done")
        phone.tap("Publish")
        phone.tap("Keep it for later")
        phone.devtools("Browser.setDownloadBehavior", behavior="allow",
                       downloadPath=str(shop.folder))
        phone.tap("Published")
        phone.tap("Export as a file")
        file = shop.folder / f"{scene}.snowpane"
        eventually("the file arrives", file.exists)
        phone.tap("Delete this scene")
        phone.tap("Delete this scene")
        phone.upload("Import a file", file)
        phone.tap("Import and show it")
        shop.shows((255, 0, 255))
