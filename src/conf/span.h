#pragma once

/* Where a value is written: offsets into conf_text(conf, 0). */
struct conf_span {
	int key;        /* where its key begins; in a list, the same as `start` */
	int start, end; /* of the value itself */
	int after;      /* past the `;` or `,` that follows, or else the same as `end` */
};
