/* Generated from spec/ by templates/kernels/target_table.c.j2. Edit those. */
#include "kernels/targets.h"


thlo_target_finder *const thlo_target_finders[] = {
    NULL,
};
