"""What the players may see and be told."""

from scarbook.pack import PlayersSee

from .words import _

_ACTS = _.plural_phrase(
    "told_acts",
    "{name} takes {n} action ({modifier}), fatigue {new}",
    "{name} takes {n} actions ({modifier}), fatigue {new}",
)
_UNANSWERED = _.plural_phrase("told_unanswered", "{n} of them goes unanswered", "{n} of them go unanswered")
_ACTS_VEILED = _.plural_phrase("told_acts_veiled", "{name} takes {n} action", "{name} takes {n} actions")
_FIELDS = """
    endurance hp servant physical_defence rank_defence magic_defence physical_resistance magic_resistance
    fatigue actions acted_at next_check_at checks_suspended aided intensive_care resting heals_at hp_before
"""
_PHRASES = """
    aid_ends aided all_answered care_begins care_ends cared checked difficulty effect fatigue hp lowers
    nothing_left now_able now_alive now_dead now_dying overcome resists rest_begins rest_broken rest_ends
    rest_stops rested resumed subtracts suspended whole
"""

PLAYERS_SEE = PlayersSee(
    fields=_FIELDS.split(),
    phrases=_PHRASES.split(),
    retold={"acts": _ACTS, "acts_alone": _ACTS, "unanswered": _UNANSWERED},
    # Actions are declared in the open, whatever else is secret.
    retold_veiled={"acts": _ACTS_VEILED, "acts_alone": _ACTS_VEILED, "unanswered": _UNANSWERED},
    summaries=True,
)
