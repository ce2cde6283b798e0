"""What the forms that change a session's table and details share."""

from django import forms
from django.http import QueryDict

from games.ledger.writing import Conflict
from games.models import Change, Session
from games.web.forms import Form, WholeNumberField


class EditForm(Form):
    seen = WholeNumberField(widget=forms.HiddenInput)  # the revision that the page showed

    def __init__(self, session: Session, data: QueryDict | None = None, **initial: object) -> None:
        super().__init__(data, initial=initial)
        self.session = session

    @property
    def is_stale(self) -> bool:
        return isinstance(self.refusal, Conflict)

    @property
    def revision(self) -> int:
        """The one that the form was opened with, until it has shown what changed meanwhile."""
        seen = self.cleaned_data.get("seen") if self.is_bound and not self.is_stale else None
        return self.session.revision if seen is None else int(seen)

    @property
    def general_errors(self) -> list[str]:
        """Those of no field, and those of the fields that a button or the page itself fills."""
        hidden = (error for field in self.hidden_fields() for error in field.errors)
        return [str(error) for error in (*self.non_field_errors(), *hidden)]

    def save(self) -> Change | None:
        """Calls the service, which may refuse."""
        raise NotImplementedError
