/* Packing the words that units take. */
#include "fast/matmul/units.h"

#if defined(THLO_UNITS) && defined(__AVX2__)
#define SUM uint32_t
#define SUM_BITS 32
#define SUM_OF_WORDS
#include "fast/isa/matmul_packs.inc"

void THLO_FOR_ISA(thlo_pack_words)(const thlo_packing *packing)
{
    pack(packing);
}
#endif
