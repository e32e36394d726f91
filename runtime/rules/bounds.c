/* Built-ins about the bound of a dynamic size. */
#include "rules/support.h"

thlo_term thlo_f_bound_of(thlo_rules *r, thlo_term size)
{
    THLO_PASS_FAULT(size);
    return size->high == INT64_MAX ? size : thlo_int(r, size->high);
}
