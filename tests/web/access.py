#!/usr/bin/python3
"""Who gets in."""
import http.client
import json
import os
import socket
import ssl
import subprocess
import unittest

from shop import SNOWPANE, Shop, eventually


class Access(Shop):
    def test_loopback_is_not_trusted(self) -> None:
        for self.token in ("", "0" * 64):
            self.assertFalse(self.api("session")["paired"])
            for path in ("status", "scenes", "export", "drafts/settings", "devices", "nothing"):
                self.refused(401, "not paired", path)
            for path in ("codes", "devices", "import", "drafts"):
                self.refused(401, "not paired", path, {})

    def test_a_code_pairs_once_and_a_device_can_be_removed(self) -> None:
        self.refused(401, "has been used", "pair", {"code": self.code})
        typed = self.api("codes", {})["code"].lower().replace("-", " ")
        owner, self.token = self.token, ""
        reply = self.send("/api/pair", {"code": typed, "name": "<b>Ann's\nphone</b>"})
        self.assertIn("HttpOnly; SameSite=Strict", reply.headers["Set-Cookie"])
        cookie = {"Cookie": reply.headers["Set-Cookie"].split(";")[0]}
        devices = json.loads(self.send("/api/devices", headers=cookie).body)["devices"]
        self.assertEqual([(each["name"], each["current"]) for each in devices],
                         [("Test", False), ("<b>Ann's phone</b>", True)])
        self.token = owner
        spare = self.api("codes", {})["code"]
        self.api("devices/" + devices[1]["id"], method="DELETE")
        self.token = ""
        self.assertEqual(self.send("/api/devices", headers=cookie).status, 401)
        self.refused(401, "wrong", "pair", {"code": spare})

    def test_the_store_has_a_version_and_no_secret(self) -> None:
        code = self.api("codes", {})["code"]
        store = self.data / ".editor/pairing.json"
        self.assertEqual(store.stat().st_mode & 0o77, 0)
        for secret in (self.token, code, code.replace("-", "")):
            self.assertNotIn(secret, store.read_text())
        record = json.loads(store.read_text())
        record["codes"][0]["until"] -= 301
        store.write_text(json.dumps(record))
        self.refused(401, "run out", "pair", {"code": code})
        store.write_text(json.dumps({**record, "format": 2}))
        self.refused(401, "not paired", "devices")
        self.assertIn(b"newer snowpane", self.command("pair").stderr)

    def test_guessing_is_limited(self) -> None:
        code = self.api("codes", {})["code"]
        for _ in range(5):
            self.refused(401, "wrong", "pair", {"code": "2222-2222"})
        self.refused(429, "wait a minute", "pair", {"code": code})
        self.api("devices")

    def test_other_sites_and_names(self) -> None:
        for header, value, status in (
                ("Origin", f"http://127.0.0.1:{self.port}", 200), ("Origin", "null", 403),
                ("Origin", "http://shop.example", 403), ("Origin", "http://127.0.0.1:1", 403),
                ("Sec-Fetch-Site", "cross-site", 403), ("Sec-Fetch-Site", "same-site", 403),
                ("Host", "shop.example", 403), ("Host", "localhost:80", 200)):
            self.assertEqual(self.send("/api/codes", {}, headers={header: value}).status, status)
        self.assertEqual(self.send("/", headers={"Host": "shop.example"}).status, 403)
        self.start_editor("--host", "shop.example")
        self.assertEqual(self.send("/api/devices", headers={"Host": "Shop.example"}).status, 200)

    def test_the_page_and_nothing_else(self) -> None:
        for path in ("/../snowpane", "/%2e%2e/build.ninja", "/.", "/..%2fbuild.ninja"):
            self.assertEqual(self.send(path).status, 404)
        if os.path.exists(os.path.join(os.environ["BUILD"], "web/index.html")):
            policy = self.send("/").headers["Content-Security-Policy"]
            self.assertIn("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';", policy)

    def test_bodies(self) -> None:
        for body in (b"{", b"[]", b'{"name": "\xff"}', b'{"name": "a\\u0000b"}', b"{} x"):
            self.refused(400, "JSON", "devices", body)
        self.refused(413, "4 KB", "pair", b" " * 5000)
        self.refused(413, "2 MB", "devices", b" " * (3 << 20))
        self.refused(413, "2 MB", "devices", iter([b" " * (1 << 20)] * 3))
        huge = {"Content-Length": str(257 << 20)}
        self.assertEqual(self.send("/api/drafts/photo?name=a.jpg", b"", headers=huge).status, 413)

    def test_commands_pair(self) -> None:
        link = self.command("pair", "--address", "shop:81/").stdout.decode().strip()
        self.assertTrue(link.startswith("http://shop:81/#pair="))
        self.api("pair", {"code": link.split("=")[1]})
        self.token = self.command("pair", "--script", "Head office").stdout.decode().strip()
        self.assertEqual([each["script"] for each in self.api("devices")["devices"]],
                         [False, False, True])

    def scene_shown(self) -> str:
        return str(self.api("status")["outputs"][0]["scene"])

    def test_a_code_on_the_screen_after_a_start(self) -> None:
        self.settings.write_text(self.settings.read_text().replace("320x180", "960x540"))
        self.start_daemon()
        self.assertEqual(self.command("pair", "--start").returncode, 0)
        self.assertEqual(self.scene_shown(), "plain")
        self.api("devices/" + self.api("devices")["devices"][0]["id"], method="DELETE")
        start = self.spawn("pair", "--start", "--address", "shop.local", *self.site)
        picture = self.top / "screen.png"

        def read_screen() -> str:
            subprocess.run([SNOWPANE, "screenshot", "-o", picture, *self.site[2:]], check=True)
            return subprocess.run(["zbarimg", "-q", "--raw", "--nodbus", picture],
                                  stdout=subprocess.PIPE, text=True).stdout.strip()
        eventually(read_screen)
        address, code = read_screen().split("/#pair=")
        self.assertEqual(address, "http://shop.local")
        self.token = self.api("pair", {"code": code})["token"]
        self.assertEqual(start.communicate()[0], "")
        eventually(lambda: self.scene_shown() == "plain")

    def test_tls(self) -> None:
        key, certificate = str(self.top / "key"), str(self.top / "certificate")
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=shop", "-addext",
                        "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate],
                       check=True, capture_output=True)
        self.start_editor("--certificate", certificate, "--key", key)
        self.assertTrue(self.link.startswith("https://"))
        connection = http.client.HTTPSConnection(
            "127.0.0.1", self.port, context=ssl.create_default_context(cafile=certificate))
        self.addCleanup(connection.close)
        connection.request("POST", "/api/pair", json.dumps({"code": self.code}))
        self.assertIn("; Secure", connection.getresponse().headers["Set-Cookie"])
        wrong = self.command("serve", "--listen", "127.0.0.1:0", "--certificate", key, "--key", key)
        self.assertIn(b"belong together", wrong.stderr)

    def test_started_by_its_socket_and_gone_when_idle(self) -> None:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.port = listener.getsockname()[1]
            connection = self.connect()
            self.addCleanup(connection.close)
            connection.request("GET", "/api/session")
            ended = subprocess.run(
                ["sh", "-c", 'LISTEN_PID=$$ LISTEN_FDS=1 exec "$@" 3<&0', "sh", SNOWPANE, "serve",
                 "--idle", "1", *self.site], stdin=listener.fileno(), stdout=subprocess.PIPE,
                timeout=60)
        self.assertEqual((ended.returncode, ended.stdout), (0, b""))
        self.assertEqual(connection.getresponse().status, 200)

    def test_only_a_card_lets_its_machine_be_changed(self) -> None:
        words = self.api("system")["unavailable"]
        self.assertIn("only on a snowpane card", words)
        self.refused(503, words, "system/usb", {})
        self.refused(503, words, "system/networks")
        self.refused(404, "no such request", "system/status", {})
        self.token = ""
        self.api("system", status=401)


unittest.main()
