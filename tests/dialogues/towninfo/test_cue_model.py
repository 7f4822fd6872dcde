import pytest

from dialogues.towninfo.cue_model import USERS, CueModel

DOUBT = [("affirm", 0.5), ("negate", 0.3)]


def see(model, rounds, sign=1, learn=False):
    """After a check, users smile and say yes, or frown and say no."""
    weigh = model.learn_and_weigh if learn else model.weigh
    for _ in range(rounds):
        weigh("confirm", sign * 1.0, [("affirm", 0.95)])
        weigh("confirm", sign * -1.0, [("negate", 0.95)])


@pytest.fixture
def model():
    model = CueModel()
    see(model, 30, learn=True)
    return model


def test_a_blank_model_changes_nothing():
    assert CueModel().weigh("confirm", -1.0, DOUBT) == pytest.approx([0.5, 0.3])


def test_a_frown_turns_a_doubtful_yes_into_a_no(model):
    yes, no = model.weigh("confirm", -1.0, DOUBT)
    assert yes < 0.1 < 0.6 < no
    assert model.weigh("confirm", 0.0, DOUBT) == pytest.approx([0.5, 0.3])


def test_an_unusual_answer_is_doubted_and_a_sure_one_is_not(model):
    assert model.weigh("confirm", 0.0, [("bye", 0.6)])[0] < 0.2
    assert model.weigh("confirm", -1.0, [("bye", 0.97)]) == [0.97]


def test_doubtful_readings_teach_nothing(model):
    before = repr((model.answers, model.faces))
    model.learn_and_weigh("confirm", 1.0, DOUBT)
    assert repr((model.answers, model.faces)) == before


def test_trust_follows_a_user_who_starts_to_invert_cues_and_stops(model):
    see(model, 3, sign=-1)
    assert model.trust[USERS.index("inverted")] > 0.9
    assert model.weigh("confirm", 1.0, DOUBT)[1] > 0.6
    see(model, 8)
    assert model.trust[USERS.index("honest")] > 0.9


def test_a_face_that_means_nothing_is_soon_ignored(model):
    for _ in range(4):
        for psi in (-1.0, -0.5, 0.5, 1.0):
            model.weigh("confirm", psi, [("affirm", 0.95)])
    assert model.weigh("confirm", -1.0, DOUBT) == pytest.approx([0.5, 0.3], abs=0.02)
    assert max(model.felt(-1.0)) < 0.01
