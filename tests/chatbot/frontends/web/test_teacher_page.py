"""The teacher's page, in a real browser."""

import re

import pytest

from tests.chatbot.classroom.pupils import NONSENSE, WAY_IN, WORRYING

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)


def click(page, *names):
    """Buttons in turn, each in the dialog if one is open."""
    for name in names:
        within = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
        within.get_by_role("button", name=name, exact=True).click()


def row(page, nickname):
    return page.locator(".pupils tbody tr", has_text=nickname)


def in_first_scene(served, nickname):
    pupil = served.join(nickname)
    while options := pupil.view.get("options"):
        pupil.choose(options[0]["command"])
    return pupil


def test_a_pupil_plays_to_an_ending_and_the_teacher_sees_it(serve, open_page, violations, keep):
    game, idea = keep / "game.yaml", "has_pass: {start: no, title: Passes, idea: They open doors.}"
    game.write_text(game.read_text().replace("has_pass: no", idea))
    served = serve("--game", keep, "--class")
    teacher = open_page(served.printed["teacher_url"])
    pupil = open_page(f"{served.url}#{teacher.locator('.panel .join-code').inner_text()}")

    def press(*names):
        for name in names:
            with pupil.expect_response("**/play"):
                click(pupil, name)

    def say(*lines):
        for text in lines:
            with pupil.expect_response("**/play"):
                pupil.locator("#say").fill(text)
                pupil.keyboard.press("Enter")

    pupil.get_by_label("Nickname").fill("Ada")
    click(pupil, "Join")
    pupil.get_by_role("button", name="Got it").click()
    press("New story", "Talk to Bea")
    expect(row(teacher, "Ada")).to_contain_text("The gate")
    say(WAY_IN)
    press("Smile")
    pupil.reload()
    expect(pupil.locator(".lines .mine")).to_contain_text(WAY_IN)
    say("goodbye")
    for _ in ("yard", "hall"):
        press("Continue", "Talk to Bea")
        say(WAY_IN, "goodbye")
    press("Continue", "Go on")
    expect(pupil.get_by_text("Nothing much happens.")).to_be_visible()

    cells = ["Between scenes", "Finished", "3", "6", "1", "just now"]
    expect(row(teacher, "Ada").locator("td")).to_have_text(cells)
    expect(teacher.locator(".ideas tr", has_text="Ada").locator("td")).to_have_text(["1", "shown"])
    assert violations(teacher) == []
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="The class as CSV").click()
    assert download.value.path().read_text("utf-8").startswith("\ufeffPupil,Removed,")
    click(teacher, "Ada")
    expect(teacher.locator(".visits h5")).to_have_text(["The gate", "The yard", "The hall"])
    expect(teacher.locator(".visits .cue")).to_have_text("Cue: smile")
    assert violations(teacher) == []


def test_a_teacher_follows_manages_and_ends_a_class(serve, open_page, violations, keep, home):
    served = serve("--game", keep, "--class")
    ada, zed = in_first_scene(served, "Ada"), in_first_scene(served, "<b>Zed</b>")
    page = open_page(served.printed["teacher_url"], width=360, height=640)
    focused = row(page, "Zed").get_by_role("button")
    focused.focus()
    for text in (NONSENSE, NONSENSE):
        zed.say(text)
    expect(page.locator(".pupils tbody tr").first).to_contain_text(re.compile("<b>Zed.*Stuck"))
    expect(focused).to_be_focused()
    assert page.locator(".ideas").count() == 0

    page.get_by_role("tab").first.press("End")
    ada.say(WORRYING)
    alert = page.locator(".care-alert [role=alert]")
    expect(alert).to_have_text(re.compile("Urgent: Ada, at .*, in “The gate”"))
    expect(page).to_have_title("(1) Needs care · The keep")
    click(page, "Projector view")
    assert (page.url, violations(page)) == (served.url, [])
    projected = page.locator("body").inner_text()
    assert served.printed["code"] in projected and not re.search("Ada|Zed|Urgent", projected)
    click(page, "Back to the teacher's page", "Review")
    assert WORRYING not in page.content()
    click(page, "Show the line")
    expect(page.get_by_text(WORRYING)).to_be_visible()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    click(page, "Mark as seen")
    expect(alert).to_be_empty()
    expect(page.locator(".care li")).to_contain_text("Ada")

    click(page, "New join code", "New join code")
    expect(page.locator(".panel .join-code")).not_to_have_text(served.printed["code"])
    page.get_by_role("tab").first.click()
    click(page, "Ada", "Show the return code")
    expect(page.locator(".return-code")).to_contain_text(ada.identity["return_code"])
    click(page, "Remove from the class", "Remove from the class")
    expect(page.get_by_role("button", name="Let back in")).to_be_visible()
    assert ada.client.post("/play").status_code == 401
    with page.expect_response("**/removal?*"):
        click(page, "Let back in")
    assert ada.reload()["view"]["title"] == "The gate"
    click(page, "Delete their data", "Delete their data")
    expect(page.locator(".pupils tbody th")).to_have_text(["<b>Zed</b>"])
    expect(page.locator(".care li")).to_have_count(0)
    assert served.teacher.get("pupils/1/transcript").status_code == 404

    page.route("**/status?*", lambda route: route.abort())
    expect(page.locator(".connection")).to_contain_text("No connection")
    page.unroute("**/status?*")
    expect(page.locator(".connection")).to_be_empty()

    click(page, "End the class")
    assert violations(page) == []
    click(page, "Cancel")
    zed.say(WAY_IN)
    click(page, "End the class", "Delete everything and stop")
    expect(page.get_by_role("heading", name="The class has ended")).to_be_focused()
    assert served.process.wait(20) == 0
    assert [path for path in (home / "classes").rglob("*") if path.is_file()] == []


def test_outside_a_class_it_says_so_in_the_browsers_language(serve, open_page):
    page = open_page(serve().printed["teacher_url"], locale="fr-CA")
    expect(page.get_by_text("Ce serveur ne répond qu'à cette machine")).to_be_visible()
    expect(page.get_by_text("Personne n'a encore rejoint")).to_be_visible()
    assert page.locator(".join-code, .care").count() == 0
