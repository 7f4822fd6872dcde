"""Prices as files give them (££, "low", 12.50), ranked as cheap, moderate or expensive."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from statistics import fmean

RANGE, PRICE = "pricerange", "price"
RANGES = ("cheap", "moderate", "expensive")
_WORDS = (
    "cheap, low, budget, inexpensive, affordable, economy, very cheap",
    "moderate, medium, mid, middle, mid range, midrange, average, moderately priced, reasonable",
    "expensive, high, luxury, pricey, upscale, premium, high end, very expensive, dear",
)
_RANKS = {word: rank for rank, words in enumerate(_WORDS) for word in words.split(", ")}
_AMOUNT = re.compile(r"(\d+(?:[ ,.']\d{3}(?!\d))*)(?:[.,](\d+))?([eE][+-]?\d\d?)?")


def rank_prices(venues: list[dict[str, str]]) -> None:
    """Give each venue a price range where its price allows. Other values stay as written.

    Amounts are ranked in thirds among the venues of one type, and stay on record as the price.
    """
    priced: dict[str, list[tuple[float, dict[str, str]]]] = {}
    for venue in venues:
        slot = RANGE if RANGE in venue else PRICE
        text = venue.get(slot, "")
        if (rank := _rank(text)) is not None:
            venue[RANGE] = RANGES[rank]
            if slot == PRICE:
                del venue[PRICE]
        elif amounts := _AMOUNT.findall(text):
            amount = fmean(_number(*parts) for parts in amounts)
            venue.setdefault(PRICE, text)
            priced.setdefault(venue.get("type", "").lower().rstrip("."), []).append((amount, venue))
    for group in priced.values():
        ranked = sorted(amount for amount, _ in group)
        for amount, venue in group if ranked[0] < ranked[-1] else ():
            middle = (bisect_left(ranked, amount) + bisect_right(ranked, amount)) / 2
            venue[RANGE] = RANGES[_third(amount, middle, ranked)]


def _number(whole: str, fraction: str, exponent: str) -> float:
    return float(re.sub(r"\D", "", whole)[:20] + f".{fraction}0{exponent}")


def _rank(text: str) -> int | None:
    """Of a word, of currency signs, or of a span of signs such as "$$ - $$$"."""
    parts = re.split(r"\s*[-–/]\s*", text)
    if all(part and all(unicodedata.category(c) == "Sc" for c in part) for part in parts):
        return min(int(fmean(map(len, parts))), len(RANGES)) - 1
    return _RANKS.get(" ".join(parts).lower().rstrip("."))


def _third(amount: float, position: float, ranked: list[float]) -> int:
    """However many venues share it, the lowest price is cheap and the highest expensive."""
    if amount in (ranked[0], ranked[-1]):
        return 0 if amount == ranked[0] else len(RANGES) - 1
    return int(len(RANGES) * position / len(ranked))
