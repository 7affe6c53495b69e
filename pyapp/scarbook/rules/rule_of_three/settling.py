"""Settling a fresh wound: the trade, the table and the duration."""

from collections.abc import Iterator
from dataclasses import replace

from scarbook.pack import D10, HOUR, ROLL, Form, Option, Pool, Prompt, bracketed, captioned, without
from scarbook.widgets import button, open_sheet, run, text

from .formulas import temporary_hours
from .hits import has_temporary_wound
from .model import FreshWound, GroupTable, Hero, Scale, Setup, Wound
from .points import scale_names
from .scales import SCALES
from .words import _
from .wound_charts import DEFAMATION_PENALTY, ENTRIES, is_left_out, penalty_in_words, wound_chart
from .wounds import ask_group, in_full

_RECEIVED = _.phrase("received", "{name}: {wound}")
_TRADED = _.phrase("traded", "Traded: {category} GBP {old} → {new}")
_ROW = _.phrase("row", "Table roll: {roll}")
_LASTS = _.phrase("lasts", "It lasts {hours} h, half of the {roll} rolled")
_DROPPED = _.phrase("dropped", "{name} is spared: {wound}")


def fresh_wound_prompts(setup: Setup, hero: Hero) -> Iterator[Prompt]:
    for fresh in hero.sheet.fresh_wounds:
        answers = {"who": hero.id, "wound": fresh.id, "row": ROLL, "duration": ROLL, "forgotten": ROLL}
        can_roll = _can_roll(_allowed(setup, fresh.scale, permanent=fresh.permanent))
        yield Prompt(
            captioned(hero.name, SCALES[fresh.scale].wound(permanent=fresh.permanent)),
            _("Keep it or trade it, then say what it is.") if hero.side == "player" else _("Say what it is."),
            [
                button(_("Decide"), open_sheet("settle_wound", who=hero.id, wound=fresh.id), style="primary"),
                button(_("Keep and roll"), run("settle_wound", **answers), "dices"),
                button(_("Waive"), run("waive_wound", who=hero.id, wound=fresh.id), "x", style="icon"),
            ],
            by_dice={"do": "settle_wound", **answers} if can_roll and hero.side == "enemy" else None,
            waive={"do": "waive_wound", "who": hero.id, "wound": fresh.id},
        )


def settle_wound(table: GroupTable) -> None:
    hero, form = table.who(), table.form
    fresh = table.which("wound", hero.sheet.fresh_wounds)
    words, gauge = SCALES[fresh.scale], hero.sheet.gauge(fresh.scale)
    form.heading(captioned(hero.name, words.wound(permanent=fresh.permanent)))
    form.is_pad = True
    traded = hero.side == "player" and _ask_trade(form, fresh, gauge.gbp)
    gbp = gauge.gbp + (0 if not traded else -1 if fresh.permanent else 1)
    sheet = replace(hero.sheet, fresh_wounds=without(hero.sheet.fresh_wounds, fresh))
    hero = replace(hero, sheet=sheet.with_gauge(fresh.scale, replace(gauge, gbp=gbp)))
    _receive(table, hero, fresh.scale, permanent=fresh.permanent != traded)
    if traded:
        table.tell(_TRADED(category=words.category, old=gauge.gbp, new=gbp), concerning=hero)


def waive_wound(table: GroupTable) -> None:
    hero = table.who()
    fresh = table.which("wound", hero.sheet.fresh_wounds)
    table.change(hero, fresh_wounds=without(hero.sheet.fresh_wounds, fresh))
    table.tell(_DROPPED(wound=SCALES[fresh.scale].wound(permanent=fresh.permanent)), hero)


def add_wound(table: GroupTable) -> None:
    hero, form, scales = table.open_dialog(_("Add a wound")), table.form, table.party.shared.scales
    scale = form.choice("scale", _("Scale"), scale_names(scales), scales[0])
    permanent = form.toggle("permanent", _("Permanent"))
    form.resets("scale", "row")
    form.resets("permanent", "row")
    if not permanent and has_temporary_wound(hero, scale):
        form.warn(_("By the rules, a second temporary one on the same scale is permanent."))
    _receive(table, hero, scale, permanent=permanent)


def _ask_trade(form: Form, fresh: FreshWound, gbp: int) -> bool:
    category = SCALES[fresh.scale].category
    if fresh.permanent and not gbp:
        form.show(text(_("No GBP left to buy it down with: {category}", category=category), "muted"))
        return False
    label = _("Pay 1 GBP: only temporary") if fresh.permanent else _("Gain 1 GBP: permanent instead")
    way = "down" if fresh.permanent else "up"
    # After a correction the wound may be of the other kind, and that trade is not the one the player made.
    if form.answers.get("trade") is True:
        form.answers = {**form.answers, "trade": form.answers.get("trade_way", way) == way, "trade_way": way}
    traded = form.toggle("trade", label, hint=_("{category} GBP: {n}", category=category, n=gbp))
    form.resets("trade", "row")
    return traded


def _receive(table: GroupTable, hero: Hero, scale: Scale, *, permanent: bool) -> None:
    form, setup = table.form, table.party.shared
    if scale == "sanity" and not setup.mental_illness:
        form.warn(_("This group has agreed to leave mental illness out."))
    wound, row = _ask_what(form, setup, Wound(0, scale, None), permanent=permanent)
    duration = (
        None if permanent else form.roll("duration", _("Duration"), D10, _("Half of it, in hours")).total
    )
    ends_at = None if duration is None else table.now + temporary_hours(duration) * HOUR
    bled_at = table.now if wound.entry == "bleeding" else None
    wound = replace(wound, id=table.new_id(), ends_at=ends_at, bled_at=bled_at)
    table.change(hero, wounds=(*hero.sheet.wounds, wound))
    table.tell(_RECEIVED(wound=in_full(wound)), hero)
    if row:
        table.tell(_ROW(roll=row), concerning=hero, arithmetic=True)
    if duration:
        table.tell(_LASTS(roll=duration, hours=temporary_hours(duration)), concerning=hero)


def _ask_what(form: Form, setup: Setup, wound: Wound, *, permanent: bool) -> tuple[Wound, int | None]:
    """The wound with its description and effect, and the row if the table was rolled on."""
    rows = wound_chart(wound.scale, permanent=permanent)
    allowed = _allowed(setup, wound.scale, permanent=permanent)
    ways = {"roll": _("Roll"), "pick": _("Pick"), "write": _("Write")}
    if not _can_roll(allowed):
        del ways["roll"]
    if not allowed:
        del ways["pick"]
    way = form.choice("way", _("What is it?"), ways, next(iter(ways)))
    row = key = None
    if way == "roll":
        row, key = _roll_entry(form, rows, allowed)
    elif way == "pick":
        key = form.choice("entry", _("From the table"), {key: _option(key) for key in allowed})
        key = None if "entry" in form.missing else key
    else:
        wound = replace(wound, description=form.text("description", _("In your own words")))
    if key == "amnesia":
        wound = replace(wound, hours_forgotten=form.roll("forgotten", _("Hours forgotten"), D10).total)
    if wound.scale == "prestige":
        wound = replace(wound, group=ask_group(form))
    return _ask_effect(form, setup, replace(wound, entry=key)), row


def _allowed(setup: Setup, scale: Scale, *, permanent: bool) -> list[str]:
    rows = wound_chart(scale, permanent=permanent)
    return [key for key in rows if not is_left_out(setup, key, permanent=permanent)]


def _can_roll(allowed: list[str]) -> bool:
    return bool(set(allowed) - {"amputation"})


def _roll_entry(form: Form, rows: tuple[str, ...], allowed: list[str]) -> tuple[int, str | None]:
    """The app's dice pass over what is left out, and over an amputation, which no roll may impose."""
    avoid = [face for face, key in enumerate(rows, 1) if key not in allowed or key == "amputation"]
    hint = _("With real dice: a d12, rolling a 12 again") if len(rows) == 11 else None
    row = form.roll("row", _("Table"), Pool(1, len(rows)), hint, avoid=avoid).total
    if "row" in form.missing or "row" in form.problems:
        return row, None
    key = rows[row - 1]
    if key not in allowed:
        form.reject("row", _("Your group has left this one out. Roll again, or pick another."))
        return row, None
    form.hint("row", captioned(ENTRIES[key].name, ENTRIES[key].effect))
    if key == "amputation" and not form.toggle("agreed", _("The player agrees to this")):
        form.reject("agreed", _("A roll alone never takes a limb. Ask the player, or roll again."))
    return row, key


def _option(key: str) -> Option:
    entry = ENTRIES[key]
    return Option(entry.name, bracketed(entry.effect, penalty_in_words(entry.penalty, entry.checks)))


def _ask_effect(form: Form, setup: Setup, wound: Wound) -> Wound:
    """The table's penalty, unless the rules leave it open: for a defamation, or where players decide."""
    entry = ENTRIES.get(wound.entry or "")
    effects = {"story": replace(wound, penalty=0)}
    if entry and entry.penalty:
        effects["table"] = replace(wound, penalty=entry.penalty, checks=entry.checks)
    social = replace(wound, penalty=DEFAMATION_PENALTY, checks="social")
    if wound.scale == "prestige" and social not in effects.values():
        effects["social"] = social
    default = "table" if "table" in effects and not setup.player_decides else "story"
    if len(effects) == 1 or not (wound.scale == "prestige" or setup.player_decides):
        return effects[default]
    options = {
        key: penalty_in_words(effect.penalty, effect.checks) or _("In the story alone")
        for key, effect in effects.items()
    }
    label = _("The player decides the effect") if setup.player_decides else _("Effect")
    return effects[form.choice("effect", label, options, default)]
