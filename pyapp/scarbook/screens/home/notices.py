"""What the page says about keeping a campaign safe on this particular device."""

from collections.abc import Iterator
from typing import NamedTuple

from scarbook.saves.campaign import Campaign
from scarbook.screens.log.recap import has_paused
from scarbook.widgets import Widget, button, open_sheet, prompt, run, text
from scarbook.words import _

# About an evening of play.
_REMIND_AFTER_COMMANDS = 150


class Device(NamedTuple):
    """What the shell knows about where it runs."""

    address: str = ""
    secure: bool = True
    can_share: bool = False
    drops_downloads: bool = False
    can_stay_awake: bool = False
    ios_in_browser: bool = False
    # Whether the board has no room for a card beside it.
    narrow: bool = False
    # Whether the browser has agreed not to clear the store by itself.
    persistent: bool = True
    # Its clock, in seconds since 1970.
    now: float | None = None


class Unexported(NamedTuple):
    """How often a campaign has changed since its last export, and since the last "Later"."""

    changes: int
    since_later: int


def device_notes(device: Device) -> Iterator[Widget]:
    if not device.secure:
        yield text(
            _(
                "This address is plain HTTP. "
                "Everything works while it is in reach, but offline use needs HTTPS."
            ),
            "muted",
        )
    if device.ios_in_browser:
        yield text(
            _(
                "Safari deletes a site's data after seven days without a visit. To be safe, tap Share, "
                "then “Add to Home Screen”. That copy starts empty: "
                "export your parties here, and import them there."
            ),
            "muted",
            "serious",
        )


def backup_notices(
    campaign: Campaign, unexported: Unexported, device: Device, minute: int
) -> tuple[list[Widget], list[Widget]]:
    """For above and below the cards. During play the risk stands below, so no card moves under a tap."""
    if campaign.sample:
        return [], []
    is_at_risk = not device.persistent and unexported.changes > 0 and campaign.lines > 0
    risk = [_not_backed_up()] if is_at_risk else []
    if risk and has_paused(campaign, minute):
        return risk, []
    if min(unexported) >= _REMIND_AFTER_COMMANDS and campaign.party.fight is None:
        return [_export_reminder()], risk
    return [], risk


def _not_backed_up() -> Widget:
    detail = _("This browser has not agreed to keep Scarbook's data, and may clear it.")
    backup = button(_("Make a backup"), run("export_party"), "download")
    return prompt(_("The last evening has no backup"), detail, [backup], urgent=False)


def _export_reminder() -> Widget:
    buttons = [button(_("Export"), run("export_party"), "download"), button(_("Later"), run("remind_later"))]
    detail = _("A file is the only copy that outlives this browser.")
    return prompt(_("A lot has been played since the last export"), detail, buttons, urgent=False)


def migration_notice() -> Widget:
    title = _("There is no room to bring this party up to date")
    detail = _("Its old save is untouched. Until there is room, what you play is not saved.")
    return prompt(title, detail, [button(_("Make room"), open_sheet("storage.menu"))], urgent=True)
