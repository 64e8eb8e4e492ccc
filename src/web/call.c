#include "web/call.h"

#include <string.h>

#include "player/png.h"
#include "web/draft.h"

void call_finish(struct call *call)
{
	g_free(call->id);
	g_free(call->name);
	g_free(call->upload);
	g_free(call->site);
	g_free(call->token);
	g_clear_pointer(&call->query, g_hash_table_destroy);
	cJSON_Delete(call->body);
	cJSON_Delete(call->answer);
}

const char *call_query(const struct call *call, const char *name)
{
	const char *value = g_hash_table_lookup(call->query, name);
	return value && *value ? value : NULL;
}

bool call_flag(const struct call *call, const char *name)
{
	const char *value = call_query(call, name);
	return value && strcmp(value, "0") != 0 && strcmp(value, "false") != 0;
}

bool call_number(struct call *call, const char *name, int64_t least, int64_t most, int64_t *number)
{
	const char *value = call_query(call, name);
	return !value || g_ascii_string_to_signed(value, 10, least, most, number, NULL) ||
	       refuse(&call->refusal, 400, "`%s` must be a whole number from %lld to %lld", name,
		      (long long)least, (long long)most);
}

bool call_answer(struct call *call, cJSON *answer)
{
	call->answer = answer;
	return answer;
}

bool call_header(struct call *call, const char *name, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_strlcpy(call->reply.header, name, sizeof(call->reply.header));
	vsnprintf(call->reply.value, sizeof(call->reply.value), format, arguments);
	va_end(arguments);
	return true;
}

bool call_send_file(struct call *call, const char *type, const char *path)
{
	g_strlcpy(call->reply.type, type, sizeof(call->reply.type));
	g_strlcpy(call->reply.file, path, sizeof(call->reply.file));
	return true;
}

bool call_send_png(struct call *call, uint32_t *pixels, int width, int height)
{
	return png_write(stdout, pixels, width, height)
		       ? call_send_file(call, "image/png", "")
		       : refuse(&call->refusal, 500, "out of memory");
}

cJSON *call_error(const struct refusal *refusal)
{
	struct refusal plain = *refusal;
	g_autofree char *folder = g_get_current_dir(), *prefix = g_strconcat(folder, "/", NULL);
	refusal_reword(&plain, DRAFT_FILE, SCENE_FILE);
	if (strcmp(folder, "/") != 0)
		refusal_reword(&plain, prefix, "");
	cJSON *error = cJSON_CreateObject();
	json_set_text(error, "message", plain.problem.text);
	if (plain.problem.file[0])
		json_set_text(error, "file", plain.problem.file);
	if (plain.problem.line)
		json_set_number(error, "line", plain.problem.line);
	if (plain.problem.key[0])
		json_set_text(error, "key", plain.problem.key);
	return error;
}

char *call_conclude(struct call *call, bool succeeded)
{
	if (!call->answer)
		call->answer = cJSON_CreateObject();
	if (succeeded) {
		call->reply.status = 200;
	} else {
		call->reply = (struct reply){ .status = call->refusal.status ? call->refusal.status
									     : 422 };
		json_set(call->answer, "error", call_error(&call->refusal));
	}
	if (call->reply.type[0])
		return NULL;
	call_send_file(call, "application/json", "");
	return cJSON_PrintUnformatted(call->answer);
}
