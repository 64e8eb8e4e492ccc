# shellcheck shell=bash disable=SC2034
# `snowpane outputs` with no display, and then with vkms.
machines=("--display none")

guest() {
	not snowpane outputs
	modprobe vkms enable_overlay=1 enable_writeback=1
	snowpane outputs | tee /tmp/list
	grep -q '^/dev/dri/card0: vkms$' /tmp/list
	grep -q '^  Virtual-1: connected$' /tmp/list
	grep -q '^    1024x768@60  preferred  default$' /tmp/list
	grep -q '^    4096x2160@60$' /tmp/list
	not grep -i writeback /tmp/list
}
