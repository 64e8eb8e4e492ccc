# shellcheck shell=bash disable=SC2034
# The emulated machine itself survives the kernel patching its own code, as it does at every boot.
quick=true
machines=("--display none")

guest() {
	while :; do /bin/true; done &
	for _ in {1..500}; do
		echo 1 >/proc/sys/kernel/sched_schedstats
		echo 0 >/proc/sys/kernel/sched_schedstats
	done
	[[ $(dmesg) != *Oops* ]]
}
