#!/usr/bin/python3
"""Editing and publishing."""
import concurrent.futures
import os
import resource
import unittest

from shop import BLUE, GREEN, RED, SETTINGS, Shop, eventually, png, png_size, still


class Drafts(Shop):
    def test_from_a_photo_to_the_window_and_back(self) -> None:
        self.start_daemon()
        draft = self.api("drafts/photo?name=IMG%201.png&title=Caf%C3%A9%20M%C3%BCller", png(RED))
        self.assertEqual((draft["id"], draft["value"], draft["can_undo"]),
                         ("cafe-muller", {"background": "IMG 1.png", "winter": True}, False))
        name = draft["id"]
        self.act(name, "edit", text=still('background = "IMG 1.png";'))
        self.assertNotEqual(self.shown(), RED)
        self.assertTrue(self.act(name, "publish", show=True)["taken"])
        self.assertEqual(self.shown(), RED)
        self.assertEqual(self.settings.read_text(), SETTINGS.replace("plain", "own/cafe-muller"))

        second = self.api(f"drafts/{name}/files?name=IMG%201.png", png(BLUE))["name"]
        self.assertTrue(self.set(name, ["background"], second)["changed"])
        self.assertEqual(self.shown(), RED)
        self.act(name, "publish")
        self.assertEqual(self.shown(), BLUE)
        versions = self.api(f"drafts/{name}/versions")["versions"]
        self.assertEqual([each["number"] for each in versions], [2, 1])
        self.act(name, "restore", number=1)
        self.act(name, "publish")
        self.assertEqual(self.shown(), RED)
        self.refused(422, "uses this scene", "scenes/" + name, method="DELETE")
        self.assertEqual(png_size(self.api("screenshot?width=150")), (160, 90))
        self.editor.kill()
        self.assertEqual(self.shown(), RED)

    def test_undo_outlasts_the_service(self) -> None:
        name = self.scene("A", 'sky = "red";\n')
        self.set(name, ["sky"], "bl")
        self.set(name, ["sky"], "blue", join=True, title="B")
        self.stop(self.editor)
        self.start_editor()
        draft = self.act(name, "undo")
        self.assertEqual((draft["value"], draft["title"]), ({"sky": "red"}, "A"))
        draft = self.act(name, "redo")
        self.assertEqual((draft["value"], draft["can_redo"]), ({"sky": "blue"}, False))

    def test_of_two_phones_one_is_told(self) -> None:
        name = self.scene("A", 'sky = "red";\n')
        revision = self.api("drafts/" + name)["revision"]
        with concurrent.futures.ThreadPoolExecutor(6) as phones:
            replies = list(phones.map(lambda flakes: self.send(f"/api/drafts/{name}/edit", {
                "revision": revision,
                "edits": [{"op": "set", "path": ["snow", "flakes"], "value": flakes}]}), range(6)))
        statuses = [reply.status for reply in replies]
        self.assertEqual(sorted(statuses), [200] + [409] * 5)
        late = self.api(f"drafts/{name}/publish", {"revision": revision}, status=409)
        self.assertEqual(late["draft"]["value"]["snow"]["flakes"], statuses.index(200))

    def test_a_change_by_hand_loses_nothing(self) -> None:
        mine = self.set("settings", ["rotate"], 90)
        self.settings.write_text(SETTINGS + "touch = false;\n")
        late = self.api("drafts/settings/publish", {"revision": mine["revision"]}, status=409)
        self.assertFalse(late["draft"]["value"]["touch"])
        self.assertEqual(self.act("settings", "undo")["value"]["rotate"], 90)

    def test_showing_leaves_unpublished_settings_in_their_draft(self) -> None:
        self.set("settings", ["rotate"], 90)
        self.assertFalse(self.act(self.scene("A", still("")), "publish", show=True)["taken"])
        self.assertNotIn("rotate", self.settings.read_text())
        value = self.api("drafts/settings")["value"]
        self.assertEqual((value["scene"], value["rotate"]), ("own/a", 90))

    def test_mistakes_are_placed_and_never_published(self) -> None:
        name = self.scene("A", 'sky = "red";\nsnow = { flakes = -1; };\n')
        problem = self.api("drafts/" + name)["problem"]
        self.assertEqual((problem["file"], problem["line"], problem["key"]),
                         ("own/a/scene.cfg", 2, "flakes"))
        self.act(name, "publish", status=422)
        self.act(name, "edit", text='background = "none.jpg";')
        self.refused(422, "own/a/scene.cfg:1: ", f"drafts/{name}/stage")
        self.act(name, "publish", status=422, show=True)
        self.assertEqual(self.settings.read_text(), SETTINGS)
        self.assertFalse((self.data / "own/a/scene.cfg").exists())
        problem = self.set("settings", ["scene"], "own/a")["problem"]
        self.assertIn("publish that", problem["message"])

    def test_what_the_daemon_refuses_is_taken_back(self) -> None:
        self.act(self.scene("Red", still('sky = "#f00";')), "publish", show=True)
        self.start_daemon()
        before = self.settings.read_text()
        self.act(self.scene("Spoilt", still("")), "publish")
        (self.data / "own/spoilt/scene.cfg").write_text('background = "gone.jpg";')
        self.set("settings", ["scene"], "own/spoilt")
        self.act("settings", "publish", status=422)
        self.assertEqual((self.settings.read_text(), self.shown()), (before, RED))
        self.assertFalse(self.api("status").get("problem"))
        self.assertTrue(self.api("drafts/settings")["changed"])

    def test_a_mistake_by_hand_does_not_free_the_scene_in_the_window(self) -> None:
        self.act(self.scene("A", still("")), "publish", show=True)
        self.settings.write_text(self.settings.read_text() + "rotate = 45;\n")
        self.refused(422, "fix them first", "scenes/a", method="DELETE")
        self.assertTrue((self.data / "own/a/scene.cfg").exists())
        self.api("scenes/" + self.scene("Unpublished", still("")), method="DELETE")

    def test_a_save_that_does_not_fit_leaves_the_old(self) -> None:
        name = self.scene("A", still('sky = "red";'))
        self.act(name, "publish")
        self.act(name, "edit", text=still("#" + "x" * 40000))
        self.api(f"drafts/{name}/stage?width=64&height=64")
        self.stop(self.editor)
        self.start_editor(
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (30000, 30000)))
        self.api(f"drafts/{name}/files?name=a.png", bytes(50000), status=507)
        self.api("drafts/settings/edit", {"revision": self.api("drafts/settings")["revision"],
                                          "text": "#" * 40000}, status=507)
        self.assertEqual(self.api("drafts/settings")["text"], SETTINGS)
        self.api(f"drafts/{name}/publish", {"revision": 3}, status=507)
        self.assertEqual((self.data / "own/a/scene.cfg").read_text(), still('sky = "red";'))

    def test_uploads(self) -> None:
        name = self.scene("A", still(""))
        files = f"drafts/{name}/files"
        error = self.refused(422, "own/a/bad.jpg", files + "?name=bad.jpg", b"\xff\xd8\xff\xe0 no")
        self.assertNotIn("trial", str(error))
        self.refused(422, "font.ttf", files + "?name=font.ttf", b"no font")
        self.refused(422, "is a scene", files + "?name=scene.cfg", png(RED))
        self.refused(422, "x.png", "drafts/photo?name=x.png", b"")
        self.assertEqual(sorted(os.listdir(self.data / "own")), [".confined", "a"])
        for given, kept in (("../../b.png", "b.png"), ("b.png", "b.png"),
                            (".c%22%0a.png", "c--.png")):
            self.assertEqual(self.api(f"{files}?name={given}", png(RED)),
                             {"name": kept, "video": False})
        self.api(files + "?name=offers.csv", b"name,price,picture\nTea,2,b.png\n")
        self.assertEqual(self.api(files + "/b.png"), png(RED))
        headers = self.send(f"/api/{files}/b.png").headers
        self.assertIn("sandbox", headers["Content-Security-Policy"])
        self.api(files + "?name=%C3%89t%C3%A9.png", png(RED))
        self.set(name, ["background"], "c--.png")
        self.act(name, "undo")
        self.set(name, ["background"], "E\u0301te\u0301.png")
        for old in (self.data / "own/a").iterdir():
            os.utime(old, (0, 0))
        self.set(name, ["objects"], [{"offers": "offers.csv", "box": [0, 0, 1, 1]}])
        self.assertEqual(self.act(name, "publish")["files"], ["b.png", "offers.csv", "Été.png"])

    def test_the_logo(self) -> None:
        logo = self.api("drafts/settings/files?name=logo.png", png(GREEN))["name"]
        self.assertIsNone(self.set("settings", ["logo"], logo)["problem"])
        self.assertEqual(self.api("drafts/settings/files/" + logo), png(GREEN))
        self.assertIsNone(self.set("settings", ["scene"], "seasons")["problem"])

    def test_the_week(self) -> None:
        self.act("settings", "edit", text='playlist = ("plain", "village"); hours = "9:00-17:30";')
        spans = self.api("drafts/settings/week")["spans"]
        self.assertEqual(
            [(span["start"], span["end"], span["open"]) for span in spans],
            [("00:00", "09:00", False), ("09:00", "17:30", True), ("17:30", "24:00", False)] * 7)
        self.assertEqual(spans[1]["scene"], ["plain", "village"])

    def test_trying_a_rotation(self) -> None:
        self.refused(503, "not running", "status")
        self.start_daemon()
        self.refused(400, "rotate", "try", {"rotate": 45})
        self.api("try", {"rotate": 90, "margins": [0, 0, 0, 0]})
        eventually(lambda: png_size(self.send("/api/screenshot").body.ljust(24)) == (180, 320))
        self.api("try", {})
        eventually(lambda: png_size(self.send("/api/screenshot").body.ljust(24)) == (320, 180))
        self.assertEqual(self.settings.read_text(), SETTINGS)

    def test_trying_margins_keeps_the_rotation(self) -> None:
        self.settings.write_text(SETTINGS + "rotate = 90;\n")
        self.start_daemon()
        self.api("try", {"margins": [10, 10, 10, 10]})
        self.assertEqual(self.api("status")["outputs"][0]["rotation"], 90)
        eventually(lambda: png_size(self.send("/api/screenshot").body.ljust(24)) == (160, 300))


unittest.main()
