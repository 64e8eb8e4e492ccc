#pragma once

#include "loader/builder.h"

/* Packs what falls: how it looks in the air, as debris, and lying. */
bool pack_weather(struct builder *builder);
