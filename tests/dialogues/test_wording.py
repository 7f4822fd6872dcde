from dialogues.domain.acts import Heard
from dialogues.wording.rotation import Rotation
from dialogues.wording.voice import Voice


def test_a_doubtful_goodbye_is_asked_about_and_yes_confirms_it(mission):
    scene = mission.scene("1")
    domain = scene.domain
    state = domain.after_player(domain.opening(), Heard(("bye",), unsure=True, doubts=("bye",)))
    asked = Voice(scene).say(state, "clarify", Rotation(0).choose).text
    assert asked in [wording.text for wording in scene.replies["clarify_leaving"]]
    answered = domain.after_player(
        scene.domain.after_character(state, "clarify"), Heard.exactly("yes")
    )
    assert (answered.pending, answered.unsure) == (("bye",), False)


def test_help_names_what_is_still_missing(mission):
    scene = mission.scene("8")
    domain = scene.domain
    state = domain.after_player(
        domain.opening()._replace(told=frozenset({"material_space"})), Heard.exactly("help")
    )
    said = Voice(scene).say(state, "help", Rotation(0).choose).text
    hints = (hint.replace("{player}", scene.file.player) for hint in scene.file.goals["job"].hints)
    assert any(hint in said for hint in hints)


def test_braces_in_a_value_stay_text():
    assert Rotation(0).pick(["{line} {other}"], line="{other}") == "{other} {other}"
