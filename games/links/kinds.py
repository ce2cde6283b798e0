"""The links that can be handed out, and how the share screen presents each."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from games.models import Link, Role


@dataclass(frozen=True)
class Kind:
    role: Role
    page: str  # under the visitor's own address
    replace_page: str
    tab: Promise
    name: Promise
    permits: Promise
    keeping: Promise | None = None  # the offer to spare it when a stronger link is replaced

    @property
    def is_key(self) -> bool:
        """Whether its holder can delete everything, and shut the others out."""
        return not self.keeping


_FOLLOW, _VIEWING = _("To follow"), _("Viewing link")
_KEEP_VIEWING = _("Keep the viewing link")

# In the order of their tabs.
KINDS = (
    Kind(
        Role.VIEW,
        "share",
        "share/replace",
        _FOLLOW,
        _VIEWING,
        _("Scan it to follow the sheet live. It can change nothing."),
        _KEEP_VIEWING,
    ),
    Kind(
        Role.SCORE,
        "share/scoring",
        "share/scoring/replace",
        _("To keep score"),
        _("Scoring link"),
        _("Whoever has it can enter, correct and remove deals."),
    ),
    Kind(
        Role.VIEW_GROUP,
        "share",
        "share/replace",
        _FOLLOW,
        _VIEWING,
        _("It shows every session and the standings. It can change nothing."),
        _KEEP_VIEWING,
    ),
    Kind(
        Role.MEMBER_GROUP,
        "share/member",
        "share/member/replace",
        _("For members"),
        _("Member’s link"),
        _(
            "It starts tables, and scores or corrects any session. It cannot delete a session or"
            " the group, merge, import or replace links."
        ),
        _("Keep the member’s link and the viewing link"),
    ),
    Kind(
        Role.RUN_GROUP,
        "share/running",
        "share/running/replace",
        _("To run the group"),
        _("Running link"),
        _(
            "Whoever has it can start, change and delete any session, and the group itself. Keep a"
            " copy: it is the group’s only key."
        ),
    ),
    Kind(
        Role.PLAY_TOURNAMENT,
        "share?link=play",
        "share/replace?link=play",
        _("To play"),
        _("One code for the whole tournament"),
        _(
            "Each player scans it and taps their name, on trust. They can then score their table in"
            " the current round."
        ),
        _("Keep the players’ link and the viewing link"),
    ),
    Kind(
        Role.VIEW_TOURNAMENT,
        "share?link=view",
        "share/replace?link=view",
        _FOLLOW,
        _VIEWING,
        _("It shows the tables and the standings. It can change nothing."),
        _KEEP_VIEWING,
    ),
    Kind(
        Role.RUN_TOURNAMENT,
        "share?link=run",
        "share/replace?link=run",
        _("To organise"),
        _("Organiser’s link"),
        _("Whoever has it can start rounds, change any score and delete the tournament."),
    ),
)


def shared_by(link: Link) -> list[Kind]:
    """A link can hand out itself and the weaker ones."""
    return [kind for kind in KINDS if link.allows(kind.role)]
