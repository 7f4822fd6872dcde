"""An engine that knows only the events and what it has set always knows the facts."""

import os
from collections import Counter
from contextlib import suppress
from itertools import count

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from chatbot.engine.log import Log
from chatbot.runtime.replies import reply_of
from dialogues.errors import InputError

LINES = [
    "I claim the reward",
    "I buy the sword",
    "I buy the shield",
    "I buy the sword and I buy the shield",
    "pay me the bounty and sell me that sword",
    "where is my bounty road",
    "that was too long",
    "that's not what I meant",
    "that's not what I meant, I buy the shield",
    "yes",
    "bye",
    ":(",
]
TALKS, BACK = st.integers(0, 1), st.integers(0, 3)
PROFILES = count()


class Ledger(Counter):
    """The facts, as an engine would keep them."""

    def apply(self, event, sign=1):
        thing, _, price = event.partition("_")
        if thing == "reward":
            assert self["paid"] == (sign < 0), "The reward was paid, or taken back, twice."
            self.update(paid=sign, coins=10 * sign)
        else:
            assert sign < 0 or self["coins"] >= int(price), "An event got past its only_if."
            self.update({f"{thing}s": sign, "coins": -int(price) * sign})


def machine(runtime, set_price):
    class Engine(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            profile = f"p{next(PROFILES)}"
            self.talks = [runtime.open(scene, profile=profile) for scene in ("stall", "booth")]
            self.ledger, self.saves = Ledger(coins=5, paid=0, swords=0, shields=0), []

        def take(self, request):
            with suppress(InputError):
                reply = request()
                for event in reversed(reply.taken_back):
                    self.ledger.apply(event, -1)
                for event in reply.events:
                    self.ledger.apply(event)
                assert reply.facts == dict(self.ledger)

        def line(self, talk, back):
            spoken = [line for line in self.talks[talk].session.talk.lines if not line.by_player]
            return spoken[max(len(spoken) - 1 - back, 0)]

        @rule(talk=TALKS, texts=st.lists(st.sampled_from(LINES), min_size=1, max_size=3))
        def say(self, talk, texts):
            for text in texts:
                self.take(lambda text=text: self.talks[talk].say(text))

        @rule(
            talk=TALKS,
            back=BACK,
            whys=st.lists(
                st.sampled_from([None, "misunderstood", "misunderstood", "long", "act"]),
                min_size=1,
                max_size=2,
            ),
        )
        def frown(self, talk, back, whys):
            line = self.line(talk, back).id
            for why in whys:
                self.take(lambda why=why: self.talks[talk].cue(-2, line, why))

        @rule(talk=TALKS, back=BACK)
        def retry(self, talk, back):
            session = self.talks[talk].session

            def command():
                if not (line := self.line(talk, back)).is_greeting:
                    session.talk.retry(line)

            self.take(lambda: reply_of(session.perform(command), session.status()))

        @rule(talk=TALKS, request=st.sampled_from(["undo", "restart"]))
        def undo_or_restart(self, talk, request):
            self.take(getattr(self.talks[talk], request))

        @rule(talk=TALKS, fact=st.sampled_from(["coins", "shields"]), value=st.integers(0, 20))
        def set_a_fact(self, talk, fact, value):
            self.ledger[fact] = value
            self.take(lambda: self.talks[talk].set({fact: value}))

        @rule(talk=TALKS)
        def save(self, talk):
            self.saves.append((self.talks[talk].save(), self.ledger.copy()))

        @rule(talk=TALKS, back=BACK, keep_facts=st.booleans())
        def load(self, talk, back, keep_facts):
            for saved, ledger in self.saves[::-1][back : back + 1]:
                self.ledger = self.ledger if keep_facts else ledger.copy()
                self.talks[talk] = runtime.load(
                    saved, None, self.talks[talk], keep_facts=keep_facts
                )
                self.take(lambda: self.talks[talk].opening)

        @rule(price=st.sampled_from([5, 12]))
        def edit(self, price):
            set_price(price)

        @invariant()
        def the_stored_log_leads_to_the_state(self):
            for talk in (one.session.talk for one in self.talks):
                talk.store()
                again = Log(talk.scene)
                assert again.read(talk.player.visits.log(talk.visit)) == talk.entries()
                assert again.state == talk.state

        def teardown(self):
            for talk in self.talks:
                self.take(talk.status)
                talk.close()

    return Engine


def test_over_random_lines_cues_retries_undos_facts_saves_and_edits(runtime, set_price):
    examples = 40 * int(os.environ.get("CUETALK_TEST_SEEDS", "1"))
    chosen = settings(
        max_examples=examples,
        stateful_step_count=30,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(machine(runtime, set_price), settings=chosen)
