#include "web/site.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/build_config.h"
#include "base/log.h"
#include "base/paths.h"
#include "conf/file.h"
#include "daemon/ask.h"
#include "daemon/endpoint.h"
#include "system/answer.h"
#include "web/quotas.h"

enum { SCRATCH_SECONDS = 3600 };

static char *control_socket;
static int lock = -1;

static bool become_owner(void)
{
	struct stat folder;
	return stat(".", &folder) == 0 && (geteuid() != 0 || folder.st_uid == 0 ||
					   (setgroups(0, NULL) == 0 && setgid(folder.st_gid) == 0 &&
					    setuid(folder.st_uid) == 0));
}

/* A board's clock may have gone back. What is younger may be another command's. */
static void sweep_scratch(void)
{
	g_autoptr(GPtrArray) names = disk_names(SCRATCH_FOLDER);
	for (guint i = 0; i < names->len; i++) {
		g_autofree char *path = g_build_filename(SCRATCH_FOLDER, names->pdata[i], NULL);
		struct stat file;
		if (lstat(path, &file) == 0 && llabs(time(NULL) - file.st_mtime) > SCRATCH_SECONDS)
			disk_remove(path);
	}
}

bool site_make_confining(const char *folder, struct refusal *refusal)
{
	g_autofree char *mark = g_build_filename(folder, CONFINED_MARK, NULL);
	return access(mark, F_OK) == 0 ||
	       (disk_make_folder(folder, 0755, refusal) &&
		(g_file_set_contents(
			 mark, "These scenes read only their own folders and the shipped art.\n",
			 -1, NULL) ||
		 refuse_write(refusal, mark)));
}

bool site_enter(const char *folder, const char *socket_path, struct refusal *refusal)
{
	g_autofree char *usual = g_path_get_dirname(SNOWPANE_SETTINGS);
	folder = folder ? folder : usual;
	control_socket = socket_path ? g_canonicalize_filename(socket_path, NULL) : NULL;
	/* The daemon is another user. */
	umask(022);
	if (!disk_make_folder(folder, 0755, refusal))
		return false;
	if (chdir(folder) != 0 || !become_owner())
		return refuse_write(refusal, folder);
	if (!disk_make_folder(PRIVATE_FOLDER, 0750, refusal) ||
	    !disk_make_folder(DRAFTS_FOLDER, 0700, refusal) ||
	    !disk_make_folder(CACHE_FOLDER, 0700, refusal) ||
	    !site_make_confining(SCRATCH_FOLDER, refusal) ||
	    !site_make_confining(OWN_FOLDER, refusal))
		return refuse(refusal, 507, "in %s: %s", folder, refusal->problem.text);
	sweep_scratch();
	return true;
}

void site_lock(void)
{
	if (lock < 0)
		lock = disk_lock(DRAFTS_FOLDER);
}

void site_unlock(void)
{
	if (lock >= 0)
		close(lock);
	lock = -1;
}

char *site_scratch(void)
{
	g_autofree char *name = g_uuid_string_random();
	return g_strdup_printf(SCRATCH_FOLDER "/%d-%s", getpid(), name);
}

char *site_ask(const struct request *request, size_t *size, struct refusal *refusal)
{
	char *result = daemon_ask(control_socket, request, size ? size : &(size_t){ 0 },
				  &refusal->problem);
	if (result)
		return result;
	int fd = endpoint_connect(control_socket, 1, &(struct problem){ 0 });
	refusal->status = fd >= 0 && request->verb == VERB_RELOAD ? 422 : 503;
	if (fd >= 0)
		close(fd);
	return NULL;
}

bool site_tell(const struct request *request, struct refusal *refusal)
{
	g_autofree char *result = site_ask(request, NULL, refusal);
	return result;
}

/* Only the editor's package gives the two one group. Elsewhere the service has a temporary one. */
void site_share(const char *const *paths)
{
	struct ucred daemon = { 0 };
	int fd = endpoint_connect(control_socket, 1, &(struct problem){ 0 });
	if (fd < 0)
		return;
	getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &daemon, &(socklen_t){ sizeof(daemon) });
	close(fd);
	if (daemon.uid == 0 || daemon.uid == geteuid() || daemon.gid == getegid())
		return;
	for (; *paths; paths++)
		if (lchown(*paths, (uid_t)-1, daemon.gid) != 0)
			log_warning("%s: cannot give it to the daemon's group: %s", *paths,
				    strerror(errno));
}

bool site_is_card(void)
{
	return access(SYSTEM_SOCKET, W_OK) == 0;
}

bool site_is_id(const char *id)
{
	size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-");
	return length > 0 && length <= MAX_ID_BYTES && !id[length] && id[0] != '-' &&
	       strcmp(id, SETTINGS_ID) != 0;
}

bool site_has_own(const char *id)
{
	g_autofree char *folder = g_build_filename(OWN_FOLDER, id, NULL);
	return site_is_id(id) && g_file_test(folder, G_FILE_TEST_IS_DIR) &&
	       !g_file_test(folder, G_FILE_TEST_IS_SYMLINK);
}

char *site_scene_folder(const char *id, struct refusal *refusal)
{
	if (site_has_own(id))
		return g_build_filename(OWN_FOLDER, id, NULL);
	char shipped[PATH_MAX];
	path_of_shipped(shipped);
	g_autofree char *file = g_build_filename(shipped, id, SCENE_FILE, NULL);
	if (site_is_id(id) && access(file, F_OK) == 0)
		return g_path_get_dirname(file);
	refuse(refusal, 404, "there is no scene \"%s\"", id);
	return NULL;
}

void site_confine(const char *folder)
{
	static char own[PATH_MAX], shipped[PATH_MAX];
	static const char *const places[] = { own, shipped, NULL };
	g_strlcpy(own, folder, sizeof(own));
	path_of_shipped(shipped);
	file_confine(places);
}
