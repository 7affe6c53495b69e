"""Names that belong to the layers above, and that a game file therefore cannot have."""

DEVICE_COMMANDS = (
    *("create_party", "delete_party", "restore_party", "erase_party", "restore_good_copy", "reset_sample"),
    *("prefer", "undo", "redo", "party_menu", "character_menu", "as_text", "log_as_text", "what_hinders"),
    *("export_menu", "export_party", "export_all", "export_raw", "export_roster", "remind_later"),
    *("link", "hand_over", "bring_in"),
)
"""Every later one has a dot in its name, which an action cannot have."""

ANSWERS = ("do", "who", "targets", "app_rolls", "put_off", "roll_the_rest", "roll_what_follows")
"""What any command may be answered with."""
ANSWERS_OF_AN_ACTION = (*ANSWERS, "attacker", "formula", "time_passes", "location_roll")
ANSWERS_OF_AN_ATTACK = (
    *("name", "attack", "with_attack", "lands", "check_roll", "for_all", "back_to"),
    *("to_hit", "save", "save_difficulty", "on_save"),
)
ANSWERS_OF_A_CHARACTER = (
    *ANSWERS,
    *("name", "names", "side", "notes", "hidden", "count", "rolled", "preset", "creature", "encounter"),
    *("search", "remember", "entry", "namesake", "then_attack"),
)
ANSWERS_OF_A_PARTY = (*ANSWERS, "name", "game", "rules", "ruling", "turns_by_side")

CODED_GAMES: set[str] = set()
"""The keys of the games in Python. The list of games fills it."""
