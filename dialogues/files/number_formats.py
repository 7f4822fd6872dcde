"""A number as Excel shows it: 0.2 under the format `0%` is "20%"."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

BUILT_IN = {"1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%"}
BUILT_IN |= dict.fromkeys(("5", "6"), "$#,##0") | dict.fromkeys(("7", "8"), "$#,##0.00")
BUILT_IN |= dict.fromkeys(("37", "38"), "#,##0") | dict.fromkeys(("39", "40"), "#,##0.00")
"""The formats that a workbook names by number alone."""

_TOKEN = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].|([0#?,.]*[0#?])|(.)')
_UNSUPPORTED = re.compile(r"general|@|e[+-]|[?#]/|\[[<>=]|[0#],+(?![0#?,])", re.IGNORECASE)
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def formatted(number: float, code: str) -> str:
    """Fractions, exponents and formats with conditions give the plain number."""
    value = Decimal(f"{number:.15g}")  # Excel keeps 15 digits, so 0.1 + 0.2 shows as 0.3.
    tokens = _TOKEN.findall(code.partition(";")[0])
    patterns = [token[3] for token in tokens if token[3]]
    if not patterns or not value.is_finite() or _UNSUPPORTED.search(re.sub('"[^"]*"', "", code)):
        return f"{value:f}"
    size = abs(value) * (100 if any(token[4] == "%" for token in tokens) else 1)
    pieces = _pieces(_digits(size, "".join(patterns)), patterns)
    text = "".join(pieces.pop(0) if token[3] else "".join(token) for token in tokens)
    return ("-" if value < 0 else "") + text.strip()


def _digits(size: Decimal, pattern: str) -> str:
    whole, _, decimals = pattern.partition(".")
    rounded = size.quantize(Decimal(10) ** -len(decimals), context=_ROUNDING)
    before, _, after = format(rounded, ",f" if "," in whole else "f").partition(".")
    after = after.rstrip("0").ljust(decimals.count("0"), "0")
    return before.zfill(whole.count("0")) + (f".{after}" if after else "")


def _pieces(digits: str, patterns: list[str]) -> list[str]:
    """Digits fill a format such as `000-0000` from the right."""
    pieces: list[str] = []
    for pattern in reversed(patterns[1:]):
        pieces.insert(0, digits[-len(pattern) :])
        digits = digits[: -len(pattern)]
    return [digits, *pieces]
