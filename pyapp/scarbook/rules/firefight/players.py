"""What the players may see and be told."""

from scarbook.pack import PlayersSee

from .words import _

_RETOLD_VEILED = {
    "hit": _.phrase("told_location", "{name} is hit ({location})"),
    "limb_lost": _.phrase("limb_lost", "{name} loses a limb: {limb}"),
}
_FIELDS = """
    stats firefights armour.*.sp armour.*.full armour.*.worn_beyond cover wounds.location wounds.severity
    wounds.points wounds.reached_at wounds.worsens_at wounds.treated wounds.effects harms.effect
    harms.location harms.loss next_save_at stabilised saves_suspended next_point_at dead slow_point_at
    initiative_bonus stun_saves limb_saves burst_points stunned_at tried_at fatal_hit cover_sp stun_paused_at
"""
_PHRASES = """
    alive blade by_table by_track call_dying closed countdown counted cover dated_back declared_dead doubled
    dying dying_until_stable edited effect hardened harm harm_stays head_lost healing held hit limb_lost
    located no_cover not_stabilised penetrated picked removed resumed rolled save_failed save_passed
    skull_loss sp sp_halved sp_on stabilised stabilised_by_roll stats_now stun_certain stun_failed
    stun_hopeless stun_over stun_passed surgery suspended through_halved treated worsened worsened_alone
    cover_added cover_sp cover_worn penetrated_unworn points_healed
"""

PLAYERS_SEE = PlayersSee(
    fields=_FIELDS.split(),
    own_words=("wounds.description",),
    phrases=_PHRASES.split(),
    retold_veiled=_RETOLD_VEILED,
    summaries=True,
)
