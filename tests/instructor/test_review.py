import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright


def test_nothing_is_served_without_the_token(desk):
    desk.grade(desk.write("ada.ipynb", desk.right))
    client = desk.client()
    assert [client.get(path).status_code for path in ("/token/", "/", "/other/", "/é/review.js")] == [
        200,
        403,
        403,
        403,
    ]
    assert client.post("/other/student/x").status_code == 403


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_marking_and_overriding_in_a_browser(desk):
    files = {f"{name}.ipynb": desk.work(answer=r"Only $n - k + 1$ **fit**.") for name in ("ada", "bob")}
    desk.grade(desk.folder(files | {"blank.ipynb": desk.wrong, "paper.pdf": "%PDF"}))
    command = [sys.executable, "-m", "autograder", "review", "--no-browser"]
    with (
        subprocess.Popen(command, cwd=desk.root, stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as tool,
    ):
        try:
            page = tool.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(server.stdout.readline().strip())
            expect(page.get_by_text("added up but not averaged")).to_be_visible()
            page.get_by_role("link", name="Mark", exact=True).click()
            page.wait_for_load_state()
            expect(page.locator("#written math")).to_be_visible()
            expect(page.locator(".name")).to_be_hidden()
            page.keyboard.type("n1cSee page 1.")
            first = page.locator(".name").inner_text()
            page.keyboard.press("Escape")
            expect(page.locator("#saved")).to_have_text("Saved")
            assert desk.export("01")[first]["score"] == "4"
            with page.expect_navigation():
                page.keyboard.press("Enter")
            page.get_by_role("button", name="See page 1.").click()
            expect(page.locator("textarea")).to_have_value("See page 1.")
            expect(page.locator("#saved")).to_have_text("Saved")
            page.keyboard.press("Enter")
            expect(page.locator("#saved")).to_contain_text("0 for none")
            page.keyboard.press("0")
            with page.expect_navigation():
                page.keyboard.press("Enter")
            expect(page.get_by_text("2 of 2")).to_be_visible()

            page.get_by_role("link", name="paper").click()
            page.get_by_label("Score").fill("2.5")
            page.get_by_label("Reason").fill("Marked on paper")
            page.get_by_role("button", name="Set").click()
            expect(page.get_by_text("Set by hand: Marked on paper")).to_be_visible()
        finally:
            server.terminate()
    desk.grade()
    assert sorted(row["score"] for row in desk.export("01").values()) == ["0", "2.5", "3", "4"]
