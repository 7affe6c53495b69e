"""The form for a character: GBP in, points spent. Enemies come from presets."""

from dataclasses import replace

from scarbook.pack import Form, Option, Side, Text, bracketed
from scarbook.widgets import button, fill, row, text

from .formulas import max_spread, points_to_spend
from .growth import MOST_GBP
from .model import (
    BaseLife,
    Gauge,
    Group,
    Scale,
    Setup,
    Sheet,
    following_base_life,
    points_under,
    would_look_unhurt,
)
from .presets import PRESETS, Preset
from .recovery import levelled_out
from .rulings import SPREAD_BY_FORMULA
from .scales import SCALES
from .words import _

MOST_POINTS = 999


def budget(setup: Setup) -> int:
    return points_to_spend(setup.mortality, len(setup.module_scales)) if setup.module_scales else 0


def unspent(setup: Setup, sheet: Sheet) -> int:
    """Negative where points have to be given back."""
    return budget(setup) - sum(sheet.gauge(scale).spent for scale in setup.module_scales)


def unspent_in_words(points: int) -> Text:
    return _("Points to spend: {n}", n=points) if points >= 0 else _("Points to give back: {n}", n=-points)


def unhurt(sheet: Sheet) -> Sheet:
    life, sanity, prestige = (
        Gauge(gauge.rating, gauge.rating, gauge.spent, gauge.levelled, gauge.maximum)
        for gauge in map(sheet.gauge, SCALES)
    )
    base_life = BaseLife(sheet.base_life.maximum, sheet.base_life.maximum)
    return Sheet(life, sanity, prestige, base_life, sheet.action_talent, sheet.remainder)


def ask_sheet(form: Form, party: Group, side: Side, current: Sheet | None) -> Sheet:
    sheet = _ask_player(form, party, current) if side == "player" else _ask_enemy(form, party.shared, current)
    with form.folded(_("Initiative")):
        hint = _("Left empty, it is 10 times the Action GBP")
        talent = form.optional_number("talent", _("Action talent"), 0, 999, sheet.action_talent, hint)
    return following_base_life(replace(sheet, action_talent=talent), party.shared)


def _ask_player(form: Form, party: Group, current: Sheet | None) -> Sheet:
    setup, before = party.shared, current or Sheet()
    sheet, scales = before, setup.module_scales
    about = _("Geistesblitz points (GBP). Each scale starts at its category's GBP + 1.")
    form.show(text(about if scales else _("Geistesblitz points"), "muted"))
    with form.side_by_side():
        for scale, words in SCALES.items():
            gauge = before.gauge(scale)
            rating = form.number(f"{scale}_gbp", words.category, 0, MOST_GBP, gauge.rating)
            sheet = sheet.with_gauge(scale, gauge.rated(rating))
    if scales:
        sheet = _ask_points(form, party, before, sheet, is_new=current is None)
    for scale in SCALES:
        sheet = sheet.with_gauge(scale, before.gauge(scale).resized_to(sheet.gauge(scale)))
    return _ask_base_life(form, setup, sheet, sheet.base_life.maximum)


def _ask_points(form: Form, party: Group, before: Sheet, sheet: Sheet, *, is_new: bool) -> Sheet:
    setup, scales = party.shared, party.shared.module_scales

    even = levelled_out({scale: sheet.gauge(scale).base for scale in scales}, budget(setup))
    form.show(text(_("Points to add: {n}", n=budget(setup)), "muted"))
    with form.side_by_side():
        for scale in scales:
            gauge = sheet.gauge(scale)
            default = even[scale] if is_new else max(0, gauge.spent)
            gauge = replace(gauge, spent=form.number(scale, SCALES[scale].name, 0, MOST_POINTS, default))
            summands = [gauge.base, gauge.spent, *([gauge.levelled] if gauge.levelled else [])]
            form.hint(scale, f"{' + '.join(map(str, summands))} = {gauge.maximum}")
            _check_room(form, scale, scale, gauge.maximum, before.gauge(scale))
            sheet = sheet.with_gauge(scale, gauge)
    _show_balance(form, party, sheet, even)
    return sheet


def _show_balance(form: Form, party: Group, sheet: Sheet, even: dict[Scale, int]) -> None:
    setup = party.shared
    left = unspent(setup, sheet)
    if left:
        form.warn(unspent_in_words(left))
    balance = unspent_in_words(left)
    if len(setup.module_scales) == len(SCALES):
        maxima = [sheet.gauge(scale).maximum for scale in SCALES]
        spread = max(maxima) - min(maxima)
        advised = max_spread(setup.mortality, by_formula=SPREAD_BY_FORMULA.of(party))
        apart = _("the scales lie {spread} apart, of {advised} at most", spread=spread, advised=advised)
        balance = bracketed(balance, apart)
        if spread > advised:
            warning = _("The scales lie {spread} apart. The rules advise {advised} at most.")
            form.warn(warning(spread=spread, advised=advised))
    shares = {str(scale): share for scale, share in even.items()}
    form.show(row(text(balance, "strong"), button(_("Even split"), fill(**shares))))


def _ask_enemy(form: Form, setup: Setup, current: Sheet | None) -> Sheet:
    sheet = current or Sheet()
    maxima = {scale: sheet.gauge(scale).maximum for scale in SCALES}
    base_life = sheet.base_life.maximum
    if current is None:
        options = {key: _preset_option(setup, preset) for key, preset in PRESETS.items()}
        preset = PRESETS[form.choice("preset", _("Preset"), options, "minion")]
        form.resets("preset", "base_life", *(f"{scale}_maximum" for scale in SCALES))
        maxima = {scale: points * setup.mortality for scale, points in preset.per_level.items()}
        base_life = preset.base_life
    with form.side_by_side():
        for scale in setup.module_scales:
            maxima[scale] = form.number(f"{scale}_maximum", SCALES[scale].name, 1, MOST_POINTS, maxima[scale])
            _check_room(form, f"{scale}_maximum", scale, maxima[scale], sheet.gauge(scale))
    for scale, maximum in maxima.items():
        sheet = sheet.with_gauge(scale, _with_maximum(sheet.gauge(scale), maximum))
    return _ask_base_life(form, setup, sheet, base_life)


def _preset_option(setup: Setup, preset: Preset) -> Option:
    maxima = (
        preset.base_life if setup.is_base_life(scale) else preset.per_level[scale] * setup.mortality
        for scale in setup.scales
    )
    return Option(preset.name, "/".join(map(str, maxima)))


def _with_maximum(gauge: Gauge, maximum: int) -> Gauge:
    """A former player keeps the GBP rating and levels, even where the points spent fall below 0 for that."""
    return gauge.resized_to(replace(gauge, spent=maximum - gauge.base - gauge.levelled))


def _ask_base_life(form: Form, setup: Setup, sheet: Sheet, maximum: int) -> Sheet:
    life = sheet.base_life
    if setup.base_life:
        maximum = form.number("base_life", _("Life on the 100-point scale"), 1, 9999, maximum)
        _check_room(form, "base_life", "life", maximum, life)
    return replace(sheet, base_life=life.resized_to(maximum))


def _check_room(form: Form, field: str, scale: Scale, maximum: int, old: Gauge | BaseLife) -> None:
    """Speak up where a shrinking maximum leaves no room for the points that are missing."""
    if would_look_unhurt(maximum, old):
        form.reject(field, _("A hurt scale needs a maximum of at least 2. Set the points first."))
    else:
        warn_of_last_point(form, scale, maximum, old)


def warn_of_last_point(form: Form, scale: Scale, maximum: int, old: Gauge | BaseLife) -> None:
    if maximum < old.maximum and points_under(maximum, old)[1]:
        warning = _("{scale} falls to 1. What is missing is remembered until the points next change.")
        form.warn(warning(scale=SCALES[scale].name))
