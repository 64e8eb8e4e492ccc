"""Usage: owner.py MACHINE FOLDER [STEP...]

What an owner does with FOLDER/card.img, step by step. Each step starts with the card as the one
before left it. Screens are left in FOLDER. tests/card/run sets all this up.
"""
import io
import os
import sys
import time
import zipfile
from pathlib import Path

from PIL import Image

import cuts
from guest import Guest, arm, on_card, pc, run, wait_for

HERE = Path(__file__).resolve().parent
WORK = Path(sys.argv[2]).resolve()
CARD = WORK / "card.img"
SNOWPANE = Path(os.environ.get("BUILD", HERE.parents[1] / "build")) / "snowpane"
RED, GREEN = (220, 20, 20), (20, 200, 20)
MAX_MEGABYTES = 150


def say(guest: Guest, words: str) -> None:
    print(f"{time.monotonic() - guest.started:5.0f} s  {words}", flush=True)


def picture(colour: tuple[int, int, int], kind: str = "JPEG") -> bytes:
    data = io.BytesIO()
    Image.new("RGB", (640, 360), colour).save(data, kind)
    return data.getvalue()


def wait_for_colour(guest: Guest, colour: tuple[int, int, int]) -> None:
    channel = colour.index(max(colour))
    wait_for(f"the colour {colour}", lambda: guest.share(
        lambda *pixel: pixel[channel] > sorted(pixel)[1] + 8) > 0.15)


def wait_for_snowfall(guest: Guest) -> None:
    wait_for("snowfall", lambda: guest.share(lambda red, _, blue: blue > red + 20) > 0.3, 1)


def wait_for_village(guest: Guest) -> None:
    wait_for_snowfall(guest)
    wait_for("lit windows", lambda: guest.share(lambda red, _, blue: red > blue + 30), 1)


def write_on_card(name: str, text: str) -> None:
    """As Notepad does."""
    (WORK / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
    on_card("mcopy", CARD, "-o", WORK / name, "::")


def ssh_line() -> str:
    if not (WORK / "key").exists():
        run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", WORK / "key")
    return "SSH key = " + (WORK / "key.pub").read_text()


def publish_photo(guest: Guest) -> None:
    draft = guest.api("drafts/photo?name=shop.jpg&title=Shop", picture(RED))
    guest.api(f"drafts/{draft['id']}/publish", {"revision": draft["revision"], "show": True})
    wait_for_colour(guest, RED)
    say(guest, "the photo is in the window")


def stick(name: str, files: dict[str, bytes]) -> Path:
    path = WORK / f"{name}.img"
    path.unlink(missing_ok=True)
    run("mkfs.vfat", "-C", "-n", "SNOWPANE", path, "16384")
    for file, data in files.items():
        (WORK / "file").write_bytes(data)
        run("mcopy", "-i", path, WORK / "file", f"::{file}")
    return path


def import_stick(guest: Guest, name: str, files: dict[str, bytes], result: str) -> None:
    guest.plug_in(stick(name, files))
    wait_for(result, lambda: result in (guest.api("system")["usb_result"] or ""))
    guest.qmp("device_del", id=name)
    say(guest, guest.api("system")["usb_result"])


def first_start() -> None:
    """The card as it is written, under Secure Boot, with the cable plugged in late."""
    with pc(WORK, CARD, secure_boot=True) as guest:
        guest.qmp("set_link", name="net", up=False)
        wait_for_snowfall(guest)
        say(guest, f"first picture, after {guest.own_seconds()} s by the guest's clock")
        wait_for_village(guest)
        say(guest, f"the village, after {guest.own_seconds()} s")
        wait_for("advice", guest.has_notice)
        guest.screen("no-network")
        guest.qmp("set_link", name="net", up=True)
        guest.pair_from_screen()
        say(guest, "paired")
        (WORK / "token").write_text(guest.token)
        assert not guest.has_ssh()
        publish_photo(guest)

        assert guest.api("system/time", {"time": 2e9})["time_known"]
        assert 0 <= guest.api("system")["time"] - 2e9 < 600
        guest.api("system/time", {"time": time.time()})
        for wrong in None, "now", 5, 1e300:
            guest.api("system/time", {"time": wrong}, 422)
        guest.api("system/time_zone", {"time_zone": "Moon/Base"}, 422)
        guest.api("system/time_zone", {"time_zone": "Asia/Tokyo"})

        photos = {"Grün 1.JPG": picture(GREEN), "2.png": picture(GREEN, "PNG"), "._2.png": b"Mac"}
        exported = guest.api("export?scene=shop")
        import_stick(guest, "stranger", photos, "not allowed")
        assert [s["id"] for s in guest.api("scenes")["scenes"] if not s["shipped"]] == ["shop"]
        guest.api("system/usb", {"allow": True})
        import_stick(guest, "photos", photos, "The window shows")
        wait_for_colour(guest, GREEN)
        import_stick(guest, "bad", {"bad.jpg": b"not a photo"}, 'the picture "bad.jpg" is not')
        import_stick(guest, "export", {"shop.snowpane": exported}, "The window shows")
        wait_for_colour(guest, RED)


def change_wifi(guest: Guest, network: str, password: str) -> tuple[str, str | None]:
    guest.api("system/wifi", {"network": network, "password": password, "pair": True})
    wait_for("Wi-Fi", lambda: guest.api("system")["wifi"]["connected"], 5)
    wifi = guest.api("system")["wifi"]
    say(guest, f"after trying {network}: {wifi}")
    return wifi["network"], wifi["problem"]


def files_on_card() -> None:
    write_on_card("snowpane.txt", (HERE.parents[1] / "card/snowpane.txt").read_text()
                  + "Wi-Fi name = Café\nWi-Fi password = let it snow #1\n" + ssh_line())
    write_on_card("Pair.txt.txt", "")
    with pc(WORK, CARD, secure_boot=True) as guest:
        guest.pair_from_screen()
        say(guest, "paired a second phone")
        guest.token = (WORK / "token").read_text()
        assert len(guest.api("devices")["devices"]) >= 2
        wait_for_colour(guest, RED)
        assert "[integrity]" in guest.ssh("cat /sys/kernel/security/lockdown"), "no Secure Boot"
        assert guest.ssh("date +%Z") == "JST"
        assert "air" not in guest.ssh("ls /boot")
        assert guest.ssh("cat /dev/vcs1 /dev/vcs7") == "", "there is text on the console"
        assert guest.ssh("systemctl --failed --no-legend; grep -l getty /proc/*/comm || :") == ""
        assert guest.ssh("findmnt -no FSTYPE /") == "squashfs"
        assert guest.ssh("findmnt -no OPTIONS /boot").startswith("ro,")
        assert int(guest.ssh("df -m --output=size /content | tail -n 1")) > 900
        (WORK / "machine-id").write_text(guest.ssh("cat /etc/machine-id"))

        guest.ssh((HERE / "access-point.sh").read_text())
        wait_for("Wi-Fi", lambda: (guest.api("system")["wifi"] or {}).get("connected"), 5)
        assert "192.168.1.50" in guest.ssh("ip address show wlan0")
        say(guest, "joined the network in the text file")
        wait_for("a list", lambda: {"Café", "Yard"} == {
            network["name"] for network in guest.api("system/networks")["networks"]}, 5)
        assert change_wifi(guest, "Café", "let it rain") == ("Café", '"Café" refused the password')
        assert change_wifi(guest, "Yard", "let it snow #2") == ("Yard", None)
        assert "192.168.2.50" in guest.ssh("ip address show wlan0")
        wait_for("a code for the new address", guest.scan)
        guest.screen("moved")


def power_cuts() -> None:
    """Also a start with a mistake in the text file."""
    write_on_card("snowpane.txt", "Time zone = Europe/Lundon\n")
    token = (WORK / "token").read_text()
    with pc(WORK, CARD) as guest:
        guest.token = token
        wait_for_colour(guest, RED)
        wait_for("the mistake", guest.has_notice)
        guest.screen("mistake")
        assert not guest.has_ssh()
        wait_for_colour(guest, RED)
        cuts.freeze(guest, picture(GREEN, "PNG"))
    (WORK / "version").write_text(str(cuts.cut_power(WORK, token, picture(GREEN, "PNG"), SNOWPANE)))


def memory(guest: Guest) -> tuple[float, float]:
    """MB that are not available, and how many of them are free all the same: the pages that a
    loader has just given back wait in the processor's own list, which meminfo leaves out."""
    taken, listed = guest.ssh(
        "awk '/^MemTotal/ { kb += $2 } /^MemAvailable/ { kb -= $2 } /^ *count:/ { pages += $2 }"
        " END { print kb, pages }' /proc/meminfo /proc/zoneinfo").split()
    return int(taken) * 1024e-6, int(listed) * 4096e-6


def upgrade() -> None:
    """Straight after the last cut."""
    with zipfile.ZipFile(WORK / "upgrade.zip") as archive:
        archive.extractall(WORK / "upgrade")
    build = (WORK / "upgrade/system/build").read_text().strip()
    assert on_card("mtype", CARD, "::system/build") != build
    on_card("mcopy", CARD, "-s", "-o", *(WORK / "upgrade").iterdir(), "::")
    write_on_card("snowpane.txt", ssh_line())
    with pc(WORK, CARD, size=(1920, 1080)) as guest:
        guest.token = (WORK / "token").read_text()
        wait_for("SSH", guest.has_ssh)
        assert guest.ssh("cat /boot/system/build") == build
        assert guest.ssh("cat /etc/machine-id") == (WORK / "machine-id").read_text()
        assert guest.ssh("tail -n 1 /etc/snowpane/own/cut/scene.cfg") == \
            "# version " + (WORK / "version").read_text()
        assert '"Yard"' in guest.ssh("cat /var/lib/snowpane-system/choices.json")
        assert guest.api("system")["time_zone"] == "Asia/Tokyo"
        cuts.save(guest, 9, picture(GREEN, "PNG"))
        wait_for_colour(guest, GREEN)
        say(guest, "upgraded, with all kept")
        draft = guest.api("drafts", {"from": "village"})
        guest.api(f"drafts/{draft['id']}/publish", {"revision": draft["revision"], "show": True})
        wait_for_village(guest)
        guest.ssh("modprobe mac80211_hwsim radios=1")
        wait_for("Wi-Fi", lambda: guest.api("system")["wifi"])
        # Two scenes are in memory until the fade ends, which this waits for.
        guest.ssh("snowpane reload")
        taken, listed = memory(guest)
        used = taken - listed
        say(guest, f"{used:.0f} MB in use ({taken:.0f} less {listed:.0f} listed as free), "
                   "at 1080p with Wi-Fi, the editor and SSH")
        assert used < MAX_MEGABYTES


def lost_wifi() -> None:
    """With no cable, a network that cannot be joined is worth a notice even after pairing."""
    write_on_card("snowpane.txt", "Wi-Fi name = Nowhere\n")
    with pc(WORK, CARD) as guest:
        guest.qmp("set_link", name="net", up=False)
        wait_for("the cause", guest.has_notice)
        guest.screen("lost-wifi")
        assert not guest.scan()


def pi_board() -> None:
    """QEMU's Pi 3 has the card reader and USB, but no display that Linux can drive."""
    write_on_card("snowpane.txt", "Time zone = berlin\n" + ssh_line())
    with arm(WORK, CARD, "raspi3b") as guest:
        wait_for("SSH", guest.has_ssh)
        assert guest.ssh("findmnt -no SOURCE /content") == "/dev/mmcblk0p2"
        assert guest.ssh("readlink /etc/localtime").endswith("/Europe/Berlin")
        assert not guest.api("session")["paired"]
        say(guest, "started from the SD card, and the editor answers over USB")


def pi_picture() -> None:
    with arm(WORK, CARD, "virt") as guest:
        wait_for_village(guest)
        guest.pair_from_screen()
        publish_photo(guest)


STEPS = {
    "pc": [first_start, files_on_card, power_cuts, upgrade, lost_wifi],
    "pi": [pi_board, pi_picture],
}
for step in STEPS[sys.argv[1]]:
    if step.__name__ in sys.argv[3:] or not sys.argv[3:]:
        print("==", step.__name__, flush=True)
        step()
print("passed")
