#!/bin/sh
# Advice for the Raspberry Pi that cannot be tried here, and that leaves a dark window if it is wrong.
set -eux
cd "$(dirname "$0")/../.."
# A forced digital port loses CEC, and its made-up 1080p is too fast for a Pi 3.
if grep -rE 'video=[^ `]*[0-9]D' README.md docs/*.md docs/*.scd config; then exit 1; fi
grep -q 'drm.edid_firmware=.* vc4.force_hotplug=1' docs/install.md
grep -q 'Imager 2' docs/install.md
