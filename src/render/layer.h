#pragma once

/* From the bottom up. */
enum layer {
	LAYER_BACKDROP = 1,
	LAYER_AIR = 2,
	LAYER_FALLEN = 4,
	LAYER_ALL = 7,
};
