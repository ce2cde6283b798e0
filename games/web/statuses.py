"""The HTTP status of each kind of refusal."""

from http import HTTPStatus

from games.ledger.writing import Conflict
from games.parsing.shapes import BadJson
from games.refusals import TooLarge, Unknown
from games.rules.outcome import Refused
from games.web.forms import Form
from games.web.services.rate import TooFast

_STATUSES: dict[type[Refused], HTTPStatus] = {
    BadJson: HTTPStatus.BAD_REQUEST,
    Conflict: HTTPStatus.CONFLICT,
    TooFast: HTTPStatus.TOO_MANY_REQUESTS,
    TooLarge: HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    Unknown: HTTPStatus.NOT_FOUND,
}


def status_of(refusal: Refused) -> int:
    statuses = (status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    return next(statuses, HTTPStatus.UNPROCESSABLE_ENTITY).value


def status_of_form(form: Form) -> int:
    if form.refusal:
        return status_of(form.refusal)
    return (HTTPStatus.UNPROCESSABLE_ENTITY if form.errors else HTTPStatus.OK).value
