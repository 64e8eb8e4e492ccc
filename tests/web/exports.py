#!/usr/bin/python3
"""Export and import."""
import io
import os
import shutil
import subprocess
import tarfile
import unittest

from shop import BLUE, GREEN, RED, SETTINGS, SNOWPANE, Colour, Shop, png, still

MARK = ("snowpane-export", b"1\n")


def tar(*entries: tuple[str, bytes] | tarfile.TarInfo) -> bytes:
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for entry in entries:
            if isinstance(entry, tarfile.TarInfo):
                archive.addfile(entry)
            else:
                info = tarfile.TarInfo(entry[0])
                info.size = len(entry[1])
                archive.addfile(info, io.BytesIO(entry[1]))
    return stream.getvalue()


def of_colour(colour: Colour) -> bytes:
    return tar(MARK, ("own/sale/scene.cfg", still('background = "art/é.png";').encode()),
               ("own/sale/art/é.png", png(colour)))


class Exports(Shop):
    def test_everything_comes_back(self) -> None:
        name = self.scene("My Shop", still('# Mine\nbackground = "é.png";'))
        self.api(f"drafts/{name}/files?name=%C3%A9.png", png(GREEN))
        self.api(f"drafts/{name}/files?name=unused.png", png(RED))
        self.set(name, ["background"], "unused.png")
        self.act(name, "undo")
        self.refused(422, "publish the scene", "export?scene=" + name)
        logo = self.api("drafts/settings/files?name=logo.png", png(BLUE))["name"]
        self.set("settings", ["logo"], logo)
        self.act("settings", "publish")
        self.act(name, "publish", show=True)
        export, settings = self.api("export"), self.settings.read_text()
        self.assertEqual(tarfile.open(fileobj=io.BytesIO(export)).getnames(), [
            "snowpane-export", "own/my-shop/.title", "own/my-shop/scene.cfg", "own/my-shop/é.png",
            "snowpane.conf", logo])
        shutil.rmtree(self.data / "own/my-shop")
        shutil.rmtree(self.data / "own/settings")
        shutil.rmtree(self.data / ".editor/drafts/my-shop")
        self.settings.write_text(SETTINGS)
        self.start_daemon()
        self.assertEqual(self.api("import", export),
                         {"scenes": [name], "settings": True, "taken": True})
        self.assertEqual((self.shown(), self.settings.read_text()), (GREEN, settings))
        self.assertEqual((self.data / logo).read_bytes(), png(BLUE))
        self.assertEqual(self.api("drafts/" + name)["title"], "My Shop")

    def test_a_replaced_scene_stays_as_a_version(self) -> None:
        self.start_daemon()
        self.api("import?show=1", of_colour(RED))
        (self.data / "own/sale/.notes").write_text("mine")
        self.api("import", of_colour(BLUE))
        self.assertEqual(self.shown(), BLUE)
        self.act("sale", "restore", number=1)
        self.act("sale", "publish")
        self.assertEqual(self.shown(), RED)
        self.assertEqual((self.data / "own/sale/.notes").read_text(), "mine")

    def test_bad_ones_change_nothing(self) -> None:
        self.api("import", of_colour(RED))
        (self.top / "secret.png").write_bytes(png(GREEN))
        link, hard = tarfile.TarInfo("own/a/link"), tarfile.TarInfo("own/a/hard")
        link.type, link.linkname = tarfile.SYMTYPE, str(self.top)
        hard.type, hard.linkname = tarfile.LNKTYPE, "snowpane-export"
        huge = tarfile.TarInfo("own/a/huge")
        huge.size = 1025 << 20
        good = ("own/sale/scene.cfg", b'sky = "blue";')
        for export, words in (
                (b"", "not a whole export"), (png(RED), "not a whole export"),
                (tar(good), "lacks"), (tar(("snowpane-export", b"2")), "newer snowpane"),
                (tar(MARK, good)[:2048], "cut short"), (of_colour(BLUE)[:1700], "not a whole"),
                (tar(MARK, good, good), "twice"), (tar(MARK, link), "plain files"),
                (tar(MARK, hard), "plain files"), (tar(MARK, ("own/a/../../x", b"")), "only"),
                (tar(MARK, (str(self.top / "x"), b"")), "only"),
                (tar(MARK, (".editor/pairing.json", b"")), "only"),
                (tar(MARK, ("own/a/b.png", b"")), "own/a/scene.cfg"),
                (tar(MARK, good, ("own/z/scene.cfg", b"sky = 1;")), "own/z/scene.cfg:1: "),
                (tar(MARK, good, ("snowpane.conf", b'closed = "../secret.png";')), "neither"),
                (tar(MARK, ("own/a/scene.cfg", f'background = "{self.top}/secret.png";'.encode())),
                 "outside")):
            with self.subTest(words):
                error = self.refused(422, words, "import?show=1", export)
                self.assertNotIn("scratch", str(error))
        self.refused(413, "1024 MB", "import", tar(MARK)[:1024] + huge.tobuf())
        self.assertEqual(self.settings.read_text(), SETTINGS)
        self.assertIn("art/", (self.data / "own/sale/scene.cfg").read_text())
        self.assertEqual(sorted(set(os.listdir(self.data / "own")) - {"settings"}),
                         [".confined", "sale"])
        self.assertFalse((self.top / "x").exists())

    def test_a_file_that_is_too_large_to_upload_comes_back(self) -> None:
        self.api("import", of_colour(RED))
        film, export = self.data / "own/sale/film.mp4", self.top / "sale.snowpane"
        film.touch()
        os.truncate(film, 257 << 20)
        with export.open("wb") as stream:
            subprocess.run([SNOWPANE, "export", *self.site], stdout=stream, check=True)
        film.unlink()
        imported = self.command("import", str(export))
        self.assertEqual(imported.returncode, 0, imported.stderr)
        self.assertEqual(film.stat().st_size, 257 << 20)

    def test_what_could_not_come_back_is_not_exported(self) -> None:
        self.api("import", of_colour(RED))
        for names, size, status, words in (
                (["sale/film.mp4"], 1 << 30, 413, "own/sale/film.mp4 does not fit"),
                (["sale/a\tb.png"], 0, 422, "rename the file"),
                ([f"sale/{i}.png" for i in range(499)], 0, 413, "own/sale: a scene may have 500"),
                ([f"{i // 490}/{i % 490 or 'scene'}.cfg" for i in range(10000)], 0, 413,
                 "does not fit"),
                ([f"{i}/scene.cfg" for i in range(100)], 0, 413, "may have 100 scenes")):
            with self.subTest(words):
                paths = [self.data / "own" / name for name in names]
                for path in paths:
                    path.parent.mkdir(exist_ok=True)
                    path.touch()
                    os.truncate(path, size)
                self.refused(status, words, "export")
                for path in paths:
                    path.unlink()

    def test_a_scene_deeper_down_is_confined_too(self) -> None:
        (self.top / "secret.png").write_bytes(png(GREEN))
        self.start_daemon()
        self.refused(422, "outside", "import", tar(
            MARK, ("own/a/scene.cfg", b'sky = "red";'),
            ("own/a/b/c.cfg", f'background = "{self.top}/secret.png";'.encode()),
            ("snowpane.conf", SETTINGS.replace("plain", "own/a/b/c.cfg").encode())))
        self.assertFalse((self.data / "own/a").exists())

    def test_commands(self) -> None:
        photos = [self.top / "one.png", self.top / "two.png"]
        for photo in photos:
            photo.write_bytes(png(RED))
        self.assertEqual(self.command("import", "--show", *map(str, photos)).stdout,
                         b"own/photo-01\nown/photo-02\n")
        self.assertEqual(self.api("drafts/settings")["value"]["playlist"],
                         ["own/photo-01", "own/photo-02"])
        export = self.top / "two.snowpane"
        export.write_bytes(self.command("export", "own/photo-02").stdout)
        self.assertEqual(self.command("import", "--show", str(export)).returncode, 0)
        self.assertEqual(self.api("drafts/settings")["value"]["scene"], "own/photo-02")
        self.api("scenes/photo-01", method="DELETE")
        self.refused(404, "no draft", "drafts/photo-01")
        photos[0].write_bytes(b"no photo")
        failed = self.command("import", str(photos[0]))
        self.assertEqual(failed.returncode, 1)
        self.assertIn(b"one.png", failed.stderr)

    @unittest.skipUnless(shutil.which("ffmpeg") and os.path.exists(SNOWPANE + "-video"),
                         "videos need ffmpeg and snowpane-video")
    def test_a_video_among_photos_gets_no_winter(self) -> None:
        photo, video = self.top / "one.png", self.top / "two.MP4"
        photo.write_bytes(png(RED, 64))
        subprocess.run(["ffmpeg", "-nostdin", "-v", "error", "-i", photo, video], check=True)
        imported = self.command("import", str(photo), str(video))
        self.assertEqual(imported.returncode, 0, imported.stderr)
        self.assertEqual([self.api(f"drafts/photo-0{number}")["value"] for number in (1, 2)],
                         [{"background": "one.png", "winter": True}, {"background": "two.MP4"}])


unittest.main()
