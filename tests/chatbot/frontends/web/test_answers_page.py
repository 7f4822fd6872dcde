"""The teacher answers a question in a real browser."""

import pytest

QUESTION, REPLY = "can you play the <b>trombone</b>?", "Only on <i>Sundays</i> {always}."


def test_a_teacher_answers_edits_and_dismisses(serve, open_page, violations):
    expect = pytest.importorskip("playwright.sync_api").expect
    served = serve("--class")
    pupils = [served.join(name) for name in ("Ann", "Ben")]
    for pupil in pupils:
        pupil.choose("visit 3")
        pupil.say(QUESTION)
    pupils[0].say("tell me about volcanoes")
    page = open_page(served.printed["teacher_url"] + "#answers")
    waiting, given = page.locator("ol.answer-list > li"), page.locator("ul.answer-list > li")
    expect(waiting.first).to_contain_text(QUESTION)
    expect(waiting.first).to_contain_text("Asked by 2 pupils")

    waiting.first.get_by_role("button", name="Answer it").click()
    page.get_by_role("button", name="Save the answer").click()
    expect(page.locator("dialog.answer-form").get_by_role("alert")).to_contain_text("Write an")
    assert violations(page) == []
    page.get_by_label("What the character says").fill(REPLY)
    page.get_by_role("button", name="Save the answer").click()
    expect(given).to_contain_text(REPLY)
    expect(waiting).to_have_count(1)
    assert violations(page) == []
    pupils[1].say(QUESTION)
    assert any(REPLY in line["text"] for line in pupils[1].lines)
    assert REPLY in served.teacher.get("answers/sheet?lang=en").text

    given.get_by_role("button", name="Edit").click()
    page.get_by_label("Who knows it").select_option("all")
    page.get_by_role("button", name="Save the answer").click()
    expect(given).to_contain_text("Every character")
    waiting.get_by_role("button", name="Dismiss").click()
    expect(waiting).to_have_count(0)
    page.once("dialog", lambda dialog: dialog.accept())
    given.get_by_role("button", name="Delete").click()
    expect(given).to_have_count(0)
    expect(waiting).to_contain_text(QUESTION)
