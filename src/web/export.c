#include "web/export.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/write_all.h"
#include "conf/file.h"
#include "web/quotas.h"
#include "web/scenes.h"
#include "web/uploads.h"

#define MARK_FILE "snowpane-export"

enum { EXPORT_FORMAT = 1, TAR_BLOCK = 512, CHUNK_BYTES = 1 << 16 };
/* More than a header with the longest name and the end of an archive take together. */
enum { TAR_MARGIN_BYTES = 32 << 10 };

static bool is_wanted_name(const char *name)
{
	g_auto(GStrv) parts = g_strsplit(name, "/", 3);
	return !strcmp(name, SETTINGS_FILE) ||
	       (g_strv_length(parts) == 3 && !strcmp(parts[0], OWN_FOLDER) &&
		(site_is_id(parts[1]) || !strcmp(parts[1], SETTINGS_ID)) &&
		(uploads_is_name(parts[2]) || !strcmp(parts[2], TITLE_FILE)));
}

static bool cannot_export(struct archive *tar, struct refusal *refusal)
{
	errno = archive_errno(tar);
	return refuse_write(refusal, "the export");
}

/* What could not be imported again is no backup. Files that were copied in by hand can be such. */
static bool may_add(struct archive *tar, const char *name, int64_t size, struct refusal *refusal)
{
	if (strcmp(name, MARK_FILE) != 0 && !is_wanted_name(name))
		return refuse(refusal, 422,
			      "%s: an export cannot hold such a name; rename the file", name);
	if (size > MAX_ARCHIVE_BYTES - TAR_MARGIN_BYTES - archive_filter_bytes(tar, 0) ||
	    archive_file_count(tar) >= MAX_ARCHIVE_FILES)
		return refuse(refusal, 413,
			      "%s does not fit, for an export may have %d MB and %d files; "
			      "export one scene at a time, or make it smaller",
			      name, MAX_ARCHIVE_BYTES >> 20, MAX_ARCHIVE_FILES);
	return true;
}

static bool put_header(struct archive *tar, const char *name, int64_t size, struct refusal *refusal)
{
	if (!may_add(tar, name, size, refusal))
		return false;
	struct archive_entry *entry = archive_entry_new();
	archive_entry_set_pathname(entry, name);
	archive_entry_set_mode(entry, AE_IFREG | 0644);
	archive_entry_set_mtime(entry, time(NULL), 0);
	archive_entry_set_size(entry, size);
	bool written = archive_write_header(tar, entry) >= ARCHIVE_WARN;
	archive_entry_free(entry);
	return written || cannot_export(tar, refusal);
}

static bool put_text(struct archive *tar, const char *folder, const char *name, const char *text,
		     struct refusal *refusal)
{
	g_autofree char *path = g_build_filename(folder, name, NULL);
	return put_header(tar, path, (int64_t)strlen(text), refusal) &&
	       (archive_write_data(tar, text, strlen(text)) >= 0 || cannot_export(tar, refusal));
}

static bool put_file(struct archive *tar, const char *path, struct refusal *refusal)
{
	char bytes[CHUNK_BYTES];
	int64_t size;
	int fd = file_open(path, &size, &refusal->problem);
	if (fd < 0)
		return problem_in_file(&refusal->problem, path);
	bool written = put_header(tar, path, size, refusal);
	for (ssize_t got; written && (got = read(fd, bytes, sizeof(bytes))) != 0;)
		written = (got > 0 && archive_write_data(tar, bytes, got) >= 0) ||
			  cannot_export(tar, refusal);
	close(fd);
	return written;
}

static bool put_files(struct archive *tar, const struct draft *draft, struct refusal *refusal)
{
	g_autoptr(GPtrArray) files = disk_files(draft->folder);
	int before = archive_file_count(tar);
	bool written = true;
	site_confine(draft->folder);
	for (guint i = 0; written && i < files->len; i++) {
		g_autofree char *path = g_build_filename(draft->folder, files->pdata[i], NULL);
		written = uploads_is_spare(draft, draft->published, files->pdata[i]) ||
			  put_file(tar, path, refusal);
	}
	if (written && archive_file_count(tar) - before > MAX_SCENE_FILES)
		return refuse(refusal, 413, "%s: a scene may have %d files; remove some",
			      draft->folder, MAX_SCENE_FILES);
	return written;
}

static bool put_draft(struct archive *tar, const char *id, bool needed, struct refusal *refusal)
{
	g_autoptr(open_draft) draft = draft_open(id, refusal);
	if (!draft)
		return false;
	if (!draft->published)
		return !needed || refuse(refusal, 422, "publish the scene before you export it");
	return (draft->is_scene ? put_text(tar, draft->folder, TITLE_FILE, draft->title, refusal)
				: put_text(tar, "", SETTINGS_FILE, draft->published, refusal)) &&
	       put_files(tar, draft, refusal);
}

bool export_write(int fd, const char *id, struct refusal *refusal)
{
	site_lock();
	g_autoptr(GPtrArray) ids = scenes_own();
	if (!id && ids->len > MAX_OWN_SCENES)
		return refuse(refusal, 413, "an export may have %d scenes; export one at a time",
			      MAX_OWN_SCENES);
	g_autofree char *format = g_strdup_printf("%d\n", EXPORT_FORMAT);
	struct archive *tar = archive_write_new();
	archive_write_set_format_pax_restricted(tar);
	bool written =
		(archive_write_open_fd(tar, fd) == ARCHIVE_OK || cannot_export(tar, refusal)) &&
		put_text(tar, "", MARK_FILE, format, refusal);
	for (guint i = 0; written && !id && i < ids->len; i++)
		written = put_draft(tar, ids->pdata[i], false, refusal);
	written = written && put_draft(tar, id ? id : SETTINGS_ID, id, refusal) &&
		  (archive_write_close(tar) == ARCHIVE_OK || cannot_export(tar, refusal));
	archive_write_free(tar);
	return written;
}

struct unpacking {
	struct archive *tar;
	const char *folder;
	int64_t bytes;
	int entries;
	bool marked;
	struct refusal *refusal;
};

static bool not_an_export(const struct unpacking *unpacking, const char *why)
{
	return refuse(unpacking->refusal, 422, "this is not a whole export from snowpane: %s",
		      why ? why : "it is damaged");
}

static bool read_mark(struct unpacking *unpacking)
{
	char text[16] = "";
	archive_read_data(unpacking->tar, text, sizeof(text) - 1);
	int64_t format = g_ascii_strtoll(text, NULL, 10);
	unpacking->marked = true;
	if (format > EXPORT_FORMAT)
		return refuse(unpacking->refusal, 422,
			      "this export is from a newer snowpane; upgrade this one first");
	return format == EXPORT_FORMAT || not_an_export(unpacking, MARK_FILE " holds no version");
}

static bool write_entry(struct unpacking *unpacking, const char *name)
{
	char bytes[CHUNK_BYTES];
	g_autofree char *path = g_build_filename(unpacking->folder, name, NULL);
	g_autofree char *folder = g_path_get_dirname(path);
	int fd = g_mkdir_with_parents(folder, 0755) == 0
			 ? open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0644)
			 : -1;
	if (fd < 0)
		return errno == EEXIST || errno == ENOTDIR
			       ? not_an_export(unpacking, "it has one name twice")
			       : refuse_write(unpacking->refusal, name);
	ssize_t got = 0;
	bool written = true;
	while (written && (got = archive_read_data(unpacking->tar, bytes, sizeof(bytes))) > 0)
		written = write_all(fd, bytes, got);
	written = written || refuse_write(unpacking->refusal, name);
	close(fd);
	return written &&
	       (got == 0 || not_an_export(unpacking, archive_error_string(unpacking->tar)));
}

static bool unpack_entry(struct unpacking *unpacking, struct archive_entry *entry)
{
	const char *name = archive_entry_pathname(entry);
	int64_t size = archive_entry_size(entry);
	if (!name)
		return not_an_export(unpacking, "a file has no name");
	name += g_str_has_prefix(name, "./") ? 2 : 0;
	if (++unpacking->entries > MAX_ARCHIVE_FILES)
		return refuse(unpacking->refusal, 413, "an export may have %d files",
			      MAX_ARCHIVE_FILES);
	/* Packed again on a Mac, it gains such files. */
	if (archive_entry_filetype(entry) == AE_IFDIR || g_str_has_prefix(basename(name), "._") ||
	    !strcmp(basename(name), ".DS_Store"))
		return true;
	if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
		return refuse(unpacking->refusal, 422, "%s: an export may hold only plain files",
			      name);
	if (!strcmp(name, MARK_FILE))
		return read_mark(unpacking);
	if (!is_wanted_name(name))
		return refuse(unpacking->refusal, 422,
			      "%s: an export may hold only " SETTINGS_FILE " and " OWN_FOLDER
			      "/SCENE/FILE",
			      name);
	if (size < 0 || size > MAX_ARCHIVE_BYTES - unpacking->bytes)
		return refuse(unpacking->refusal, 413, "%s: an export may have %d MB", name,
			      MAX_ARCHIVE_BYTES >> 20);
	unpacking->bytes += size;
	return disk_has_room(size, unpacking->refusal) && write_entry(unpacking, name);
}

bool export_unpack(int fd, const char *folder, struct refusal *refusal)
{
	struct unpacking unpacking = { archive_read_new(), folder, .refusal = refusal };
	struct archive *tar = unpacking.tar;
	struct archive_entry *entry;
	archive_read_support_format_tar(tar);
	int result = archive_read_open_fd(tar, fd, CHUNK_BYTES);
	bool good = true;
	while (good && result == ARCHIVE_OK &&
	       (result = archive_read_next_header(tar, &entry)) == ARCHIVE_OK)
		good = unpack_entry(&unpacking, entry);
	if (good && result != ARCHIVE_EOF)
		good = not_an_export(&unpacking, archive_error_string(tar));
	else if (good && !unpacking.marked)
		good = not_an_export(&unpacking, "it lacks the file " MARK_FILE);
	/* Cut between two files, it would seem whole but for its blank last blocks. */
	else if (good &&
		 archive_filter_bytes(tar, 0) - archive_read_header_position(tar) < TAR_BLOCK)
		good = not_an_export(&unpacking, "it has been cut short");
	archive_read_free(tar);
	return good;
}
