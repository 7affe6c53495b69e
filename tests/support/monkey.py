"""A monkey that taps whatever the app offers, and answers dialogs as a hurried player might."""

from scarbook.screens.view import TABS
from tests.support.device import parts

LEAVES_THE_PARTY = {
    "party.borrow",
    "bestiary.save",
    "bestiary.edit",
    "log.correct",
    "log.search",
    "create_party",
    "delete_party",
    "reset_sample",
    "bring_in",
}


def offered(part):
    actions = (one["action"] for one in parts(part, lambda one: "action" in one))
    return [
        (verb, action[verb])
        for action in actions
        for verb in ("run", "open")
        if verb in action and action[verb]["do"] not in LEAVES_THE_PARTY
    ]


def some_answer(field, chance):
    match field["type"]:
        case "toggle":
            return chance.random() < 0.5
        case "roll":
            size, sides, _bonus = field["pool"]
            return [chance.randint(1, sides) for _ in range(size)]
        case "choice":
            values = [option["value"] for option in field["options"]]
            return (
                chance.sample(values, chance.randint(1, len(values)))
                if "several" in field
                else chance.choice(values)
            )
    return chance.choice(
        ["0", "1", "2", "3", "7", "12", "40", "x"] if "keys" in field else ["<b>{0}", "Ёж", "2d6", ""]
    )


def fill_in(device, command, chance):
    """Answer some fields, then the ones that have a problem. Gives up, as a player would, after a while."""
    command = dict(command)
    for attempt in range(12):
        reply = device.send("draft", command=command, submitted=True)
        for name in reply["dropped"]:
            del command[name]
        fields = list(parts(reply["sheet"]["body"], lambda one: "name" in one and "type" in one))
        wanted = [field for field in fields if "problem" in field or (attempt < 2 and chance.random() < 0.3)]
        if not wanted:
            return command if reply["sheet"]["submit"] else None
        command |= {field["name"]: some_answer(field, chance) for field in wanted}
    return None


def tap_something(device, game, chance):
    """In a game's sample, or else in the open party. Returns the command that applied, if one did."""
    party = f"demo={game}" if game else f"party={device.store['open']}"
    device.go(f"#{party}&screen={chance.choice(['party'] * 5 + list(TABS))}")
    choices = offered(device.view)
    while choices:
        verb, command = chance.choice(choices)
        if verb == "run":
            reply = device.run(**command)
            assert reply.get("applied") or "sheet" in reply, (command, reply["toast"])
            if reply.get("applied"):
                return command
        sheet = device.draft(**command)["sheet"]
        choices = offered(sheet)
        shortcuts = list(parts(sheet["body"], lambda one: "submit" in one))
        if shortcuts and chance.random() < 0.7:
            shortcut = chance.choice(shortcuts)
            command = command | shortcut["submit"]
            if shortcut.get("stays"):
                command = fill_in(device, command, chance)
            return command and device.do(**command) and command
        # An added rule that another stands on has to stay, and its dialog only says so.
        is_below = command["do"] == "rules.remove_add_on" and device.campaign.party.rules.files.add_ons[1:]
        explains = is_below and sheet["preview"]
        assert sheet["submit"] or sheet["body"] or explains, (command, sheet["preview"])
        if command["do"] == "what_hinders":
            fill_in(device, command, chance)
        if sheet["submit"] and (not choices or chance.random() < 0.5):
            command = fill_in(device, command, chance)
            return command and device.do(**command) and command
    return None
