"""snowpane-system on a folder that stands for a card, with a stand-in for wpa_supplicant."""
import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path
from typing import Any

HELPER = sys.argv.pop(1)
TEMPLATE = (Path(__file__).parents[2] / "card/snowpane.txt").read_text()
NAME, PASSWORD = "Bäckerei #2: Büro", 'a=b "c#d\\ e'
FILE = f"Wi-Fi name = {NAME}\nWi-Fi password = {PASSWORD}\nTime zone = America/New_York\n"
SCAN = """bssid / frequency / signal level / flags / ssid
00:01\t2412\t-80\t[WPA2-PSK-CCMP][ESS]\tCaf\\xc3\\xa9 \\"2\\"
00:02\t2412\t-40\t[ESS]\tGuests
00:03\t5180\t-60\t[WPA2-SAE-CCMP][ESS]\tCaf\\xc3\\xa9 \\"2\\"
00:04\t2412\t-30\t[WPA2-EAP-CCMP][ESS]\tOffice
00:05\t2412\t-30\t[WPA2-PSK-CCMP][ESS]\t
00:06\t2412\t-30\t[ESS]\ttwo\\nlines
"""


class Supplicant(threading.Thread):
    """Within reach are NAME, and an open network "mute" that gives no address."""

    def __init__(self, path: Path) -> None:
        super().__init__(daemon=True)
        self.socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self.socket.bind(str(path))
        self.network: dict[str, str] = {}
        self.country = ""
        self.start()

    def answer(self, command: str) -> str:
        words = command.split(" ", 3)
        name, key = self.network.get("ssid"), self.network.get("psk")
        works = (name, key) == (f'"{NAME}"', f'"{PASSWORD}"')
        if words[0] == "REMOVE_NETWORK":
            self.network = {}
        elif words[0] == "SET_NETWORK":
            self.network[words[2]] = words[3]
        elif words[0] == "SET":
            self.country = words[2]
        elif words[0] == "STATUS" and (works or name == '"mute"'):
            return "id=0\nwpa_state=COMPLETED\n" + "ip_address=192.0.2.2\n" * works
        elif words[0] == "LIST_NETWORKS" and name == f'"{NAME}"':
            return "0\tname\tany\t[TEMP-DISABLED]\n"
        return {"SCAN_RESULTS": SCAN, "ADD_NETWORK": "0\n"}.get(words[0], "OK\n")

    def run(self) -> None:
        while True:
            command, sender = self.socket.recvfrom(4096)
            self.socket.sendto(self.answer(command.decode()).encode(), sender)


class Card(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        for folder in "etc run/snowpane-system run/wpa_supplicant var/lib/snowpane-system".split():
            (self.root / folder).mkdir(parents=True)
        self.file = self.root / "snowpane.txt"
        self.choices = self.root / "var/lib/snowpane-system/choices.json"

    def helper(self, *arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run([HELPER, "--root", self.root, "--trial", "0", *arguments],
                              input=given, capture_output=True, encoding="utf-8")

    def boot(self, data: str | bytes | None = None) -> str:
        """Returns the complaint."""
        if data is not None:
            self.file.write_bytes(data.encode() if isinstance(data, str) else data)
        result = self.helper("boot", str(self.file))
        self.assertEqual(result.returncode, 1 if result.stderr else 0, result.stderr)
        return result.stderr

    def ask(self, op: str, **fields: Any) -> Any:
        result = self.helper("answer", given=json.dumps({"op": op, **fields}))
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def kept(self) -> tuple[str, str, str]:
        choices = json.loads(self.choices.read_text())
        return choices["network"], choices["password"], choices["time_zone"]

    def radio(self) -> Supplicant:
        return Supplicant(self.root / "run/wpa_supplicant/wlan0")

    def test_the_shipped_file_opens_nothing(self) -> None:
        self.assertEqual(self.boot(TEMPLATE), "")
        self.assertEqual(self.kept(), ("", "", "UTC"))
        self.assertEqual(self.helper("usb").returncode, 1)
        self.assertEqual(list((self.root / "run/snowpane-system").iterdir()), [])

    def test_files_as_people_save_them(self) -> None:
        windows = FILE.replace("\n", "\r\n")
        files: list[str | bytes] = [
            FILE, windows, FILE.replace("\n", "\r"), FILE.rstrip(), windows.encode("utf-8-sig"),
            windows.encode("utf-16"), b"\xfe\xff" + windows.encode("utf-16-be"), TEMPLATE + FILE,
            FILE.replace(" = ", "\u00a0=\t").replace("\n", "  \n\n "), FILE + FILE,
            f'SSID: "{NAME}"\nPASSWORD=“{PASSWORD}”\ntimezone : new york',
            FILE.replace("America/New_York", "america / new york"),
        ]
        for data in files:
            with self.subTest(data):
                self.choices.unlink(missing_ok=True)
                self.assertEqual(self.boot(data), "")
                self.assertEqual(self.kept(), (NAME, PASSWORD, "America/New_York"))
        self.assertEqual(os.readlink(self.root / "etc/localtime"),
                         "/usr/share/zoneinfo/America/New_York")
        self.assertEqual(self.choices.stat().st_mode & 0o77, 0)

    def test_a_mistake_is_named_and_changes_nothing(self) -> None:
        self.boot(FILE)
        mistakes: list[tuple[str | bytes, str]] = [
            (FILE.encode("cp1252"), ":1: the file is not saved as UTF-8"),
            ("wifi = a\r\n\r\npasword = hunter222", ":3: a line must start with"),
            ("wifi = a\nhunter222", ":2: a line must start with"),
            ("wifi = a\npassword = hunter", ":2: a Wi-Fi password has 8 to 63"),
            ("password = hunter222", ":1: there is a Wi-Fi password, but no Wi-Fi name"),
            ("wifi = " + "a" * 33, ":1: the Wi-Fi's name is too long"),
            ("wifi = a\nssid = b", ":2: line 1 says otherwise"),
            ("wifi = a\nzone = Europe/Lundon", "write one like Europe/London"),
            ("zone = EST", ':1: "EST" is not a time zone'),
            ("usb = perhaps", ":1: write yes or no"),
            ("ssh key = hunter222", ":1: an SSH key is"),
            ("{\\rtf1 wifi = a}", ":1: the file is saved as rich text"),
            ("#" * 20000, "snowpane.txt "),
        ]
        for data, words in mistakes:
            with self.subTest(words):
                self.assertIn(words, self.boot(data))
                shown = (self.root / "run/snowpane-system/file-problem").read_text()
                self.assertIn(words, shown)
                self.assertNotIn("hunter", shown)
                self.assertEqual(self.kept(), (NAME, PASSWORD, "America/New_York"))

    def test_the_editor_wins_until_the_file_is_saved_again(self) -> None:
        self.boot(FILE + "USB sticks = Yes\nSSH key = ssh-ed25519 AAAAC3 me")
        self.assertEqual(self.helper("usb").returncode, 0)
        self.assertEqual(self.ask("time_zone", time_zone="Asia/Tokyo")["time_zone"], "Asia/Tokyo")
        self.assertEqual(os.readlink(self.root / "etc/localtime"), "/usr/share/zoneinfo/Asia/Tokyo")
        self.assertFalse(self.ask("usb", allow=False)["usb"])
        keys = self.root / "run/snowpane-system/authorized_keys"
        keys.unlink()
        self.boot()
        self.assertEqual(keys.read_text(), "ssh-ed25519 AAAAC3 me\n")
        self.assertEqual((self.kept()[2], self.helper("usb").returncode), ("Asia/Tokyo", 1))
        os.utime(self.file, (1e9, 1e9))
        self.boot()
        self.assertEqual((self.kept()[2], self.helper("usb").returncode), ("America/New_York", 0))

    def test_bad_requests(self) -> None:
        self.assertIsNone(self.ask("status")["wifi"])
        self.assertIn("no Wi-Fi adapter", self.ask("wifi", network="a")["error"]["message"])
        self.radio()
        requests: list[tuple[str, dict[str, Any]]] = [
            ("usb", {}), ("usb", {"allow": 1}),
            ("time_zone", {"time_zone": "../../../etc/passwd"}), ("time_zone", {}), ("other", {}),
            ("wifi", {}), ("wifi", {"network": "a\nb"}), ("wifi", {"network": "a", "password": 1}),
        ]
        for op, fields in requests:
            self.assertIn("error", self.ask(op, **fields), (op, fields))
        self.assertIn("malformed", self.helper("answer", given="[" * 9000).stdout)
        self.assertFalse(self.choices.exists())

    def test_networks(self) -> None:
        self.radio()
        self.assertEqual(self.ask("networks")["networks"], [
            {"name": "Guests", "signal": 100, "open": True},
            {"name": 'Café "2"', "signal": 80, "open": False}])

    def test_a_network_is_kept_only_if_it_works(self) -> None:
        radio = self.radio()
        self.ask("time_zone", time_zone="Asia/Calcutta")
        self.assertEqual(self.ask("wifi", network=NAME, password=PASSWORD)["wifi"]["trying"], NAME)
        good = {"network": NAME, "connected": True, "trying": None, "problem": None}
        self.assertEqual((self.ask("status")["wifi"], radio.country), (good, "IN"))
        for name, password, why in [
            (NAME, "not the one", "refused the password"),
            ("mute", "", "let the window in, but gave it no address"),
            ("far", "", "was not found, or needs a password"),
        ]:
            self.ask("wifi", network=name, password=password)
            self.assertEqual(self.ask("status")["wifi"], {**good, "problem": f'"{name}" {why}'})
            self.assertEqual(self.kept()[:2], (NAME, PASSWORD))
        self.ask("wifi", network="")
        self.assertEqual((self.kept()[:2], radio.network), (("", ""), {}))


unittest.main()
