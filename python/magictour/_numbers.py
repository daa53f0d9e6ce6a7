"""Numbers as text, and back. Integers pass through `Decimal`, to which `sys.set_int_max_str_digits` does not apply."""

from decimal import Decimal
from fractions import Fraction

# What Python, numpy and pandas print for no value.
_BLANKS = {"None", "", "nan", "NaN", "<NA>"}
# Far past the library's limit. To print a much longer integer would take minutes.
_MOST_BITS = 1 << 16


def numeral(value: object) -> str:
    """Every type of number prints exactly, and a float as its shortest decimal."""
    if isinstance(value, Fraction):
        return f"{numeral(value.numerator)}/{numeral(value.denominator)}".removesuffix("/1")
    if not isinstance(value, int) or isinstance(value, bool):
        return str(value)
    return str(Decimal(value)) if value.bit_length() <= _MOST_BITS else f"2^{value.bit_length() - 1}"


def entry(value: object) -> str:
    """What a cell holds, with `_` for a blank."""
    text = numeral(value).strip()
    return "_" if text in _BLANKS else text


def exact(text: str) -> int | Fraction:
    """An integer or a fraction, as the library writes it."""
    parts = [int(Decimal(part)) for part in text.split("/")]
    return Fraction(parts[0], parts[1]) if len(parts) == 2 else parts[0]
