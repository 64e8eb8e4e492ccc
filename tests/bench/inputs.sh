# shellcheck shell=bash
# The scenes that tools/bench makes for itself. Each function prints one.

shelves() { sed "s/flakes = 2000;/$1/" tests/scenes/shelves.cfg; }

# Usage: clock_and_offers [MORE_OBJECTS]
clock_and_offers() {
	echo 'snow = { head_start = "30m"; }; objects = ('
	echo '{ text = "{time:seconds}"; box = (0.3, 0.05, 0.4, 0.13); },'
	echo '{ box = (0.05, 0.25, 0.9, 0.63); offers = ('
	printf '{ name = "Loaf number %d"; price = "£3.80"; note = "Baked at dawn"; },\n' {1..11}
	echo "{ name = \"Stollen\"; price = \"£9\"; }); } ${1:-});"
}

# Usage: weather KEYS_OF_SNOW KEYS_OF_OBJECT
weather() {
	echo "snow = { $1 }; objects = ({ $2 },"
	echo '{ line = ((0, 0.86), (1, 0.86)); fill = "#101826"; },'
	echo '{ text = "Corner Bakery"; box = (0.15, 0.4, 0.7, 0.24); });'
}

many_objects() {
	awk -v count="$1" 'BEGIN {
		srand(1)
		print "objects = ("
		for (i = 0; i < count; i++)
			printf "%s{ rect = (%f, %f, 0.012, 0.006); fill = \"teal\"; }\n", i ? "," : "",
				rand(), 0.15 + 0.8 * rand()
		print ");"
	}'
}

ledges() {
	many_objects 300
	echo 'snow = { wind = 300; };'
}

long_outline() {
	awk -v count="$1" 'BEGIN {
		print "objects = ({ fill = \"teal\"; polygon = ("
		for (i = 0; i < count; i++) {
			turn = 6.283185 * i / count
			radius = 0.3 + 0.05 * sin(23 * turn) + 0.01 * sin(301 * turn)
			printf "%s(%f, %f)\n", i ? "," : "", 0.5 + radius * cos(turn), 0.55 + radius * sin(turn)
		}
		print "); });"
	}'
}

long_text() {
	awk 'BEGIN {
		printf "objects = ({ box = (0.03, 0.03, 0.94, 0.9); text = \""
		for (i = 0; i < 300; i++)
			printf "Mince pies, %d a box & more. ", i
		print "\"; });"
	}'
}

# Usage: photo FILE WIDTHxHEIGHT
photo() {
	ffmpeg -v error -y -f lavfi -i "testsrc2=size=$2,noise=alls=12" -frames:v 1 -q:v 3 "$1"
	echo "background = \"$1\"; objects = ({ line = ((0, 0.8), (1, 0.9)); });"
}

# Usage: street FILE
# A summer street of 12 megapixels, with a camera's noise.
street() {
	echo "background = \"$PWD/tests/engine/street.svg\"; snow = { flakes = 0; };" >"$1.cfg"
	# shellcheck disable=SC2154 # tools/bench sets it
	"$bin/snowpane" render "$1.cfg" --size 2016x1512 -o "$1.png" >/dev/null
	ffmpeg -v error -y -i "$1.png" -vf scale=4032:3024,noise=alls=6 -q:v 3 "$1"
	echo "background = \"$1\";"
}
