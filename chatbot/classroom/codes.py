"""Codes that pupils read from a board and type on a phone."""

import secrets

ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
"""Without the signs that are mistaken for each other."""
JOIN_LENGTH, RETURN_LENGTH = 6, 8


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def plain_code(typed: str) -> str:
    """Letter case, spaces and dashes do not count."""
    return "".join(sign for sign in typed.upper() if sign.isalnum())


def is_secret(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
