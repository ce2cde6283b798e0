"""The HTTP status of each kind of refusal."""

from http import HTTPStatus

from games.exchange.files import TooLargeToSend
from games.forms.base import Form
from games.parsing.shapes import BadJson
from games.rules.outcome import Refused
from games.services.deals import UnknownDeal
from games.services.rate import TooFast
from games.services.tournaments.changing import Unknown
from games.services.writing import Conflict

_STATUSES: dict[type[Refused], HTTPStatus] = {
    BadJson: HTTPStatus.BAD_REQUEST,
    Conflict: HTTPStatus.CONFLICT,
    TooFast: HTTPStatus.TOO_MANY_REQUESTS,
    TooLargeToSend: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Unknown: HTTPStatus.NOT_FOUND,
    UnknownDeal: HTTPStatus.NOT_FOUND,
}


def status_of(refusal: Refused) -> int:
    statuses = (status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    return next(statuses, HTTPStatus.UNPROCESSABLE_ENTITY).value


def status_of_form(form: Form) -> int:
    if form.refusal:
        return status_of(form.refusal)
    return (HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK).value
