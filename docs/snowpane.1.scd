snowpane(1)

# NAME

snowpane - turn a bare screen into a snowy shop window

# SYNOPSIS

*snowpane* _COMMAND_ [_OPTION_]... [_ARGUMENT_]...

*snowpane* *--help* | *--version*

# DESCRIPTION

snowpane shows snow falling and settling on a scene: a photo, a logo, a greeting.
It drives the screen directly, without a desktop. *systemctl enable --now
snowpane* starts it, now and at every boot.

A _SCENE_ is a scene file, a folder that holds _scene.cfg_, or the name of a
shipped scene: *village*, *greeting*, *shop-window*, *plain*, *new-year*,
*valentine*, *spring*, *summer*, *autumn*, *halloween* or *rain*. A
_TIME_ has a unit, as in *45s*, *30m* or *1h30m*. Every command takes *--help*.

# SHOWING A SCENE

## run [SCENE]

Runs the daemon, in the foreground. It shows _SCENE_, or else what the settings
name, on every connected screen, and waits for a screen if there is none. Ctrl-C
ends it. The options take the place of what the settings say.

*--config* _FILE_
	The settings; see *snowpane.conf*(5).

*--backend* *drm*|*fbdev*|*headless*
	How to reach the screen. *headless* does all the drawing into memory.

*--size* _W_x_H_
	The screen's mode, before any rotation.

*--rotate* *0*|*90*|*180*|*270*
	Turns the picture clockwise.

*--planes* _N_
	Uses at most so many hardware planes.

*--seed* _N_
	The same number gives the same snow.

*--state* _DIR_
	Where to keep the last good settings, with which it comes back if the
	settings are broken at a start, and a cache of the scenes that screens began
	with, of at most 128 MB. Without it, or if it is read-only, all else works.

*--socket* _PATH_
	Where to listen for the commands under *TALKING TO THE DAEMON*.

## outputs

Lists the display cards, their connectors, and the modes of each screen.

## schedule [WHEN]

Says what the settings show now, or at a local time such as *18:30* or
*24 December 6pm*, and the changes that follow. A date alone means its noon.
Takes *--config* _FILE_.

# MAKING A SCENE

## preview SCENE|SETTINGS

Shows the scene in a desktop window, and loads it again when it, one of its
pictures or the settings are saved. An error appears over the last good scene. *--size* _W_x_H_
is the window's size at first. *--at*, *--screen* and *--config* are as for
*render*, and the clock runs on from that time. Debian has this command in the package
*snowpane-preview*.

*Click*
	Prints the point in the scene's coordinates.

*Drag with the right button*
	Brushes snow off, as a finger does on a touch screen.

*Z*
	Shows or hides the zones, where snow can lie.

*F*
	Starts or stops fast-forward.

*C*
	Clears the fallen snow.

*P*
	Changes between landscape and portrait.

*H*
	Hides or shows the list of keys.

*Q*, *Esc*
	Quits.

## map PHOTO -o MAP.png

Shows what *winter* sees in a photo, upright and in its shape, 1024 pixels long:
sky in blue, ledges in red, foliage in green, ground in white, roofs in cyan,
windows in yellow, and the rest in black. It says if much of the map is in doubt.
An edited map can be a scene's
corrections; see *snowpane-scene*(5). The photo itself is refused as _MAP.png_.

## render SCENE|SETTINGS -o FILE

Draws what the screen will show, without a display. A picture, or a folder of
pictures, may stand for a scene. Of a settings file it draws the scene that is
due, as dim as it would be, or black while the screens are off.

*-o*, *--output* _FILE_
	A _.png_, or an animation: _.mp4_, _.webm_ or _.gif_. Animations need
	*ffmpeg*(1). A file that the scene reads is refused.

*--size* _W_x_H_
	1920x1080 by default, or 960x540 for a GIF.

*--at* _WHEN_
	As it would look at that local time, which is written as for *schedule*.

*--screen* _NAME_
	Which screen of the settings, if not the first.

*--config* _FILE_
	The settings that give a scene its opening hours and values, if not the
	usual ones.

*--after* _TIME_
	Lets it snow so long first.

*--seed* _N_
	Chooses another fall of snow.

*--zones*
	Shows the zones over a grid of coordinates.

*--layer* *backdrop*|*air*|*fallen*
	Draws that layer alone, with transparency.

*--length* _TIME_
	Of an animation; 10 seconds by default. Its clock runs on from *--at*, and
	whatever falls due fades in.

*--time-lapse* _TIME_
	Fits so much snowfall into the animation, which then keeps to one scene.

## check FILE...

Loads scenes, or settings and every scene that they name, as *run* would, and
says what is wrong. Scenes are tried in landscape, in portrait and on a bar.
*--config* _FILE_ is as for *render*.

## schema scene|settings

Prints a JSON Schema (draft 2020-12) of every key, with its type, range, default
and description, for programs that write such files. A group is an object and a
list an array. *format* says what a text or list stands for, such as *colour* or
*box*, and *x-seconds* gives the range of a time. A key that an inner group
inherits has no default there. Choices are listed in lower case, and only *check*
knows the rules between keys.

# TALKING TO THE DAEMON

These commands go to a daemon that the same user has started, or else to the
service, for which they need *sudo*. *--socket* _PATH_ names another.

## status

Says what each screen shows, and what is wrong if anything is. *--json* says it
for programs.

## screenshot -o FILE.png

Saves what the daemon shows, upright. *--screen* _NAME_ chooses a screen other
than the first. A file that its settings or scenes read is not overwritten.

## clear

Removes the fallen snow from every screen.

## reload

Has the daemon read its settings and scenes again, and waits for the outcome. It
is all or nothing: if the settings are broken, or any scene that they use today or
later, or if a connected screen would go dark for one that is not there, this says
why and fails, and nothing changes. Otherwise it ends when the new picture has
faded in. It is what *systemctl reload snowpane* runs.

# THE EDITOR

Debian has these commands in the package *snowpane-web*, which also starts the
editor on port 80 whenever a browser asks for it. Each takes *--socket* _PATH_
as above, and *--data* _DIR_: the folder of the daemon's _snowpane.conf_, by
default _/etc/snowpane_. Own scenes are kept in its folder _own_. Run by root,
they become that folder's owner.

## serve

Serves the editor's page and its HTTP API, and prints a link that pairs one
browser. If phones can reach it and nobody is paired, the window shows that link
too. When systemd hands it a socket it does neither, and ends after two idle
minutes.

*--listen* _HOST_:_PORT_
	127.0.0.1:8080 by default. *0.0.0.0:8080* lets phones in. With port 0, the
	link tells which it got.

*--certificate* _FILE_ *--key* _FILE_
	Speaks HTTPS. Both are PEM files.

*--host* _NAME_
	Another name by which browsers know this machine. It may be repeated.

*--anywhere*
	Answers from outside the local network too.

*--idle* _SECONDS_
	Ends after so long without a request; 0 for never.

## pair

Prints a link that pairs one phone, within five minutes.

*--screen*
	Shows it in the window too, as a QR code, and waits until it has been used
	or has run out. Without a network, the window says what to do.

*--start*
	Likewise, but only in the window, and only if nobody is paired. The unit
	_snowpane-pair.service_ runs this at each boot.

*--address* _URL_
	The editor's, if that is not *http://* and this machine's address.

*--script* _NAME_
	Prints a token for a script instead. It is good until that device is removed.

## notice WORDS

Shows words on every screen in place of the scene, for a minute or for
*--seconds* _N_, up to 3600. *snowpane notice --seconds 0* takes one down.

## import EXPORT | PHOTO...

Publishes the scenes and any settings of an export, or a winter scene for each
of up to 30 photos (a video stays as it is), and prints the scenes' names. It is all or nothing. A scene
of the same name is replaced, and stays among its versions; photos are called
_own/photo-01_ and so on. *--show* also puts the export's first scene in the
window, or the photos in turn.

## export [SCENE]

Writes one published scene, or all of them and the settings, to standard output
as one file.

# SIGNALS

*SIGHUP* reloads. *SIGTERM* and *SIGINT* stop the daemon and bring the console
back.

# EXIT STATUS

0 on success, 1 for a bad file or a failure, 2 for wrong usage. An error in a
file reads _FILE_:_LINE_: what is wrong and how to fix it.

# FILES

_/etc/snowpane/snowpane.conf_
	The settings.

_/etc/snowpane/own_, _/etc/snowpane/.editor_
	The editor's scenes; and its drafts, versions and paired devices.

_/usr/share/snowpane/scenes_
	The shipped scenes, a folder each.

_/var/lib/snowpane_
	The service's *--state*. It may be deleted at any time.

_/run/snowpane/control.sock_
	The service's socket.

# EXAMPLE

```
cp -r /usr/share/snowpane/scenes/greeting window
snowpane preview window
snowpane render window --after 30m -o window.png
```

# SEE ALSO

*snowpane-scene*(5), *snowpane.conf*(5)
