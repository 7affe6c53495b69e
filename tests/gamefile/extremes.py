"""Files at and past each limit, tried in a process whose time and memory are capped.

``python -m tests.gamefile.extremes NAME…`` prints what became of each.
"""

# ruff: noqa: UP031 - TOML is full of braces.
import resource
import sys

from scarbook.gamefile.checking import checked
from scarbook.script import GameFileError, read_game
from tests.gamefile.fuzzing import SCREENS
from tests.gamefile.games import device_with, written

CPU_SECONDS = 30
MEMORY = 600 * 2**20


def each(pattern, count, between="\n"):
    return between.join(pattern.replace("#", str(n)).replace("@", str(n + 1)) for n in range(count))


def listed(pattern, count):
    return f"[{each(pattern, count, ', ')}]"


PLACES = "lists.place = " + listed('"p#"', 199) + "\n"
LONG_SUM = "+".join(["hp"] * 160)
LONG_LABEL = "x" * 600
EACH_ROUND = 'counters.n = {}\ntriggers.t = { on = "round_end", steps = %s }\n'
LONG_SKIP = '{ do = "skip", amount = 9999, unit = "weeks" }'

UNREADABLE = {
    "a long file": ("#" * 200_001, "The file is too long"),
    "a long label": (f'summary = "x{LONG_LABEL}"', "600"),
    "a long formula": (f'stats.x = "{"1+" * 250}1"', "This formula is too long"),
    "deep lists": ("x = " + "[" * 90_000, "nested more than 12"),
    "deep braces": ("x = " + "{a=" * 60_000, "nested more than 12"),
    "a long dotted key": ("a." * 90_000 + "a = 1", "nested more than 12"),
    "a long heading": ("[" + "a." * 90_000 + "a]", "nested more than 12"),
    "deep brackets": (f'stats.x = "{"(" * 200}1{")" * 200}"', "nested more than 12"),
    "many signs": (f'stats.x = "{"-" * 400}1"', "nested more than 12"),
    "open quotes": ('x = "' + '\\"' * 90_000, "not closed"),
    "many headings": (each("[t#]", 20_000), "too many entries"),
    "many digits": ("stats.x = " + "9" * 150_000, "too large"),
    "many hex digits": ("stats.x = 0x" + "f" * 150_000, "too large"),
    "a large number": ('stats.x = "1000001"', "too large"),
    "many dice": ('initiative = "101d6"', "Use 1 to 100 dice"),
    "many boxes": ("boxes.b = 61", "from 1 to 60"),
    "many entries": (each("stats.s# = 1", 201), "too many entries"),
    "many parts": (PLACES + each('stats.s#.over = "place"', 3), "too many parts"),
    "many triggers": (PLACES + each('triggers.t# = { for = "place", every = "1 day" }', 3), "and triggers"),
    "a long chain of names": (each('stats.s# = "s@"', 199) + "\nstats.s199 = 1", "too long a chain"),
    "a long overflow": (
        each('pools.p# = { max = 1, overflow = "p@" }', 17) + "\npools.p17 = 1",
        "too many parts",
    ),
    "many formulas": (each(f'stats.s# = "{LONG_SUM}"', 200), "too long together"),
    "many bands": (
        PLACES
        + 'pools.p = { max = 9, over = "place", bands = %s }' % listed('{ below = #, label = "B" }', 200),
        "too long together",
    ),
    "sums of lists": (
        PLACES + 'stats.a.over = "place"\n' + each(f'stats.s# = "sum({",".join("a" * 200)})"', 40),
        "too long together",
    ),
    "steps that multiply": (
        'actions.hit = ["s0"]\nsteps.s9 = ["dead"]\n'
        + "\n".join(f"steps.s{n} = {[f's{n + 1}'] * 50}" for n in range(9)),
        "too many steps",
    ),
    "many near misses": (
        PLACES + each('stats.s#.over = "place"', 2) + "\n" + each("actions.a# = " + str(["zz"] * 100), 100),
        "list of steps `zz`",
    ),
    "many translations": ("[translations.de]\n" + each("w#=''", 20_001), "too many entries"),
}
"""Each with what its problems have to say."""

PLAYABLE = {
    "idle rounds": (EACH_ROUND % '[{ heal = "hp", by = 1 }]', "done done done"),
    "busy rounds": (EACH_ROUND % '["n"]', "done done refused"),
    "talking rounds": (
        EACH_ROUND % ('["n", %s]' % each(f'{{ say = "{LONG_LABEL}" }}', 199, ", ")),
        "done done refused",
    ),
    "costly rounds": (
        EACH_ROUND % listed(f'{{ add = "n", by = "min(1,{LONG_SUM})" }}', 50),
        "done done refused",
    ),
    "endless rounds": (EACH_ROUND % '["n", { do = "t" }]', "done done done"),
    "all triggers at once": (
        PLACES
        + "counters.n = {}\n"
        + each('triggers.t# = { for = "place", every = "1 second", steps = ["n"] }', 2),
        "done done done",
    ),
    "loops in loops": (
        PLACES + "actions.hit = " + '[{ for = "place", do = ' * 4 + "[]" + "}]" * 4,
        "refused done done",
    ),
    "loops after a roll": (
        PLACES
        + 'counters.n = {}\nactions.hit = [{ ask = "save" }]\n'
        + 'triggers.save.steps = [{ roll = "r", dice = "1d100" }, '
        + '{ for = "place", do = %s }]' % listed(f'{{ add = "n", by = "min(1,{LONG_SUM})" }}', 50),
        "done refused refused",
    ),
    "costly buttons": (
        PLACES
        + "counters.n = {}\n"
        + 'steps.long = [{ for = "place", do = [{ times = 50, add = "n", by = "min(1,%s)" }] }]\n' % LONG_SUM
        + each('actions.a# = { show = "card", fields.x.default = 1, steps = ["long"] }', 25),
        "done done done",
    ),
    "repeated steps": (
        "actions.hit = [{ times = 1000000, do = [{ times = 1000000, do = [] }] }]",
        "refused done done",
    ),
    "many rolls": (
        PLACES
        + 'actions.hit = [{ for = "place", do = %s }]' % listed('{ heal = "hp", by = "100d1000" }', 200),
        "refused done done",
    ),
    "huge numbers": (
        'stats.big = "1000000 * 1000000"\ncounters.n = { max = "big", wound = true }\npools.hp = "big"\n'
        'boxes.b = "big"\nstates.s.lasts = "big months"\n'
        'actions.hit = ["s", { hurt = "n", by = "dice(big, big)" }, { hurt = "b", by = "big" }]',
        "done done done",
    ),
    "all parts": (
        PLACES
        + each('boxes.b# = { size = 60, over = "place" }', 2)
        + '\nactions.hit = [{ for = "place", do = ["b0", "b1"] }]',
        "done done done",
    ),
    "words that multiply": (
        "lists.long = { " + each(f'w# = "{LONG_LABEL}"', 200, ", ") + " }\n"
        'stats.one = { choices = "long", over = "long", default = "long" }\n'
        f"actions.hit = {listed(chr(123) + 'say = ' + repr('{one}' * 120) + chr(125), 50)}",
        "done done done",
    ),
    "names that double": (
        "slots.s.rows = { low = {}, high = {} }\nactions.hit = ["
        + each('{ let = "x", be = "low" }, { hurt = "s", by = 2, name = "x" }, { do = "lower" }', 40, ", ")
        + ']\nsteps.lower = [{ hurt = "s", by = 1, name = "Cut" }]',
        "done done done",
    ),
    "many translations in use": ("[translations.de]\n" + each("w#='W'", 15_000), "done done done"),
    "long examples": (
        EACH_ROUND % '["n"]'
        + 'sample.play = [{ do = "add_character", name = "A" }, %s]\n'
        % each('{ do = "skip", amount = 2, unit = "hours" }', 190, ", ")
        + each(f"[[examples]]\nexpect.n = 1\nplay = [{LONG_SKIP}]", 200),
        "done done refused",
    ),
}
"""Each with what becomes of a hit, of a round, and of the longest skip."""


def outcome(name):
    text = written((UNREADABLE | PLAYABLE)[name][0])
    try:
        rules = read_game(text)
    except GameFileError as error:
        return " ".join(str(error).split())[:2000]
    checked(text)
    device = device_with(rules)
    replies = [
        device.run("hit", who=1, amount=3),
        device.run("skip", amount=1, unit="rounds"),
        device.run("skip", amount=9999, unit="weeks"),
    ]
    device.draft("prompt.overrule", who=1)
    device.send("prepare")
    device.do("remove_character", who=1)
    device.do("undo")
    for screen in SCREENS:
        device.go(f"#party=own&screen={screen}")
    return " ".join("done" if reply.get("applied") else "refused" for reply in replies)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for one in sys.argv[1:]:
        used = int(resource.getrusage(resource.RUSAGE_SELF).ru_utime)
        resource.setrlimit(resource.RLIMIT_CPU, (used + CPU_SECONDS, resource.RLIM_INFINITY))
        print(outcome(one), flush=True)
