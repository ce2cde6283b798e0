from datetime import date

import pytest

from games import limits
from games.clubs.services.deletion import erase_expired
from games.models import restorable_since
from games.players.services import roster
from games.table.services import names
from games.table.services.deletion import delete_session
from tests.clubs.club import names_in, played, sheet_of, stored
from tests.factories import GroupFactory, run_url, view_url

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("in_english")]


def edit_url(group, name):
    return run_url(group, f"players/{group.players.get(name=name).pk}/edit")


def merge_url(group, merged, kept):
    merged, kept = (group.players.get(name=name).pk for name in (merged, kept))
    return run_url(group, f"players/{merged}/merge/{kept}")


def test_the_list_is_alphabetical_and_counts_sessions(client, group):
    played(group, names=["Zoé", "Émile", "david", "Fanny"])
    delete_session(played(group, names=["Zoé", "Émile", "david", "Fanny"]))
    client.post(run_url(group, "players/add"), {"name": "Eve"})
    listed = client.get(view_url(group, "players/")).context["active"]
    expected = [("david", 1), ("Émile", 1), ("Eve", 0), ("Fanny", 1), ("Zoé", 1)]
    assert [(member.name, member.sessions) for member in listed] == expected


def test_a_name_in_use_is_refused_and_kept(client, group):
    played(group)
    for url in (run_url(group, "players/add"), edit_url(group, "Bruno")):
        reply = client.post(url, {"name": "A lice"})
        assert reply.status_code == 422
        assert "already a player named" in reply.text
        assert reply.context["form"]["name"].value() == "A lice"
    assert names_in(group) == {"Alice", "Bruno", "Chloé", "David"}


def test_the_list_has_a_limit(client, group, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_IN_GROUP", 1)
    replies = [client.post(run_url(group, "players/add"), {"name": name}) for name in "AB"]
    assert [reply.status_code for reply in replies] == [302, 422]


def test_renaming_refreshes_only_the_sheets_that_show_the_name(client, group):
    hers, other = played(group), played(group, names=["Bruno", "Chloé", "David", "Zoé"])
    client.post(edit_url(group, "Alice"), {"name": "ALICE"})
    assert sheet_of(hers)["ALICE"] == 186
    assert stored(hers).revision > hers.revision
    assert stored(other).revision == other.revision


def test_a_player_retires_and_comes_back(client, group):
    session = played(group)
    for action, retired in (("retire", ["Alice"]), ("bring_back", [])):
        reply = client.post(edit_url(group, "Alice"), {"action": action}, follow=True)
        assert [member.name for member in reply.context["retired"]] == retired
        assert sheet_of(session)["Alice"] == 186


def test_only_a_player_who_never_played_can_be_removed(client, group):
    played(group)
    roster.add_player(group, "Typo")
    url = edit_url(group, "Typo")
    assert [client.post(url, {"action": "remove"}).status_code for _ in range(2)] == [302, 302]
    assert client.post(edit_url(group, "Alice"), {"action": "remove"}).status_code == 422
    assert names_in(group) == {"Alice", "Bruno", "Chloé", "David"}


def test_merging_asks_first_then_keeps_every_score(client, group):
    played(group)
    session = played(group, names=["Chloe", "Alice", "Bruno", "David"])
    url = merge_url(group, "Chloe", "Chloé")
    assert "the same person?" in client.get(url).text
    assert "Chloe" in names_in(group)

    assert [client.post(url).url for _ in range(2)] == [run_url(group, "players/")] * 2
    assert "Chloe" not in names_in(group)
    assert sheet_of(session) == {"Chloé": 186, "Alice": -62, "Bruno": -62, "David": -62}
    assert stored(session).revision > session.revision


@pytest.mark.parametrize("deleted", [False, True])
def test_two_who_sat_together_are_not_merged(client, group, deleted):
    session = played(group, title="Noël", played_on=date(2025, 12, 24))
    if deleted:
        delete_session(session)
    url = merge_url(group, "Alice", "Bruno")
    assert "Noël, 24 December 2025" in client.get(url).text
    reply = client.post(url)
    assert reply.status_code == 422
    assert "both played in this session" in reply.text
    assert sheet_of(session)["Alice"] == 186


def test_a_player_is_not_merged_with_themself(client, group):
    roster.add_player(group, "Alice")
    assert client.post(merge_url(group, "Alice", "Alice")).status_code == 422
    assert names_in(group) == {"Alice"}


def test_another_groups_player_is_out_of_reach(client, group):
    own, stranger = roster.add_player(group, "Alice"), roster.add_player(GroupFactory(), "Zoé")
    for page in (f"{stranger.pk}/edit", f"{own.pk}/merge/{stranger.pk}"):
        assert client.post(run_url(group, f"players/{page}"), {"name": "X"}).status_code == 404


def test_a_viewing_link_changes_no_player(client, group):
    first, second = (roster.add_player(group, name).pk for name in ("Alice", "Bruno"))
    for page in ("add", f"{first}/edit", f"{first}/merge/{second}"):
        assert client.post(view_url(group, f"players/{page}"), {"name": "X"}).status_code == 403
    assert names_in(group) == {"Alice", "Bruno"}


def paste(client, group, typed, **answers):
    """Sends a list, and then confirms what is shown."""
    url, before = run_url(group, "players/add"), names_in(group)
    shown = client.post(url, {"name": typed}).context["pasted"]
    assert names_in(group) == before
    return client.post(url, {"name": typed, "list_shown": shown.digest, **answers}, follow=True)


@pytest.mark.parametrize(
    "pasted",
    [
        "Anne Roy\r\nBob\r\n\r\nCyril\r\n",
        "Anne Roy, Bob ; Cyril,",
        "1. Anne Roy\n2) Bob\n10 - Cyril",
        "Joueurs :\n- Anne\xa0Roy,\n• Bob,\n* Cyril",
        "Prénom\tNom\nAnne\tRoy\nBob\t\nCyril\t",
        "Anne Roy\tBob\tCyril",
        "Anne Roy, Bob et Cyril",
        "Présents ce soir :\nAnne Roy\nBob\nCyril",
        "Liste 2026\n\nN°\tPrénom\tNom\tTél.\n1\tAnne\tRoy\t06 39 98 00 01\n2\tBob\n3\tCyril",
        "Nom;Courriel\nAnne Roy;anne@example.org\nBob;bob@example.org\nCyril;",
    ],
)
def test_a_roster_is_pasted_in_one_go(client, group, pasted):
    roster.add_player(group, "BOB")
    page = paste(client, group, pasted)
    assert names_in(group) == {"Anne Roy", "BOB", "Cyril"}
    assert "2 players have been added. Already in the group: BOB." in page.text


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("Michel\nAnne\nmichel", "michel is in the list twice"),
        ("Anne\n" + "x" * 31, "“" + "x" * 31 + "” cannot be a name"),
        (" , ", "Type a name."),
    ],
)
def test_a_roster_with_a_fault_adds_nobody_and_is_kept(client, group, pasted, cause):
    reply = paste(client, group, pasted)
    assert reply.status_code == 422
    assert cause in reply.text
    assert f"{pasted}</textarea>" in reply.text
    assert not names_in(group)


@pytest.mark.parametrize(
    "pasted",
    [
        "Nom;Prénom;Club\nDupont;Jean;Melun\nRoy;Anne;Meaux",
        "Club,Nom,Prénom\nMelun,Dupont,Jean\nMeaux,Roy,Anne",
        "Dupont\tJean\tMelun\toui\nRoy\tAnne\tMeaux\tnon",
        "M.\tDupont\tJean\nMme\tRoy\tAnne",
        "Dupont Jean\tMelun\nRoy Anne\tMeaux",
        '"Dupont";"Jean"\n"Roy";"Anne"',
        "Dupont, Jean\nRoy, Anne",
        "Inscrits\nDupont Jean\nRoy Anne",
    ],
)
def test_a_table_gives_one_player_a_row(client, group, pasted):
    paste(client, group, pasted)
    assert names_in(group) == {"Dupont Jean", "Roy Anne"}


def test_another_reading_is_shown_before_it_is_added(client, group):
    url, form = run_url(group, "players/add"), {"name": "Anne, Bob\nCyril, Dora"}
    first = client.post(url, form).context["pasted"]
    form |= {"list_shown": first.digest, "list_reading": [first.reading.key, "cells"]}
    second = client.post(url, form).context["pasted"]
    assert not names_in(group)
    client.post(url, form | {"list_shown": second.digest, "list_reading": "cells"})
    assert names_in(group) == {"Anne", "Bob", "Cyril", "Dora"}


def test_a_list_edited_since_it_was_shown_is_shown_again(client, group):
    url = run_url(group, "players/add")
    shown = client.post(url, {"name": "Anne\nBob"}).context["pasted"]
    page = client.post(url, {"name": "Anne\nBob\nCyril", "list_shown": shown.digest})
    assert "Check the list" in page.text
    assert not names_in(group)


def test_lines_are_crossed_out_or_matched(client, group):
    roster.add_players(group, ["Jean Dupont", "René"])
    paste(client, group, "Concours de mars\nDUPONT Jean\nRene", list_without="1", list_same="2")
    assert names_in(group) == {"Jean Dupont", "René", "Rene"}


def test_a_merge_is_remembered_until_it_is_forgotten(client, group):
    merged, kept = (roster.add_player(group, name) for name in ("Dédé", "André"))
    client.post(run_url(group, f"players/{merged.pk}/merge/{kept.pk}"))
    paste(client, group, "dédé\nBob")
    assert names_in(group) == {"André", "Bob"}
    client.post(run_url(group, f"players/{kept.pk}/edit"), {"action": "forget"})
    paste(client, group, "dédé\nBob")
    assert names_in(group) == {"André", "Bob", "dédé"}


@pytest.mark.parametrize("name", ["Zoé", "Émile"])
def test_a_sheet_never_renames_or_removes_a_player_of_the_roster(group, name):
    roster.add_player(group, "Émile")
    session = played(group)
    names.rename(session, 0, name, seen=stored(session).revision)
    assert sheet_of(session)[name] == 186
    assert names_in(group) == {"Alice", "Bruno", "Chloé", "David", "Émile", name}


def test_erasing_a_session_leaves_the_members_added_by_hand(group):
    roster.add_player(group, "Alice")
    played(group)
    roster.add_players(group, ["Bruno", "Zoé"])
    group.sessions.update(deleted_at=restorable_since())
    erase_expired()
    assert names_in(group) == {"Alice", "Bruno", "Zoé"}
