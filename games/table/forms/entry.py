"""A deal's form within a session: which deal it is, who deals and plays, and its note."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4, uuid5

from django.http import QueryDict
from django.utils.functional import cached_property
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from games.base.chips import Row
from games.base.deal_form import DealForm, Fields
from games.ledger import Draft, Ledger, StoredDeal, Turn
from games.parsing import text
from games.registry import definition_of
from games.rules.outcome import Problem, Refused
from games.table.forms import free_scores
from games.table.services.submitting import Correction, NewDeal


class EntryForm:
    def __init__(self, ledger: Ledger, data: QueryDict) -> None:
        self.ledger = ledger
        self.offers_everyone = bool(data.get("version") or data.get("before"))
        self.data = data.copy()

    @classmethod
    def for_turn(cls, ledger: Ledger, turn: Turn, **more: object) -> "EntryForm":
        fields = {"number": turn.number, "dealer": turn.dealer, "lineup": turn.lineup}
        return cls._filled(ledger, {"id": uuid4(), "follows": _last_turn(ledger), **fields, **more})

    @classmethod
    def for_sheet(cls, ledger: Ledger) -> "EntryForm":
        """The sheet's script also uses its form for past deals."""
        form = cls.for_turn(ledger, ledger.next_turn)
        form.offers_everyone = True
        return form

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

    @cached_property
    def lineup(self) -> list[int]:
        players = {str(index): index for index in range(len(self.ledger.names))}
        return [players[typed] for typed in self.data.getlist("lineup") if typed in players]

    @cached_property
    def deal(self) -> DealForm:
        own = definition_of(self.ledger.game).deal_form
        return self.part(free_scores.FreeScoresForm if self.is_free else own)

    def part(self, kind: type[DealForm]) -> DealForm:
        ledger, seating = self.ledger, self.ledger.session.seating
        # A past deal keeps its own order of seats, and may involve someone who has since left.
        own = self.lineup if self.data.get("version") or self.data.get("before") else []
        others = range(len(ledger.names)) if self.offers_everyone else self.lineup
        names = {index: ledger.names[index] for index in (*own, *seating, *others)}
        return kind(ledger.rules, names, self.lineup, self.data, lambda: ledger.past)

    def follow_dealer(self, stored: StoredDeal) -> None:
        """With no script, the server changes who sits out when a deal's dealer is corrected."""
        dealer = self.integer("dealer")
        if (
            stored.is_free
            or dealer is None
            or dealer == stored.dealer
            or self.lineup != stored.lineup
        ):
            return
        turns = self.ledger.turns
        self.lineup = turns.lineup_after_change(stored.number, stored.dealer, dealer, self.lineup)
        self.data.setlist("lineup", [str(player) for player in self.lineup])

    def as_new_deal(self, draft: Draft) -> NewDeal:
        """With what the form saw of the sheet, so that a deal saved meanwhile is noticed."""
        seen: dict[str, Any] = {"number": self.integer("number")}
        if self.data.get("before"):
            seen["before"] = self.uuid("before")
        elif not self.is_free:
            seen = {"follows": self.uuid("follows") if self.data.get("follows") else None}
        return NewDeal(id=self.uuid("id"), redeal=True, **seen, **_content(draft))

    def as_correction(self, draft: Draft) -> Correction:
        version = self.integer("version") or 1
        # The same fields give the same key, so a second tap on Save is not a conflict.
        key = uuid5(self.uuid("id"), ascii((version, _content(draft))))
        return Correction(version=version, key=key, **_content(draft))

    def catch_up(self, stored: StoredDeal | None) -> None:
        """Once the player has been shown what changed meanwhile, saving again goes through."""
        ledger, turn = self.ledger, self.ledger.next_turn
        if self.data.get("version"):
            if stored:
                self.data["version"] = str(stored.version)
            return
        if self.data.get("before") and (following := ledger.find(self.uuid("before"))):
            turn = ledger.turns.at(following.number)
        if ledger.find(self.uuid("id")):
            self.data["id"] = str(uuid4())
        self.data["number"], self.data["follows"] = str(turn.number), _last_turn(ledger)
        if turn.lineup == self.lineup:
            self.data["dealer"] = str(turn.dealer)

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
        """Warnings stop a deal once, to be read."""
        seen = self.data.get("accepted", "").split()
        return all(warning.code in seen for warning in warnings)


def _content(draft: Draft) -> dict[str, Any]:
    lineup = list(draft.lineup)
    return {"deal": draft.facts, "dealer": draft.dealer, "lineup": lineup, "note": draft.note}


def _last_turn(ledger: Ledger) -> str:
    """The deal that a form opened now would follow."""
    return str(ledger.past[-1].id) if ledger.past else ""


def table_rows(form: DealForm) -> dict[str, Row]:
    everyone = [(index, name, "") for index, name in form.short_names.items()]
    names = form.names.values()
    return {
        "table": form.row(
            "table", [("earlier", "", ""), ("later", "", "")], "one", _("Which table")
        ),
        "dealer": form.row("dealer", everyone, "one", _("Dealer")).spoken_as(names),
        "lineup": form.row("lineup", everyone, "many", _("Playing")).spoken_as(names),
    }
