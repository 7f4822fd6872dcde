"""The picture of the player's page, on a laptop and a phone."""

import io
import os
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.served import ServedGame

HEIGHT, LAPTOP_WIDTH, PHONE_WIDTH, GAP = 800, 1100, 360, 16


def take_browser_picture(path: Path) -> None:
    chromium = os.environ.get("CUETALK_TEST_BROWSER") or shutil.which("chromium")
    with ServedGame() as served, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        laptop, phone = (_open(browser, served, width) for width in (LAPTOP_WIDTH, PHONE_WIDTH))
        _play(laptop, "Talk to Samir", "we need the joystick plans", ":(")
        _play(phone, "Talk to Melissa", "what is your job?", ":)")
        picture = Image.new("RGB", (LAPTOP_WIDTH + GAP + PHONE_WIDTH, HEIGHT), "white")
        for page, left in (laptop, 0), (phone, LAPTOP_WIDTH + GAP):
            picture.paste(Image.open(io.BytesIO(page.screenshot())), (left, 0))
    picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(path, optimize=True)


def _open(browser: Browser, served: ServedGame, width: int) -> Page:
    page = browser.new_page(viewport={"width": width, "height": HEIGHT}, reduced_motion="reduce")
    page.goto(served.url)
    return page


def _play(page: Page, option: str, line: str, cue: str) -> None:
    page.get_by_role("button", name=option).click()
    page.mouse.move(0, 0)
    for text in line, cue:
        page.locator("#say").fill(text)
        page.keyboard.press("Enter")
    page.locator(".effect").wait_for()
