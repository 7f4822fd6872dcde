"""Q* kept exact while one state's reward moves at a time, with no MDP solved again.

With B = (I − γP_π)⁻¹, the discounted value of each outcome is H·R, where H = γ·outcomes·B. Moving
one reward by δ moves those values by δ times a column of H. Where that changes some best actions,
Woodbury's identity gives the new values from a system of that size, and H is corrected only if the
move is kept. States with the same outcomes to choose from (a menu) switch together, and count as
one. Axes are those of `tabular`, and M menus.
"""

import numpy as np
from scipy import sparse
from scipy.linalg.blas import dgemm
from scipy.linalg.lapack import dgesv, dgetrs
from scipy.sparse.linalg import spsolve

from learning.irl.soft import Array
from learning.irl.tabular import POLICY_ITERATIONS, TIE, Indices, TabularMDP


class IncrementalSolver:
    """Starts from a zero reward, under which every policy is optimal."""

    def __init__(self, mdp: TabularMDP) -> None:
        size = len(mdp.leads)
        menus, menu_of = np.unique(mdp.leads, axis=0, return_inverse=True)
        members = sparse.csr_array((np.ones(size), (np.arange(size), menu_of.ravel())))
        system = mdp.system(np.zeros(size, dtype=np.intp))
        influence = mdp.discount * spsolve(system.T, mdp.outcomes.T.toarray()).T
        self._by_state = np.asfortranarray(influence)
        """(O, S) H."""
        self._by_menu = np.ascontiguousarray(influence @ members)
        """(O, M) H, summed over each menu's states."""
        self._reachable = (mdp.outcomes.sum(axis=0) > 0).tolist()
        self._options = np.ascontiguousarray(menus.T)
        self._chosen = self._options[0].copy()
        self._ahead = self._proposed = np.zeros(len(influence))
        self._switch: tuple[Indices, Indices, Array, Indices] | None = None

    def propose(self, state: int, step: float) -> Array:
        """(O,) Each outcome's optimal discounted value, were this state's reward moved."""
        self._switch, self._proposed = None, self._ahead
        if not self._reachable[state]:
            return self._ahead
        ahead = base = self._ahead + step * self._by_state[:, state]
        current = chosen = self._chosen
        for _ in range(POLICY_ITERATIONS):
            options = ahead[self._options]
            better = (np.maximum.reduce(options) - ahead[chosen] > TIE).nonzero()[0]
            if not len(better):
                break
            chosen = chosen.copy()
            chosen[better] = self._options[options.T[better].argmax(axis=1), better]
            changed = (chosen != current).nonzero()[0]
            new, old = chosen[changed], current[changed]
            system = (self._by_menu.take(old, 0) - self._by_menu.take(new, 0))[:, changed]
            system.flat[:: len(changed) + 1] += 1
            factors, pivots, gains, _ = dgesv(system, base[new] - base[old], 1, 1)
            extra = np.zeros(len(chosen))
            extra[changed] = gains
            ahead = base + self._by_menu.dot(extra)
            self._switch = (chosen, changed, factors, pivots)
        self._proposed = ahead
        return ahead

    def accept(self) -> None:
        """Keep the last proposal."""
        self._ahead = self._proposed
        if self._switch is None:
            return
        chosen, changed, factors, pivots = self._switch
        new, old, columns = chosen[changed], self._chosen[changed], self._by_menu[:, changed]
        by_state = dgetrs(factors, pivots, self._by_state[new] - self._by_state[old])[0]
        by_menu = dgetrs(factors, pivots, self._by_menu[new] - self._by_menu[old])[0]
        dgemm(1.0, columns, by_state, 1.0, self._by_state, overwrite_c=True)
        self._by_menu += columns @ by_menu
        self._chosen = chosen
