#!/usr/bin/python3
"""Previews and thumbnails, and what a scene may read."""
import json
import subprocess
import unittest
from typing import Any

from shop import RED, SNOWPANE, SOURCE, Shop, png, png_size, still


class Pictures(Shop):
    def stage(self, name: str) -> Any:
        return self.api(f"drafts/{name}/stage?width=320&height=180&at=1800000000")

    def assert_memos_change_nothing(self, name: str, *edits: tuple[list[str | int], Any]) -> None:
        self.stage(name)
        stages = []
        for path, value in edits:
            self.set(name, path, value)
            stages.append(self.stage(name))
        self.assertEqual(len(set(stages)), len(stages))
        self.assertTrue(self.stage(name) == stages[-1])
        for stage in reversed(stages):
            self.stop(self.editor)
            self.start_editor()
            self.assertTrue(self.stage(name) == stage)
            self.act(name, "undo")

    def test_a_winter_preview_is_as_if_it_were_the_first(self) -> None:
        photo = self.top / "street.png"
        (self.top / "street.cfg").write_text(
            still(f'background = "{SOURCE}/tests/engine/street.svg";'))
        subprocess.run([SNOWPANE, "render", self.top / "street.cfg", "--size", "640x480",
                        "-o", photo], check=True, capture_output=True)
        name = self.api("drafts/photo?name=street.png", photo.read_bytes())["id"]
        self.api(f"drafts/{name}/files?name=fixes.png", png((0, 0, 0)))
        self.assert_memos_change_nothing(
            name, (["snow", "flakes"], 10), (["winter", "light"], "day"),
            (["winter", "map"], "fixes.png"))
        layout = self.send(f"/api/drafts/{name}/stage?width=320&height=180").headers
        self.assertEqual(json.loads(layout["Snowpane-Layout"])["photo"][2:], [320, 240])
        self.assertEqual(png_size(self.api(f"drafts/{name}/map")), (1024, 768))

    def test_so_is_one_of_drawings(self) -> None:
        name = self.api("drafts", {"from": "greeting"})["id"]
        self.assert_memos_change_nothing(
            name, (["snow", "flakes"], 10), (["objects", 0, "box", 0], 0.2))

    def test_thumbnails_follow_the_draft(self) -> None:
        name = self.scene("A", still('sky = "red";'))
        red = self.api(f"scenes/{name}/thumbnail")
        self.assertEqual(self.api(f"scenes/{name}/thumbnail"), red)
        self.set(name, ["sky"], "blue")
        self.assertNotEqual(self.api(f"scenes/{name}/thumbnail"), red)
        self.assertEqual(png_size(self.api("scenes/plain/thumbnail?portrait=1")), (270, 480))
        self.assertIn("Vollkorn Bold", self.api("fonts")["fonts"])
        self.assertEqual(png_size(self.api("fonts/sample?font=Vollkorn&text=%22Hi")), (480, 96))
        self.assertIn("objects", self.api("schema/scene")["properties"])

    def test_a_scene_reads_only_its_own_folder(self) -> None:
        (self.top / "secret.cfg").write_text("hidden_word = 1;\n")
        (self.top / "secret.png").write_bytes(png(RED))
        (self.top / "secret.csv").write_text("name,price\nhidden_word,1\n")
        name, other = self.scene("A", still("")), self.scene("B", still(""))
        self.api(f"drafts/{other}/files?name=b.png", png(RED))
        (self.data / "own/a/link.png").symlink_to(self.top / "secret.png")
        (self.data / "own/a/link.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
            '<image href="link.png" width="9" height="9"/></svg>')
        for text in (f'@include "{self.top}/secret.cfg"', f'background = "{self.top}/secret.png";',
                     'background = "../b/b.png";', 'background = "link.png";',
                     'background = "link.svg";',
                     'objects = ({ offers = "../../../secret.csv"; box = (0, 0, 1, 1); });'):
            said = str(self.act(name, "edit", text=text)["problem"])
            said += str(self.api(f"drafts/{name}/stage?width=64&height=64", status=422))
            self.assertNotIn("hidden_word", said)
            self.act(name, "publish", status=422)
        self.act(name, "edit", text=f'background = "{self.top}/secret.png";')
        self.api(f"drafts/{name}/map", status=422)
        for path in ("link.png", "../b/b.png", "..%2f..%2fsnowpane.conf", ".draft.cfg"):
            self.refused(404, "no such file", f"drafts/{name}/files/{path}")
        self.assertEqual(self.api("drafts", {"from": name})["files"], ["link.svg"])
        self.act(name, "edit", text=still(f'background = "{SOURCE}/scenes/greeting/logo.svg";'))
        self.stage(name)

    def test_the_settings_name_nothing_new_from_outside(self) -> None:
        (self.top / "secret.cfg").write_text('sky = "red";\n')
        (self.top / "secret.png").write_bytes(png(RED))
        for text in ('@include "../secret.cfg"', '@include ".editor/pairing.json"',
                     'scene = "../secret.cfg";', 'closed = "../secret.png"; hours = "9:00-10:00";',
                     'logo = "../secret.png";', 'scene = "..";'):
            problem = self.act("settings", "edit", text=text)["problem"]["message"]
            self.assertRegex(problem, "is outside|neither a shipped|has been uploaded")
            self.act("settings", "publish", status=422)
        (self.top / "more.conf").write_text("touch = false;\n")
        self.settings.write_text('scene = "../secret.cfg";\n@include "../more.conf"\n')
        self.set("settings", ["rotate"], 90)
        self.act("settings", "publish")
        self.assertIn("included file", str(self.set("settings", ["touch"], True, status=422)))


unittest.main()
