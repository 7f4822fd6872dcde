"""Social cues as rewards: Ferreira and Lefèvre (2013), section 3."""

THRESHOLD = 0.3
"""ξ, where a cue turns from mild to strong."""
SHAPING_WEIGHT = 4.0
DISCOUNT = 0.95


def potential(score: float) -> float:
    """ψ: a weighted sum of cues, on the five-point scale of section 3.2.2."""
    if score == 0:
        return 0.0
    return (1.0 if score > 0 else -1.0) * (1.0 if abs(score) > THRESHOLD else 0.5)


def shaping(psi: float, next_psi: float, discount: float = DISCOUNT) -> float:
    """Eq. 1, before its weight. A terminal state has a zero discount."""
    return discount * next_psi - psi
