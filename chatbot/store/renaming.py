"""Bringing a profile up to date with an author's renames, once after each edit of the game."""

import json

from chatbot.store.profile import Profile
from chatbot.store.visits import Progress, Visits
from dialogues.domain.acts import goal_of
from dialogues.files.stamps import stamp
from dialogues.game.loading import Game
from dialogues.game.renames import Renames


def follow_renames(profile: Profile, game: Game) -> list[str]:
    """Returns what the profile holds progress or lessons for, and the game has newly lost."""
    game_id, visits = game.file.id, Visits(profile, game.file.id)
    played = [
        s for (s,) in profile.rows("SELECT DISTINCT scene FROM visits WHERE game = ?", game_id)
    ]
    if not played:
        return []
    cast = sorted((game.folder / "characters").glob("*.yaml"))
    scenes = (game.folder / f"scenes/{scene}.yaml" for scene in played)
    now = stamp([game.folder / "game.yaml", *cast, *scenes])
    checked = visits.recall("renames")
    if checked.get("files") == now:
        return []
    renames = Renames(game, played)
    with profile.transaction():
        try:
            if renames:
                _rewrite(profile, game_id, renames)
                visits.save_progress(_renamed(visits.progress(), renames))
            gone = _gone(profile, game_id, visits.progress(), renames)
        except (ValueError, TypeError, KeyError):
            raise profile.damaged("a lesson or a transcript cannot be read") from None
        visits.remember("renames", {"files": now, "gone": gone})
    return [name for name in gone if name not in checked.get("gone", ())]


def _rewrite(profile: Profile, game: str, renames: Renames) -> None:
    def each_change(select: str, update: str) -> int:
        changes = []
        for *key, scene, body in profile.run(select, game):
            old = json.loads(body)
            # An event names its own scene, and a line has that of its visit.
            if (new := renames.record(old, old["scene"] if scene is None else scene)) != old:
                changes.append((json.dumps(new), *key))
        profile.run_each(update, changes)
        return len(changes)

    changed = each_change(
        "SELECT id, NULL, body FROM events WHERE game = ?",
        "UPDATE events SET body = ? WHERE id = ?",
    )
    each_change(
        "SELECT visit, position, scene, body FROM lines JOIN visits ON visit = id WHERE game = ?",
        "UPDATE lines SET body = ? WHERE visit = ? AND position = ?",
    )
    for old, new in renames.scenes.items():
        profile.run("UPDATE visits SET scene = ? WHERE game = ? AND scene = ?", new, game, old)
    for (old,) in profile.rows("SELECT DISTINCT character FROM events WHERE game = ?", game):
        # The paper's learner is stored under a character and a scene.
        character, *scene = old.split(" ")
        new = " ".join([renames.character(character), *map(renames.scene, scene)])
        if new != old:
            sql = "UPDATE events SET character = ? WHERE game = ? AND character = ?"
            changed += profile.run(sql, new, game, old).rowcount
    if changed:
        profile.run("DELETE FROM checkpoints WHERE game = ?", game)


def _renamed(progress: Progress, renames: Renames) -> Progress:
    scene = renames.scene
    changes = {
        "scene": progress.scene and scene(progress.scene),
        "found": {scene(s): renames.record(told, s) for s, told in progress.found.items()},
        "lost": {scene(s): renames.record(told, s) for s, told in progress.lost.items()},
        "skipped": [*map(scene, progress.skipped)],
        "behind": progress.behind and [*map(scene, progress.behind)],
        "scene_facts": {scene(s): facts for s, facts in progress.scene_facts.items()},
    }
    return progress.model_copy(update=changes)


def _gone(profile: Profile, game: str, progress: Progress, renames: Renames) -> list[str]:
    sql = """SELECT DISTINCT character, json_extract(body, '$.scene'), json_extract(body, '$.act')
        FROM events WHERE kind IN ('cue', 'correction') AND game = ? AND id NOT IN withdrawn"""
    lessons = profile.rows(sql, game)
    named = [(scene, goal_of(act)) for _, scene, act in lessons]
    named += [(scene, goal) for scene, told in progress.found.items() for goal in ("", *told)]
    named += [(progress.scene, "")] if progress.scene else []
    gone = [f"scenes/{scene}.yaml" for scene, _ in named if scene not in renames.cast]
    for scene, goal in named:
        if goal and (goals := renames.goal_ids.get(scene)) and goal not in goals:
            gone.append(f"{goal} (scenes/{scene}.yaml)")
    for learner, scene, _ in lessons:
        character = learner.split(" ")[0]
        if character not in renames.cast.values() and scene in renames.cast:
            gone.append(f"characters/{character}.yaml")
    return list(dict.fromkeys(gone))
