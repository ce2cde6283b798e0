"""The one way in for a deal: what a link may do to it. The API and the form both come here."""

from types import EllipsisType
from uuid import UUID

from games.links.access import NotAllowed, SessionAccess
from games.parsing.shapes import Body
from games.rules.game import Json
from games.table.services import deals, late_deals


class AfterATurn(Body):
    follows: UUID | None = None

    @property
    def turn_seen(self) -> UUID | EllipsisType | None:
        """The last turn that the sender saw, None for none, and `...` if they did not say."""
        return self.follows if "follows" in self.model_fields_set else ...


class NextDealer(AfterATurn):
    player: int


class NewDeal(AfterATurn):
    id: UUID
    deal: Json
    number: int | None = None
    dealer: int | None = None
    lineup: list[int] | None = None
    note: str | None = None
    before: UUID | None = None
    redeal: bool = True
    reopen: bool = False
    earlier_table: bool = False

    def wanted(self, names: list[str] | None = None) -> late_deals.Wanted:
        content = self.model_dump(include={"deal", "dealer", "lineup", "note", "before"})
        return late_deals.Wanted(**content, names=names)


class Correction(Body):
    deal: Json
    version: int | None = None
    dealer: int | None = None
    lineup: list[int] | None = None
    note: str | None = None
    key: UUID | None = None


def add(access: SessionAccess, sent: NewDeal) -> deals.Saved:
    access.check_deal(sent.deal)
    if sent.reopen and not access.can_edit:
        raise NotAllowed("organiser_only")
    if late_deals.is_too_late(access, is_new_deal=True) and not access.ledger.find(sent.id):
        if not access.session.is_closed:
            # The table's last hand may be the one that this sender has missed.
            deals.check_follows(access.ledger, sent.turn_seen, sent.before)
        late_deals.keep(access, sent.id, sent.wanted())
        raise late_deals.KeptForOrganiser
    return deals.add_deal(
        access.session,
        sent.id,
        sent.deal,
        number=sent.number,
        dealer=sent.dealer,
        lineup=sent.lineup,
        note=sent.note or "",
        before=sent.before,
        follows=sent.turn_seen,
        redeal=sent.redeal,
        reopen=sent.reopen,
        earlier_table=sent.earlier_table,
    )


def correct(access: SessionAccess, deal_id: UUID, sent: Correction) -> deals.Saved:
    access.check_deal(sent.deal)
    access.check_stored_deal(deal_id)
    return deals.correct_deal(
        access.session,
        deal_id,
        sent.deal,
        version=sent.version,
        dealer=sent.dealer,
        lineup=sent.lineup,
        note=sent.note,
        key=sent.key,
    )


def remove(
    access: SessionAccess, deal_id: UUID, *, version: int | None, redeal: bool
) -> deals.Saved:
    access.check_stored_deal(deal_id)
    return deals.remove_deal(access.session, deal_id, version=version, redeal=redeal)


def restore(access: SessionAccess, deal_id: UUID) -> deals.Saved:
    access.check_stored_deal(deal_id)
    return deals.restore_deal(access.session, deal_id)
