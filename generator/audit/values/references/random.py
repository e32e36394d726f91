"""The counter-based generators of Salmon, Moraes, Dror and Shaw (2011), as XLA lays them out."""

import numpy as np

from ..elements import Array, Element
from ..reference import reference

WORD = 2**32
KEY, COUNTER = 0x0123456789ABCDEF, 2**32 - 2  # so that the counter carries into its next word
COUNT = 12


def _words(number: int, count: int) -> list[int]:
    return [number // WORD**n % WORD for n in range(count)]


def _threefry(key: int, counter: int) -> list[int]:
    low, high = _words(key, 2)
    keys = low, high, low ^ high ^ 0x1BD11BDA
    x, y = _words(counter, 2)
    x, y = (x + low) % WORD, (y + high) % WORD
    for turn in range(1, 6):
        for places in (13, 15, 26, 6) if turn % 2 else (17, 29, 16, 24):
            x = (x + y) % WORD
            y = (y << places | y >> 32 - places) % WORD ^ x
        x, y = (x + keys[turn % 3]) % WORD, (y + keys[(turn + 1) % 3] + turn) % WORD
    return [x, y]


def _philox(key: int, counter: int) -> list[int]:
    (low, high), (a, b, c, d) = _words(key, 2), _words(counter, 4)
    for _ in range(10):
        first, second = divmod(0xD2511F53 * a, WORD), divmod(0xCD9E8D57 * c, WORD)
        a, b, c, d = second[0] ^ b ^ low, second[1], first[0] ^ d ^ high, first[1]
        low, high = (low + 0x9E3779B9) % WORD, (high + 0xBB67AE85) % WORD
    return [a, b, c, d]


@reference(
    "rng_bit_generator",
    *(
        dict(
            rng_algorithm=algorithm,
            initial_state=f"{len(state)}xui64 = {state}",
            output_state=f"{len(state)}xui64",
            output=f"{COUNT}x$T",
        )
        for algorithm, state in (("THREE_FRY", [KEY, COUNTER]), ("PHILOX", [KEY, COUNTER, 0]))
    ),
)
def rng_bit_generator(rng_algorithm: str, initial_state: Array, own: Element) -> list[Array]:
    """An element takes the low bits of one word, or two whole words."""
    block, block_size = (_threefry, 2) if rng_algorithm == "THREE_FRY" else (_philox, 4)
    steps = COUNT * max(1, own.bits // 32) // block_size
    words = np.array([block(KEY, COUNTER + step) for step in range(steps)], np.uint32).ravel()
    narrow = (words % 2 ** min(own.bits, 31)).astype(np.uint8 if own.bits <= 8 else np.uint16)
    state = initial_state.astype(object)
    state[1] += steps
    return [state, own.decode((narrow if own.bits < 32 else words).tobytes(), (COUNT,))]
