import numpy as np
import pytest

from benchmarks.pooling import SimulatedClass
from benchmarks.pooling_pupils import COMMON, SimulatedPupil
from chatbot.classroom.classroom import Classroom
from chatbot.classroom.pooling.habits import CuedHabit
from chatbot.classroom.pooling.pool import CuePool
from chatbot.classroom.pooling.samples import act_samples, scenes_with
from chatbot.classroom.pooling.trials import tried_change
from chatbot.engine import character_learner
from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.options import Options
from chatbot.engine.player import Player
from chatbot.research.playing import lines_in
from chatbot.runtime import Runtime
from chatbot.store.profile import Profile
from chatbot.store.published import FILE_NAME, Published, TaughtCharacter
from dialogues.errors import InputError
from dialogues.game.loading import Game, game_folder
from dialogues.wording.interface import Translator

T, OPTIONS = Translator(), Options(encoder=False)
PLANS, FROWN, SMILE = "where are the plans", "/cue -2 {line} act", "/cue 2 {line}"
NO_OFFERS = "Samir will no longer choose to offer more topics."


@pytest.fixture(scope="module")
def loaded(mission):
    return LoadedGame(mission)


@pytest.fixture
def game(loaded):
    loaded.teach_everyone(Published(game=loaded.id))
    return loaded.latest


@pytest.fixture
def classroom(game):
    with Classroom(game, OPTIONS, in_class=True) as opened:
        yield opened


def joined(classroom):
    return SimulatedPupil(classroom, f"pupil {len(classroom.roster.everyone())}", 0)


def plans_reply(pupil):
    pupil.send("/visit 3")
    return pupil.send(PLANS)


def is_offered(pupil):
    return plans_reply(pupil)[-1].act == "offer"


def meeting_offer(classroom, *cues):
    """A new pupil who hears Samir's offer, and gives these cues at it."""
    pupil = joined(classroom)
    offer = plans_reply(pupil)[-1]
    assert offer.act == "offer"
    for cue in cues:
        pupil.cue(cue, offer)
    return pupil


def proposed(pool, language=None):
    return {one.sentence: tuple(one.support) for one in pool.report(language).proposed}


def accept_all(pool):
    while changes := pool.report().proposed:
        pool.decide(changes[0].id, True, T)


def test_the_honest_beat_three_trolls_who_come_last(classroom, tmp_path):
    contests = [one for one in COMMON if one.scene in ("3", "11")]
    played = SimulatedClass(classroom, 900, True, contests)
    untaught, pooled = played.outcome(), played.pooled()
    assert not any(untaught.wins.values())
    assert all(pooled.wins.values())
    assert pooled.frowns <= untaught.frowns / 2
    assert not any(played.published(tmp_path / "published").wins.values())


@pytest.mark.parametrize("order", [1, -1])
def test_a_pupil_has_one_voice_however_many_cues_and_in_any_order(classroom, order):
    pupils = [[FROWN], [FROWN, FROWN, SMILE], [FROWN], [SMILE] * 10, [FROWN, SMILE], []]
    for cues in pupils[::order]:
        meeting_offer(classroom, *cues[::order])
    joined(classroom).send("/visit 1")
    assert proposed(CuePool(classroom)) == {NO_OFFERS: (3, 1, 2)}


@pytest.mark.parametrize("others_met_it", [True, False])
def test_three_trolls_alone_are_not_the_class(classroom, others_met_it):
    pool = CuePool(classroom)
    for _ in range(3):
        meeting_offer(classroom, *[FROWN] * 10)
    assert NO_OFFERS in proposed(pool)
    for _ in range(10 if others_met_it else 27):
        (meeting_offer if others_met_it else joined)(classroom)
    assert proposed(pool) == {}


def test_undone_cues_misunderstandings_and_pupils_who_left_do_not_count(classroom):
    pool = CuePool(classroom)
    undoing, removed, deleted, *_ = (meeting_offer(classroom, FROWN) for _ in range(5))
    meeting_offer(classroom, "/cue -2 {line} misunderstood")
    assert proposed(pool)[NO_OFFERS][0] == 5
    undoing.send("/undo")
    classroom.remove(removed.id)
    classroom.delete(deleted.id)
    assert proposed(pool)[NO_OFFERS][:2] == (2, 0)
    undoing.send("/redo")
    classroom.remove(removed.id, False)
    assert proposed(pool)[NO_OFFERS][0] == 4


def test_only_pupils_who_have_played_since_are_read_again(classroom, monkeypatch):
    pool, read, player = CuePool(classroom), [], classroom.player
    _, active = meeting_offer(classroom, FROWN), meeting_offer(classroom)
    pool.report()
    monkeypatch.setattr(classroom, "player", lambda pupil: read.append(pupil) or player(pupil))
    active.send("/cue -2 act")
    assert proposed(pool) == {NO_OFFERS: (2, 0, 0)}
    assert read == [active.id]


def test_cues_that_would_change_nothing_propose_nothing(classroom):
    for _ in range(3):
        pupil = meeting_offer(classroom, SMILE)
        pupil.cue(FROWN, plans_reply(pupil)[0])  # He owes that answer.
    assert not [one for one in proposed(CuePool(classroom)) if "choose" in one or "likely" in one]


def test_an_accepted_change_reaches_everyone_and_can_be_taken_back(classroom, monkeypatch):
    monkeypatch.setattr(character_learner, "CHECKPOINT_EVERY", 1)
    pool, talking = CuePool(classroom), joined(classroom)
    for _ in range(2):
        meeting_offer(classroom, FROWN)
    talking.cue(SMILE, talking.send("/visit 3")[0])
    with classroom.player(talking.id) as player:
        assert player.profile.rows("SELECT count(*) FROM checkpoints") != [(0,)]
    with Runtime(classroom.game) as runtime:
        engine = runtime.open("3")
        (change,) = pool.report().proposed
        assert is_offered(joined(classroom))
        pool.decide(change.id, True, T)
        assert "offer" not in repr(engine.say(PLANS).lines)
    assert [line.act for line in talking.send(PLANS)] == ["inform(find_plans)"]
    assert not is_offered(joined(classroom))
    assert proposed(pool) == {}
    pool.take_back(change.id)
    assert is_offered(talking)
    assert NO_OFFERS in proposed(pool)


def test_a_pupils_own_cues_count_on_top(classroom):
    fond = meeting_offer(classroom, SMILE)
    for _ in range(2):
        meeting_offer(classroom, FROWN)
    accept_all(CuePool(classroom))
    assert is_offered(fond)
    assert not is_offered(joined(classroom))


def test_decisions_outlive_a_restart_and_the_download_outlives_the_class(game, mission, tmp_path):
    with Classroom(game, OPTIONS, in_class=True) as classroom:
        for _ in range(2):
            pupil = meeting_offer(classroom, FROWN)
            pupil.send("talk more")
        pool = CuePool(classroom)
        for one in pool.report().proposed:
            pool.decide(one.id, one.sentence == NO_OFFERS, T)
        before = pool.report()
        assert (len(before.proposed), len(before.accepted), len(before.declined)) == (0, 1, 1)
        with pytest.raises(InputError, match="no longer proposed"):
            pool.decide(before.declined[0].id, True, T)
        (tmp_path / FILE_NAME).write_text(pool.lessons().model_dump_json(), "utf-8")
    game.teach_everyone(Published(game=game.id))
    with Classroom(game, OPTIONS, in_class=True) as classroom:
        assert CuePool(classroom).report() == before
        assert not is_offered(joined(classroom))
        classroom.end()
    with Classroom(LoadedGame(mission, tmp_path), OPTIONS, in_class=True) as classroom:
        pool, served = CuePool(classroom), classroom.game.published.characters["samir"].events
        assert not is_offered(joined(classroom))
        for _ in range(2):
            pupil = joined(classroom)
            pupil.cue("/cue -2 {line} long", plans_reply(pupil)[0])
        assert list(proposed(pool)) == ["Samir will be briefer, in every scene."]
        accept_all(pool)
        assert pool.lessons().characters["samir"].events[:-1] == served


def test_each_kind_of_style_is_pooled_and_told_in_both_languages(classroom):
    for _ in range(2):
        pupil = joined(classroom)
        pupil.send("/visit 11")
        pupil.send("stop calling me my star")
        joke = next(one for one in COMMON if one.name == "fewer jokes")
        lines = (line for _ in range(3) for line in pupil.visit(joke.scene) if line.position)
        pupil.cue(joke.honest, next(filter(joke.cued, lines)))
    pool = CuePool(classroom)
    assert {"Sophia will avoid saying “my star”.", "Serge will joke less."} <= set(proposed(pool))
    assert "Serge plaisantera moins." in proposed(pool, "fr")
    examples = {one.sentence: one.example for one in pool.report().proposed}
    assert "my star" in examples["Sophia will avoid saying “my star”."]


@pytest.mark.parametrize(("name", "least"), [("mission", 3), ("towninfo", 1)])
def test_with_every_act_frowned_away_each_scene_is_still_won(game, name, least):
    """TownInfo's simulated visitor is misheard, and sometimes fails even with no lessons."""
    game = game if name == "mission" else LoadedGame(Game(game_folder(name)))
    taught = {}
    for character in {game.files().setting(one)[0].character for one in game.scene_ids}:
        scenes = scenes_with(game, character, None)
        habits = {habit for scene in scenes for habit in act_samples(game, scene).steps}
        changes = [tried_change(game, habit, -1) for habit in sorted(habits)]
        changes.append(tried_change(game, CuedHabit(character, "brevity"), 1))
        cues = [cue for change in changes if change for cue in change.cues]
        assert cues
        taught[character] = TaughtCharacter(events=cues)
    game.teach_everyone(Published(game=game.id, characters=taught))
    with Profile() as profile:
        for scene in game.scene_ids:
            talk, wins = Conversation(Player(game.latest, profile, OPTIONS), scene), 0
            for seed in range(3):
                lines_in(talk, 1, np.random.default_rng(seed))
                wins += talk.success
            assert wins >= least, scene
