import pytest

from games.ledger import Ledger
from games.models import Role
from games.table.services import history, sessions
from tests.factories import GARDE, GroupFactory, SessionFactory, add_deal, sheet_url
from tests.reading import english_client, words_of

pytestmark = pytest.mark.django_db

KING = {"contract": "barbu", "king_of_hearts": 0}


def post(session, page, **data):
    reply = english_client().post(sheet_url(session) + page, {"seen": session.revision} | data)
    session.refresh_from_db()
    return reply


def arrive(session, name="Zoé", seat="after:3", **data):
    return post(session, "players/arrival", name=name, seat=seat, **data)


def leave(session, player):
    return post(session, f"players/{player}", leave="")


def restore(session, revision):
    return post(session, f"history/{revision}/restore")


def seated(session):
    return Ledger(session).names_of(session.seating)


def dealer(session):
    ledger = Ledger(session)
    return ledger.names[ledger.next_turn.dealer]


def played(deals, **options):
    session = SessionFactory(**options)
    for _ in range(deals):
        add_deal(session)
    return session


@pytest.mark.parametrize("page", ["players", "players/arrival", "players/0"])
@pytest.mark.parametrize("game", ["tarot", "barbu", "poker_joker"])
def test_only_a_scoring_link_opens_the_pages(client, game, page):
    session = SessionFactory(game=game)
    assert client.get(sheet_url(session) + page).status_code == 200
    assert client.get(sheet_url(session, Role.VIEW) + page).status_code == 403


def test_from_four_to_five_and_back_earlier_deals_keep_their_lineups():
    session = played(1)
    assert arrive(session, seat="after:1").url == sheet_url(session) + "?undo=2"
    assert (seated(session), session.playing) == (["Alice", "Bruno", "Zoé", "Chloé", "David"], 5)
    add_deal(session, GARDE | {"taker": 2})  # alone: four shares of 62
    leave(session, 4)
    add_deal(session)
    ledger = Ledger(session)
    assert [stored.lineup for stored in ledger.deals] == [
        [0, 1, 2, 3],
        [0, 1, 4, 2, 3],
        [0, 1, 2, 3],
    ]
    assert ledger.totals == [310, -186, -186, -186, 248]


def test_a_fifth_can_arrive_at_a_table_that_stays_at_four():
    session = played(1)
    arrive(session, playing=4)
    assert Ledger(session).next_turn.lineup == [0, 2, 3, 4]
    arrive(session, "Yves")
    assert session.playing == 4


def test_a_newcomer_seated_after_the_last_dealer_deals_next():
    session = played(1)
    arrive(session, seat="after:0")
    assert dealer(session) == "Zoé"


def test_an_arrival_after_a_passed_deal_does_not_take_the_deal_back():
    session = SessionFactory(players=5)
    add_deal(session, {"passed": "all_passed"})
    arrive(session)
    assert dealer(session) == "Bruno"


def test_someone_who_comes_back_keeps_their_total():
    session = played(1)
    leave(session, 0)
    assert (
        'value="Alice"'
        in english_client().get(sheet_url(session) + "players/arrival?returning=0").text
    )
    arrive(session, " alice ")
    assert session.seating == [1, 2, 3, 0]
    assert Ledger(session).totals == [186, -62, -62, -62]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"name": "BRUNO "}, "already a player named BRUNO"),
        ({"name": " "}, "Type a name"),
        ({"seat": "after:9"}, "Choose someone who is at the table"),
        ({"seat": ""}, "This is missing"),
        ({"playing": 6}, "cannot be played by 6"),
    ],
)
def test_a_refused_arrival_says_why_keeps_the_name_and_stores_nothing(data, message):
    session = SessionFactory()
    reply = arrive(session, **data)
    assert reply.status_code == 422
    assert message in words_of(reply)
    assert f'value="{data.get("name", "Zoé")}"' in reply.text
    assert session.group.players.count() == session.participants.count() == 4


def test_the_table_stays_within_what_the_game_takes():
    assert "takes 3 to 7 players" in arrive(SessionFactory(players=7)).text
    assert "takes 3 to 7 players" in leave(SessionFactory(players=3), 0).text


def test_a_session_takes_24_players_in_all():
    session = SessionFactory(game="poker_joker")
    for index in range(1, 23):
        assert arrive(session, f"Guest {index}", f"instead:{index}").status_code == 302
    assert "at most 24 players" in arrive(session, seat="instead:23").text


def test_a_substitute_takes_the_seat_and_its_deal():
    session = SessionFactory(game="barbu")
    add_deal(session, KING)
    arrive(session, seat="instead:1")
    assert (seated(session), dealer(session)) == (["Alice", "Zoé", "Chloé", "David"], "Zoé")


def test_someone_who_left_without_a_deal_is_not_ranked():
    session = SessionFactory(game="barbu")
    arrive(session, seat="instead:1")
    add_deal(session, {"contract": "no_tricks", "tricks": [5, 4, 3, 1]})
    ledger = Ledger(session)
    assert [(one.name, one.rank) for one in ledger.ranking[:2]] == [("David", 1), ("Chloé", 2)]
    assert "Bruno" not in [column.name for column in ledger.columns]


@pytest.mark.parametrize(
    ("leavers", "following"), [([1], "Chloé"), ([2], "David"), ([1, 2], "David"), ([0], "Chloé")]
)
def test_the_deal_passes_to_the_right_seat_when_people_leave(leavers, following):
    session = played(2, players=5)  # Bruno dealt last
    for player in leavers:
        leave(session, player)
    assert dealer(session) == following
    add_deal(session)
    assert dealer(session) == {"Chloé": "David", "David": "Émile"}[following]


def test_seats_are_reordered_once_however_often_it_is_asked():
    session = SessionFactory()
    for _ in range(2):
        assert post(session, "players", seating="1,0,2,3", seen=0).status_code == 302
    assert (seated(session)[0], dealer(session), session.revision) == ("Bruno", "Bruno", 1)


@pytest.mark.parametrize("seating", ["0,1,2", "0,1,2,2", "0,1,2,9", "a", ""])
def test_an_order_must_name_everyone_once(seating):
    assert post(SessionFactory(), "players", seating=seating).status_code == 422


def test_a_chosen_dealer_deals_and_the_deal_passes_on_from_them():
    session = SessionFactory()
    post(session, "players", dealer=2)
    assert add_deal(session).dealer == 2
    assert dealer(session) == "David"


def test_a_barbu_player_with_no_deal_left_cannot_be_chosen():
    session = SessionFactory(game="barbu", rules={"rounds": 1})
    add_deal(session, KING)
    assert "Alice has no deal left" in post(session, "players", dealer=0).text


def test_six_can_play_at_four():
    session = SessionFactory(players=6)
    post(session, "players", playing=4)
    assert Ledger(session).next_turn.lineup == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("page", "data"),
    [
        ("players", {"seating": "3,2,1,0"}),
        ("players", {"dealer": 3}),
        ("players", {"playing": 3}),
        ("players/0", {"leave": ""}),
        ("players/arrival", {"name": "Zoé", "seat": "after:0"}),
    ],
)
def test_a_stale_page_changes_nothing(page, data):
    session = SessionFactory()
    post(session, "players", seating="1,0,2,3")
    reply = post(session, page, seen=0, **data)
    assert (reply.status_code, session.revision) == (409, 1)
    assert 'name="seen" value="1"' in reply.text


def test_a_deal_saved_meanwhile_holds_back_a_dealer_but_not_an_arrival():
    session = played(1)
    assert post(session, "players", dealer=3, seen=0).status_code == 409
    assert arrive(session, seen=0).status_code == 302


def test_undoing_a_departure_gives_back_the_seat_and_the_deal():
    session = played(1)
    leave(session, 1)
    restore(session, 2)
    assert (session.seating, session.playing, dealer(session)) == ([0, 1, 2, 3], 4, "Bruno")


def test_an_old_table_comes_back_without_turning_back_the_deal():
    session = played(1)
    arrive(session)
    add_deal(session)
    restore(session, 2)
    assert (session.seating, dealer(session)) == ([0, 1, 2, 3], "Chloé")


def test_a_choice_of_dealer_cannot_be_undone_once_they_have_dealt():
    session = SessionFactory()
    post(session, "players", dealer=2)
    add_deal(session)
    assert "Deals have been played since" in restore(session, 1).text


def test_a_player_of_one_session_is_renamed_in_place():
    session = SessionFactory()
    player = session.participants.get(index=0).player
    post(session, "players/0", name="Alicia")
    player.refresh_from_db()
    assert (player.name, player.key) == ("Alicia", "alicia")


def test_a_rename_never_reaches_other_sessions_and_can_be_undone():
    session = SessionFactory()
    rematch = sessions.start_rematch(session)
    post(rematch, "players/0", name="Alicia")
    assert (seated(session)[0], seated(rematch)[0]) == ("Alice", "Alicia")
    history.restore(rematch, 1, seen=1)
    assert rematch.participants.get(index=0).player == session.participants.get(index=0).player
    assert "spelled this way in other sessions" in post(rematch, "players/0", name="ALICE").text


def test_a_rename_joins_the_groups_player_of_that_name():
    group = GroupFactory()
    earlier = SessionFactory(group=group, players=5)
    session = SessionFactory(group=group, names=["Alice", "Bruno", "Emil"])
    post(session, "players/2", name="émile")
    assert session.participants.get(index=2).player == earlier.participants.get(index=4).player
    assert seated(earlier)[4] == "Émile"


def test_a_name_in_use_is_refused_also_when_restoring():
    session = SessionFactory()
    assert "already a player named bruno" in post(session, "players/0", name="bruno").text
    post(session, "players/0", name="Alicia")
    assert post(session, "players/0", name="Ali", seen=0).status_code == 409
    arrive(session, "Alice")
    assert "already a player named Alice" in restore(session, 1).text


def test_an_unknown_player_has_no_page():
    assert post(SessionFactory(), "players/999999999", name="Zoé").status_code == 404


def test_the_history_tells_what_happened_at_the_table():
    session = SessionFactory()
    arrive(session)
    post(session, "players", dealer=2)
    post(session, "players/1", name="Brune")
    leave(session, 3)
    words = words_of(english_client().get(sheet_url(session, Role.VIEW) + "history"))
    assert "David left the table" in words
    assert "Before Bruno After Brune" in words
    assert "Before Dealer: Alice After Dealer: Chloé" in words
    assert "4 play each deal After Alice, Brune, Chloé, David, Zoé 5 play each deal" in words


def test_names_with_commas_between_them_are_several_arrivals_and_one_undo():
    session = SessionFactory(players=3)
    arrive(session, "Anne, Bob;Cyril,", seat="after:0", playing="")
    assert seated(session) == ["Alice", "Anne", "Bob", "Cyril", "Bruno", "Chloé"]
    assert session.playing == 5
    restore(session, 1)
    assert seated(session) == ["Alice", "Bruno", "Chloé"]


@pytest.mark.parametrize(
    ("name", "seat", "message"),
    [
        ("Anne, anne", "after:0", "already a player named anne"),
        ("Anne, Bob", "instead:0", "Only one person can take a seat"),
        ("Anne, Bob, Cyril, Dora", "after:0", "takes 3 to 7 players"),
    ],
)
def test_several_arrive_together_or_not_at_all(name, seat, message):
    session = SessionFactory()
    assert message in words_of(arrive(session, name, seat))
    assert session.group.players.count() == 4


def test_someone_whose_name_has_a_comma_comes_back_as_one_player():
    session = SessionFactory(names=["Roy, Jean", "Bruno", "Chloé", "David"])
    leave(session, 0)
    arrive(session, "Roy, Jean")
    assert session.seating == [1, 2, 3, 0]


@pytest.mark.parametrize("page", ["players/arrival", "players/0"])
def test_a_name_is_not_autocorrected(client, page):
    assert 'autocorrect="off"' in client.get(sheet_url(SessionFactory()) + page).text


def test_a_latecomer_is_picked_from_the_club_with_those_at_another_table_last():
    group = GroupFactory()
    sessions.set_finished(SessionFactory(group=group, names=["Zoé", "Yves", "Odile"]), True)
    group.players.filter(name="Odile").update(retired=True)
    SessionFactory(group=group, game="poker_joker", names=["Anne", "Bob"])
    session = SessionFactory(group=group)
    words = words_of(english_client().get(sheet_url(session) + "players/arrival"))
    assert "Who arrives? Yves Zoé Anne at another table Bob at another table Or someone" in words
    arrive(session, name="", member=["Zoé"])
    assert (seated(session)[-1], group.players.count()) == ("Zoé", 9)


@pytest.mark.parametrize(("leaver", "ends"), [(4, True), (0, False)])
def test_a_departure_says_whether_it_ends_the_round_and_the_session(leaver, ends):
    session = played(4, players=5, end=sessions.End(rounds=1))  # only Émile has not dealt
    words = words_of(english_client().get(sheet_url(session) + f"players/{leaver}"))
    assert ("this ends the session" in words, "will go on" in words) == (ends, not ends)
    leave(session, leaver)
    assert bool(session.finished_at) == ends
