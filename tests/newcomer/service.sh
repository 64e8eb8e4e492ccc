# shellcheck shell=bash disable=SC2034
# What `meson install` has put under /usr/local, after a boot. It has the helpers of vm/guest.sh.
SOCKET=/run/snowpane/control.sock
trap 'journalctl -u snowpane; cat /tmp/link' EXIT

step "the service shows the village, with settings that a second install has kept"
systemctl enable --now snowpane
eventually status_of 'scene == "village"'
status '.problem == null'
grep -x 'frame_rate = 10;' /usr/local/etc/snowpane/snowpane.conf
console_is "7 graphics codes"

step "the steps after an upgrade"
pid=$(status .pid)
systemctl daemon-reload
systemctl restart snowpane
eventually status ".pid != $pid and .state == \"showing\""

step "the editor, run by hand, publishes to the service"
snowpane serve >/tmp/link &
eventually grep '^http://.*:8080/#pair=' /tmp/link
python3 - "$(snowpane pair --script test)" <<'END'
import json, sys, urllib.request as web

def post(path, body):
    return json.load(web.urlopen(web.Request(
        "http://127.0.0.1:8080/api/" + path, json.dumps(body).encode(),
        {"Authorization": "Bearer " + sys.argv[1], "Content-Type": "application/json"})))

draft = post("drafts", {"title": "Sale"})
assert post("drafts/sale/publish", {"revision": draft["revision"], "show": True})["taken"]
END
eventually status_of 'scene == "own/sale"'

step "the service may read a pairing code, and other users may not"
snowpane pair --screen --address window.local &
eventually status_of 'scene == "(notice)"'
grep '#pair=' /usr/local/etc/snowpane/.editor/notice/scene.cfg
not runuser -u newcomer cat /usr/local/etc/snowpane/.editor/notice/scene.cfg
journalctl -u snowpane | not grep -iE 'warning|fontconfig'
