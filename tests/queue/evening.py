"""One seeded evening. It knows the truth: the hands really played, and by whom.

Two or three phones each enter some of them, while a die decides which tab sends next, which replies
are lost, and what else befalls the session.
"""

from collections import Counter
from dataclasses import dataclass
from random import Random

from django.db import transaction

from games.ledger import Ledger
from games.models import Entrant, Role, Session, TournamentTable
from games.models.locking import revise
from games.rules import GAMES
from games.table.services import deletion, names, seats
from games.tournaments.services import rounds
from tests.factories import SessionFactory
from tests.queue.phones import foreign_page
from tests.queue.players import Hasty, Truthful
from tests.scorer import generating
from tests.tournaments import hall

MOST_ROUNDS_TO_SETTLE = 12


@dataclass
class Hand:
    number: int
    in_rematch: bool
    deal: dict
    dealer: int
    lineup: list[int]  # by the seats at the start of the evening


class Phone:
    def __init__(self, tab, tabs):
        self.tabs = [tab, tab.second_tab()][:tabs]
        self.is_online, self.sheets, self.form = True, [tab.id], None

    def tab(self, random, sheet=-1):
        """A person is slower than the storage, so they never act in a tab that lags."""
        tab = random.choice(self.tabs)
        tab.call("catchUp")
        tab.id = self.sheets[sheet]
        return tab


def empty_tables():
    """By game, and by whether it is a tournament's. Each evening is rolled back to these."""
    tables = {}
    for key, game in GAMES.items():
        tournament = hall.tournament_of(game.usual_size * 2, key, deals=20, start=False)
        rounds.start_round(tournament, 1, seed=1)
        tables[key, True] = tournament, hall.session_at(tournament).pk
        tables[key, False] = None, SessionFactory(game=key).pk
    return tables


class Evening:
    def __init__(self, browsers, tables, seed):
        browsers.reset(seed)
        self.browsers, self.random = browsers, Random(seed)
        random = self.random
        self.game = GAMES[list(GAMES)[seed % 3]]
        self.player = (Truthful if seed // 3 % 2 else Hasty)(self)
        self.backup = None
        self.tournament, pk = tables[self.game.key, random.random() < 0.3]
        self.session = Session.objects.get(pk=pk)
        self.rules, self.size = Ledger(self.session).full_rules, self.session.playing
        # Whatever they are called, and whoever is swapped in, a name tells its seat at the start.
        self.seat_of = {name: seat for seat, name in enumerate(Ledger(self.session).names)}
        role = Role.PLAY if self.tournament else Role.SCORE
        first = browsers.phone(self.session, role)
        tabs = [first, *(first.copy_to_another_phone() for _ in range(random.randint(1, 2)))]
        self.phones = [Phone(tab, tabs=random.randint(1, 2)) for tab in tabs]
        self.hands, self.drawn, self.happened = [], [], Counter()
        self.hand_of = {}  # by the id of a deal
        self.entries = []  # each different way in which a hand was entered
        self.closes = bool(self.tournament) and random.random() < 0.5

    def play(self):
        random, count = self.random, self.random.randint(4, 6)
        mishaps = self.plan_mishaps(count)
        rematch_at = count - 2 if not self.tournament and random.random() < 0.3 else count
        for number in range(count):
            for mishap in [mishap for at, mishap in mishaps if at == number]:
                self.session = Session.objects.get(pk=self.session.pk)
                self.happened[mishap.__name__] += 1
                mishap()
            self.play_hand(number, rematch_at)
            for _ in range(5 * len(self.phones)):
                self.move(random.choice(self.phones))
        self.settle()

    def plan_mishaps(self, count):
        """Each with the number of the hand that it comes before."""
        random, planned = self.random, []
        pairs = [(self.back_up, self.restore)]
        singles = [self.swap] if self.tournament else [self.rename, self.change_seats]
        if not self.tournament:
            singles += [self.arrive] * (self.game.most_sitting_out > 0)
            pairs.append((self.delete, self.bring_back))
        if random.random() < 0.5:
            # Before any rematch: a session that the backup lacks can only be copied.
            moments = sorted(random.sample(range(count - 1), 2))
            planned += zip(moments, random.choice(pairs), strict=True)
        planned += [(random.randrange(count), one) for one in singles if random.random() < 0.4]
        return planned + [(count - random.randint(1, 2), self.close)] * self.closes

    def back_up(self):
        self.backup = transaction.savepoint()

    def restore(self):
        transaction.savepoint_rollback(self.backup)

    def delete(self):
        deletion.delete_session(self.session)

    def bring_back(self):
        deletion.undelete_session(self.session)

    def rename(self):
        seat = self.random.randrange(self.size)
        self.seat_of["Zoé"] = seat
        names.rename(self.session, seat, "Zoé", seen=self.session.revision)

    def change_seats(self):
        seats.reorder(self.session, self.session.seating[::-1], seen=self.session.revision)

    def arrive(self):
        """Someone joins the table, who has yet to play when the evening ends."""
        self.seat_of["Nour"], session = self.size, self.session
        neighbour = self.random.choice(session.seating)
        seats.arrive(session, "Nour", neighbour, playing=self.size, seen=session.revision)

    def swap(self):
        """The organiser learns that someone from the other table is in this seat."""
        self.tournament.refresh_from_db()
        (here, there), seat = hall.seating(self.tournament), self.random.randrange(self.size)
        arriving = Entrant.objects.get(tournament=self.tournament, index=there[0])
        self.seat_of[arriving.player.name] = seat
        rounds.swap(self.tournament, 1, here[seat], there[0], seen=self.tournament.revision)

    def close(self):
        TournamentTable.objects.filter(session=self.session).update(closed=True)
        revise(self.session)

    def draw(self, dealer, *, may_pass):
        """Never twice the same, but at Barbu two declarers often give the king to one player."""
        rules = (
            self.rules | {"contracts": ["barbu", "no_tricks"]}
            if self.game.key == "barbu"
            else self.rules
        )
        while True:
            deal = generating.deal(self.random, self.game, rules, self.size, dealer)
            known = deal, dealer if self.game.key == "barbu" else None
            if (
                "manual" not in deal
                and (may_pass or "passed" not in deal)
                and known not in self.drawn
            ):
                self.drawn.append(known)
                return deal

    def play_hand(self, number, rematch_at):
        random, seats = self.random, list(range(self.size))
        dealer = number % self.size
        deal = self.draw(dealer, may_pass=True)
        if not self.tournament and number != rematch_at and random.random() < 0.15:
            deal = {"manual": [-10 - number] + [0] * (self.size - 1)}
        hand = Hand(number, number >= rematch_at, deal, dealer, seats)
        self.hands.append(hand)
        scorer = random.choice(self.phones)
        for phone in self.phones:
            if phone is scorer or random.random() < 0.5:
                self.open_form(phone, hand)

    def open_form(self, phone, hand):
        self.save(phone)
        self.answer_all(phone)
        tab = phone.tab(self.random)
        if hand.in_rematch and len(phone.sheets) == 1:
            self.happened["rematch"] += 1
            if not tab.view["finished"]:
                tab.push("finish")
            tab.rematch()
            phone.sheets.append(tab.id)
        view = tab.view
        if view.get("closed") or any(self.hand_of[row["id"]] is hand for row in view["deals"]):
            return
        # Nobody could tell an organiser which of two versions is right.
        is_mistyped = not self.closes and "manual" not in hand.deal and self.random.random() < 0.15
        deal = self.draw(hand.dealer, may_pass=False) if is_mistyped else hand.deal
        phone.form = hand, deal, {"follows": view["follows"], "number": view["next"]["number"]}

    def save(self, phone):
        if not phone.form:
            return
        (hand, deal, place), phone.form = phone.form, None
        tab = phone.tab(self.random)
        view = tab.view
        index_of = self.indexes(view)
        dealer, lineup = index_of[hand.dealer], [index_of[seat] for seat in hand.lineup]
        own = dealer != view["next"]["dealer"]
        entered = tab.enter(deal, dealer=dealer, lineup=lineup, ownDealer=own, **place)
        self.hand_of[entered] = hand
        if (hand, deal) not in self.entries:
            self.entries.append((hand, deal))

    def indexes(self, view):
        """By seat. A guest who has left the table comes after whoever has their seat."""
        return {
            self.seat_of[name]: index for index, name in reversed(list(enumerate(view["names"])))
        }

    def move(self, phone):
        roll, tab = self.random.random(), self.random.choice(phone.tabs)
        if roll < 0.45:
            self.advance(phone, tab)
        elif roll < 0.65:
            self.save(phone)
        elif roll < 0.75:
            self.answer_all(phone)
        elif roll < 0.85:
            phone.is_online = self.random.random() < 0.55
        elif roll < 0.93 and phone.is_online:
            self.poll(phone)
        elif roll < 0.96 and tab.request:
            self.happened["reload while sending"] += 1
            tab.request = None
        else:
            self.player.correct_mistakes(phone.tab(self.random))

    def advance(self, phone, tab):
        """The tab asks and its request arrives, or the reply comes back or is lost."""
        roll = self.random.random()
        if roll < 0.7:
            tab.call("catchUp")
        if not tab.request:
            tab.start_sending()
        if not tab.request:
            return
        if not phone.is_online:
            tab.hear(
                foreign_page(self.random.choice([200, 403, 404, 511, 521])) if roll < 0.5 else None
            )
        elif not tab.response:
            tab.deliver()
        elif self.random.random() < 0.25:
            self.happened["lost reply"] += 1
            tab.hear(None)
        else:
            tab.hear(tab.response)

    def poll(self, phone, sheet=-1):
        tab = phone.tab(self.random, sheet)
        if not tab.request:
            tab.poll()

    def answer_all(self, phone):
        for sheet in range(len(phone.sheets)):
            tab = phone.tab(self.random, sheet)
            for _ in range(30):
                if not (card := (view := tab.view).get("card")):
                    break
                self.happened[card["kind"]] += 1
                self.player.answer(tab, card, view)
            else:
                raise AssertionError(f"A question has no way out: {card['kind']}")

    def settle(self):
        """The signal is back, and each phone sends what it has."""
        for phone in self.phones:
            self.save(phone)
        for _ in range(MOST_ROUNDS_TO_SETTLE):
            if not self.send_all() and not self.read_and_correct():
                return
        raise AssertionError("The queues never emptied")

    def send_all(self):
        """Returns whether any phone had something to send."""
        busy = False
        for phone in self.phones:
            for tab in phone.tabs:
                tab.finish_sending()
            tab = phone.tab(self.random)
            if tab.call("waitingIds"):
                busy = True
                tab.send()
                self.answer_all(phone)
        return busy

    def read_and_correct(self):
        """Returns whether any phone has something to send after all."""
        self.shown = []
        for phone in self.phones:
            for sheet in range(len(phone.sheets)):
                tab = phone.tab(self.random, sheet)
                tab.poll()
                self.player.correct_mistakes(tab)
                self.shown.append(tab.view)
            if tab.call("waitingIds"):
                return True
        return False

    def stored(self):
        """The deals of each session, once the organiser has counted all that was kept for them."""
        played = Session.objects.filter(group=self.session.group).order_by("pk")
        played = played.filter(pk=self.session.pk) if self.tournament else played
        for in_rematch, session in enumerate(played):
            shown = [view["totals"] for view in self.shown if view["id"] == str(session.uuid)]
            assert all(totals == Ledger(session).totals for totals in shown), "A phone is behind"
            if self.tournament:
                hall.decide(self.tournament, session, use=True)
            ledger = Ledger(session)
            for row in ledger.deals:
                hand = self.hand_of[str(row.id)]
                seats = [self.seat_of[name] for name in ledger.names_of(row.lineup)]
                assert (in_rematch, seats) == (hand.in_rematch, hand.lineup), "The wrong people"
                assert row.facts.get("declarer", hand.dealer) == hand.dealer, "The wrong declarer"
                yield hand, {key: fact for key, fact in row.facts.items() if key != "declarer"}
