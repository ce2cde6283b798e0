from playwright.sync_api import expect

from games.ledger import Ledger
from games.models import Group
from games.players.services import roster
from tests.browser.phone import check_page
from tests.clubs.club import names_in, played
from tests.factories import GroupFactory, add_deal, run_url, sheet_url, view_url


def link(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def from_menu(page, name):
    page.locator(".group-menu summary").click()
    link(page, name)


def check(page, heading):
    expect(page.get_by_role("heading", name=heading).first).to_be_visible()
    page.wait_for_load_state()
    check_page(page)


def test_a_club_from_its_founding_to_its_deletion_and_back(new_phone):
    page = new_phone("/groups/new")
    check(page, "New group")
    page.get_by_label("Name of the group").fill("Les Atouts")
    press(page, "Create the group")
    check(page, "Les Atouts")
    group = Group.objects.get()
    follower = new_phone(view_url(group))

    link(page, "Players")
    page.get_by_label("New player").fill("Mardi\nAlice\nBruno\nChloé\nDavid\nChloe")
    press(page, "Add")
    check(page, "Check the list")
    page.get_by_label("Leave out Mardi").check()
    press(page, "Add")
    expect(page.get_by_text("5 players have been added.")).to_be_visible()
    check(page, "Les Atouts")
    link(page, "Edit Chloe")
    check(page, "Merge two spellings")
    link(page, "Chloé")
    check(page, "the same person?")
    press(page, "Merge, and keep “Chloé”")

    from_menu(page, "Group settings")
    check(page, "Usual rules")
    link(page, "Keep the group’s key")
    check(page, "Keep the group’s key")
    page.go_back()
    link(page, "Tarot Standard rules")
    check(page, "Start from")
    page.locator(".presets .chip").last.click()
    press(page, "Save")
    check(page, "Group settings")

    link(page, "Back")
    link(page, "Tarot")
    for name in ("David", "Bruno", "Alice", "Chloé"):
        press(page, name)
    expect(page.get_by_label("Play at 4")).to_be_hidden()
    press(page, "2 Bruno")
    press(page, "Bruno")
    page.get_by_label("Someone else").fill("Zoé")
    page.keyboard.press("Enter")
    page.get_by_label("Play at 4").check()
    check(page, "Who is playing?")
    press(page, "Start")
    page.wait_for_url("**/s/*/")
    session = group.sessions.get()
    assert Ledger(session).names == ["David", "Alice", "Chloé", "Bruno", "Zoé"]
    assert (session.playing, session.rules["misere"]) == (4, 10)
    add_deal(session)  # with the pousse a garde is × 4: (25 + 6) × 4 × 3
    expect(follower.locator("#sessions")).to_contain_text("+372")

    lone = played(names=["alice", "Brunó", "Chloe", "Yves"])
    page.goto(run_url(group))
    from_menu(page, "Group settings")
    link(page, "Bring in a session")
    check(page, "Bring in a session")
    page.get_by_label("scoring link").fill(f"http://table.test{sheet_url(lone)}")
    press(page, "Continue")
    check(page, "Who is who?")
    page.get_by_role("radio", name="Bruno").check()
    press(page, "Bring into the group")
    check(page, "New session")
    assert names_in(group) == {"Alice", "Bruno", "Chloé", "David", "Yves", "Zoé"}

    from_menu(page, "Group settings")
    link(page, "Delete a session")
    page.get_by_role("link", name="Delete the session").last.click()
    check(page, "Delete this session?")
    press(page, "Delete the session")
    check(page, "Recently deleted")
    press(page, "Bring back")
    expect(page.locator(".played")).to_have_count(2)

    follower.close()
    from_menu(page, "Group settings")
    link(page, "Delete the group")
    check(page, "Delete this group?")
    press(page, "Delete the group")
    check(page, "Moved to the bin")
    link(page, "Go to the home page")
    check(page, "Recently deleted")
    press(page, "Bring back")
    expect(page.locator(".played")).to_have_count(2)


def test_a_table_is_seated_without_javascript(new_phone):
    group = GroupFactory()
    for name in ("Alice", "Bruno"):
        roster.add_player(group, name)
    page = new_phone(run_url(group, "new/tarot"), java_script_enabled=False)
    press(page, "Bruno")
    page.get_by_label("Someone else").fill("Zoé")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="2 Zoé")).to_be_visible()
    press(page, "Alice")
    press(page, "Start")
    page.wait_for_url("**/s/*/")
    assert Ledger(group.sessions.get()).names == ["Bruno", "Zoé", "Alice"]
