"""An action asks for fields and runs steps. A trigger is one that runs by itself, or waits for a roll."""

from collections.abc import Container, Mapping, Sequence
from typing import Any

from scarbook.gamefile import fields, limits, phrases
from scarbook.gamefile.durations import Span
from scarbook.gamefile.fields import Field
from scarbook.gamefile.formulas.formula import ALWAYS, Formula, whole
from scarbook.gamefile.formulas.names import Names
from scarbook.gamefile.formulas.scope import Scope, Template, local, spread
from scarbook.gamefile.locations import LOCATION
from scarbook.gamefile.model import Given, Owed, Sheet
from scarbook.gamefile.run import Run, Step
from scarbook.gamefile.tally import LimitError
from scarbook.gamefile.text.entries import Entry
from scarbook.gamefile.view import View, remembered, word_in
from scarbook.gamefile.words import _
from scarbook.pack import ROLL, Label, Text
from scarbook.play.step import SHARED_COMMANDS
from scarbook.play.taken_names import ANSWERS_OF_AN_ACTION, ANSWERS_OF_AN_ATTACK
from scarbook.widgets.icons import ICONS, Icon, lucide
from scarbook.words import bracketed

AMOUNT = "amount"
BUILT_IN_COMMANDS = (*SHARED_COMMANDS, "new_scene", "new_session", "declare_dead")
_COMMON = ("label", "about", "icon", "when", "fields", "roll", "steps", "party")
_BY_HAND = (*_COMMON, "told", "show", "group", "time", "remedy")
_BY_ITSELF = (*_COMMON, "on", "every", "after", "becomes", "for", "takes", "blocks")
_FIELD_KEYS = (*fields.KEYS, "dice", "explodes", "rolled", "per_target", "alias")
_USUAL: dict[str, tuple[Text, Icon]] = {
    "hit": (_.phrase("hit", "Hit"), "swords"),
    "heal": (_.phrase("heal", "Heal"), "heart-pulse"),
    "rest": (_.phrase("rest", "Rest"), "bed"),
    "treat": (_.phrase("treat", "Treat"), "bandage"),
}


class Action:
    """It is read in stages, since actions name each other: this, ``read_fields``, and the steps."""

    def __init__(self, name: str, entry: Entry, names: Names, *, is_by_hand: bool) -> None:
        if isinstance(entry.value, list):
            entry = entry.holding({"steps": entry.value})
        self.name, self.command, self.is_by_hand = name, name, is_by_hand
        self.entry = entry.allowing(*(_BY_HAND if is_by_hand else _BY_ITSELF))
        label, icon = _USUAL.get(name, (None, None))
        self.label: Text = entry["label"].label_or(label or (Label({}) if "." in name else name))
        self.icon = lucide(entry["icon"].one_of(ICONS) or "") or icon
        self.is_for_party = entry["party"].switch()
        self.is_for_group = entry["group"].switch(
            default=name == "rest" and is_by_hand and not self.is_for_party
        )
        if name == "hit" and (self.is_for_party or self.is_for_group or not is_by_hand):
            entry.complain(_("`hit` has to be an action for one character."))
        self.is_remedy = entry["remedy"].switch()
        self.blocks = entry["blocks"].switch(default=True)
        self.show = entry["show"].one_of(("menu", "card", "pad")) or "menu"
        self.over = entry["for"].one_of([key for key, places in names.lists.items() if places]) or ""
        self.places = names.lists[self.over] if self.over else {}
        self.scope = Scope(names, for_party=self.is_for_party, over=self.over)
        for one in entry["takes"].each():
            if one.is_name(taken := one.word()):
                is_a_word = taken in names.lists
                self.scope.locals[taken] = (
                    local(taken, "text", names.lists[taken]) if is_a_word else local(taken)
                )
        # What it is handed when it runs by itself, and keeps while it waits.
        self.takes: dict[str, Formula] = {}
        self.fields: dict[str, Field] = {}
        self.when: Formula = ALWAYS
        self.about = self.told = Template(Label({}))
        self.steps: Sequence[Step] = ()
        self.may_refuse = self.only_says = False
        self.events: Sequence[str] = ()
        self.every: Span | None = None
        self.after: Span | None = None
        self.becomes: Formula | None = None
        self.time: Span | None = None

    def read_fields(self, *implied: str) -> None:
        """``implied`` are lists of which it has to be told a word, whether or not it says so."""
        self.takes = dict(self.scope.locals)
        self.when = self.scope.copy().condition(self.entry["when"])
        self.about = self.scope.template(self.entry["about"])
        entries = dict(self.entry["fields"].named())
        unasked = [name for name in implied if name not in (*entries, *self.takes)]
        entries = {name: self.entry["fields"].holding({}) for name in unasked} | entries
        if (roll := self.entry["roll"]) and "roll" not in entries:
            entries["roll"] = roll if isinstance(roll.value, dict) else roll.holding({"dice": roll.value})
        if AMOUNT not in (*entries, *self.takes, *self.scope.names) and self.is_by_hand:
            self.scope.locals[AMOUNT] = local(AMOUNT)
        for name, entry in entries.items():
            self._add_field(name, entry)
        self.told = self.scope.template(self.entry["told"])

    def ask_amount_if_used(self) -> None:
        """After the steps have been read."""
        if AMOUNT in self.scope.used and AMOUNT not in (*self.fields, *self.takes):
            others, self.fields = self.fields, {}
            self._add_field(AMOUNT, self.entry["fields"].holding({}))
            self.fields |= others

    def _add_field(self, name: str, entry: Entry) -> None:
        if isinstance(entry.value, dict):
            entry.allowing(*_FIELD_KEYS)
            if (
                name == AMOUNT
                and self.name in ("hit", "heal")
                and not {"kind", "default", "dice"} & entry.value.keys()
            ):
                entry = entry.holding({"kind": "damage", **entry.value})
        usual = _DAMAGE if (name, self.name) == (AMOUNT, "hit") else _FIELD_LABELS.get(name)
        field = self.fields[name] = Field(name, entry, self.scope.copy(), usual=usual)
        # A saved attack passes its own name on to the wound.
        is_of_an_attack = self.name == "hit" and (name, field.style) != ("name", "text")
        if name in ANSWERS_OF_AN_ACTION or (is_of_an_attack and name in ANSWERS_OF_AN_ATTACK):
            entry.complain_of_taken(name)
        _read = field.default, field.when, field.dice, entry["per_target"].switch()
        self.scope.locals[name] = field.answer
        if field.is_optional:
            self.scope.locals[f"has_{name}"] = local(f"has_{name}")

    def occasions(self) -> list[Given]:
        """One for each place that it is ``for``."""
        return [{self.over: place} for place in self.places] if self.over else [{}]

    @remembered
    def ready_at(self, view: View) -> Sequence[Given]:
        """The occasions at which its ``when`` holds."""
        return [given for given in self.occasions() if self.when(view.with_given(given))]

    def title(self, view: View) -> Text:
        words = (
            one.options.get(word_in(view.given, name), "") for name, one in self.takes.items() if one.options
        )
        return bracketed(self.label, *words)

    def deed(self, view: View) -> tuple[Text | None, Container[str]]:
        """What the log says after the name, if there is a verb for it, and the answers that this covers."""
        if self.told.label:
            typed = (name for name, one in self.fields.items() if one.style == "text")
            return self.told(view), {*self.told.values, *typed}
        if self.entry["label"] or not self.is_by_hand:
            return None, ()
        amount = self.fields.get(AMOUNT)
        with_amount = {"hit": phrases.HIT_FOR, "heal": phrases.HEALED_BY}.get(self.name)
        if (
            with_amount
            and amount
            and amount.kind == "number"
            and not amount.entry["label"]
            and amount.when(view)
        ):
            return with_amount(amount=view.given[AMOUNT]), [AMOUNT]
        return phrases.VERBS.get(self.name), ()

    def attempt(self, run: Run, given: Mapping[str, Any]) -> None:
        """Run it now, or leave it for the table if it needs an answer or a roll."""
        if (run.who, self.name) in run.tally.halted:
            return
        run.last_trigger, given = self.name, self.kept(given)
        with run.within(given):
            if self.when(run.view) and (self.fields or not run.without_dice(lambda: run.play(self.steps))):
                self.owe(run, given)

    def owe(self, run: Run, given: Mapping[str, Any]) -> None:
        owed = Owed(self.name, self.kept(given))
        view = run.view.with_given(owed.given)
        waiting = self.holder(run).owed
        if len(waiting) >= limits.WOUNDS:
            raise LimitError(phrases.TOO_MANY_ROLLS)
        if self.when(view):
            run.change(shared=self.is_for_party, owed=(*waiting, owed))
            if not (run.table.party.clock.skip and owed in waiting):
                run.tell(phrases.DUE(what=self.title(view)), shared=self.is_for_party)

    def answers_by_dice(self, view: View) -> dict[str, str]:
        """What settles its prompt with one tap. Nothing, if the table has to answer."""
        asked = [one for one in self.fields.values() if one.when(view)]
        if any(one.needs_an_answer and one.style != "roll" for one in asked):
            return {}
        return {one.name: ROLL for one in asked if one.style == "roll"} if asked else {"roll": ROLL}

    def holder(self, run: Run) -> Sheet:
        """Where it waits. A character's step may have brought a part of the party's to its limit."""
        return run.view.shared if self.is_for_party else run.sheet

    def kept(self, given: Mapping[str, Any]) -> Given:
        """What it ``takes`` of these, as it can be saved."""
        kept: Given = {}
        for key, one in given.items():
            if taken := self.takes.get(key.partition(".")[0]):
                if isinstance(one, tuple | dict):
                    kept |= spread(key, one, taken.options or ())
                elif isinstance(one, str | int | float):
                    kept[key] = one if isinstance(one, str) else whole(one)
        return kept


_DAMAGE = _.phrase("damage", "Damage")
_FIELD_LABELS = {
    AMOUNT: _.phrase("amount", "Amount"),
    "roll": _.phrase("roll", "Roll"),
    LOCATION: _.phrase("location", "Location"),
}
