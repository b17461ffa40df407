/* Tells whether a program opened the driver under test.
 *
 * The program gets a vendors folder of its own: the worker's, and one more ICD, which offers no
 * platform. A loader that opens it has been sent to the driver too, and it leaves a mark if the
 * driver does load there. Every process that keeps OCL_ICD_VENDORS is covered, however brief. */
#pragma once

#include "base/pool.h"

/* In the vendors folder: the driver's name for the loader and its file, a line each; the mark. */
#define WITNESS_DRIVER_FILE ".driver"
#define WITNESS_MARK_FILE ".opened"

/* Makes the folder `vendors`. Returns the path of the file that will be the mark; or NULL, with the
 * cause in errno. */
const char *witness_post(struct pool *pool, const char *vendors);
