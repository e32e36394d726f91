/* Functions that are the same on every kind of element. */

static inline bool SCALAR(equal)(T lhs, T rhs)
{
    return lhs == rhs;
}

static inline bool SCALAR(unequal)(T lhs, T rhs)
{
    return lhs != rhs;
}
