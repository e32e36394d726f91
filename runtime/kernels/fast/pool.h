/* The name under which a dialect's tuned kernels knew this header in version 0.1. */
#include "fast/pool.h"
