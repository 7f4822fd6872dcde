"""Three characters in one game loop. Run it with `python examples/game_loop.py`."""

from chatbot.runtime import Reply, Runtime

# What the player does in each frame: walk up to someone, and type a line or pull a face.
FRAMES = [
    ("samir", "where are the plans?"),
    ("melissa", "bonjour !"),
    ("samir", ":("),
    ("jasper", "what does this company make?"),
    ("samir", "thanks, bye"),
]


def draw(reply: Reply) -> None:
    for line in reply.lines:
        print(f"{line.speaker}: {line.text}  [voice/{line.key}.ogg]")
    for event in reply.events:
        print(f"* {event}")
    if reply.effect:
        print(f"({reply.effect})")


with Runtime("mission", profile="game-loop") as runtime:
    people = {
        "jasper": runtime.open("2"),
        "samir": runtime.open("3"),
        "melissa": runtime.open("5", lang="fr"),
    }
    for talk in people.values():
        draw(talk.opening)

    for name, typed in FRAMES:
        print(f"> {typed}")
        draw(people[name].say(typed))

    save_file = {name: talk.save() for name, talk in people.items()}

# Another day, another process: everyone is where the player left them.
with Runtime("mission", profile="game-loop") as runtime:
    people = {name: runtime.load(saved) for name, saved in save_file.items()}
    print("Won:", ", ".join(name for name, talk in people.items() if talk.opening.success))
