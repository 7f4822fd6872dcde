from playwright.sync_api import expect

NO_OFFERS = "Samir will no longer choose to offer more topics."


def last_act(served, nickname, *commands):
    pupil = served.join(nickname)
    pupil.choose("/visit 3")
    pupil.say("where are the plans")
    act = pupil.lines[-1]["act"]
    for command in commands:
        pupil.choose(command)
    return act


def test_the_teacher_declines_accepts_downloads_and_takes_back(serve, open_page, violations):
    served = serve("--class")
    for number, cues in enumerate([["/cue -2 act"], ["/cue -2 act"], []]):
        last_act(served, f"pupil {number}", *cues)
    page = open_page(f"{served.printed['teacher_url']}#taught")
    section = page.locator("#panel-taught")
    card, status = section.get_by_role("listitem"), section.get_by_role("status")
    expect(card.get_by_role("heading")).to_have_text(NO_OFFERS, timeout=20_000)
    expect(card.get_by_role("definition")).to_have_text(["2", "0", "1"])
    assert violations(page) == []

    for label in ("Decline", "Reconsider", "Accept"):
        card.get_by_role("button", name=label).click()
    expect(status).to_have_text(f"Accepted: {NO_OFFERS}")
    expect(status).to_be_focused()
    assert violations(page) == []
    with page.expect_download() as download:
        section.get_by_role("link", name="Download the lessons").click()
    assert download.value.suggested_filename == "taught.lessons.json"
    assert '"act":"offer"' in download.value.path().read_text("utf-8")
    assert last_act(served, "after") == "inform(find_plans)"

    card.get_by_role("button", name="Take back").click()
    expect(status).to_contain_text("Taken back")
    assert last_act(served, "later") == "offer"
    refused = served.teacher.post("taught", json={"id": "none", "decision": "accept"})
    assert (refused.status_code, refused.json()) == (
        400,
        {"error": "That change is no longer proposed."},
    )
