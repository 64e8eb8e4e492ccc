#include "sim/rooms.h"

#include <stdlib.h>
#include <string.h>

bool rooms_init(struct rooms *rooms, const struct stage *stage)
{
	static const uint16_t empty[ROOM_RUN];
	const uint16_t *all = stage_at(stage, stage->room.at);
	const int count = (int)stage->room.count;
	*rooms = (struct rooms){ .starts = calloc(count / ROOM_RUN + 1, sizeof(*rooms->starts)) };
	if (!rooms->starts)
		return false;
	uint32_t end = ROOM_RUN;
	for (int at = 0; at < count; at += ROOM_RUN)
		if (memcmp(all + at, empty, imin(count - at, ROOM_RUN) * sizeof(*all)) != 0) {
			rooms->starts[at / ROOM_RUN] = end;
			end += ROOM_RUN;
		}
	rooms->values = calloc(end, sizeof(*rooms->values));
	for (int at = 0; rooms->values && at < count; at += ROOM_RUN)
		if (rooms->starts[at / ROOM_RUN])
			memcpy(rooms->values + rooms->starts[at / ROOM_RUN], all + at,
			       imin(count - at, ROOM_RUN) * sizeof(*all));
	return rooms->values;
}

void rooms_finish(struct rooms *rooms)
{
	free(rooms->starts);
	free(rooms->values);
}
