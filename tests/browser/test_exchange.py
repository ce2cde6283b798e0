import pytest
from playwright.sync_api import expect

from games.ledger import Ledger
from games.models import Role, Session
from tests.browser.phone import check_page
from tests.exchange.files import NAMES, RUNNING, TOTALS, xlsx
from tests.factories import GroupFactory, SessionFactory, add_deal, run_url, sheet_url, view_url


def send(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Spreadsheet or export").set_input_files(file)
    page.get_by_role("button", name="See the preview").click()


@pytest.mark.journey
def test_a_grid_is_previewed_as_the_answers_change_then_imported(new_phone):
    page = new_phone("/import")
    check_page(page)
    send(page, "scores.xlsx", xlsx([["Jeudi soir"], NAMES, *RUNNING, ["Bravo !"]]))

    bruno = page.locator("#understood").get_by_role("row", name="Bruno")
    expect(page.get_by_text("is not a deal and was left aside")).to_be_visible()
    check_page(page)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Which game is this?")).to_be_in_viewport()
    page.get_by_role("button", name="Running totals Alice +133").click()
    expect(bruno).to_contain_text("+317")
    page.get_by_role("button", name="Scores to add up").click()
    expect(bruno).to_contain_text("+515")
    page.get_by_role("button", name="Running totals").click()
    expect(bruno).to_contain_text("+317")
    page.get_by_label("Row 6").check()
    check_page(page)
    page.get_by_role("button", name="Left aside").click()
    expect(bruno).to_contain_text("+292")
    page.get_by_role("button", name="Undo my changes").click()
    expect(bruno).to_contain_text("+317")
    page.get_by_role("button", name="Tarot").click()
    page.get_by_label("what was the date").fill("2024-03-14")
    expect(page.get_by_text("March 14, 2024")).to_be_visible()
    assert not Session.objects.exists()

    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("heading", name="Jeudi soir")).to_be_visible()
    assert Ledger(Session.objects.get()).totals == TOTALS


def test_a_downloaded_session_goes_into_a_group(new_phone):
    session, group = SessionFactory(), GroupFactory()
    add_deal(session)
    page = new_phone(f"{sheet_url(session, Role.VIEW)}export")
    check_page(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="as JSON").click()

    page.goto(run_url(group, "import"))
    send(page, download.value.suggested_filename, download.value.path().read_bytes())
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("1 deal imported.")).to_be_visible()
    assert Ledger(group.sessions.get()).totals == [186, -62, -62, -62]

    page.goto(view_url(group, "export"))
    check_page(page)
