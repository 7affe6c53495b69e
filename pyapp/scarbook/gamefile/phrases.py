"""What the log tells in a game from a file. The file's own words are their arguments."""

from scarbook.gamefile.words import _

CHANGED = _.phrase("changed", "{name}: {what} {old} → {new}")
SAID = _.phrase("said", "{name}: {what}")
DOES = _.phrase("does", "{name} {what}")
ENDED = _.phrase("ended", "{name}: “{what}” ends")
GONE = _.phrase("gone", "{name}: “{what}” is gone")
FREED = _.phrase("freed", "{name} clears {what}")
DUE = _.phrase("due", "{name}: {what} is due")
WAIVED = _.phrase("waived", "{name} skips: {what}")
ABOUT = _.phrase("about", "{action}: {answers}")
HIT_FOR = _.phrase("hit_for", "is hit for {amount} damage")
HEALED_BY = _.phrase("healed_by", "is healed by {amount}")
VERBS = {
    "hit": _.phrase("is_hit", "is hit"),
    "heal": _.phrase("is_healed", "is healed"),
    "rest": _.phrase("rests", "rests"),
    "treat": _.phrase("is_treated", "is treated"),
}
ROLLED = _.phrase("rolled", "rolled {total}")
OF_THE_PARTY = _.phrase("of_the_party", "The party")
NO_EFFECT = _.phrase("no_effect", "nothing changes")
NO_END = _.phrase("no_end", "The game's triggers keep setting each other off.")
TOO_MUCH = _.phrase("too_much", "The game's rules are too much to work out at once.")
TOO_MANY_ROLLS = _.phrase("too_many_rolls", "Too many rolls are open. Answer some of them first.")
TOO_MANY_TIMERS = _.phrase("too_many_timers", "Too many timers are running. Let some time pass first.")
TOO_MANY_WOUNDS = _.phrase("too_many_wounds", "Wounds allowed on one character: {n}. Remove one first.")
TREATED = _.phrase("treated", "treated")
FATAL = _.phrase("fatal_in", "fatal unless treated within {span}")
NO = _.phrase("no", "no")
LASTS = _.phrase("lasts", "lasts {span}")
NEW_SCENE = _.phrase("new_scene", "A new scene begins")
NEW_SESSION = _.phrase("new_session", "A new session begins")

# Of a change of rules, whose code is not loaded when a log is only read.
GAINS = _.phrase("gains", "{name} now has: {what}")
POINTS_OF = _.phrase("points_of", "{value} of {maximum}")
NOBODY_CHANGES = _.phrase("nobody_changes", "Nobody's values change.")
RULES_CHANGED = _.phrase("rules_changed", "Rules changed: {title}")
RULE_ADDED = _.phrase("rule_added", "Rule added: {title}")
RULE_REMOVED = _.phrase("rule_removed", "Rule removed: {title}")
MISFIT_DROPPED = _.phrase("misfit_dropped", "{name} loses with the old rules: {what}")
MISFIT_NOTED = _.phrase("misfit_noted", "{name} keeps as a note: {what}")

FOR_PLAYERS = (
    "changed",
    "said",
    "does",
    "ended",
    "gone",
    "freed",
    "due",
    "waived",
    "about",
    "new_scene",
    "new_session",
)
