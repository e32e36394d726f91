"""The closed sets of words that rows use. Each member's value is its spelling in the table."""

from enum import StrEnum, auto


class Word(StrEnum):
    def __repr__(self) -> str:
        return repr(self.value)


class Trait(Word):
    ELEMENTWISE = auto()
    COMMUTATIVE = auto()
    SIDE_EFFECTS = auto()
    TERMINATOR = auto()
    ISOLATED = auto()
    SYMBOL_TABLE = auto()
    MIXED_PRECISION = auto()
    CONSTANT = auto()
    OPEN_TYPES = auto()
    COMMUNICATES = auto()
    CHECKED_AT_RUN = auto()  # never written: it follows from what the row's formulas read


class Cost(Word):
    FREE = auto()
    MEMORY = auto()
    ARITHMETIC = auto()
    TRANSCENDENTAL = auto()
    REDUCTION = auto()
    CONTRACTION = auto()
    CONTROL = auto()
    COMMUNICATION = auto()


class PlannedAs(Word):
    IDENTITY = auto()
    VIEW = auto()
    ELEMENTWISE = auto()
    TRACED = auto()
    KERNEL = auto()


class DtypeKind(Word):
    BOOLEAN = auto()
    SIGNED = auto()
    UNSIGNED = auto()
    FLOAT = auto()
    COMPLEX = auto()


class ValueKind(Word):
    """What an operand or a result may be."""

    TENSOR = auto()
    TOKEN = auto()
    TUPLE = auto()
    FUTURE = auto()
    BUFFER = auto()
    NUMBER = auto()  # a bare one, such as `index` or `i64`


class FormKind(Word):
    """What an attribute may be."""

    ANY = auto()
    INT = auto()
    INT32 = auto()
    INTS = auto()
    BOOL = auto()
    BOOLS = auto()
    FLAG = auto()
    FLOAT32 = auto()
    FLOAT64 = auto()
    MATRIX = auto()
    ELEMENTS = auto()
    STRING = auto()
    SYMBOL = auto()
    TYPE = auto()
    SIGNATURE = auto()
    DICTIONARY = auto()
    ENUM = auto()
    STRUCT = auto()


class Bounds(Word):
    """Whether a rule refuses a size for passing the bound of a `?`."""

    USUAL = auto()
    ENFORCED = auto()
    IGNORED = auto()


class StepKind(Word):
    """The pieces of an op's pretty form."""

    TEXT = auto()
    OPERAND = auto()
    ATTRIBUTE = auto()
    REGION = auto()
    DIRECTIVE = auto()
    OPTIONAL = auto()
