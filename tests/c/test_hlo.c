#include <criterion/criterion.h>

#include <tablehlo/hlo.h>

Test(hlo, every_opcode_goes_to_its_name_and_back)
{
    cr_assert_eq(sizeof(thlo_hlo_opcode), 1);
    cr_assert_eq(thlo_hlo_count(), 123);
    for (size_t number = 0; number < thlo_hlo_count(); number++) {
        const thlo_hlo_opcode opcode = (thlo_hlo_opcode)number;
        thlo_hlo_opcode found;
        cr_assert(thlo_hlo_named(thlo_hlo_name(opcode), &found) && found == opcode);
        if (thlo_hlo_op(opcode) != THLO_OP_UNKNOWN)
            cr_expect(thlo_hlo_of(thlo_hlo_op(opcode), &found) && found == opcode);
    }
}

Test(hlo, facts)
{
    thlo_hlo_opcode found;
    cr_expect_eq(thlo_hlo_arity(THLO_HLO_CLAMP), 3);
    cr_expect_eq(thlo_hlo_arity(THLO_HLO_TUPLE), THLO_HLO_VARIADIC);
    cr_expect(thlo_hlo_is_commutative(THLO_HLO_XOR) && !thlo_hlo_is_commutative(THLO_HLO_POWER));
    cr_expect(thlo_hlo_is_async(THLO_HLO_ASYNC_DONE) && !thlo_hlo_is_async(THLO_HLO_COPY_DONE));
    cr_expect_eq(thlo_hlo_op(THLO_HLO_BROADCAST), THLO_OP_BROADCAST_IN_DIM);
    cr_expect_str_not_empty(thlo_hlo_why_no_op(THLO_HLO_FUSION));
    cr_expect(!thlo_hlo_named("shift_left", &found) && !thlo_hlo_of(THLO_OP_UNKNOWN, &found));
    cr_expect_null(thlo_hlo_name(UINT8_MAX));
}
