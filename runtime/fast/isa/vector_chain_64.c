#define THLO_VECTOR_F64
#include "fast/isa/vector_chain.inc"

thlo_chain_fn *THLO_FOR_ISA(thlo_vector_chain_64)(void)
{
    return RUN_CHAIN;
}
