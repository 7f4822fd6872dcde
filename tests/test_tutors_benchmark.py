"""The scripted tutors must be a fair yardstick: they teach, and they adapt."""

import random

import pytest

from benchmarks.authors import tutors
from benchmarks.authors.tutor_scenes import TUTORS
from benchmarks.authors.tutor_scripts import ReactingAuthor, TeachingAuthor


@pytest.mark.parametrize("name", TUTORS)
def test_a_tutor_gets_ideas_across_in_every_case_and_mere_replies_do_not(name, tmp_path):
    tutor, rng = TUTORS[name], random.Random(0)
    domain = tutors.demonstrated(tutor, TeachingAuthor, tmp_path, "test")

    class Replying(ReactingAuthor):
        def added(self, state):
            return iter(())

    def reached(author):
        return tutors.ideas_reached(tutor, domain, lambda: author(tutor, domain, rng).turn, "test")

    assert min(reached(TeachingAuthor).values()) > 0.5
    assert max(reached(Replying).values()) == 0
