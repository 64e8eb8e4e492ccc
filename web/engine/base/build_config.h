/* Stands in for the generated header: WebAssembly has one variant of the hot loops. */
#pragma once

#define SNOWPANE_HAS_WIDE 0
