"""A deal's form within a session: which deal it is, who deals and plays, and its note."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from games.base.deal_form import DealForm, Fields, Row
from games.forms import free_scores
from games.ledger import Draft, Ledger, StoredDeal, Turn
from games.parsing import text
from games.registry import definition_of
from games.rules.outcome import Problem, Refused


class EntryForm:
    def __init__(self, ledger: Ledger, data: QueryDict) -> None:
        self.ledger = ledger
        # A button that settles a conflict carries the fields that it changes.
        retry = QueryDict(data.get("retry")).lists() if "retry" in data else ()
        self.data = QueryDict(mutable=True)
        for name, values in (*data.lists(), *retry):
            self.data.setlist(name, values)

    @classmethod
    def for_turn(cls, ledger: Ledger, turn: Turn, **more: object) -> "EntryForm":
        fields = {"number": turn.number, "dealer": turn.dealer, "lineup": turn.lineup}
        return cls._filled(ledger, {"id": uuid4(), **fields, **more})

    @classmethod
    def for_stored_deal(cls, ledger: Ledger, stored: StoredDeal) -> "EntryForm":
        kind = (
            free_scores.FreeScoresForm if stored.is_free else definition_of(ledger.game).deal_form
        )
        fields = {
            key: getattr(stored, key) for key in ("id", "version", "dealer", "lineup", "note")
        }
        fields |= {"number": stored.number, "free": stored.is_free or ""}
        return cls._filled(ledger, fields | kind.fields_of(stored.deal, stored.lineup))

    @classmethod
    def _filled(cls, ledger: Ledger, fields: Fields) -> "EntryForm":
        return cls(ledger, QueryDict(urlencode(fields, doseq=True)))

    @property
    def is_free(self) -> bool:
        return bool(self.data.get("free"))

    @property
    def is_in_the_past(self) -> bool:
        return bool(self.data.get("version") or self.data.get("before"))

    @cached_property
    def lineup(self) -> list[int]:
        players = {str(index): index for index in range(len(self.ledger.names))}
        return [players[typed] for typed in self.data.getlist("lineup") if typed in players]

    @cached_property
    def deal(self) -> DealForm:
        ledger, seating = self.ledger, self.ledger.session.seating
        # A past deal keeps its own order of seats, and may involve someone who has since left.
        past = [*self.lineup, *seating, *range(len(ledger.names))]
        offered: Sequence[int] = past if self.is_in_the_past else [*seating, *self.lineup]
        names = {index: ledger.names[index] for index in offered}
        kind = free_scores.FreeScoresForm if self.is_free else definition_of(ledger.game).deal_form
        return kind(ledger.rules, names, self.lineup, self.data)

    def draft(self) -> Draft:
        dealer = text.read_integer(self.data.get("dealer", ""), "dealer")
        return self.ledger.draft(self.deal.facts(), dealer, self.lineup, self.data.get("note", ""))

    def integer(self, name: str) -> int | None:
        typed = self.data.get(name)
        return text.read_integer(typed, name) if typed else None

    def uuid(self, name: str) -> UUID:
        try:
            return UUID(self.data.get(name, ""))
        except ValueError:
            raise Refused(Problem("unknown_deal", name)) from None

    def accepts(self, warnings: Sequence[Problem]) -> bool:
        """Warnings stop a deal once, to be read; not a deal that waited with nobody watching."""
        seen = self.data.get("accepted", "").split()
        return bool(self.data.get("waited")) or all(warning.code in seen for warning in warnings)

    def dealers(self) -> Row:
        return self._everyone("dealer", "one", _("Dealer"))

    def players(self) -> Row:
        return self._everyone("lineup", "many", _("Playing"))

    def _everyone(self, name: str, kind: str, label: str) -> Row:
        options = ((index, who, "") for index, who in self.deal.names.items())
        return self.deal.row(name, options, kind, label)
