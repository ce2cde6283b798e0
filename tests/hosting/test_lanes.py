import threading

from scorekeeper import lanes


def test_a_full_lane_holds_a_request_until_a_place_is_free(monkeypatch):
    monkeypatch.setattr(lanes, "SECONDS_TO_WAIT", 90)
    lane, order = lanes.Lane(1), []

    def second():
        with lane.place():
            order.append("second")

    waiting = threading.Thread(target=second)
    with lane.place():
        waiting.start()
        waiting.join(0.05)
        order.append("first")
    waiting.join()
    assert order == ["first", "second"]


def test_a_slow_request_cannot_shut_its_lane(monkeypatch):
    monkeypatch.setattr(lanes, "SECONDS_TO_WAIT", 0.01)
    lane, served = lanes.Lane(1), []
    with lane.place(), lane.place():
        served.append("past the slow one")
    assert served


def test_a_table_shares_no_lane_with_slow_pages():
    def lanes_of(*paths):
        return {lanes.lane_of_page(path.replace("SECRET", "x" * 22)) for path in paths}

    table = lanes_of("/s/SECRET/", "/s/SECRET/preview", "/api/v1/sessions/SECRET")
    slow = lanes_of("/g/SECRET/records", "/g/SECRET/players/3/", "/s/SECRET/recap.png")
    assert (table, slow) == ({lanes.PAGES}, {lanes.SLOW_PAGES})


def test_the_real_server_answers_polls_old_new_and_unknown(any_database_site):
    site = any_database_site
    site.start()
    session = site.new_session()
    poll = f"{session['view_url']}poll?revision=0"
    # More than PostgreSQL's pool holds, which each poll must therefore give back.
    assert {site.get(poll).status for _ in range(40)} == {204}
    site.add_deal(session)
    assert site.get(poll).text == "1"
    assert site.get(f"/s/{'x' * 22}/poll?revision=0").status == 404
