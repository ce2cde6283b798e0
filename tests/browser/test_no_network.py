"""With no network: from one earlier visit where there is a service worker, and over plain HTTP."""

import re
from types import SimpleNamespace

import pytest
from django.core.servers.basehttp import WSGIRequestHandler
from django.http import HttpResponse
from playwright.sync_api import expect

from games.home.views import home
from games.links.services import links
from games.models import Role, Session
from games.table.services import sessions
from games.web.middleware import GuardMiddleware
from tests.browser.phone import check_page, wait_until
from tests.browser.scorer import Scorer, expect_totals, stored, takers
from tests.factories import NAMES, SessionFactory, add_deal, sheet_url

OURS = {"Scorekeeper": "1", "Content-Type": "application/json"}
SHEET = re.compile(r"/s/[\w-]+/$")


@pytest.fixture
def network(monkeypatch):
    """While it `is_cut`, the server hangs up. A browser's offline mode can miss service workers."""
    network, parse = SimpleNamespace(is_cut=False), WSGIRequestHandler.parse_request

    def parse_or_hang_up(handler):
        handler.close_connection = True
        return not network.is_cut and parse(handler)

    monkeypatch.setattr(WSGIRequestHandler, "parse_request", parse_or_hang_up)
    return network


@pytest.fixture
def visit(new_phone, origin, live_server):
    """Opens a page on localhost, and waits until the service worker has kept it."""

    def open_page(path="/", **options):
        page = new_phone(path, base_url=live_server.url, failing_requests=True, **options)
        wait_until(page, "navigator.serviceWorker.controller !== null")
        wait_until_kept(page, path)
        return page

    return open_page


def wait_until_kept(page, path, text=""):
    holds = """async ([path, text]) =>
        (await (await caches.match(path, { ignoreVary: true }))?.text())?.includes(text)"""
    wait_until(page, holds, [path, text])


def start(page, game, names, end=None):
    page.goto("/")
    page.locator(f"[name=game][value={game}]").check()
    page.get_by_label("Player 1").fill(", ".join(names))
    if end:
        page.get_by_text("Rules and end").tap()
        page.locator("[name=end_unit][value=deals]").check()
        page.locator("[name=end]").fill(end)
    page.get_by_role("button", name="Start", exact=True).tap()


def play_king(scorer):
    scorer.open("barbu")
    scorer.choose(king_of_hearts=1)
    scorer.save_and_close()


def play_combinations(scorer):
    """A paire against a brelan."""
    scorer.open()
    scorer.choose(counted_0=1)
    scorer.type(1)
    scorer.tap("[data-tab='1']")
    scorer.choose(counted_1=1)
    scorer.type(0, 1)
    scorer.save_and_close()


@pytest.mark.parametrize(
    ("game", "play", "totals", "result"),
    [
        ("tarot", Scorer.play_garde, ["+372", "−124", "−124", "−124"], "Alice wins"),
        ("barbu", play_king, ["0", "−40", "0", "0"], "Alice, Chloé and David share the win"),
        ("poker_joker", play_combinations, ["+4", "+6"], "Bruno wins"),
    ],
)
def test_a_session_is_played_to_the_end_and_reaches_the_server_once(
    visit, network, new_phone, game, play, totals, result
):
    page = visit()
    network.is_cut = True
    start(page, game, NAMES[: len(totals)])
    scorer = Scorer(page)
    for _ in range(2):
        play(scorer)
        scorer.reload()
    scorer.choose_from_menu("Finish the session")
    scorer.reload()
    scorer.expect_totals(*totals)
    expect(page.locator("#winners")).to_have_text(result)
    expect(page.get_by_text("On this phone only")).to_be_visible()
    check_page(page)
    assert not Session.objects.exists()

    network.is_cut = False
    page.wait_for_url(SHEET)
    scorer.wait_until_ready()
    scorer.expect_waiting(0)
    session = Session.objects.get()
    assert session.finished_at
    assert [entry.dealer for entry in stored(session)] == [0, 1]
    scorer.follow("Share")
    page.wait_for_url("**/share")
    expect_totals(new_phone(sheet_url(session, Role.VIEW)), *totals)


@pytest.fixture
def lost_start(monkeypatch):
    """The server acts on the home page's form, and a gateway's error comes back instead."""
    start_session = home._start

    def start_and_lose_reply(request, form):
        start_session(request, form)
        return HttpResponse(status=504)

    monkeypatch.setattr(home, "_start", start_and_lose_reply)


def test_a_start_whose_reply_is_lost_makes_one_session(visit, lost_start):
    page = visit()
    start(page, "tarot", NAMES[:4])
    page.wait_for_url(SHEET)
    assert page.url.endswith(sheet_url(Session.objects.get()))


def test_an_address_from_the_history_starts_a_session_of_its_own(visit, network):
    page, addresses = visit(), []
    page.on("framenavigated", lambda frame: addresses.append(frame.url))
    network.is_cut = True
    start(page, "tarot", NAMES[:4])
    Scorer(page).play_garde()
    page.goto(next(address for address in addresses if "name=" in address))
    Scorer(page).play_garde(taker=1)

    page.goto("/")
    network.is_cut = False
    expect(page.locator("#waiting-sessions a")).to_contain_text(["Sent", "Sent"])
    assert sorted(takers(session) for session in Session.objects.all()) == [[0], [1]]


def test_a_start_keeps_its_end_and_what_was_mistyped(visit, network):
    page = visit()
    network.is_cut = True
    start(page, "tarot", ["Alice", "Bruno", "alice"], end="0")
    names, again = page.locator("[name=name]"), page.get_by_role("button", name="Start")
    expect(page.locator("#start-problem")).to_contain_text("Two players are called alice.")
    expect(names).to_have_value("Alice, Bruno, alice")
    check_page(page)
    names.fill("Alice, Bruno, Chloé")
    again.tap()
    expect(page.locator("#start-problem")).to_contain_text("whole number from 1 to")
    page.locator("[name=end]").fill("1")
    again.tap()

    scorer = Scorer(page)
    scorer.play_garde()
    expect(page.locator("#winners")).to_have_text("Alice wins")
    scorer.press("Rematch")
    scorer.expect_totals("0", "0", "0")
    scorer.play_garde(taker=1)
    page.goto("/")
    waiting = page.locator("#waiting-sessions a")
    expect(waiting).to_have_count(2)
    expect(waiting.filter(has_text="Bruno +124")).to_contain_text("On this phone only")

    network.is_cut = False
    expect(waiting).to_contain_text(["Sent", "Sent"])
    played = Session.objects.order_by("pk")
    assert [(one.end_deals, takers(one)) for one in played] == [(1, [0]), (1, [1])]


def test_the_calculator_and_the_rules_open(visit, network):
    page = visit()
    network.is_cut = True
    for game in ("Tarot", "Barbu", "Poker Joker"):
        page.get_by_role("link", name=game, exact=True).tap()
        expect(page.locator("h1")).to_contain_text(game)
        page.go_back()

    page.get_by_role("link", name="Calculator").tap()
    page.locator(".active").wait_for()
    for name, value in {"players": 5, "partner": 1, "contract": "garde", "bouts": 2}.items():
        page.locator(f"[name={name}][value='{value}']").tap()
    page.locator("[name=points]").fill("47")
    scores = ["Taker +124", "Partner +62", "Each defender −62"]
    expect(page.locator(".scores li")).to_have_text(scores)
    page.reload()
    expect(page.locator(".scores li")).to_have_text(scores)


def test_the_home_page_leads_back_to_a_sheet_with_its_latest_totals(visit, network):
    page, session = visit(), SessionFactory()
    page.goto(sheet_url(session))
    scorer = Scorer(page)
    wait_until_kept(page, "/", sheet_url(session))
    scorer.play_garde()
    scorer.expect_waiting(0)

    network.is_cut = True
    page.goto("/")
    line = page.locator(f"a.session[href='{sheet_url(session)}'] >> visible=true")
    expect(line).to_contain_text("Alice +186")
    line.tap()
    scorer.expect_totals("+186", "−62", "−62", "−62")


def test_a_proxys_404_does_not_take_away_the_copy_of_a_sheet(visit, network, monkeypatch):
    session = SessionFactory()
    add_deal(session)
    page = visit(sheet_url(session))
    with monkeypatch.context() as proxy:
        proxy.setattr(GuardMiddleware, "__call__", lambda *_: HttpResponse(status=404))
        page.reload()
        expect_totals(page, "+186", "−62", "−62", "−62")
    network.is_cut = True
    page.reload()
    expect_totals(page, "+186", "−62", "−62", "−62")


def test_a_viewer_reloads_the_latest_totals(visit, network):
    session = SessionFactory()
    page = visit(sheet_url(session, Role.VIEW))
    add_deal(session)
    wait_until_kept(page, sheet_url(session, Role.VIEW), "+186")
    network.is_cut = True
    page.reload()
    expect_totals(page, "+186", "−62", "−62", "−62")


def test_over_plain_http_every_change_waits_and_no_link_loses_the_sheet(new_scorer):
    session = SessionFactory()
    add_deal(session)
    add_deal(session)
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.follow("Leaderboard")
    scorer.expect_toast("This needs the connection.")

    scorer.correct(1)
    scorer.choose(taker=1)
    scorer.save_and_close()
    scorer.show_deal(2)
    scorer.tap("#insert")
    scorer.choose(taker=2, contract="garde", bouts=2)
    scorer.type(4, 7)
    scorer.expect_preview("−62", "−62", "+186", "−62")
    scorer.save_and_close()
    scorer.remove(3)
    scorer.choose_from_menu("Free scores, penalty")
    scorer.tap(scorer.field("score_1"))
    scorer.type("±", 3, 0)
    scorer.save_and_close()
    scorer.choose_from_menu("Finish the session")
    scorer.expect_totals("−124", "+94", "+124", "−124")
    expect(scorer.page.locator("#winners")).to_have_text("Chloé wins")
    scorer.press("Rematch")
    scorer.play_garde(taker=3)

    scorer.page.context.set_offline(False)
    scorer.page.wait_for_url(lambda url: SHEET.search(url) and sheet_url(session) not in url)
    scorer.expect_totals("−62", "−62", "−62", "+186")
    first, rematch = Session.objects.order_by("pk")
    assert first.finished_at
    assert (takers(first), takers(rematch)) == ([1, 2], [3])
    assert stored(first)[2].scores == [0, -30, 0, 0]


def test_the_home_page_shows_what_waits_and_any_page_sends_it(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    page = scorer.page
    page.route("**/api/**", lambda route: route.abort())
    scorer.play_garde()
    page.goto("/")
    line = page.locator(f"a.session[href='{sheet_url(session)}'] >> visible=true")
    expect(line).to_contain_text(re.compile(r"1 waiting.*Alice\s\+186.*David\s−62"))
    check_page(page)

    page.goto("/rules/barbu")
    with page.expect_response("**/changes"):
        page.unroute("**/api/**")
    assert takers(session) == [0]


def test_no_winner_is_named_while_a_deal_is_in_question(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    scorer.go_offline()
    scorer.play_garde(taker=1, points="60")
    scorer.choose_from_menu("Finish the session")
    add_deal(session)

    scorer.go_online()
    scorer.expect_question("Are they all different hands?")
    expect(scorer.page.locator("#result")).to_be_hidden()
    assert not Session.objects.get().finished_at
    scorer.press("Count them all")
    expect(scorer.page.locator("#winners")).to_have_text("Bruno wins")


def test_a_refused_rematch_says_why_and_the_sheet_stays_live(new_scorer):
    session = SessionFactory()
    sessions.set_finished(session, True)
    scorer = new_scorer(session, failing_requests=True)
    refusal = {"errors": [{"code": "too_fast", "message": "Wait a minute."}]}
    scorer.page.route(
        "**/rematch", lambda route: route.fulfill(status=429, json=refusal, headers=OURS)
    )
    scorer.press("Rematch")
    scorer.expect_question("The server did not take this session. Wait a minute.")
    scorer.press("Give up")
    expect(scorer.page.locator("#signal")).to_be_visible()
    expect(scorer.page.locator("#signal")).to_have_text("Live")
    expect(scorer.page.locator("#result")).to_be_visible()


def test_a_scorer_on_a_replaced_link_is_told_so(new_scorer):
    session = SessionFactory()
    scorer = new_scorer(session, failing_requests=True)
    links.replace_link(links.live_link(session, Role.SCORE))
    expect(scorer.page.locator(".link-ended")).to_be_in_viewport()
    scorer.follow("Leaderboard")
    scorer.expect_toast("This link no longer works")


def test_the_last_table_starts_again_with_its_rules_and_in_its_series(visit, network):
    before = SessionFactory(rules={"poignee_to": "holder"})
    page = visit(sheet_url(before))
    wait_until_kept(page, "/", "Play again")
    network.is_cut = True
    page.goto("/")
    page.get_by_role("button", name="Play again").tap()
    page.wait_for_url("**/new/tarot*")
    network.is_cut = False
    page.wait_for_url(SHEET)
    again = Session.objects.exclude(pk=before.pk).get()
    assert (again.group, again.rules) == (before.group, before.rules)
