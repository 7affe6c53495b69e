import random

import icepool
import pytest

from scarbook.play.forecast import Forecast, forecast
from scarbook.play.spans import MINUTE
from scarbook.rules import GAMES, firefight, servants
from scarbook.rules.shelf import SHELF
from scarbook.screens.time.triage import triage
from tests.support.device import Device
from tests.support.game import Game, texts_in
from tests.test_properties import tap_something


def lines(game):
    return [" | ".join(texts_in([tile["title"], tile["details"]])) for tile in triage(game.party)]


def test_the_most_urgent_come_first_with_their_time_and_odds():
    game = Game(firefight.RULES)
    wounds = {
        "Fit": None,
        "Slow": "light",
        "Soon": "serious",
        "Sooner": "critical",
        "Tough": "mortal",
        "Frail": "mortal",
    }
    for name, severity in wounds.items():
        game.add(name, body=9 if name == "Tough" else 5)
        if severity:
            game.do("hit", name, location="left_arm", severity=severity, d6=6)
    odds = "Dying: may be dead after 1 roll | Chance to survive: "
    assert lines(game) == [
        f"Frail | {odds}50% for 1 roll, 3.1% for 5 rolls, under 0.1% for 20 rolls",
        f"Tough | {odds}90% for 1 roll, 59% for 5 rolls, 12.2% for 20 rolls",
        "Sooner | Left arm becomes Mortal | Time left: 2 min (40 rounds) | Without help, dying in 2 min",
        "Soon | Left arm becomes Critical | Time left: 20 min (400 rounds) | Without help, dying in 22 min",
        "Slow | Fit again on Day 2, 08:00 (1 day from now)",
    ]


def test_what_time_cannot_heal_is_said_to_be_so():
    device = Device("#demo=scion&screen=time")
    assert "Dario\nWill not be fit by waiting alone" in device.shown
    assert "Asa\nFit again on Day 16, 21:40 (13 days from now)" in device.shown


@pytest.mark.parametrize("body", [1, 4, 6, 9])
def test_death_save_odds_agree_with_icepool(body):
    game = Game(firefight.RULES).add("Vik", body=body)
    game.do("hit", "Vik", location="torso", severity="mortal")
    chances = game.party.rules.outlook(game.party, game.party.character("Vik")).peril.chances
    expected = {saves: (saves @ (icepool.d10 <= body)).probability(saves) for saves in (1, 5, 20)}
    assert chances == pytest.approx(expected, rel=1e-12)


@pytest.mark.parametrize(
    ("formula", "die", "endurance", "hp"),
    [("2d6", 2 @ icepool.d6, 1, -47), ("3d6-1", 3 @ icepool.d6 - 1, -2.5, -7), ("d20", icepool.d20, -3, -1)],
)
def test_dying_check_odds_agree_with_icepool(formula, die, endurance, hp):
    game = Game(servants.RULES).add("Ren", endurance=endurance)
    game.rule("check", check_dice=formula)
    game.do("set_hp", "Ren", hp=hp)
    maximum = int((endurance + 4) * 2)

    def check(now, roll):
        return now if now < -5 * maximum or roll + endurance >= 8 - now // maximum else now - 1

    peril = game.party.rules.outlook(game.party, game.party.character("Ren")).peril
    assert (peril.least, len(peril.chances)) == (hp + 5 * maximum + 1, 3)
    for checks, chance in peril.chances.items():
        after = icepool.Die([hp]).map(check, die, repeat=checks)
        assert chance == pytest.approx(float(after.probability(">=", -5 * maximum)), rel=1e-9)


@pytest.mark.parametrize("key", GAMES)
def test_forecasts_hold_for_the_whole_party_with_other_dice(key):
    """Whatever the monkey has done, a real skip brings each player to health at the promised minute."""
    checked = 0
    for seed in range(4 if key in SHELF else 12):
        chance = random.Random(seed)
        device = Device(f"#demo={key}", dice=lambda sides, chance=chance: chance.randint(1, sides))
        for _ in range(15):
            tap_something(device, key, chance)
        for who in device.save["party"]["order"] if key == "firefight" else ():
            device.run("treat", who=who)
        if key in SHELF:
            # A forecast is for after the fight, which a file may wait for.
            device.run("end_fight")
        party = device.campaign.party
        for character in party.characters:
            outlook = party.rules.outlook(party, character)
            ahead = Forecast(outlook.fit_at) if outlook.is_final else forecast(party, character)
            fit_at = ahead.fit_at
            if fit_at is None or fit_at == party.now or party.clock.waits_until:
                continue
            days, minutes = divmod(-(-(fit_at - party.now) // MINUTE), 24 * 60)
            states = [hurt_after(party, character, days, minutes - early) for early in (1, 0)]
            if None not in states:
                assert (states[0] != "unhurt", states[1]) == (True, "unhurt")
                checked += 1
    # Most shelf games heal by a rest that is tapped, and not by the clock.
    assert checked >= 3 or key in SHELF


def hurt_after(party, character, days, minutes):
    """None if somebody else's crisis stops the clock first."""
    game = Game(party.rules)
    game.party = party
    days, minutes = divmod(days * 24 * 60 + minutes, 24 * 60)
    for amount, unit in ((days, "days"), (minutes, "minutes")):
        if amount and not game.prompts():
            game.skip(amount, unit, app_rolls=True, dice=[1] * 99)
    return None if game.prompts() else party.rules.hurt(game.party, game.party.character(character.id))
