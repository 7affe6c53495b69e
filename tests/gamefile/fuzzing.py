"""Reading damaged game files, and playing those that are still accepted.

For a long run: ``python -m tests.gamefile.fuzzing FIRST_SEED LAST_SEED``. Like failures are told twice.
"""

import random
import re
import signal
import sys
import traceback
from collections import Counter
from functools import cache

from scarbook.gamefile import read_add_on
from scarbook.gamefile.checking import checked
from scarbook.gamefile.formulas.formula import TYPES
from scarbook.gamefile.formulas.rolling import dice_of
from scarbook.gamefile.formulas.scope import Scope, in_words
from scarbook.gamefile.head import head_of
from scarbook.gamefile.text.entries import Entry, Source
from scarbook.importing.rosters import roster_template, write_roster
from scarbook.rules import BUILT_IN, rule_set
from scarbook.saves.sharing.table_links import read_table
from scarbook.script import GameFileError, post, read_game, read_save, sample_campaign, table_link, write_save
from scarbook.words import LANGUAGES, render
from tests.gamefile import damaging
from tests.gamefile.games import EVERYTHING, device_with
from tests.support.monkey import fill_in, tap_something

SCREENS = ("party", "fight", "time", "log", "rules", "scars", "players")
CPU_SECONDS = 12
counts = Counter()


def check_problems(problems, text):
    for line, words in problems:
        assert 1 <= line <= len(re.findall("[\r\n]", text)) + 1
        assert all(words.render(language) for language in LANGUAGES)


def game_or_none(text, below=None):
    """Anything but a game has to be problems with their lines, in every language."""
    counts["files read"] += 1
    try:
        return read_add_on(below, text) if below else read_game(text)
    except GameFileError as error:
        problems = error.problems
    assert problems
    check_problems(problems, text)
    return None


def damaged(text, chance, attempts, below=None):
    """The damage that the reader accepts adds up."""
    for _ in range(attempts):
        if has_typos := chance.random() < 0.15:
            changed = damaging.with_typos(text, chance)
        else:
            changed = damaging.with_other_entries(text, chance)
        if game_or_none(changed, below):
            text = changed.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        elif has_typos:
            check_problems(head_of(changed).problems, changed)
    return text


@cache
def _somebody():
    party = sample_campaign(rules := read_game(EVERYTHING), "en").party
    return rules.game.layout.names, rules.game.home.view(party, party.characters[1])


def work_out_a_formula(chance):
    """Says whether it was accepted. Then it has to give a value of its kind, which can be told."""
    (names, view), written = _somebody(), damaging.some_formula(chance, chance.randint(1, 4))
    entry = Entry(Source({}), damaging.with_typos(written, chance) if chance.random() < 0.2 else written)
    counts["formulas read"] += 1
    names.pieces = 0
    formula = Scope(names, over="element").formula(entry, None, dice=True)
    if entry.source.problems:
        check_problems(entry.source.problems, "")
        return False
    counts["formulas worked out"] += 1
    view = view.with_given({"element": "fire"}, lambda sides: chance.randint(1, sides))
    value = formula(view)
    assert isinstance(value, TYPES[formula.kind]), entry.value
    render(in_words(formula, value), "de")
    if formula.has_dice and not isinstance(dice := dice_of(formula, view), int):
        assert dice.roll_of(list(map(view.throw, dice.dice))).arithmetic, entry.value
        assert render(dice.notation, "ru"), entry.value
    return True


def change_the_rules(device, chance):
    """To another version of one of its files, or by an add-on. What no longer fits is settled at random."""
    rules = device.campaign.party.rules
    layers = [(rules.files.game, None)] if rules.files.game else []
    layers += [(rules.game.text, rules.inner)] if rules.files.add_ons else []
    layers += [
        (damaging.add_on(f"Rule{len(rules.files.add_ons)}", chance.choice(damaging.PARAGRAPHS)), rules)
    ]
    text, below = chance.choice(layers)
    text = damaged(text, chance, 2 if len(text) > 3000 else 12, below)
    if command := fill_in(device, {"do": "rules.change", "text": text}, chance):
        device.do(**command)
        counts["changes of rules"] += 1


def play_at_random(rules, chance, taps):
    """Returns how many commands applied."""
    language = chance.choice(list(LANGUAGES))
    assert not rules.files.game or all(render(line, language) for line in checked(rules.files.game)[1])
    device = device_with(rules, language, lambda sides: chance.randint(1, sides))
    device.do("add_character", name="Ada")
    applied = 0
    for tap in range(taps):
        if tap % 8 == (7 if rules.files.game else 0):
            change_the_rules(device, chance)
        applied += bool(tap_something(device, None, chance))
    for screen in SCREENS:
        device.go(f"#party=own&screen={screen}")
    campaign = device.campaign
    assert write_save(read_save(write_save(campaign))) == write_save(campaign)
    assert post(campaign, "markdown", last=99, language=language)
    assert read_table(table_link(campaign))
    assert write_roster(campaign.party, language)
    assert roster_template(campaign.party, language)
    counts.update({"games played": 1, "commands": applied})
    return applied


def some_game(chance):
    """Mostly a small file, where damage is dense. Now and then a large one, or a game in Python."""
    match chance.randrange(10):
        case 0:
            return rule_set(chance.choice(list(BUILT_IN)))
        case 1:
            return read_game(damaged(chance.choice(damaging.large_games()), chance, 20))
    return read_game(damaged(damaging.small_game(chance.sample(damaging.PARAGRAPHS, 2)), chance, 50))


def kind_of(error):
    """Where it was raised, which for an error in the app's reply is in the message."""
    told = "".join(traceback.format_exception(error))
    return tuple(re.findall(r'File "(.*?)", line (\d+)', told)[-1:]), tuple(
        re.findall(r"'do': '(\w+\.\w+)", told)[:1]
    )


def give_up(*_signal):
    raise TimeoutError


def main(first, last):
    failures = Counter()
    signal.signal(signal.SIGVTALRM, give_up)
    for seed in range(first, last):
        signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
        chance = random.Random(seed)
        try:
            for _ in range(100):
                work_out_a_formula(chance)
            play_at_random(some_game(chance), chance, 30)
        except Exception as error:
            failures[kind := kind_of(error)] += 1
            if failures[kind] <= 2:
                print(f"Seed {seed}\n{traceback.format_exc()}", flush=True)
    print(
        f"{last - first} seeds, {failures.total()} failed",
        *(f"{n} {what}" for what, n in counts.items()),
        sep="; ",
    )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
