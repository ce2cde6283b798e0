"""The HTTP status of each kind of refusal."""

from http import HTTPStatus

from games.rules.outcome import Refused
from games.services.deals import UnknownDeal
from games.services.rate import TooFast
from games.services.writing import Conflict
from games.shapes import BadJson

_STATUSES: dict[type[Refused], HTTPStatus] = {
    BadJson: HTTPStatus.BAD_REQUEST,
    Conflict: HTTPStatus.CONFLICT,
    TooFast: HTTPStatus.TOO_MANY_REQUESTS,
    UnknownDeal: HTTPStatus.NOT_FOUND,
}


def status_of(refusal: Refused) -> int:
    return _STATUSES.get(type(refusal), HTTPStatus.UNPROCESSABLE_ENTITY).value
