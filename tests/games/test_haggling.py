"""Mrs Pargeter answers a sum of money by the rules of her scene."""

import pytest

from chatbot.runtime import Runtime


def answers(talk, *lines):
    """The reply to the last line. A number is a bid."""
    for line in lines:
        reply = talk.act("haggle", {"bid": line}) if isinstance(line, int) else talk.act(line)
    return reply


@pytest.mark.parametrize(
    ("lines", "acts", "price", "sold"),
    [
        ([12], "too_dear", 12, False),
        ([9999], "too_dear", 12, False),
        ([3], "scoff", 12, False),
        ([8], "meet_halfway quote", 10, False),
        ([4], "cut_to_lowest quote", 9, False),
        ([8, 8, 8], "hold_firm", 9, False),
        ([10], "accept_bid inform(knife) sell", 10, True),
        (["knife", 9], "accept_bid sell", 9, True),
        (["knife", "haggle", 12], "keep_to_price sell", 9, True),
        (["knife", "compliment", 7], "accept_bid sell", 7, True),
        (["knife", "compliment", 6], "accept_bid sell give_change", 6, True),
        (["compliment", 5, 5, 5], "rock_bottom", 6, False),
        (["badge", 10], "bristle", 12, False),
        ([10, 6], "already_sold", 10, True),
        ([3, "haggle"], "concede quote", 9, False),
        ([8, "haggle"], "cut_to_lowest quote", 9, False),
        (["buy", "haggle", "knife"], "inform(knife) quote", 9, False),
    ],
)
def test_a_bid_is_accepted_countered_or_refused(lines, acts, price, sold):
    with Runtime("detective") as runtime, runtime.open("shop") as talk:
        reply = answers(talk, *lines)
    assert [line.act for line in reply.lines] == acts.split()
    assert (reply.facts["price"], reply.facts["has_knife"]) == (price, sold)
    assert reply.facts["thrifty"] == (sold and price == 6)
