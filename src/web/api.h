/* The handlers of docs/api.md, by the files that they are in. routes.c names them. */
#pragma once

#include "web/call.h"

#define COOKIE_NAME "snowpane"

/* api_access.c */
call_handler api_session, api_pair, api_make_code, api_devices, api_add_device, api_remove_device;
/* api_window.c */
call_handler api_status, api_screenshot, api_clear, api_try;
/* api_week.c */
call_handler api_week;
/* api_scenes.c */
call_handler api_scenes, api_scene, api_scene_file, api_remove_scene, api_schema, api_export,
	api_import;
/* api_drafts.c */
call_handler api_new_draft, api_photo_draft, api_draft, api_edit, api_undo, api_redo, api_upload,
	api_publish, api_versions, api_restore;
/* api_pictures.c */
call_handler api_stage, api_map, api_thumbnail;
/* api_fonts.c */
call_handler api_fonts, api_font_sample;
/* api_system.c */
call_handler api_system, api_networks, api_change_system;
