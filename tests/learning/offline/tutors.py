"""Scripted tutors in several shapes, and simulated pupils. The learner was tuned on these."""

import random
from dataclasses import dataclass, field

from benchmarks.authors.commands import goal, turn
from dialogues.domain.acts import Heard

IDEAS, WAYS = ("draft", "cooling", "clamp"), ("sketch", "sample", "story")
STORY = {f"knows_{idea}": "no" for idea in IDEAS} | {"no_paper": "no"}
TURNS = 11


@dataclass
class Shape:
    marks: bool = False
    """A means sets `shown_IDEA`."""
    gated: bool = False
    """The quiz needs that."""
    strict: bool = False
    """A miss clears it, and `only_if` allows a means only when it is due."""
    together: bool = False
    """The quiz follows its means in the same turn."""
    asks: bool = False
    """Each means is a question."""
    score: bool = False
    """A right answer only adds to a score."""
    praise_sets: bool = False
    """Her praise records what the pupil knows."""
    remarks: bool = False
    """There is no quiz. The pupil says that it is clear."""
    in_reply: bool = False
    """She teaches in place of a reply."""
    varied: bool = False
    tries: int = 3


SHAPES = {
    "gated": Shape(marks=True, gated=True),
    "strict": Shape(marks=True, gated=True, strict=True, together=True),
    "marked": Shape(marks=True, together=True),
    "bare": Shape(),
    "varied": Shape(together=True, varied=True),
    "questions": Shape(asks=True),
    "impatient": Shape(asks=True, tries=2),
    "score": Shape(score=True, together=True),
    "praise": Shape(praise_sets=True, marks=True, gated=True),
    "remarks": Shape(remarks=True),
    "in reply": Shape(marks=True, gated=True, in_reply=True),
}


def scene(shape):
    acts = {name: {"replies": [name]} for name in ("praise", "console", "chat")}
    hears = {name: {"examples": [name]} for name in ("okay", "muse")}
    questions, facts = {}, {"points": 0} if shape.score else {}
    for idea in IDEAS:
        knows, shown = {f"knows_{idea}": "yes"}, f"shown_{idea}"
        facts |= {shown: "no"} if shape.marks else {}
        right = {"points": "+1"} if shape.score else {} if shape.praise_sets else knows
        answers = {
            "right": {"examples": ["right"], "sets": right},
            "wrong": {"examples": ["wrong"], "sets": {shown: "no"} if shape.strict else {}},
        }
        for way in WAYS:
            limits = ["not no_paper"] * (way == "sketch")
            limits += [f"not knows_{idea} and not {shown}"] * shape.strict
            means = {"way": way, "only_if": " and ".join(limits)}
            if shape.asks:
                questions[f"{way}_{idea}"] = means | {"asks": ["?"], "answers": answers}
            else:
                marks = {shown: "yes"} if shape.marks else {}
                acts[f"{way}_{idea}"] = means | {"replies": [way], "sets": marks}
        if shape.praise_sets:
            acts[f"praise_{idea}"] = {"replies": ["."], "sets": knows}
        if shape.remarks:
            hears[f"sees_{idea}"] = {"examples": [idea], "sets": knows}
        elif not shape.asks:
            gate = f"{shown} and not knows_{idea}" if shape.gated else ""
            questions[idea] = {"asks": ["?"], "answers": answers, "only_if": gate}
    return {
        "goals": {"plans": goal("plans")},
        "facts": facts,
        "acts": acts,
        "hears": hears,
        "questions": questions,
    }


@dataclass
class Pupil:
    shape: Shape
    rng: random.Random
    chances: dict = field(default_factory=lambda: dict.fromkeys(WAYS, 0.55))
    known: set = field(default_factory=set)
    helped: dict = field(default_factory=dict)
    question: str = ""

    def line(self, acts):
        clear = ""
        for act in acts:
            name = act.removeprefix("ask(").rstrip(")")
            way, _, idea = name.rpartition("_")
            if way in WAYS:
                self.helped[idea], clear = self.chances[way], idea
            self.question = name if act.startswith("ask(") else self.question
        if self.shape.remarks and clear and self.rng.random() < self.helped[clear]:
            self.known.add(clear)
            return f"sees_{clear}"
        if not self.question or self.rng.random() < 0.12:
            return self.rng.choice(["okay", "okay", "muse", "plans"])
        question, self.question = self.question, ""
        idea = question.rpartition("_")[2]
        if idea in self.known or self.rng.random() < self.helped.pop(idea, 0.0):
            self.known.add(idea)
            return f"{question}.right"
        return f"{question}.wrong"


class Tutor:
    """She teaches each idea in turn until the pupil has it, by each way once."""

    def __init__(self, shape, rng, barred=(), known=()):
        self.shape, self.known, self.due, self.waiting = shape, set(known), "", False
        order = [way for way in WAYS if way not in barred]
        self.left = {
            idea: (rng.sample(order, len(order)) if shape.varied else order)[: shape.tries]
            for idea in IDEAS
        }

    def __call__(self, line):
        self.waiting &= "." not in line
        if line.endswith(".right") or line.startswith("sees_"):
            self.known.add(line.partition(".")[0].rpartition("_")[2])
        steps = [] if self.waiting or line == "plans" else self.steps()
        return steps if steps and self.shape.in_reply else [reply(self.shape, line), *steps]

    def steps(self):
        shape = self.shape
        if self.due:
            steps, self.due, self.waiting = [f"ask({self.due})"], "", True
            return steps
        if not (idea := next((i for i in IDEAS if i not in self.known and self.left[i]), "")):
            return []
        means = f"{self.left[idea].pop(0)}_{idea}"
        self.waiting, self.due = shape.asks, "" if shape.asks or shape.remarks else idea
        return (
            [f"ask({means})"] if shape.asks else [means, *(self.steps() if shape.together else [])]
        )


def reply(shape, line):
    if line.endswith(".right") and shape.praise_sets:
        return f"praise_{line.partition('.')[0]}"
    by_line = {"right": "praise", "wrong": "console", "plans": "inform(plans)", "okay": "ack"}
    return by_line.get(line.rpartition(".")[2], "praise" if line.startswith("sees") else "chat")


def aimless(kind, shape, domain, rng):
    """An author who says the same acts, whatever the pupil knows."""
    moves = [a for a, s in domain.acts.items() if s.way or s.kind == "question"]
    by_idea = [act for idea in IDEAS for act in moves if idea in act]
    if not (shape.asks or shape.remarks):
        means = (act for act in by_idea if "(" not in act)
        by_idea = [one for act in means for one in (act, f"ask({act.partition('_')[2]})")]
    script = iter(by_idea)
    reactions, state = {}, domain.opening()

    def author(line):
        nonlocal state
        first = reply(shape, line)
        state = domain.after_character(domain.after_player(state, Heard.exactly(line)), first)
        if kind == "random":
            act = rng.choice([*moves, *[""] * 3])
        else:
            key = random.Random(f"{domain.facts.positions} {line}")
            act = (
                next(script, "")
                if kind == "list"
                else reactions.setdefault(line, key.choice(moves))
            )
        acts = [first, act] if act and domain.allows(state, act) else [first]
        state = domain.after_character(state, acts[-1]) if acts[1:] else state
        return acts

    return author


def lesson(teach, pupil):
    """`teach` gives her acts after a line."""
    turns, acts = [], []
    for _ in range(TURNS):
        line = pupil.line(acts)
        acts = teach(line)
        turns += [turn("player", line), *(turn("character", act) for act in acts)]
    return {"turns": [*turns, turn("character", "wait")]}


def trained_tutor(behaviour, given=None, choose=None):
    domain = behaviour.domain
    state = behaviour.turn(domain.opening(given or {})).handed_over()

    def teach(line):
        nonlocal state
        played = behaviour.turn(domain.after_player(state, Heard.exactly(line)))
        state = played.handed_over()
        return played.acts

    return teach
