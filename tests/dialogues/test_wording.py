from dialogues.domain.acts import Heard
from dialogues.domain.state import OPENING, after_character, after_player
from dialogues.wording.voice import Rotation, Voice, default_replies


def test_a_doubtful_goodbye_is_asked_about_and_yes_confirms_it(mission):
    scene = mission.scene("1")
    state = after_player(OPENING, Heard(("bye",), unsure=True, doubts=("bye",)))
    asked = Voice(scene, Rotation(0)).words(state, "clarify", "")
    assert asked in default_replies("en")["clarify_leaving"]
    answered = after_player(after_character(state, "clarify", scene.goals), Heard.exactly("yes"))
    assert (answered.pending, answered.unsure) == (("bye",), False)


def test_help_names_what_is_still_missing(mission):
    scene = mission.scene("8")
    state = after_player(
        OPENING._replace(told=frozenset({"material_space"})), Heard.exactly("help")
    )
    said = Voice(scene, Rotation(0)).words(state, "help", "")
    hints = (hint.replace("{player}", scene.file.player) for hint in scene.file.goals["job"].hints)
    assert any(hint in said for hint in hints)


def test_braces_in_a_value_stay_text():
    assert Rotation(0).pick(["{line} {other}"], line="{other}") == "{other} {other}"
