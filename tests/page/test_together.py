"""Two phones at once, a network that drops, and who gets in."""
from selenium.webdriver.common.keys import Keys

from case import Case
from shop import eventually

# Another phone's edit arrives just before the page's next one.
RACE = """
const [address, edits] = arguments, plain = window.fetch;
window.fetch = async (to, options) => {
    if (to === address + "/edit") {
        window.fetch = plain;
        const {revision} = await (await plain(address)).json();
        await plain(to, {...options, body: JSON.stringify({revision, edits})});
    }
    return plain(to, options);
};
"""


class Together(Case):
    def test_two_phones_lose_nothing_silently(self) -> None:
        phone = self.phone
        scene = self.start_from("Just snow")
        phone.tap("Words")
        self.saved(scene, "Welcome")

        def race(path: list[str | int], value: str) -> None:
            phone.run(RACE, f"api/drafts/{scene}", [{"op": "set", "path": path, "value": value}])

        race(["sky"], "purple")
        phone.tap("Red")
        phone.reads("Both your changes are kept")
        self.assertEqual(self.saved(scene, "#e5383b")["value"]["sky"], "purple")

        race(["objects", 0, "text"], "Theirs")
        phone.type("Your words", "M")
        phone.tap("Keep theirs")
        eventually("their words are shown", lambda: phone.value("Your words") == "Theirs")

        race(["objects", 0, "text"], "Theirs again")
        phone.type("Your words", "M")
        phone.tap("Use mine")
        self.saved(scene, '"M"')
        phone.tap("Undo")
        eventually("theirs is back", lambda: phone.value("Your words") == "Theirs again")

    def test_edits_wait_for_the_network(self) -> None:
        phone = self.phone
        scene = self.start_from("Just snow")
        phone.tap("Words")
        self.saved(scene, "Welcome")
        phone.driver.set_network_conditions(offline=True, latency=0, throughput=-1)
        self.addCleanup(phone.driver.delete_network_conditions)
        phone.type("Your words", "Still here")
        phone.reads("Not saved yet")
        phone.driver.set_network_conditions(offline=False, latency=0, throughput=-1)
        self.saved(scene, "Still here")
        eventually("the warning goes", lambda: "Not saved yet" not in phone.text())

    def test_a_second_phone_pairs_by_code_and_is_removed(self) -> None:
        phone = self.phone
        self.assertNotIn("pair", phone.driver.current_url)
        phone.tap("Set-up")
        phone.tap("Add another phone")
        code = phone.text_of(".pairing-code")
        phone.driver.delete_all_cookies()
        phone.open(self.shop.link)
        self.assertIn("code", phone.text_of(".pairing .warning"))
        phone.type("Code", code.lower() + Keys.ENTER)
        phone.tap("Set-up")
        phone.reads("This one")
        devices = self.api("devices")["devices"]
        self.assertEqual([device["current"] for device in devices], [False, True])
        phone.tap(f"Remove {devices[1]['name']}", -1)
        phone.tap("Remove")
        phone.find("Connect")
