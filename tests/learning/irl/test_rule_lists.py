import itertools
from collections import Counter
from math import exp, factorial, lgamma
from random import Random

import numpy as np
import pytest

from learning.irl import rule_chain
from learning.irl.rule_chain import RuleChain
from learning.irl.rule_evidence import Labelling, RuleData, RuleEvidence
from learning.irl.rule_lists import sample_rule_lists
from learning.irl.rule_space import RuleSpace


def data_of(holds, labels):
    labelling = Labelling(np.array(labels), np.full(3, 1 / 3), np.ones(len(labels), int))
    zeros = np.zeros((len(labels), 0), int)
    return RuleData(
        np.array(holds, bool), np.ones(len(holds)), zeros.sum(axis=1), [labelling], zeros
    )


def test_the_evidence_is_the_dirichlet_multinomial():
    evidence = RuleEvidence(data_of([[1] * 4], [0, 0, 1, 0]).labellings, 1.5)
    assert exp(evidence[0b1111]) == pytest.approx(0.5 / 1.5 * 1.5 / 2.5 * 0.5 / 3.5 * 2.5 / 4.5)
    assert evidence[0b0100] == pytest.approx(lgamma(1.5) - lgamma(0.5) + lgamma(1.5) - lgamma(2.5))
    assert evidence.chances(0b1111, smoothed=False) == pytest.approx([0.75, 0.25, 0])


def test_the_chain_visits_lists_as_often_as_their_posterior():
    space = RuleSpace(data_of([[1, 1, 0, 0], [1, 0, 1, 0]], [0, 1, 1, 2]))
    chain, visits, exact = RuleChain(space, Random(0), (), 2.0), Counter(), Counter()
    for _ in range(15_000):
        chain.walk(10)
        visits[len(chain.rules)] += 1 / 15_000
    for count in range(4):
        for rules in itertools.permutations([(0,), (1,), (0, 1)], count):
            fit = space.log_likelihood([*map(chain._mask, rules)], 2.0)
            exact[count] += exp(fit + chain._log_prior(rules)) / factorial(count)
    for count, odds in exact.items():
        assert visits[count] == pytest.approx(odds / exact.total(), abs=0.03)


def test_growing_finds_a_rare_conjunction_that_blind_moves_miss(monkeypatch):
    holds = np.random.default_rng(0).random((5_000, 400)) < 0.5
    data = data_of(holds, holds[[7, 70, 170]].all(axis=0).astype(int))
    assert [tests for tests, _ in sample_rule_lists(data, 0, 1)[0].rules] == [(7, 70, 170)]
    monkeypatch.setattr(rule_chain.RuleChain, "grow", lambda _: False)
    assert [tests for tests, _ in sample_rule_lists(data, 0, 1)[0].rules] != [(7, 70, 170)]
