from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.ledger import Ledger
from games.models import Session
from games.table.services.recompute import Difference, recompute


class Command(BaseCommand):
    help = "Recompute every stored score from its deal's facts, and report the differences."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--write", action="store_true", help="store the recomputed scores")

    def handle(self, *args: Any, write: bool, **options: Any) -> None:
        sessions = Session.objects.order_by("pk")
        wrong = unscorable = 0
        for session in sessions:
            ledger = Ledger(session)
            for difference in recompute(session, write=write):
                self.stdout.write(_describe(ledger, difference))
                unscorable += bool(difference.problems)
                wrong += not difference.problems

        outcome = "put right" if write else "with wrong scores"
        self.stdout.write(f"Sessions checked: {len(sessions)}. Deals {outcome}: {wrong}.")
        advice = []
        if wrong and not write:
            advice.append("Nothing was changed. Add --write to store the recomputed scores.")
        if unscorable:
            advice.append(f"Deals that cannot be scored: {unscorable}. Correct them on the sheet.")
        if advice:
            raise CommandError(" ".join(advice))


def _describe(ledger: Ledger, difference: Difference) -> str:
    session, stored, computed = ledger.session, difference.stored, difference.computed
    deal = "a removed deal" if difference.deal.removed else f"deal {difference.number}"
    place = f"{session.game} on {session.played_on} (session {session.uuid}), {deal}"
    if difference.problems:
        causes = (f"{problem.field} {problem.code}".strip() for problem in difference.problems)
        return f"{place}: cannot be scored ({', '.join(causes)})"
    changes = (
        f"{name} has {stored.get(player, 'no score')}, "
        f"should have {computed.get(player, 'no score')}"
        for player, name in enumerate(ledger.names)
        if stored.get(player) != computed.get(player)
    )
    return f"{place}: {'; '.join(changes)}"
