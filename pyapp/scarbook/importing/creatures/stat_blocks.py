"""Fifth edition stat blocks in English, as they are pasted from a page, a PDF or Markdown."""

import re
from collections.abc import Iterator

from scarbook.importing.creatures import fifth
from scarbook.importing.creatures.prose import plain, read_action
from scarbook.importing.creatures.reading import Draft
from scarbook.importing.found import Found, Reading
from scarbook.play.forms.typed import BadInputError
from scarbook.play.importing.given import Given
from scarbook.play.progress import counted
from scarbook.words import _

_LONGEST = 1_000_000
_ABOVE = 250
# An object within an action has an AC and hit points too, but neither a speed nor abilities.
_FIGURES = re.compile(
    r"\b(?:Armou?r\s+Class|AC)[:\s]{0,9}(\d{1,2})\b[^;]{0,200}?\b(?:Hit\s+Points|HP)[:\s]{0,9}(\d{1,4})\b"
    r"(?:\s{0,9}\(([^()]{1,40})\))?(?=[^;]{0,150}?\b(?:Speed[:\s]+(?:walk )?\d|STR\b))",
    re.IGNORECASE,
)
_LINE_MARKS = re.compile(r"^(?:[#>•: ]|-(?!\d))+")
_SIZES = "(?:Tiny|Small|Medium|Large|Huge|Gargantuan)"
_KINDS = (
    "(?:swarm|aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze"
    "|plant|undead)"
)
# A name such as "Large Plant" has the true size below it.
_SIZE = re.compile(
    rf"(?:^{_SIZES} [^\n]{{1,60}},|\b{_SIZES} (?:or \w+ )?{_KINDS}s?\b)(?![^\n]*\n{_SIZES} )",
    re.IGNORECASE | re.MULTILINE,
)
_LABEL = re.compile(
    r"\b(Saving\sThrows|Saves|Skills|(?:Damage\s|Condition\s)?(?:Resistances?|Immunit(?:ies|y)|Vulnerabilit(?:ies|y))"
    r"|Gear|Senses|Languages|Challenge(?:\sRating)?|CR|Proficiency\sBonus)\b:?",
    re.IGNORECASE,
)
# By the first letters of their label.
_DEFENCES = {"resis": "resistant", "vulne": "vulnerable", "immun": "immune", "condi": "immune"}
_CHALLENGE = re.compile(
    r"\b(?:Challenge(?: Rating)?|CR)[:\s]{1,9}(\d{1,2}(?:/\d)?|-|—|None)(?:\s?\([^()]{0,80}\))?",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(?:Traits|(?:Bonus |Legendary |Lair |Mythic |Villain )?Actions|Reactions):?", re.IGNORECASE
)
_ROLLED = r"(?:(?:Melee|Ranged)\s(?:or\sRanged\s)?(?:Weapon\s|Spell\s)?Attack|\w+\sSaving\sThrow:)"
_ASIDE = r"(?: \([^()]{1,80}\))?"
_TITLE = r"[A-Z][\w'-]*(?:,? (?:[A-Z+][\w'-]*|of|the|and|in|from|to|with|on|or|a)){0,6}"
_NAMED = re.compile(rf"({_TITLE}{_ASIDE})[.!](?: |$)")
_NAMED_ATTACK = re.compile(rf"([^.:()]{{1,60}}?{_ASIDE})[.:] ?(?={_ROLLED})")
_RUN_ON = re.compile(rf"(?:(?<=\.)|(?<=Actions)|(?<=ACTIONS)) (?={_TITLE}{_ASIDE}\. {_ROLLED})")


def read_stat_blocks(written: str) -> Found:
    if len(written) > _LONGEST:
        raise BadInputError(_("The data is too large. The limit is {n} MB.", n=_LONGEST // 1_000_000))
    text = _tidied(written)
    figures = list(_FIGURES.finditer(text))
    if not figures:
        raise BadInputError(_("This stat block lacks a number for its armour class or its hit points."))
    heads = [
        _head(text, before.end() if before else 0, one)
        for before, one in zip([None, *figures], figures, strict=False)
    ]
    ends = [*(start for start, _name in heads[1:]), len(text)]
    blocks = list(zip(heads, figures, ends, strict=True))
    return Found(
        fifth.GAME, [_read(name, one, text[one.end() : end]) for (_start, name), one, end in counted(blocks)]
    )


def _tidied(written: str) -> str:
    lines = (_LINE_MARKS.sub("", " ".join(line.split())).rstrip("# ") for line in plain(written).splitlines())
    text = "\n".join(line for line in lines if line and not line.startswith(("{{", "}}", "===")))
    text = re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text.replace(" ::", ""))
    return re.sub(r"\([^()]{0,80}\)", lambda aside: aside[0].replace("\n", " "), text)


def _head(text: str, earliest: int, figures: re.Match[str]) -> tuple[int, str]:
    """Where the block begins, and its name, which stands above the size or else above the figures."""
    start = max(earliest, figures.start() - _ABOVE)
    size = _SIZE.search(text, start, figures.start())
    above = text[start : size.start() if size else figures.start()].rstrip()
    name = above.rpartition("\n")[2]
    if re.match(r"Initiative\b", name) and not size:
        name = (above := above.rpartition("\n")[0]).rpartition("\n")[2]
    return start + len(above) - len(name), name.title() if name.isupper() else name


def _read(name: str, figures: re.Match[str], rest: str) -> Reading:
    draft = Draft(Given(name))
    draft.set_hit_points(int(figures[2]), figures[3])
    draft.stats["armor_class"] = int(figures[1])
    challenge = _CHALLENGE.search(rest)
    first = re.search(rf"(?m)^(?:(?i:{_SECTION.pattern})$|{_TITLE}{_ASIDE}\. \w)", rest)
    end = challenge.end() if challenge else first.start() if first else len(rest)
    top, *labelled = _LABEL.split(rest[:end])
    lines = {
        " ".join(label.lower().split()): line
        for label, line in zip(labelled[::2], labelled[1::2], strict=True)
    }
    _read_abilities(draft, top, lines.get("saving throws") or lines.get("saves", ""))
    near = figures.string[max(0, figures.start() - 30) : figures.end()] + top
    if initiative := re.search(r"(?i)Initiative[:\s]+([+-]?\d{1,2})\b", near):
        draft.stats["initiative_bonus"] = int(initiative[1])
    for label, line in lines.items():
        if key := _DEFENCES.get(label.removeprefix("damage ")[:5]):
            fifth.set_defence(draft, key, line)
    fifth.set_challenge(draft, challenge[1] if challenge and challenge[1][0].isdecimal() else "")
    for called, text in _features(rest[end:]):
        read_action(draft, called, text)
    return draft.done()


def _read_abilities(draft: Draft, top: str, saves: str) -> None:
    """In 2024 each has its score, modifier and save in a row. In 2014 the scores stand below the names."""
    start = re.search(r"(?i)\bS ?tr\b", top)
    table = top[start.start() :] if start else ""
    rows = [
        re.search(rf"(?i)\b{' ?'.join(one[:3])}\s*(\d+)\s+[+-]?\d+\s+([+-]?\d+)", table)
        for one in fifth.ABILITIES
    ]
    listed = {
        one.lower(): int(bonus) for one, bonus in re.findall(r"\b([A-Za-z]{3})[a-z]*\s*([+-]\d{1,2})", saves)
    }
    scores = [int(one) for one in re.findall(r"(?<![\d(+-])\d{1,2}\b(?! ?\))", table)]
    if all(rows):
        scores = [int(row[1][:3]) for row in rows if row]
        listed |= {one[:3]: int(row[2][:3]) for one, row in zip(fifth.ABILITIES, rows, strict=True) if row}
    elif len(scores) != len(fifth.ABILITIES):
        scores = [10] * len(fifth.ABILITIES)
        draft.assume(*(f"{one[:3].upper()} 10" for one in fifth.ABILITIES))
    fifth.set_saves(draft, scores, listed)
    draft.stats["initiative_bonus"] = fifth.modifier(scores[1])


def _features(text: str) -> Iterator[tuple[str, str]]:
    """A wrapped line can look like a name, so a name counts only after a finished sentence."""
    name, lines = "", list[str]()
    wrapped = _RUN_ON.sub("\n", text).split("\n")
    for line, following in zip(wrapped, [*wrapped[1:], ""], strict=True):
        is_finished = not lines or lines[-1].endswith((".", "!", ")", ":", '"', "”")) or not name
        rolled = _NAMED_ATTACK.match(f"{line} {following}")
        rolled = rolled if rolled and rolled.end(1) < len(line) else None
        if is_finished:
            named = rolled or _NAMED.match(line)
        else:
            named = rolled if rolled and _NAMED.match(line) and rolled.end() < len(line) else None
        if named or _SECTION.fullmatch(line):
            if name or _is_rolled(lines):
                yield name or "?", " ".join(lines)
            name, lines = (named[1], [line[named.end() :]]) if named else ("", [])
        elif line:
            lines.append(line)
    if name or _is_rolled(lines):
        yield name or "?", " ".join(lines)


def _is_rolled(lines: list[str]) -> bool:
    return bool(re.search(_ROLLED, " ".join(lines)))
