#include "fast/registers/machine.h"

#include "fast/register_functions.h"
#include "kernels/index.h"
#include "kernels/scalars.h"
#include "kernels/unrolling.h"

/* So that a run that is cancelled soon finds out. */
enum { TURNS_AT_ONCE = 256 };

/* X(to, To, from, From): the common conversions that are just casts. */
#define CASTS(X)                                                                                   \
    X(I1, bool, I32, int32_t)                                                                      \
    X(I32, int32_t, I1, uint8_t)                                                                   \
    X(I32, int32_t, UI8, uint8_t)                                                                  \
    X(I32, int32_t, I64, int64_t)                                                                  \
    X(UI32, uint32_t, UI64, uint64_t)                                                              \
    X(I64, int64_t, I1, uint8_t)                                                                   \
    X(I64, int64_t, I32, int32_t)                                                                  \
    X(UI64, uint64_t, UI32, uint32_t)                                                              \
    X(F32, float, I1, uint8_t)                                                                     \
    X(F32, float, I32, int32_t)                                                                    \
    X(F32, float, UI32, uint32_t)                                                                  \
    X(F32, float, F64, double)                                                                     \
    X(F64, double, I1, uint8_t)                                                                    \
    X(F64, double, I32, int32_t)                                                                   \
    X(F64, double, I64, int64_t)                                                                   \
    X(F64, double, F32, float)

#define CAST_CODE(to, To, from, From) THLO_CODE_##to##_OF_##from,
#define FUNCTION_CODE(function, lane, ...) THLO_CODE_##function##_IN_##lane,
enum {
    LAST_GENERAL_CODE = THLO_FIRST_ARITHMETIC_CODE - 1,
    CASTS(CAST_CODE) THLO_REGISTER_FUNCTIONS(FUNCTION_CODE)
};

thlo_machine_instruction thlo_function_instruction(thlo_scalar function, thlo_dtype lane)
{
#define FUNCTION_ENTRY(function, lane, ...)                                                        \
    [THLO_SCALAR_##function][THLO_##lane] = THLO_CODE_##function##_IN_##lane,
    static const uint16_t codes[THLO_SCALAR_COUNT][THLO_DTYPE_COUNT] = {
        THLO_REGISTER_FUNCTIONS(FUNCTION_ENTRY)};
    return (thlo_machine_instruction){codes[function][lane] ? codes[function][lane]
                                                            : THLO_CODE_CALL,
                                      .number = lane, .immediate = function};
}

thlo_machine_instruction thlo_convert_instruction(thlo_dtype to, thlo_dtype from)
{
#define CAST_ENTRY(to, To, from, From) [THLO_##to][THLO_##from] = THLO_CODE_##to##_OF_##from,
    static const uint8_t codes[THLO_DTYPE_COUNT][THLO_DTYPE_COUNT] = {CASTS(CAST_ENTRY)};
    return (thlo_machine_instruction){codes[to][from] ? codes[to][from] : THLO_CODE_CONVERT,
                                      .number = from, .immediate = to};
}

static inline int64_t clamped(int64_t offset, int64_t index, int64_t most, int64_t stride)
{
    return offset + thlo_clamp_index(index, 0, most) * stride;
}

static inline int64_t checked(int64_t offset, int64_t index, int64_t most, int64_t stride)
{
    return offset < 0 || index < 0 || index > most ? -1 : offset + index * stride;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): some arguments are types and labels */

/* A register, which one instruction may write as an integer and the next read as a float. */
#define AT(T, field)                                                                               \
    __extension__({                                                                                \
        typedef T __attribute__((may_alias)) any;                                                  \
        (any *)(registers + now->field);                                                           \
    })
#define OFFSET (*AT(int64_t, a))
#define PLACE (slots[now->number] + OFFSET + now->immediate)

/* Each instruction has a jump of its own to the next, which the CPU then predicts far better. */
#define GO_TO(instruction)                                                                         \
    now = (instruction);                                                                           \
    goto *handlers[now->code]
#define HANDLE(name, statement)                                                                    \
    do_##name:                                                                                     \
    {                                                                                              \
        statement;                                                                                 \
    }                                                                                              \
    GO_TO(now + 1);

#define HANDLE_SIZE(size, T)                                                                       \
    HANDLE(MOVE_##size, *AT(T, to) = *AT(T, a))                                                    \
    HANDLE(SELECT_##size, const T on_true = *AT(T, b); const T on_false = *AT(T, c);               \
           const T mask = (T) - (T)*AT(uint8_t, a);                                                \
           *AT(T, to) = (T)(on_false ^ ((on_true ^ on_false) & mask)))                             \
    HANDLE(PICK_##size, memcpy(registers + now->to,                                                \
                               slots[now->number] + clamped(*AT(int64_t, b), *AT(int32_t, a),      \
                                                            *AT(int64_t, c), now->immediate),      \
                               size))                                                              \
    HANDLE(LOAD_##size, memcpy(registers + now->to, PLACE, size))                                  \
    HANDLE(STORE_##size, if (OFFSET >= 0) memcpy(PLACE, registers + now->b, size))

#define HANDLE_INDEX(name, function, index)                                                        \
    HANDLE(name,                                                                                   \
           *AT(int64_t, to) = function(*AT(int64_t, b), index, *AT(int64_t, c), now->immediate))

#define HANDLE_CAST(target, To, from, From)                                                        \
    HANDLE(target##_OF_##from, *AT(To, to) = (To)*AT(From, a))

/* `expression` reads in0[i], in1[i] and in2[i], as that of a loop does. */
#define HANDLE_FUNCTION(function, lane, Result, T, expression)                                     \
    HANDLE(function##_IN_##lane, typedef const T __attribute__((may_alias)) operand;               \
           operand *in0 = (operand *)(registers + now->a);                                         \
           operand *in1 = (operand *)(registers + now->b);                                         \
           operand *in2 = (operand *)(registers + now->c); const size_t i = 0; (void)in1;          \
           (void)in2; *AT(Result, to) = expression)

#define HANDLER(name) &&do_##name,
#define CAST_HANDLER(to, To, from, From) &&do_##to##_OF_##from,
#define FUNCTION_HANDLER(function, lane, ...) &&do_##function##_IN_##lane,

/* NOLINTEND(bugprone-macro-parentheses) */

/* NOLINTNEXTLINE(readability-function-*): one label for each instruction */
#if defined(THLO_SANITIZED) && defined(__clang__)
__attribute__((optnone)) /* or so many jumps, with checks at each, take minutes to compile */
#endif
size_t
thlo_run_instructions(const thlo_machine_instruction *code, size_t first, char *registers,
                      char **slots)
{
    static const void *const handlers[] = {THLO_MACHINE_CODES(HANDLER) CASTS(CAST_HANDLER)
                                               THLO_REGISTER_FUNCTIONS(FUNCTION_HANDLER)};
    const thlo_machine_instruction *now;
    size_t turns_left = TURNS_AT_ONCE;
    GO_TO(code + first);

do_EXIT:
    return now->number;
do_REPEAT:
    if (!--turns_left)
        return now->number;
    GO_TO(code + now->immediate);
do_REPEAT_IF_BELOW:
    if (!--turns_left)
        return now->number;
    if (*AT(int32_t, a) < *AT(int32_t, b)) {
        GO_TO(code + now->immediate + 1);
    }
    GO_TO(code + now->immediate);
do_JUMP_IF:
    if (*AT(uint8_t, a)) {
        GO_TO(code + now->immediate);
    }
    GO_TO(code + now->number);
do_JUMP_UNLESS_BELOW:
    if (*AT(int32_t, a) < *AT(int32_t, b)) {
        GO_TO(now + 1);
    }
    GO_TO(code + now->immediate);
do_JUMP_IF_NONZERO:
    if (!*AT(int32_t, a)) {
        GO_TO(now + 1);
    }
    GO_TO(code + now->immediate);
do_JUMP_UNLESS:
    if (*AT(uint8_t, a)) {
        GO_TO(now + 1);
    }
do_JUMP:
    GO_TO(code + now->immediate);
do_SWITCH:
    GO_TO(now + 1 + (*AT(uint32_t, a) < now->number ? *AT(uint32_t, a) : now->number));

    HANDLE(FROM_END,
           *AT(uint32_t, to) = *AT(uint32_t, a) + (*AT(uint32_t, b) & -(*AT(uint32_t, a) >> 31)))
    HANDLE(POINT, slots[now->to] = PLACE)
    HANDLE(COPY, if (OFFSET >= 0)
                     memmove(PLACE, slots[now->to] + *AT(int64_t, b), (size_t)*AT(int64_t, c)))
    HANDLE_SIZE(1, uint8_t)
    HANDLE_SIZE(2, uint16_t)
    HANDLE_SIZE(4, uint32_t)
    HANDLE_SIZE(8, uint64_t)
    HANDLE_INDEX(CLAMPED, clamped, thlo_load_index((thlo_dtype)now->number, registers + now->a, 0))
    HANDLE_INDEX(CHECKED, checked, thlo_load_index((thlo_dtype)now->number, registers + now->a, 0))
    HANDLE_INDEX(CLAMPED_I32, clamped, *AT(int32_t, a))
    HANDLE_INDEX(CHECKED_I32, checked, *AT(int32_t, a))
    HANDLE(CONVERT, thlo_store((thlo_dtype)now->immediate, registers + now->to, 0,
                               thlo_load((thlo_dtype)now->number, registers + now->a, 0)))
    HANDLE(CALL,
           thlo_loops[now->immediate][now->number].run(
               registers + now->to,
               (const void *[]){registers + now->a, registers + now->b, registers + now->c}, 1))
    CASTS(HANDLE_CAST)
    THLO_REGISTER_FUNCTIONS(HANDLE_FUNCTION)
}
