"""What a game is written against, besides ``scarbook.widgets``. Later releases keep these names here."""

# mypy: implicit-reexport
# ruff: noqa: F401

from scarbook.play.clock.running import going_on, may_play, may_skip, start_skip
from scarbook.play.dice import D6, D10, D100, Pool, Roll
from scarbook.play.dice.formula import AnyDice, ways_of
from scarbook.play.dying import ask_and_mark_dead, declare_dead_button, is_due, next_roll_at, roll_after
from scarbook.play.fields import extended, within
from scarbook.play.fight.order import move_in_order
from scarbook.play.forms.form import NAME_LIMIT, ROLL, Form, Option, RefusedError
from scarbook.play.forms.notation import ask_damage, is_piercing, read_optional_pool
from scarbook.play.forms.typed import BadInputError, read_text, read_whole
from scarbook.play.game.attacks import AttackRoll, Check, Defence, OtherUse
from scarbook.play.game.events import Announced
from scarbook.play.game.fights import EnemyPreset
from scarbook.play.game.hindering import EVERYTHING, PHYSICAL, Activity, Hindrance, summed
from scarbook.play.game.looks import Face, Glance, Hurt, hit_button
from scarbook.play.game.players import PlayersSee
from scarbook.play.game.ruleset import RuleSet, by_name
from scarbook.play.game.rulings import Amount, Rate, Ruling, Switch, Wording
from scarbook.play.game.samples import armed, fight_by_initiative, newcomer
from scarbook.play.game.scars import Danger, Points, Trauma, Vitals
from scarbook.play.game.setup import Book, Migration
from scarbook.play.game.time import Deadline, Prompt
from scarbook.play.game.triage import Outlook, Peril, Value
from scarbook.play.game.wrapper import Wrapper
from scarbook.play.importing.arrival import Arrival, Column, Importer, Stat, arrive_named
from scarbook.play.importing.given import Extras, Given, actor_items, actor_system, shortened
from scarbook.play.party import Character, FightHabit, NothingShared, Party, Side
from scarbook.play.questions import put_off_since
from scarbook.play.round_words import RoundWords
from scarbook.play.spans import DAY, HOUR, MINUTE, WEEK, ask_duration, ask_time_left, rounds_in, span
from scarbook.play.table import Table, swapped, without
from scarbook.widgets.icons import lucide
from scarbook.words import (
    LANGUAGES,
    Argument,
    Catalogue,
    Joined,
    Label,
    Sentences,
    Text,
    Words,
    bracketed,
    captioned,
    dotted,
    listed,
    render,
    signed,
)
