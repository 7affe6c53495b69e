"""The rules in brief, with their tables at the party's settings."""

from scarbook.pack import bracketed, listed, signed, span
from scarbook.widgets import Widget, section, table

from .boxes import bruised_boxes
from .charts import DAMAGE, EXAMPLES, LEVELS
from .injuries import healing_time
from .model import Band
from .presets import ARCHETYPES
from .rulings import PUBLISHED_BOXES, RULINGS
from .words import _

_BRIEF = {
    _("Boxes"): _("Bruised by Stamina and Scale, one Injured from Stamina 1 on, and one Maimed"),
    _("Hit"): _("Fills a free box of the player's choice; a critical fills two. No free box: Taken Out"),
    _("Persistent"): _("Aggravated damage, and lethal damage to a mortal"),
    _("Hinders"): _("Adds the box's difficulty to an action that it hinders, and earns 1 Momentum"),
    _("Taken Out"): _("Out for the scene. Earns 3 Momentum, and 3 more whenever the absence hurts"),
    _("Concede"): _("Taken Out by choice, with no box filled"),
}


def reference(band: Band) -> list[Widget]:
    optional = {
        one.question: one.answer for one in RULINGS if one.is_optional and one.alternatives[0].of(band)
    }
    brief = table([_("Rule"), _("At your table")], (_BRIEF | optional).items())
    levels = [
        (one.name, signed(one.difficulty), span(healing_time(band, key))) for key, one in LEVELS.items()
    ]
    published = PUBLISHED_BOXES.of(band)
    boxes = [(stamina, bruised_boxes(stamina, published=published)) for stamina in range(1, 11)]
    examples = [
        (one.name, bracketed(LEVELS[one.level].name, listed(DAMAGE[kind] for kind in one.damage)), one.effect)
        for one in EXAMPLES.values()
    ]
    enemies = [(one.name, one.health) for one in ARCHETYPES.values()]
    return [
        section(_("In brief"), [brief, table([_("Box"), _("Difficulty"), _("Time to heal")], levels)]),
        section(_("Bruised boxes"), [table([_("Stamina"), _("Boxes")], boxes)], folded=True),
        section(_("Example injuries"), [table([_("Injury"), _("Box"), _("Effect")], examples)], folded=True),
        section(_("Enemies"), [table([_("Preset"), _("Health")], enemies)], folded=True),
    ]
