snowpane-scene(5)

# NAME

snowpane-scene - what snowpane shows

# DESCRIPTION

A scene is a text file. With its pictures it makes a folder that can be copied
to any machine. Every key has a default, so this is a whole scene:

```
background = "shop.jpg";
winter = true;
snow = { flakes = 3000; };
objects = (
  { picture = "logo.png"; box = (0.4, 0.1, 0.2, 0.2); },
  { text = "Merry Christmas"; box = (0.1, 0.4, 0.8, 0.2); }
);
```

*snowpane check* _FILE_ loads a scene and names any mistake, with its line and
the fix. A key that is unknown, or means nothing where it stands, is a mistake.

# SYNTAX

The syntax is libconfig's. Save the file as UTF-8.

Setting
	_key_ *=* _value_*;* with the key in lower case. A group of settings goes in
	*{ }*. A list goes in *( )* or *[ ]*, with commas; a list of one colour or
	file needs no brackets.

Comment
	From *#* or *//* to the end of the line, or from */\** to *\*/*.

Number
	*1*, *0.5* or *-20*: a point for decimals, no mark for thousands, no unit.

Text
	In straight double quotes, on one line. *\\n* is a new line, *\\"* a quote and
	*\\\\* a backslash. Choices such as *"soft"* may be in any case.

Colour
	*"#rgb"*, *"#rrggbb"* or a CSS name such as *"gold"*, in any case.
	*"#rgba"* and *"#rrggbbaa"* add opacity.

Time
	*"45s"*, *"10m"*, *"1h30m"* or *"1.5 hours"*.

Date
	*"25 December"* for every year; *"2027-12-25"* or *"Dec 25 2027"* for one.
	*snowpane.conf*(5) lists the dates that move, such as *"Easter Sunday"*.
	A date such as *"05/12/2027"*, which can be read in two ways, is refused.

File
	A path with */* between folders, from the folder of the file that names it.
	If no picture has that name, the only one that differs from it in case
	is used.

*@include* "_file_"
	Reads another file at this place.

# UNITS

*Coordinates* (points, *rect* and *box*) count from the top left corner. They
are fractions of the screen, from 0 to 1, unless the scene has a *canvas*. They
may lie up to one screen or canvas beyond each edge.

Every other length is in *pixels* of a screen whose short side is 1080, and is
scaled to the real screen. On a bar, whose long side is at least 2.5 times its
short one, flakes and the weather are enlarged again, and fewer: at 1920x360 they
have three quarters of their size at 1920x1080. Bursts and shooting stars have
more than half.

# TOP LEVEL

*canvas* = (_width_, _height_)
	The units of all coordinates, such as a photo's pixels. Pictures and zones
	then stay aligned on any screen. Each side is 1 to 100000, and at most 32
	times the other. Default: none. Example: *canvas = (4032, 3024);*

*fit* = "contain" | "cover" | "stretch"
	How the canvas and background meet a screen of another shape: shown whole,
	cropped to fill it, or distorted to fill it. Default: "contain", or with a
	background "cover".

*sky* = _colour_ | (_colour_, ...)
	Behind everything, from top to bottom. Default: ("#0b1633", "#28456e").

*background* = _file_
	A picture or video over the sky, which snow does not land on. See *VIDEO*.
	Default: none.

*page* = _number_
	Which page of the background, if that is a PDF or TIFF, 1 to 100000.
	Default: 1.

*winter* = true | false | { ... }
	Turns the background, a photo, into winter. See *WINTER*. Default: false.

*focus* = (_x_, _y_)
	The point of the background that cropping keeps as near the middle as it
	can. Without a *canvas* it is in fractions of the picture, and masks follow
	it. With one it is in the canvas's units, and all objects follow it.
	Default: the middle; with *winter* and no canvas, what keeps the roofline or
	the subject.

*language* = _tag_
	Of all words, such as "de", "en-GB" or "zh-TW". It chooses the forms of
	letters, the direction of lines, plurals and dates. Default: the machine's
	language if that uses the script of the words, else the one that they suggest.

*snow* = { ... }
	See *SNOW*.

*objects* = ({ ... }, ...)
	Painted in order, each in front of the earlier ones and of their snow, which
	also keeps clear of later words. So list a traced shape after the picture
	that it traces. The snow on the bottom edge covers all but words; smoke, rain,
	what rises or falls, and most crossings are in front of every shape. See *OBJECTS*. Default: none.

*portrait* = { ... }
	See *SHAPES OF SCREEN*.

*banner* = { ... }
	Likewise.

# WINTER

snowpane finds the sky, ground, roofs, trees, ledges and windows of the photo.
It lays a blanket on the ground and the roofs, frosts the trees, caps the ledges,
replaces the sky, changes the light and lights some windows. All of that snow
thickens as more falls, and can be brushed away. A photo taken at night keeps
most of its own light.

Stars, the moon and crossings go behind the buildings. Words and pictures get a
soft shade or outline where they would be lost in the photo.

*light* = "day" | "dusk" | "night"
	A soft overcast, the blue hour, or after dark. Default: "dusk".

*scenery* = true | false
	Firs, a Christmas tree, a lantern and strings of lamps stand before the photo
	where there is room, and a moon rises in an open sky. Where a crop would cut
	off too much, the photo is shown smaller, between firs or under boughs. A
	room, a portrait or a product is seen through the window of a log cabin. So is
	an outdoor photo that is hard to make out, which keeps its own sky and gets
	a dusting of snow.
	Without scenery the photo fills the screen, and a room is behind a frosty
	pane. There is none with a *focus*, a *canvas*, or a *fit* other than
	"cover". Default: true.

*map* = _file_
	Corrections: a transparent picture of the photo's shape, painted in the
	colours of *snowpane map*. A rough stroke snaps to the nearest ledge, and a
	dab grows to fill its roof or window. Black keeps a place bare. Default: none.

```
winter = { light = "night"; map = "fixes.png"; };
```

# SNOW

*flakes* = _count_
	How many are in the air in a flurry, 0 to 200000. Default: 2000.

*shape* = "round" | "confetti" | "petals" | "hearts"
	What falls, and heaps up. Each but "round" brings its own *flakes*, *size*,
	*speed* and *colours*. Without it, several *colours* make confetti, and
	flakes are otherwise round.

*lulls* = _share_
	The fall slackens and thickens over minutes. This share of the flakes, 0 to
	0.9, stays away in the deepest lull; 0 is a steady fall. Default: 0.6.

*shedding* = true | false
	Every minute or two, a laden letter, shelf or branch lets some of its snow go.
	Default: true.

*size* = (_least_, _most_)
	Their diameter, 1 to 200 pixels. One number stands for both.
	Most are small. Those above 11 pixels and 4 times the least are near the
	viewer: they pass in front of everything. Default: (2.5, 34).

*speed* = (_least_, _most_)
	Their fall, 1 to 2000 pixels a second. One number stands for both.
	Default: (45, 220).

*wind* = _speed_
	Mean speed to the right, -1000 to 1000 pixels a second. 0 is calm, with no
	gusts. Default: 24.

*settle* = true | false
	Whether snow settles at all. Default: true.

*ground* = true | false
	Whether it settles on the bottom edge. Default: true, but with *winter*
	false for a photo taken outdoors.

*depth* = _pixels_
	How deep it gets on the bottom edge, 0 to 500. Default: 44.

*melt* = _share_
	The share of the lying snow that melts in an hour, 0 to 60. Default: 0.5.

*passing* = _share_
	The share of flakes, from 0 to 1, that first fall some way in front of
	the objects, so that snow also reaches what is beneath another object.
	With 0, every flake stops at the first thing that it meets.

	Without it, the first of these that fits the scene applies. With a mask, or
	a shape traced on a picture, a flake leaves its snow on all that it meets
	and falls on, so the snowfall is even. With hard text or pictures, the share
	is 0.5. With one shape beneath another, hard one, flakes fall on. Otherwise
	it is 0.

*head_start* = _time_
	Begin as if it had snowed this long, "0s" to "24h". The scene arrives with that
	snow lying, in place of the last scene's. A reload keeps the snow, and tops
	it up if the shapes have changed. Default: "0s", or "20m" with *winter*, or where scenes take
	turns on a screen.

*colours* = _colour_ | (_colour_, ...)
	Of the flakes. With *pictures*, they colour their
	silhouettes. Default: snow white, or the pictures' own.

*pictures* = _file_ | (_file_, ...)
	Up to 8 pictures to fall in place of a shape. Default: none.

*upright* = true | false
	The pictures stay upright, and do not tumble. Default: false.

```
snow = { flakes = 300; size = (20, 60); pictures = ("oak.svg", "maple.png"); };
snow = { shape = "confetti"; colours = ("gold", "tomato", "skyblue"); };
```

# OBJECTS

An object is a group with exactly one of the keys *line*, *polygon*, *rect*,
*text*, *picture* and *mask* (the shapes, on which snow settles); *offers*,
*hours* and *qr* (the signs); or *stars*,
*moon*, *lights*, *smoke* and *crossing* (the ornaments); or *rain*, *rising*,
*falling*, *fireworks*, *shooting_stars* and *aurora* (the weather). Any object takes:

*show* = true | false
	False leaves it out. Default: true.

*with* = "name"; *without* = "logo"
	It is shown only if the settings have that, or only if they lack it: their
	*name*, their *logo*, or one of their *values*. So one scene can have a place
	for the shop's name, and words of its own where there is none.

*clear* = true | false
	Keeps it clear: flakes, weather, smoke, crossings and lying snow stay behind
	it. Snow still settles on its top. A shape without a *fill* keeps its area
	clear. Default: false.

*on* = _date_; *from* = _date_; *to* = _date_; *days* = "Mon-Fri"; *time* = "7:00-11:00"
	It is shown only then. They are written as in the calendar of
	*snowpane.conf*(5). What is not due is checked all the same.

*portrait* = { ... }
	See *SHAPES OF SCREEN*.

*banner* = { ... }
	Likewise.

## Keys of every shape

*fill* = _colour_ | (_colour_, ...)
	From top to bottom. Without it a picture keeps its own colours, and the
	other shapes but text are invisible, for tracing a photo.

*snow* = "hard" | "soft" | "blanket" | "none"
	A flake stops on top of a hard shape. In a soft one, such as a tree, it may
	stop anywhere. Where both overlap, hard wins. A blanket, for a roof or the
	ground, thickens from a dusting to a cover in a few minutes, and follows the
	shading of what is painted beneath it. Default: "hard".

	A soft shape that is traced on a photo is frosted along the photo's own
	leaves and twigs. There, *chance* and *depth* have no effect.

*chance* = _share_
	Soft only: how likely a flake inside is to stop in each 45th of a second,
	0.0001 to 1. Less lets snow reach further down. Default: 0.05.

*cover* = _share_
	Soft only: how much of the shape snow may cover, 0 to 1. Default: 0.45.

*depth* = _pixels_
	How deep snow gets on it, 0 to 500; in a soft shape, how thick the clumps
	are, up to 80. Default: suited to the shape.

*shadow* = _colour_ | true | false
	A soft drop shadow; true is "#00000080". Default: false.

*glow* = _colour_ | true | false
	The shape flickers with firelight; true is "#ffb04a". Default: false.

*halo* = _pixels_
	With *glow*: how far its light reaches, 0 to 300. Default: 40.

## line, polygon, rect

*line* = ((_x_, _y_), ...)
	A skyline of 2 or more points. The shape is all that lies beneath it.

*polygon* = ((_x_, _y_), ...)
	An outline of 3 or more points, in either direction.

*rect* = (_x_, _y_, _width_, _height_)
	A rectangle.

*radius* = _pixels_
	Of a rectangle's corners, 0 to 1000. Default: 0.

```
{ line = ((0, 0.9), (0.5, 0.85), (1, 0.92)); fill = "#1c2a44"; },
{ polygon = ((0.1, 0.9), (0.2, 0.5), (0.3, 0.9)); snow = "soft"; },
{ rect = (0.6, 0.7, 0.04, 0.08); snow = "none"; glow = true; }
```

## text

*text* = _text_
	The words, in any script; *<* and *&* are ordinary characters. A character
	that no installed font has is a mistake. Emoji keep their own colours.

	A tab, *\\t*, begins the next column: *"Tea\\t£2\\nCocoa\\t£2.95"*. Columns of
	figures line up at their ends, and others at their beginnings.

*box* = (_x_, _y_, _width_, _height_)
	Required. The words are made as large as fits, and centred from top to
	bottom. Long lines are wrapped where that makes them much larger.

*fill* = _colour_ | (_colour_, ...)
	Of the words. Default: "#fff4dc", a warm white.

*font* = _text_
	A family and style, without a size, such as "DejaVu Sans Bold Italic".
	*fc-list : family* lists the families. One that is not installed is
	reported, and the default stands in. Or a TrueType or OpenType file, such as
	"brand.ttf". Default: "Vollkorn Bold".

*language* = _tag_
	As at the top level. Default: the scene's.

*size* = _pixels_
	Of the font, 4 to 2000. Lines are wrapped at the sides of the box, and words
	that still do not fit are made smaller. Texts of one size in boxes of one
	height share a baseline. Default: as large as fits.

*outline* = _colour_ | true | false
	A line round the letters; true is "#141a2b". Default: false.

*align* = "centre" | "left" | "right"
	Within the box. "center" works too. Default: "centre".

*scroll* = true | false
	The words run through the box in one line, again and again, in the direction
	that lets them be read. They are as tall as the box, or have their *size*.
	A dot stands for each line break. Default: false.

*speed* = _pixels_
	Of scrolling, in a second, 10 to 2000. Default: 120.

*countdown* = _when_ | { *to* = _when_; *one* = _text_; *today* = _text_; *after* = _text_; }
	What *{days}*, *{hours}*, *{minutes}* and *{seconds}* in the text count to:
	a date, a time of each day such as "18:00", or both, as in "24 December 2pm".
	"31 December midnight" is the end of that day. The three optional texts take
	the place of *text*:

	*one*, on the day before.

	*today*, on the day, from the time if there is one. Without it, a count of
	whole days is 0, a time of each day counts to tomorrow's, and any other
	countdown shows *after* or nothing.

	*after*, from the next day, when the fields count the time since. A date with
	a year shows *after* from then on, or nothing. A yearly date shows it for 30
	days, if it is given, and then counts to the next year.

```
{
  text = "{days} days to go"; box = (0.2, 0.1, 0.6, 0.15); fill = "gold";
  countdown = { to = "25 December"; today = "Merry Christmas!"; };
},
{
  text = "{hours}:{minutes}:{seconds}"; box = (0.2, 0.4, 0.6, 0.2);
  countdown = { to = "31 December midnight"; today = "Happy New Year!"; };
},
{ text = "It is {time} on {date}"; scroll = true; box = (0, 0.9, 1, 0.06); }
```

## Fields in a text

{time}, {time:seconds}
	The local time, as the text's *language* writes it: 18:05 or 6:05 PM.

{date}, {date:full}, {date:short}, {date:weekday}
	Likewise: 24 December; Friday, 24 December 2027; 24/12/2027; Friday.

{days}, {hours}, {minutes}, {seconds}
	What is left of a *countdown*, rounded up. The longest unit in the text takes
	all that is above it, so there may be 90 minutes. After a colon, a number has
	two digits. {days} alone counts dates, and {seconds} alone shows only in the
	last minute.

{day|days}
	The form that agrees with the count before it, or else with the first. Give
	as many as the language has, such as {день|дня|дней}; *check* tells for
	which numbers. The name of a unit needs no braces if it is typed in the
	plural: "{days} days" gives "1 day", and "{days} дней" gives "21 день".

{branch}
	One of the *values* in *snowpane.conf*(5), shown just as it is typed there.
	Values also work in a *heading*, in offers and their CSV file, and in a *qr*,
	where they are escaped as a web address or a "WIFI:" login needs.

Any other name in braces is shown as it is, with a warning.

A text with a time, a date or a countdown finer than days changes on the second.
Such a text, and one that scrolls, stands in front of all other objects, catches
no snow and does not glow. A scene may have 64 of them.

## picture, mask

*picture* = _file_
	A picture whose opaque pixels catch the snow. See *PICTURES*. "{logo}" is the
	*logo* of the settings; if they have none, the object is left out. It gets a
	soft shade or outline where it would be lost in what lies behind it.

*mask* = _file_
	A picture that is not shown, but marks a shape: its opaque pixels if it has
	transparency, else its white ones. Paint it on a layer over your photo and
	export that layer. A mask that marks nothing is a mistake.

*transparent* = _colour_
	Picture only: takes this colour out, such as the "white" behind a logo.
	White, black or another colour of paper goes around the logo and within its
	letters, but stays where it is printed on a plate or badge. A strong colour,
	such as a green screen's, goes everywhere.
	Default: none.

*radius* = _pixels_
	Picture only: rounds its corners, 0 to 1000. Default: 0.

*paint* = _colour_
	Mask only: the shape is the pixels near this colour, so that one file can
	mark several. If there are none, a flat colour that goes by the same name
	counts, as any program's green does for "lime". Default: none.

*page* = _number_
	Which page of a PDF or TIFF, 1 to 100000. Default: 1.

*element* = _text_
	Use only this part of an SVG, where it lies in the whole drawing: its id,
	or the label of an object or layer in Inkscape. It may be hidden.
	Default: the whole drawing.

*box* = (_x_, _y_, _width_, _height_)
	Where it goes. Default: the whole canvas or screen.

*fit* = "contain" | "cover" | "stretch"
	Into the box. Default: "contain", or without a box the scene's *fit*, so
	that a mask lines up with the background.

```
{ picture = "logo.svg"; box = (0.4, 0.1, 0.2, 0.2); shadow = true; },
{ mask = "zones.png"; paint = "lime"; snow = "soft"; },
{ mask = "drawing.svg"; element = "roof"; }
```

## offers, hours, qr

Each of these signs stands on a plate of its own. Snow settles on top of that,
and the snow of earlier objects and of the ground stops short of its words.
They take *depth* as a shape does, and:

*box* = (_x_, _y_, _width_, _height_)
	Required. It may have any shape: rows, columns and the size of the words are
	chosen to suit it.

*font* = _text_
	As for a text. Default: "Vollkorn Bold".

*language* = _tag_
	As for a text.

*heading* = _text_
	Words above it. Default: none.

*fill* = _colour_ | (_colour_, ...)
	Not for a QR code. Of the cards or board; "#0000" leaves only the words.
	Those are pale on a dark fill, and dark on a pale one.
	Default: ("#12483a", "#072620"), a deep green.

*accent* = _colour_
	Not for a QR code. Of prices, times, the edge and a board's heading.
	Default: gold on a dark fill, and red on a pale one.

*snow* = "hard" | "none"
	Whether snow settles on it. Default: "hard".

*shadow* = _colour_ | true | false
	As for a shape. Default: true.

*clear* = true | false
	No flake passes before it, so that a price can always be read and a code
	scanned. Default: true.

*offers* = ({ ... }, ...) | _file_
	Up to 1000 offers, of which 60 may be shown at once, or a CSV file of them.
	All have one size of type, and their names and prices share baselines.

*name* = _text_, *price* = _text_
	Required in each offer. A price is shown as it is typed, such as "2,50 €".

*old_price* = _text_, *note* = _text_
	Optional in an offer: a price to strike out, and a few smaller words.

*picture* = _file_
	Optional in an offer. A photo is cropped to the edges of its card; a picture
	with transparency is shown whole.

*on*, *from*, *to*, *days*, *time*
	Optional in an offer, which is then shown only at those times. They are
	written as in the calendar of *snowpane.conf*(5).

*style* = "cards" | "list"
	Offers only: a card for each, or one price list with dotted leaders and no
	pictures. Default: "cards".

*weekly* = _count_
	Offers only: show so many, 1 to 60, and the next ones each Monday, round and
	round. Default: all at once.

*hours* = true
	The *hours* of *snowpane.conf*(5) for the next seven days, so with the
	calendar's exceptions. Days with the same hours are joined, and *language*
	gives their names and the clock: "en" has am and pm, and "en-GB" 24 hours.
	If the settings have no hours, that is reported and nothing is shown.

*closed* = _text_
	Hours only: the word for a day without any. Default: that of the
	language, or a dash for one that snowpane has no word in.

*qr* = _text_
	A QR code, such as of a web address, with its quiet zone. The shorter the
	text, the further away it can be scanned.

```
{
  offers = (
    { name = "Stollen"; price = "£9"; old_price = "£12"; picture = "stollen.jpg"; },
    { name = "Mince pies"; price = "£4"; note = "Box of six"; picture = "pies.jpg"; }
  );
  box = (0.05, 0.4, 0.55, 0.5);
},
{ hours = true; heading = "Opening hours"; box = (0.65, 0.4, 0.3, 0.22); },
{ qr = "https://example.org"; heading = "Order ahead"; box = (0.65, 0.66, 0.3, 0.24); }
```

A CSV file has a row of headings, which are the keys of an offer, and then a row
for each. It may have commas, semicolons or tabs, and be in UTF-8, UTF-16 or the
Windows code page of the scene's *language*, as Excel's plain "CSV" is. Headings may
be in any case and order, and "Item", "Product", "Was", "Description", "Photo",
"Image" and "Until" work too. A title above them, empty rows and other columns are
ignored. Pictures count from the folder of the file.

```
Name,Price,Old price,Note,Picture
Stollen,£9,£12,,stollen.jpg
Mince pies,£4,,Box of six,pies.jpg
```

## stars

*stars* = _count_
	Twinkling stars, 1 to 2000.

*box* = (_x_, _y_, _width_, _height_)
	Where they are scattered, more thinly lower down. Default: the whole screen.

*size* = _pixels_
	Of the brightest, 1 to 1000. Default: 5.

*fill* = _colour_
	Default: "#f4f6ff".

## moon

*moon* = (_x_, _y_)
	The centre of a moon with a halo.

*size* = _pixels_
	Its diameter, 1 to 1000. Default: 120.

*phase* = _share_
	1 is full, 0.5 half, and towards 0 a thin crescent. Default: 1.

*fill* = _colour_
	Default: "#fff6dc".

## lights

*lights* = ((_x_, _y_), ...)
	A string of bulbs through 2 or more points.

*colours* = _colour_ | (_colour_, ...)
	Of the bulbs, in turn. Default: ("#ff4a3a", "#ffc547", "#4ade70", "#4f9dff"),
	which are red, gold, green and blue.

*size* = _pixels_
	Of a bulb, 1 to 1000. Default: 14.

*spacing* = _pixels_
	From bulb to bulb, 10 to 1000. Default: 60.

*sag* = _pixels_
	How far the wire hangs between two points, 0 to 500. Default: 0.

## smoke

*smoke* = (_x_, _y_)
	The top of a chimney.

*size* = _pixels_
	The smoke's width there, 1 to 1000. Default: 24.

*fill* = _colour_
	Default: "#c9cfdd".

## crossing

*crossing* = _file_
	A picture that crosses the screen now and then.

*page* = _number_
	Which page of a PDF or TIFF, 1 to 100000. Default: 1.

*box* = (_x_, _y_, _width_, _height_)
	The band that it flies in, which gives its height. It always crosses the
	whole screen. Default: from 10% to 22% of the way down.

*every* = _time_
	From one start to the next, "5s" to "24h". Default: "3m".

*speed* = _speed_
	10 to 2000 pixels a second, or -10 to -2000 to go left. Default: 160.

*frames* = _count_
	So many frames of equal width, 1 to 60, stand side by side in the picture,
	and are shown in turn. With one, it bobs gently. Default: 1.

*rate* = _number_
	Frames a second, 1 to 60. Default: 12.

*behind* = true | false
	It passes behind the shapes that are listed after it. Default: false.

```
{ stars = 150; box = (0, 0, 1, 0.5); },
{ moon = (0.8, 0.2); phase = 0.3; },
{ lights = ((0, 0.05), (0.5, 0.05), (1, 0.05)); sag = 60; },
{ smoke = (0.45, 0.68); },
{ crossing = "sleigh.svg"; every = "5m"; speed = -200; },
{ crossing = "deer.svg"; frames = 8; box = (0, 0.7, 1, 0.1); behind = true; }
```

## rain

Rain slants with the *wind* of *snow*. It splashes on hard shapes and drips from
them, and makes ripples on one that covers the bottom edge. For rain alone, write
*snow = { flakes = 0; };*. With *settle = false*, it meets nothing.

*rain* = _count_
	Drops, 1 to 2000, with those that splash or drip. 250 is steady rain, and
	costs about as much as the usual snow.

*size* = (_least_, _most_)
	The length of their streaks, 1 to 200 pixels. Default: (24, 80).

*speed* = (_least_, _most_)
	1 to 2000 pixels a second. Default: (700, 1500).

*fill* = _colour_
	Default: "#d6e6fa".

## rising, falling

Light things that drift with the wind, besides the snow. Many first pass
in front of things. One that meets a hard shape rests against it for some seconds
and fades; a bubble bursts, and an ember goes out. For confetti or petals that heap
up, give *snow* a *shape*.

*rising* = _count_, *falling* = _count_
	How many are in the air, 1 to 2000.

*shape* = "bubbles" | "hearts" | "embers" | "confetti" | "petals"
	Without it, bubbles rise and confetti falls.

*pictures* = _file_ | (_file_, ...)
	Up to 8, in place of a shape. Default: none.

*upright* = true | false
	The pictures stay upright, and do not tumble. Default: true.

*size* = (_least_, _most_)
	1 to 200 pixels. Without it, what suits the shape.

*speed* = (_least_, _most_)
	1 to 2000 pixels a second. Without it, what suits the shape.

*colours* = _colour_ | (_colour_, ...)
	Without them, those of the shape or the pictures.

*box* = (_x_, _y_, _width_, _height_)
	They begin along its bottom or top, and are gone by the other. Default: the
	whole screen.

```
{ rain = 250; },
{ rising = 20; pictures = ("red-balloon.svg", "blue-balloon.svg"); },
{ rising = 60; shape = "embers"; box = (0.45, 0.3, 0.1, 0.55); },
{ falling = 250; shape = "confetti"; on = "1 January"; }
```

## fireworks

Fireworks, shooting stars and an aurora are far away. They are behind all words,
every shape that catches snow, every shape that is listed after them, and the
buildings of a photo that has a sky. None flashes more than three times a second.

*fireworks* = true
	Rockets that climb from the bottom edge, and burst. A scene may have 3 sets.

*box* = (_x_, _y_, _width_, _height_)
	Where they burst. Default: from 18% to 43% of the way down.

*every* = _time_
	The usual time from one to the next, "1s" to "1h". Default: "1.5s".

*size* = _pixels_
	The width of the largest bursts, 50 to 1000. Default: 520.

*colours* = _colour_ | (_colour_, ...)
	Of the bursts, in turn. One in eight is a golden willow. Default: ("#ff4d6a",
	"#ffc547", "#4fb4ff", "#d070ff", "#52f0a0").

## shooting_stars

*shooting_stars* = true
	One now and then. A scene may have 3 sets.

*box* = (_x_, _y_, _width_, _height_)
	Where they are brightest. Default: the top 40%.

*every* = _time_
	The usual time from one to the next, "2s" to "1h". Default: "20s".

*size* = _pixels_
	The length of the trail, 50 to 1000. Default: 300.

*fill* = _colour_
	Default: "#dceaff".

## aurora

*aurora* = true
	Curtains of light that ripple slowly. A scene may have 2. Flakes cost more in
	front of one, so give a small board a quarter of the usual number.

*box* = (_x_, _y_, _width_, _height_)
	Where they hang. Default: the upper half of the screen.

*colours* = _colour_ | (_colour_, ...)
	From top to bottom. Default: ("#b05cff", "#2fc8d0", "#4dffa0").

```
{ aurora = true; },
{ shooting_stars = true; },
{ fireworks = true; on = "1 January"; time = "0:00-0:30"; },
{ picture = "town.svg"; snow = "none"; }
```

# SHAPES OF SCREEN

The top level, *snow* and each object may hold a *portrait* group. On a screen
that is taller than it is wide, its keys replace those of the group that holds
it. A *snow* group in it replaces only the keys that it names. An object keeps
its kind. A *banner* group does the same on a screen that is at least 2.5 times
as wide as it is tall, such as 1920x360. All three shapes are checked, whatever
the screen.

```
{
  text = "Sale"; box = (0.3, 0.2, 0.4, 0.3);
  portrait = { box = (0.1, 0.2, 0.8, 0.15); };
},
{ moon = (0.9, 0.2); portrait = { show = false; }; }
```

# PICTURES

PNG, JPEG, WebP, HEIC, AVIF, GIF, TIFF, BMP, SVG and PDF are told apart by their
contents, not their names. Photos are turned
upright. A JPEG is shrunk while it is decoded, which makes it the format that
needs least memory for a large photo. A picture that is wholly transparent gets
a warning.

The colours that a file declares are converted to sRGB: by an ICC profile (RGB,
CMYK or grey), by a PNG's gamma and primaries, or by the codes in a PNG, HEIC or
AVIF. High dynamic range is brought within the screen's. A file that declares
nothing is taken for sRGB.

A page of a PDF is drawn by *pdftoppm*(1) at the size that the screen needs, on
white paper, which *transparent* takes away. An installed font stands in for one
that the PDF does not embed; the package fonts-urw-base35 has matches for
Helvetica, Times and Courier.

An SVG's layers blend with each other, and not with what lies behind it. A font
that it names and that is not installed gets a warning.

An SVG may link to files in its own folder or below. A link that leads anywhere
else, also through a symbolic link, is a mistake if that part can be seen.

# VIDEO

All of this needs the package *snowpane-video*. Without it a video is refused,
and an animation shows its first frame, with a warning.

As the *background*, a video or an animated GIF or WebP loops without a gap and
without sound, behind the objects and the snow. *fit* and *focus* apply. MP4,
MOV, MKV, WebM and AVI are read, up to 4096 pixels a side. A phone's video is
turned upright, and wide colour and high dynamic range are brought within the
screen's. Words and logos get a shade where the first frame would swallow them.
*winter* and a blanket need a still photo.

H.264 of the screen's size and orientation is the cheapest to play. A V4L2 or
VA-API decoder is used if there is one that takes the video. A machine that
cannot keep up drops the video's frames, and then slows it; the snow comes
first. If the decoder dies or sticks, its last frame stays, *snowpane status*
says so, and it is started again without the hardware.

As a *picture*, an animation or a short video plays in its box. All its frames
are kept in memory: at most 128 MB of them in the file's own size, at four bytes
a pixel. Snow and a shadow follow the outline of its first frame. Anywhere else,
only that frame is used.

# LIMITS

A scene that is too large in any way is refused with a message that gives the
limit. The page _reliability.md_, in _/usr/share/doc/snowpane_, lists them.

# SEE ALSO

*snowpane*(1), *snowpane.conf*(5)
