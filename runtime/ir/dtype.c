#include "ir/dtype.h"

bool thlo_dtype_find(thlo_string name, thlo_dtype *out)
{
    for (int dtype = 0; dtype < THLO_DTYPE_COUNT; dtype++) {
        if (thlo_string_is(name, thlo_dtypes[dtype].name)) {
            *out = (thlo_dtype)dtype;
            return true;
        }
    }
    return false;
}

const char *thlo_dtype_name(thlo_dtype dtype)
{
    return (unsigned)dtype < THLO_DTYPE_COUNT ? thlo_dtypes[dtype].name : NULL;
}

size_t thlo_dtype_size(thlo_dtype dtype)
{
    return (unsigned)dtype < THLO_DTYPE_COUNT ? thlo_dtypes[dtype].size : 0;
}
