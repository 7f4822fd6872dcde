"""A small game of its own, so that these tests do not hang on the mission's wording."""

import pytest

from chatbot.cli.main import run
from chatbot.engine.conversation import Conversation
from dialogues.game.loading import Game

LONG = "It is kept behind the counter, under the till, in a tin that once held my aunt's shortbread"
LONG += " fingers"
GAME = "format: 1\nid: bakery\ntitle: Bakery\nlanguage: en\nscenes: [shop, oven]\n"
CHARACTER = "name: Bea\nrole: Baker\n"
SCENE = """title: {id}
place: Bakery
character: bea
player: Sam
intro: It smells good.
facts: {{paid: no}}
uses: [paid]
goals:
{goals}
  recipe:
    title: The recipe
    topic: the recipe
    optional: true
    hidden: yes
    only_if: paid
    replies: [Lard.]
    examples: [what is the secret recipe, tell me your secret]
acts:
  deflect: {{replies: [No comment.]}}
  hum: {{replies: [La la.], sometimes: yes}}
hears:
  pay: {{examples: [here is the money], sets: {{paid: yes}}}}
"""
GOAL = """  {id}:
    title: The {id}
    topic: the {id}
    optional: {optional}
    replies:
      - "{long}, and that is the {id}."
      - "{long}, so much for the {id}."
      - "{long}, as the {id} always was."
      - {{text: "{long}. The {id} knows!", tags: [joke]}}
    brief: [The {id} is in the tin.]
    more: [The tin is blue., It has a dent.]
    examples: [where is the {id}, I need the {id}, tell me about the {id}]
"""
GOALS = ("key", "flour", "sugar", "yeast")


def demonstration(number):
    """She offers after each answer, keeps the recipe until paid, and hums a third of the time."""
    first, second = GOALS[1 + number % 3], GOALS[1 + (number + 1) % 3]
    acts = [">greet", "<greet", ">greet"] if number % 2 else [">greet"]
    acts += ["<bye", ">help"] * (number % 4 == 0)
    acts += ["<key", ">inform(key)", ">offer", "<recipe", ">deflect"]
    acts += [f"<{first}", f">inform({first})", ">offer", "<no", ">ack", "<thanks", ">ack"]
    acts += [">hum"] * (number in (0, 1, 5, 10))
    acts += [f"<{second}?", ">clarify", "<yes", f">inform({second})", ">offer"]
    acts += ["<more", ">elaborate", "<other", ">other", "<help", ">help", "<repeat", ">repeat"]
    acts += ["<pay", ">ack", "<recipe", ">inform(recipe)"] * (number % 2)
    acts += ["<bye", ">quit"]
    lines = (f"{'Bea' if act[0] == '>' else 'Sam'}: {{{act[1:]}}}" for act in acts)
    return "\n".join([f"--- d{number}", *lines, ""])


@pytest.fixture(scope="session")
def bakery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bakery")
    goals = "".join(GOAL.format(id=id, optional=id != "key", long=LONG) for id in GOALS)
    files = {"game.yaml": GAME, "characters/bea.yaml": CHARACTER}
    for scene in ("shop", "oven"):
        files[f"scenes/{scene}.yaml"] = SCENE.format(id=scene, goals=goals)
        shown = "\n".join(map(demonstration, range(12)))
        files[f"demos/{scene}.txt"] = f"@source simulated\n@scene {scene}\n\n{shown}"
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUETALK_HOME", str(tmp_path_factory.mktemp("home")))
        assert run(["train", "--game", str(folder)]) == 0
    return Game(folder)


@pytest.fixture
def bea(open_world, bakery):
    """Opens a conversation with the baker."""
    return lambda name=None, scene="shop", **options: Conversation(
        open_world(name, bakery, **options), scene
    )
