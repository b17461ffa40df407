/* Tells clgate's own wording from text of unknown make-up, which may quote a kernel. */
#pragma once

#include "base/pool.h"

#define LEFT_OUT "[left out of the upload]"

/* The text as far as it is made of known phrases, then LEFT_OUT; `text` itself if all of it is. */
const char *own_words(struct pool *pool, const char *text);
