"""Power cuts, spread over the disk's work during a save."""
import contextlib
import http.client
import json
import shutil
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from guest import CONTENT_OFFSET, Guest, pc, run, wait_for

CUTS = 30
CONTENT = "/1/etc/snowpane"


def save(guest: Guest, number: int, picture: bytes) -> None:
    """Uploads a picture, edits the scene "cut" to use it, and publishes that."""
    name = guest.api(f"drafts/cut/files?name={number}.png", picture)["name"]
    text = f'background = "{name}";\n' + f"# version {number}\n" * 500
    revision = guest.api("drafts/cut")["revision"]
    revision = guest.api("drafts/cut/edit", {"revision": revision, "text": text})["revision"]
    guest.api("drafts/cut/publish", {"revision": revision, "show": number > 1})


def freeze(guest: Guest, picture: bytes) -> None:
    """Keeps the running machine in a file, so that no cut has to wait for a boot."""
    assert guest.api("drafts", {"title": "cut"})["id"] == "cut"
    save(guest, 1, picture)
    guest.qmp("stop")
    guest.qmp("migrate-set-parameters", **{"max-bandwidth": 1 << 34})
    guest.qmp("migrate", uri=f"exec:cat >'{guest.work}/frozen'")
    wait_for("the state", lambda: guest.qmp("query-migrate")["status"] == "completed", 0.2)


@contextlib.contextmanager
def thaw(work: Path, token: str) -> Iterator[Guest]:
    """On a layer over the card, slowed so that a cut can fall between any two operations."""
    run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", "card.img", work / "cut.qcow2")
    with pc(work, work / "cut.qcow2", "-incoming", f"exec:cat '{work}/frozen'",
            drive="format=qcow2,throttling.iops-write=100") as guest:
        guest.token = token
        wait_for("the state", lambda: guest.qmp("query-status")["status"] != "inmigrate", 0.2)
        guest.qmp("cont")
        yield guest


def operations(guest: Guest) -> int:
    disk = next(disk for disk in guest.qmp("query-blockstats") if disk["device"] == "card")
    return int(disk["stats"]["wr_operations"] + disk["stats"]["flush_operations"])


def cut_after(guest: Guest, count: int, picture: bytes) -> int:
    """Saves again and again until the cut. Returns the last version that was confirmed."""
    confirmed = [1]

    def keep_saving() -> None:
        with contextlib.suppress(OSError, http.client.HTTPException):
            while True:
                save(guest, confirmed[-1] + 1, picture)
                confirmed.append(confirmed[-1] + 1)

    saver = threading.Thread(target=keep_saving)
    saver.start()
    wait_for("the disk", lambda: operations(guest) >= count or not saver.is_alive(), 0.005)
    saving = saver.is_alive()
    guest.cut_power()
    saver.join()
    assert saving, "a save failed"
    return confirmed[-1]


def copy_content(work: Path) -> Path:
    """As the cut left it, with only the journal replayed, as mounting it would."""
    partition, folder = work / "content.img", work / "content"
    source: dict[str, Any] = {"driver": "qcow2",
                              "file": {"driver": "file", "filename": f"{work}/cut.qcow2"}}
    source = {"driver": "raw", "offset": CONTENT_OFFSET, "file": source}
    run("qemu-img", "convert", "json:" + json.dumps(source), partition)
    run("e2fsck", "-p", "-E", "journal_only", partition)
    run("e2fsck", "-fn", partition)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    run("debugfs", "-R", f"rdump {CONTENT} {folder}", partition)
    return folder / "snowpane"


def check_content(folder: Path, confirmed: int, picture: bytes, snowpane: Path) -> int:
    """Returns the version that is published."""
    text = (folder / "own/cut/scene.cfg").read_text()
    number = int(text.split()[-1])
    assert text.count(f"# version {number}\n") == 500, text
    assert number in (confirmed, confirmed + 1), (number, confirmed)
    assert (folder / f"own/cut/{number}.png").read_bytes() == picture
    assert confirmed == 1 or '"own/cut"' in (folder / "snowpane.conf").read_text()
    for record in folder.glob(".editor/**/*.json"):
        json.loads(record.read_text())
    assert json.loads((folder / ".editor/pairing.json").read_text())["devices"]
    run(snowpane, "check", folder / "snowpane.conf")
    return number


def cut_power(work: Path, token: str, picture: bytes, snowpane: Path) -> int:
    """Leaves card.img as the last cut did, and returns the version that it has."""
    with thaw(work, token) as guest:
        save(guest, 2, picture)
        total = operations(guest)
    found = []
    # In such an order that the last, which is booted afterwards, is well within the save.
    for cut in [*range(CUTS, CUTS * 2 // 3, -1), *range(1, CUTS * 2 // 3 + 1)]:
        with thaw(work, token) as guest:
            confirmed = cut_after(guest, -(-total * cut // CUTS), picture)
        found.append(check_content(copy_content(work), confirmed, picture, snowpane))
        print(f"cut {cut}/{CUTS} of the way through {total} writes and flushes: "
              f"version {found[-1]} is whole", flush=True)
    assert {1, 2} <= set(found), "the cuts missed the moment of publishing"
    run("qemu-img", "commit", work / "cut.qcow2")
    return found[-1]
