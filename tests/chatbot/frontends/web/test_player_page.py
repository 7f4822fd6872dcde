"""The player's page, in a real browser."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=20_000)

PHONE = {"width": 360, "height": 640, "has_touch": True, "is_mobile": True}
WAY_IN = "how do I get in"


def button(page, name):
    """In the dialog, if one is open."""
    within = page.get_by_role("dialog") if page.get_by_role("dialog").count() else page
    return within.get_by_role("button", name=name, exact=True)


def press(page, *names):
    """Buttons that each send a command."""
    for name in names:
        with page.expect_response("**/play"):
            button(page, name).click()


def from_menu(page, name):
    button(page, "Menu").click()
    press(page, name)


def type_line(page, text):
    page.locator("#say").fill(text)
    page.keyboard.press("Enter")


def say(page, *lines):
    for text in lines:
        with page.expect_response("**/play"):
            type_line(page, text)


def tab_to(page, name, key="Tab"):
    target = button(page, name)
    expect(target).to_be_visible()
    for _ in range(30):
        if target.evaluate("node => node === document.activeElement"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {name}")


def join(page, nickname):
    """It gives the return code."""
    page.get_by_label("Nickname").fill(nickname)
    button(page, "Join").click()
    code = page.get_by_role("dialog").locator("code").inner_text()
    button(page, "Got it").click()
    return code


def my_lines(page):
    return page.locator(".lines .mine p")


def fits(page):
    """Nothing has to be scrolled to sideways, and the box is on the screen."""
    box, size = page.locator("#say").bounding_box(), page.viewport_size
    widths = page.locator("html, .log").evaluate_all("all => all.map(one => one.scrollWidth)")
    return max(widths) <= size["width"] and box["y"] + box["height"] <= size["height"]


def test_a_pupil_joins_on_a_phone_and_reaches_the_ending(serve, open_page, violations, keep):
    served = serve("--game", keep, "--class")
    page = open_page(f"{served.url}#{served.printed['code']}", **PHONE)
    expect(page.get_by_text("Your teacher can read everything you type")).to_be_visible()
    assert (page.url, violations(page)) == (served.url, [])
    return_code = join(page, "Ada")
    press(page, "New story")
    expect(page.get_by_text("You have 3 coins.")).to_be_visible()
    assert violations(page) == []
    press(page, "Talk to Bea", "Knock")
    expect(page.locator(".acted")).to_contain_text("shrug")
    expect(page.get_by_text("Your teacher can read what you type")).to_be_visible()
    expect(page.locator(".guide")).to_contain_text("pick a face below")

    markup = "<img src=x onerror=alert(1)><b>" + "w" * 80
    say(page, markup, WAY_IN)
    expect(page.locator(".summary")).to_contain_text("1/1")
    press(page, "Smile")
    expect(page.locator(".avatar .face")).to_have_attribute("data-mood", "2")
    assert violations(page) == []
    page.set_viewport_size({"width": 360, "height": 340})
    assert fits(page)
    page.set_viewport_size({"width": 360, "height": 640})
    page.reload()
    expect(my_lines(page)).to_have_text([re.compile("Knock"), markup, WAY_IN])
    expect(page.locator(".given")).to_have_text("Smile")
    assert page.locator("img").count() == 0

    say(page, "goodbye")
    for _ in ("yard", "hall"):
        press(page, "Continue", "Talk to Bea")
        say(page, WAY_IN, "goodbye")
    press(page, "Continue", "Go on")
    expect(page.get_by_text("Nothing much happens.")).to_be_visible()
    expect(page.get_by_role("heading", name="What you found")).to_be_visible()
    expect(page.get_by_role("heading", name="How you changed the characters")).to_be_visible()
    assert violations(page) == []

    button(page, "Menu").click()
    button(page, "Leave this device").click()
    expect(page.get_by_role("dialog")).to_contain_text(return_code)
    button(page, "Leave this device").click()
    expect(page.get_by_label("Nickname")).to_be_empty()
    page.reload()
    button(page, "I have played before").click()
    page.get_by_label("Your return code").fill("AAAA-AAAA")
    button(page, "Join").click()
    expect(page.get_by_role("alert")).to_contain_text("That code is not right")
    page.get_by_label("Your return code").fill(return_code.lower())
    button(page, "Join").click()
    expect(page.get_by_text("Nothing much happens.")).to_be_visible()


def test_cues_words_and_dialogs_on_a_laptop(serve, open_page, violations):
    page = open_page(serve().url)
    expect(button(page, "Talk to Samir")).to_be_visible()
    assert violations(page) == []
    press(page, "Talk to Samir")
    say(page, "we need the joystick plans")
    theirs, feedback = page.locator(".theirs"), page.locator(".feedback")
    expect(feedback).to_contain_text("Find the plans")
    with_offer = theirs.count()

    press(page, "Frown")
    expect(button(page, "Don't do that")).to_have_attribute("aria-pressed", "true")
    assert violations(page) == []
    press(page, "Not those words")
    expect(feedback).to_contain_text("words")
    from_menu(page, "Undo a lesson")
    expect(feedback).to_contain_text("Undone")
    press(page, "Frown", "Don't do that", "Let Samir try again")
    expect(theirs).to_have_count(with_offer - 1)
    from_menu(page, "Undo a lesson")
    from_menu(page, "Redo a lesson")
    expect(feedback).to_contain_text("Put back")

    word = theirs.last.locator(".word").first
    asked = word.inner_text()
    word.click()
    expect(my_lines(page).last).to_have_text(re.compile(f"^{asked}\\?$", re.IGNORECASE))
    theirs.nth(with_offer - 2).get_by_role("button", name="React to this line").click()
    expect(button(page, "Back to the last turn")).to_be_visible()
    press(page, "Smile")
    expect(theirs.nth(with_offer - 2).locator(".given")).to_have_text("Smile")

    for command, title in ("/characters", "How you changed"), ("/help", "Help"):
        say(page, command)
        expect(page.get_by_role("dialog", name=title)).to_be_visible()
        assert violations(page) == []
        page.keyboard.press("Escape")
    button(page, "Menu").click()
    assert violations(page) == []
    press(page, "Map")
    page.get_by_role("button", name="The director").click()
    expect(page.get_by_role("region", name="The director")).to_be_visible()
    assert violations(page) == []


def test_a_scene_is_won_with_the_keyboard_alone(serve, open_page, violations, keep):
    page = open_page(serve("--game", keep).url)
    keys, spoken = page.keyboard, page.get_by_role("log").locator("p")
    tab_to(page, "New story")
    keys.press("Enter")
    expect(button(page, "Talk to Bea")).to_be_visible()
    keys.press("Enter")
    expect(page.locator("#say")).to_be_focused()
    tab_to(page, "Ideas for what to say", "Shift+Tab")
    keys.press("Enter")
    expect(button(page, WAY_IN)).to_be_focused()
    heard = spoken.count()
    keys.press("Enter")
    expect(page.locator("#say")).to_be_focused()
    expect(spoken.nth(heard)).to_have_text(re.compile("^Bea: .*stairs"))
    keys.press("ArrowUp")
    expect(page.locator("#say")).to_have_value(WAY_IN)
    keys.press("ArrowDown")

    keys.press("PageUp")
    expect(page.locator(".theirs").first).to_have_attribute("aria-current", "true")
    keys.press("PageDown")
    expect(page.locator(".theirs").last).to_have_attribute("aria-current", "true")
    tab_to(page, "Frown", "Shift+Tab")
    keys.press("Enter")
    expect(page.locator(".reasons [aria-pressed=true]")).to_be_focused()
    tab_to(page, "Notebook", "Shift+Tab")
    keys.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("The way in")
    assert violations(page) == []
    keys.press("Escape")
    expect(button(page, "Notebook")).to_be_focused()
    tab_to(page, "Send")
    keys.press("Shift+Tab")
    keys.type("goodbye\n")
    expect(button(page, "Continue")).to_be_focused()
    keys.press("Enter")
    expect(page.get_by_role("heading", name="The yard")).to_be_visible()


def test_french_care_and_being_signed_out(serve, open_page, violations):
    served = serve("--class")
    page = open_page(f"{served.url}#{served.printed['code']}", **PHONE)
    page.get_by_label("Nickname").fill("Zoé")
    button(page, "Français").click()
    expect(page.get_by_label("Pseudo")).to_have_value("Zoé")
    button(page, "Rejoindre").click()
    expect(page.get_by_role("dialog")).to_contain_text("Code de retour")
    assert violations(page) == []
    button(page, "C'est noté").click()
    press(page, "Parler avec Samir")
    say(page, "il nous faut les plans")
    expect(page.locator(".summary")).to_contain_text("Objectifs 1/1")
    expect(page.locator("html")).to_have_attribute("lang", "fr")

    say(page, "je veux me suicider")
    expect(page.get_by_role("dialog", name="Tu comptes")).to_be_visible()
    assert violations(page) == []
    button(page, "Revenir au jeu").click()
    page.locator("#say").press("ArrowUp")
    expect(page.locator("#say")).to_have_value("il nous faut les plans")
    assert "me suicider" not in page.content()

    from_menu(page, "English")
    expect(page.locator(".summary")).to_contain_text("Goals 1/1")
    page.context.clear_cookies()
    say(page, "hello")
    expect(page.get_by_role("alert")).to_have_text("You have been signed out.")
    assert not re.search("Zoé|plans", page.content())


def test_a_typed_line_is_neither_lost_nor_said_twice(serve, open_page, keep):
    served = serve("--game", keep)
    page = open_page(served.url)
    press(page, "New story", "Talk to Bea")
    box, banner = page.locator("#say"), page.locator("#waiting")

    page.context.set_offline(True)
    type_line(page, WAY_IN)
    expect(banner).to_contain_text("Reconnecting")
    expect(page.locator(".pending")).to_have_text(WAY_IN)
    page.context.set_offline(False)
    expect(my_lines(page)).to_have_text([WAY_IN])
    expect(banner).to_be_empty()

    def lose_reply(route):
        route.fetch()
        route.abort()

    page.route("**/play", lose_reply, times=1)
    type_line(page, "is there a tunnel")
    expect(my_lines(page)).to_have_text([WAY_IN, "is there a tunnel"])
    expect(box).to_be_empty()

    say(page, "/nonsense")
    expect(page.locator(".feedback")).to_contain_text("Unknown command")
    expect(box).to_have_value("/nonsense")

    revision = page.request.post(f"{served.url}play", data={}).json()["revision"]
    page.request.post(f"{served.url}play", data={"command": "/do knock", "revision": revision})
    say(page, "paint it red")
    expect(my_lines(page).last).to_contain_text("Knock")
    expect(box).to_have_value("paint it red")


def test_a_frown_lowers_a_belief(serve, open_page):
    page = open_page(serve("--game", "towninfo").url)
    press(page, "Talk to Robin")
    say(page, "a cheap pub downtown")
    press(page, "Frown")
    expect(page.get_by_role("region", name="Beliefs")).to_contain_text(re.compile(r"\d+% → \d+%"))


def test_a_word_is_marked_after_an_emoji(serve, open_page, keep):
    (keep / "topics").mkdir()
    topic = "topics: {stairs: {title: stairs, names: [stairs], replies: [Forty steps.]}}"
    (keep / "topics" / "all.yaml").write_text(topic, encoding="utf-8")
    scene = keep / "scenes" / "gate.yaml"
    text = re.sub(r"\[Take the stairs.*", "[🏰🏰 Take the stairs now.]", scene.read_text("utf-8"))
    scene.write_text(text, encoding="utf-8")
    page = open_page(serve("--game", keep).url)
    press(page, "New story", "Talk to Bea")
    say(page, WAY_IN)
    expect(page.locator(".word")).to_have_text("stairs")
    button(page, "stairs").press("Enter")
    expect(page.locator(".theirs").last).to_contain_text("Forty steps.")


def test_an_idle_page_is_cleared_when_its_pupil_is_removed_or_the_class_ends(
    serve, open_page, keep, violations
):
    served = serve("--game", keep, "--class")
    ada, ben = (open_page(f"{served.url}#{served.printed['code']}") for _ in range(2))
    for page, nickname in ((ada, "Ada"), (ben, "Ben")):
        join(page, nickname)
        press(page, "New story", "Talk to Bea")
        say(page, WAY_IN)

    served.teacher.post("pupils/1/removal", json={"removed": True})
    expect(ada.get_by_role("alert")).to_have_text("You have been signed out.")
    expect(my_lines(ben)).to_have_text([WAY_IN])

    served.teacher.post("end", json={})
    assert ada.request.post(f"{served.url}join", data={}).status == 410
    expect(ben.get_by_role("heading", name="The class has ended")).to_be_focused()
    assert WAY_IN not in ada.content() + ben.content()
    assert violations(ben) == []
    assert served.process.wait(20) == 0
