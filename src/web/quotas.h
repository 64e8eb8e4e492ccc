/* The editor's limits. docs/editor.md lists them. */
#pragma once

enum {
	MAX_TEXT_FILE_BYTES = 1 << 20, /* a scene or the settings */
	MAX_JSON_BYTES = 2 << 20,
	MAX_STRANGER_BYTES = 4 << 10, /* of a request that needs no pairing */
	MAX_UPLOAD_BYTES = 256 << 20,
	MAX_ARCHIVE_BYTES = 1 << 30,
	SPARE_DISK_BYTES = 16 << 20, /* which uploads leave free, so that edits can be saved */
	MAX_OWN_SCENES = 100,
	MAX_SCENE_FILES = 500,
	MAX_ARCHIVE_FILES = 10000,
	MAX_FOLDER_DEPTH = 4,
	MAX_ID_BYTES = 48,
	MAX_FILE_NAME_BYTES = 120,
	MAX_TITLE_LETTERS = 80, /* of a scene or a device */
	MAX_EDITS = 200,        /* in one request */
	MAX_UNDO_STEPS = 100,
	MAX_VERSIONS = 30,
	MAX_DEVICES = 50,
	MAX_PREVIEW_SIDE = 1920,
	CODE_SECONDS = 300,
	MAX_GUESSES = 5,          /* from one address in a minute */
	MAX_GUESSES_OF_ALL = 100, /* likewise */
};
