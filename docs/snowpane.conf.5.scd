snowpane.conf(5)

# NAME

snowpane.conf - screens, touch and schedule of the snowpane daemon

# SYNOPSIS

_/etc/snowpane/snowpane.conf_

# DESCRIPTION

The settings say which scenes are shown where and when. What a scene looks like
is in its own file; see *snowpane-scene*(5), whose syntax this file shares. Every
key may be left out, and so may the file. Arguments of *snowpane run* take the
place of what it says.

*snowpane check* _FILE_ tries the settings and every scene that they name.
*snowpane reload* applies them. If they are broken, a running daemon keeps the
old ones. One that is starting comes back with the last good ones, or shows plain
snowfall if it has none.

# SCENES

*scene* = _scene_
	A shipped scene's name, a scene file, a folder that holds _scene.cfg_, a
	picture, or a folder of pictures. A picture is shown whole, in falling snow.
	A folder's pictures take turns in the order of their names, 2 before 10.
	A relative path counts from the folder of the settings file. "seasons"
	follows the year: see *SEASONS*. Default: "village".

*playlist* = (_scene_, ...)
	In place of *scene*: scenes that take turns. Turns follow the clock, so
	machines with the same settings change together. A folder goes on to its
	next picture each time round.

*turn* = _time_
	How long each scene of the *playlist* beside it stays, or each picture of a
	folder, from "2s" to "31d". Turns of whole weeks begin on Monday.
	Default: "10m", or in an entry that of the level above.

*fade* = _time_
	How long one picture takes to give way to the next, from "0s", which cuts, to
	"10s". It ends sooner if the next turn does. What is due next is loaded
	beforehand, with its *head_start* lying, and begins to fade in on the second.
	So do objects that have times, and *dim*. An edit fades in when it has been
	loaded, and keeps the snow. An entry of *screens* may have its own.
	Default: "2s".

*name* = _text_
	The shop's name, for the scenes that have a place for it. It is the value
	{name}.

*logo* = _file_
	The shop's logo, for the scenes that have a place for it. A relative path
	counts from the folder of the settings file. An entry of *screens* may have
	its own *name* and *logo*, or "" for none.

*values* = { branch = "High Street"; phone = "555 0100"; }
	Texts that a scene shows in place of {branch} and {phone}, so that one
	scene serves many shops. Together they may have 4096 bytes. An entry of
	*screens* may add its own, or replace some.

## An item of a playlist

In place of a name, an item may be a group: { scene = "offers"; turn = "2m"; }.

*scene* = _scene_
	What it shows.

*turn* = _time_
	How long it stays, from "2s" to "31d". A folder's pictures change within
	that at the playlist's own pace.

# SEASONS

```
scene = "seasons";
name = "Rose's Bakery";
logo = "logo.png";
```

This shows a shipped scene for each time of the year, with the shop's *name* and
*logo*. "seasons" may stand wherever a scene does, and the *calendar* still comes
first. A folder beside the settings that holds a _scene.cfg_ takes the place of the
shipped scene with its name. *snowpane schedule* lists the coming changes.

[[ *Scene*
:[ *North*
:[ *South*
|  greeting
:  18 to 26 December
:  the same
|  new-year
:  31 December and 1 January
:  the same
|  valentine
:  7 to 14 February
:  the same
|  halloween
:  24 to 31 October
:  the same
|  spring
:  March to May
:  September to November
|  summer
:  June to August
:  December to February
|  autumn
:  September and October
:  March and April
|  rain
:  November
:  May
|  village
:  the rest
:  the rest

*hemisphere* = "north" | "south" | "auto"
	Whose seasons are followed. Default: "auto", which goes by the city that the
	machine's time zone is named after. UTC counts as north.

# OPENING HOURS

Outside the hours, all screens are dark and the snow stands still, unless there is
a *closed* scene.
Without *hours* they are always on. Times are local. A time that daylight
saving skips takes effect at the skip, and one that it repeats takes effect once.

*hours* = "8:00-22:00"
	The same for every day.

*hours* = { daily = "8:00-22:00"; sunday = "closed"; }
	By day. The keys are *monday*, *tuesday*, *wednesday*, *thursday*,
	*friday*, *saturday*, *sunday*, *weekdays*, *weekend* and *daily*.
	The narrowest key counts, and each day needs one.

A day's hours are "open" (all day), "closed", or up to six spans in order:
"9:00-12:30, 14:00-18:00", "9am to 5:30pm". A span that ends before it begins,
such as "18:00-02:00", runs into the next day, whatever that day's hours are.
Hours may be pasted from a web page, with any kind of space or dash. Am and pm
may be left out where only one reading is likely, as in "9am-5" and
"11am-2pm, 5-10pm". Hours that could be morning or afternoon, such as "9-5" and
"8-10pm", are refused.

*closed* = _scene_
	Shown outside the hours, and the screens stay on. An entry of *screens* may
	name another.

*dim* = "22:00-06:00" | { ... } | false
	Makes the picture darker at those times of day. An entry of *screens* may
	have its own. As a group, it has:

*time* = "22:00-06:00"
	When, written like hours.

*brightness* = _share_
	What the picture keeps of its brightness, from 0.1 to 1. Default: 0.5.

*when_closed* = "auto"
	How the screens go dark. With "auto", a built-in panel is powered off. A
	screen on a cable keeps a black picture, since many TVs never wake once the
	signal has stopped; and a TV that answers over HDMI-CEC is put in standby.
	"off" also stops every signal, which suits a computer monitor. "black"
	leaves every screen on. Default: "auto".

*cec* = true
	Whether a TV is woken and turned to this input over HDMI-CEC, at the start
	and throughout the opening hours, and put in standby at closing.
	Default: true.

# CALENDAR

*calendar* = ({ ... }, { ... })
	Up to 400 entries that change the scene or the hours at certain times.

An entry has dates, *days* or a *time*, and counts when all that it has hold.

*on* = "25 December"
	One day; or

*from* = "1 December"; *to* = "6 January"
	a range of days, both included. Without a year, a date means every year,
	and a range may cross New Year. With one: "2027-12-25", "25 Dec 2027".
	A date with a year needs no other end.

*days* = ("monday", "friday")
	Days of the week. Also "Mon-Fri", "weekdays" and "weekend".

*time* = "7:00-11:00"
	Times of day, written like hours. A span that runs past midnight belongs
	to the day on which it begins.

*scene*, *playlist*, *turn*
	What is shown then.

*hours*
	The hours on those days, in an entry without *time*. A day of the week that
	is left out keeps its usual hours.

Where entries overlap, one with a *time* counts first, then one for a single
date, then the one with the fewest *days*, then a range of dates. Among times or
ranges, the one that began last counts, then the one that ends first, then one
with a year, then the later in the file. *snowpane check* warns of an entry that
a later one for the same times puts out of use. Scenes and hours are decided
apart, so a closed day does not interrupt a season's scene.

## Dates that move

These may stand wherever a date does, in a scene too, and a year may follow:

- "Easter Sunday", "Orthodox Easter", "Shrove Tuesday", "Ash Wednesday",
  "Mothering Sunday", "Palm Sunday", "Maundy Thursday", "Good Friday",
  "Holy Saturday", "Easter Monday", "Ascension Day", "Pentecost", "Whit Monday",
  "Corpus Christi" and "Black Friday"
- "Advent", or "1st Sunday of Advent" to "4th Sunday of Advent"
- "4th Thursday of November", "last Monday of May"
- "10 days before Easter", "2 weeks after Pentecost", "Sunday before 25 December"

# SCREENS

At the top level, these keys hold for every screen.

*connector* = _name_ | "auto"
	Use only this screen, such as "HDMI-A-1". *snowpane outputs* lists the
	names. They are the kernel's, not xrandr's, and one that no screen can have
	is refused. Default: "auto", which uses every connected screen.

*mode* = "1920x1080" | "1920x1080@50" | "auto"
	The mode, before any rotation. If the screen has no such mode, the nearest
	is used and the log says so. Default: "auto", which is the mode of a
	*video=* on the kernel's command line, or else the screen's preferred one. In
	place of one above 1920x1200 or below 50 Hz it takes another of that shape,
	such as 1080p on a 4K TV.

*rotate* = 0 | 90 | 180 | 270 | "auto"
	How far the picture is turned clockwise. Default: "auto", which follows the
	panel orientation that the kernel reports.

*margins* = _pixels_ | (_top_, _right_, _bottom_, _left_)
	Pixels left black, 0 to 1000 a side, for a TV that cuts off the edges.
	Sides are as the viewer sees them. Default: 0.

*touch* = true | false
	Whether fingers and mice brush this screen's snow. A device acts on the
	screen that its udev property *WL_OUTPUT* names; failing that, on a
	built-in panel, or else on the first screen that has *touch*. Default: true.

*planes* = 1 | 2
	With 1, fallen snow gets no hardware plane of its own, which halves the
	memory for frame buffers. Default: 2.

*bits* = 16 | 32 | "auto"
	Bits a pixel. Default: "auto", which is 16 if the driver prefers that, and
	else the most that works.

*screens* = ({ connector = "HDMI-A-1"; }, { ... })
	Up to eight screens with settings of their own: the keys of this section,
	*scene*, *playlist*, *turn*, and a *calendar* without hours. What an entry
	leaves out is as at the top level, but one with its own scene or playlist
	does not follow the top calendar's scenes. Only the screens listed are
	used; an entry without *connector* stands for all the others.

# DAEMON

*frame_rate* = _count_
	The most frames a second, from 5 to 240. Frames follow every refresh, every
	second one, and so on. The snow falls at the same speed. Default: 60.

*console_switching* = true | false
	Whether Ctrl+Alt+F2 and the like lead to another console. An idle login
	prompt gives the screen back after a minute. With false, no key does
	anything, not even SysRq. Default: true.

*backend* = "drm" | "fbdev" | "headless" | "auto"
	"headless" draws into memory, with one screen for each entry of *screens*
	and no touch. A change needs a restart. Default: "auto", which is drm, or
	fbdev while there is a frame buffer but no display card.

# EXAMPLE

```
playlist = ("village", "/srv/window/offers");
turn = "5m";
rotate = 90;
hours = { daily = "7:00-23:00"; sunday = "10am-6pm"; };
calendar = (
	{ from = "20 December"; to = "6 January"; scene = "greeting"; },
	{ days = "Mon-Fri"; time = "7:00-11:00"; scene = "/srv/window/breakfast.jpg"; },
	{ on = "Easter Sunday"; hours = "closed"; },
	{ on = "31 December"; hours = "7:00-02:00"; }
);
```

# SEE ALSO

*snowpane*(1), *snowpane-scene*(5)
