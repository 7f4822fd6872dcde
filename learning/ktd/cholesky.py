"""A covariance kept as its Cholesky factor, so that sigma points never need a factorisation."""

import numpy as np

from learning.ktd.learner import Array

_BAND = 16
"""Rows rewritten by one matrix product. Fewer do less arithmetic, and need more calls."""
_UPPER = np.triu(np.ones((_BAND + 1, _BAND + 1)))


class Factor:
    """The upper triangular U of P = UᵀU. Its rows are the directions of the sigma points."""

    def __init__(self, upper: Array) -> None:
        self._size = len(upper)
        self._bands = -(-self._size // _BAND)
        # A spare row at each end holds the running sum that `downdate` passes between bands.
        self._rows, self._spare = np.zeros((2, self._bands * _BAND + 2, self._size))
        self.upper[:] = upper

    @property
    def upper(self) -> Array:
        return self._rows[1 : self._size + 1]

    def downdate(self, slopes: Array, noise: float, scale: float = 1.0) -> Array:
        """P ← scale²·(P − ccᵀ/S) in O(n²), and return c, where c = Uᵀu and S = noise + uᵀu.

        The new factor is MU, where MᵀM = I − uuᵀ/S. With Tᵢ = noise + Σ_{j≥i} uⱼ², M has
        √(Tᵢ₊₁/Tᵢ) on its diagonal and −uᵢuⱼ/√(TᵢTᵢ₊₁) above it. Every T is a sum of positive
        terms, so rounding cannot make P lose its positiveness.
        """
        u = np.zeros(self._bands * _BAND + 1)
        u[: self._size] = slopes
        roots = np.sqrt(noise + (u * u)[::-1].cumsum()[::-1])
        shape = self._bands, _BAND

        # A step maps (a band's rows, Σ uⱼUⱼ below it) to (that sum with the band, the new rows).
        left, right = np.ones((2, self._bands, _BAND + 1))
        left[:, 1:] = (u[:-1] * -scale / (roots[:-1] * roots[1:])).reshape(shape)
        right[:, :-1] = u[:-1].reshape(shape)
        steps = np.einsum("bi,bj->bij", left, right)
        steps *= _UPPER
        diagonals = steps.reshape(self._bands, -1)[:, _BAND + 1 :: _BAND + 2]
        diagonals[:] = (scale * roots[1:] / roots[:-1]).reshape(shape)

        old, new = self._rows[1:], self._spare
        old[-1] = 0.0
        for band in range(self._bands - 1, -1, -1):
            top = band * _BAND
            end = top + _BAND + 1
            np.matmul(steps[band], old[top:end, top:], new[top:end, top:])
            old[top, top:] = new[top, top:]
        self._rows, self._spare = self._spare, self._rows
        return new[0].copy()
