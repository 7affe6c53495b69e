"""What the build makes of a pack's wheel, and how it refuses a bad one."""

from functools import partial

import pytest

from scarbook_site.cli import main
from scarbook_site.files import unzipped, zipped
from scarbook_site.notices import licenses_text
from scarbook_site.packs import read_packs, rule_sets
from scarbook_site.runtime import build_runtime
from tests.support.wheels import GAME, write_wheel


@pytest.fixture
def wheel(tmp_path):
    return partial(write_wheel, tmp_path)


@pytest.fixture
def refusal(tmp_path, capsys):
    def build(*packs):
        assert main(["--out", str(tmp_path / "site"), *(f"--pack={pack}" for pack in packs)]) == 1
        assert not (tmp_path / "site").exists()
        message = capsys.readouterr().err
        assert "Traceback" not in message
        return message

    return build


def catalogue(text):
    return {"cards/locale/de.po": text}


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"entry": ""}, "cards: it has no entry point in the group scarbook.rules"),
        ({"entry": "scion = cards:RULES"}, "'scion' is taken by a built-in game"),
        ({"entry": "My&Game = cards:RULES"}, "'My&Game' is unfit for a link"),
        ({"entry": "cards = cards"}, "must read module:NAME"),
        ({"entry": "cards"}, "is not a wheel"),
        ({"tag": "cp313-cp313-linux_x86_64"}, "not pure Python"),
        ({"more": {"cards/fast.so": ""}}, "not pure Python"),
        ({"more": {"scarbook/app.py": ""}}, "its module scarbook would replace that of Scarbook"),
        ({"more": {"json.py": ""}}, "its module json would replace that of Python"),
        ({"more": {"../above.py": ""}}, "../above.py lies outside it"),
        ({"metadata": "Requires-Dist: dice>=2"}, "it requires dice>=2. Give that wheel with another --pack"),
        ({"metadata": "Requires-Dist: scarbook>=999"}, "it requires scarbook>=999, and this build has"),
        ({"metadata": "Requires-Dist: ???"}, "its requirements are malformed"),
        ({"metadata": "Requires-Python: <3.12"}, "it requires Python <3.12"),
        ({"more": catalogue("nonsense")}, "cards/locale/de.po is not a valid .po file"),
        ({"more": catalogue('msgid "{n} left"\nmsgstr "noch {m}"')}, "the braces in “noch {m}”"),
    ],
)
def test_a_bad_wheel_is_refused_with_its_cause(wheel, refusal, fault, cause):
    assert cause in refusal(wheel(**fault))


def test_what_is_no_wheel_is_refused(refusal, tmp_path):
    (tmp_path / "text.whl").write_text("Hello")
    (tmp_path / "source.zip").write_bytes(zipped({"cards.py": b""}))
    assert "text.whl is not a wheel" in refusal(tmp_path / "text.whl")
    assert "source.zip is not a wheel" in refusal(tmp_path / "source.zip")
    assert "is neither a wheel nor a folder with a pyproject.toml" in refusal(tmp_path / "absent")


def test_two_packs_cannot_share_a_key_or_a_name(wheel, refusal):
    assert "dice: the key 'cards' is taken by cards" in refusal(
        wheel(), wheel("dice", entry="cards = dice:R")
    )
    assert "already has a wheel of that name" in refusal(wheel(), wheel())


def test_every_pack_that_fails_in_pyodide_is_named_with_its_cause(wheel, refusal):
    faults = {
        "undeclared": ("import dice", "No module named 'dice' (undeclared/__init__.py, line 1)"),
        "desktop": ("import tkinter", "ModuleNotFoundError"),
        "garbled": ("def", "SyntaxError: invalid syntax (__init__.py, line 1)"),
        "empty": ("", "has no attribute 'RULES'"),
        "unmade": (GAME + "RULES = Game", "not an instance of RuleSet"),
        "misnamed": (GAME + "Game.key = 'other'", "is called 'misnamed', but its rule set's key is 'other'"),
        "untitled": (GAME + "del Game.title", "lacks title"),
        "bold": (GAME + "Game.commands = {'skip': id, 'undo': id}", "has a command called skip, undo"),
        "stuck": (GAME + "Game.sample = [{'do': 'dance'}]", "the sample of stuck stops at {'do': 'dance'}"),
        "unseen": (GAME + "button('Go', None, icon='no-such')", "Lucide has no icon called 'no-such'"),
    }
    packs = [wheel(name, source=source) for name, (source, _cause) in faults.items()]
    lines = refusal(wheel("sound"), *packs).splitlines()
    told = dict(line.removeprefix("Cannot use the pack ").split(": ", 1) for line in lines)
    assert told.keys() == faults.keys()
    assert {name: told[name] for name, (_source, cause) in faults.items() if cause not in told[name]} == {}


def test_a_library_is_taken_if_a_pack_requires_it_in_the_browser(wheel):
    needs = [
        "Requires-Dist: Dice>=1",
        "Requires-Dist: colorama; sys_platform != 'emscripten'",
        "Requires-Dist: pytest; extra == 'test'",
    ]
    packs = read_packs([wheel("dice", entry=""), wheel(metadata="\n".join(needs))])
    assert [pack.name for pack in packs] == ["cards", "dice"]
    assert rule_sets(packs) == {"cards": "cards:RULES"}


def test_the_browser_gets_code_and_compiled_catalogues_but_no_scripts(wheel):
    more = catalogue('msgid "Game"\nmsgstr "Spiel"') | {"cards-1.0.data/scripts/deal": ""}
    (pack,) = read_packs([wheel(more=more)])
    files = unzipped(pack.for_browser()["cards-1.0-py3-none-any.whl"])
    assert [name for name in files if ".dist-info" not in name] == ["cards/__init__.py", "cards/locale/de.mo"]


def test_the_plain_build_hands_micropip_the_pack_and_the_app_a_fixed_list(wheel):
    runtime = build_runtime(plain=True, packs=read_packs([wheel()]))
    wheels = {name.split("/")[-1].split("-")[0]: runtime.files[name] for name in runtime.plan["app"]}
    assert "cards/__init__.py" in unzipped(wheels["cards"])
    assert unzipped(wheels["scarbook"])["scarbook/rules/packs.py"] == b"PACKS = {'cards': 'cards:RULES'}\n"


def test_each_packs_licence_is_named_and_quoted(wheel):
    licensed = wheel(
        metadata="License-Expression: 0BSD", more={"cards-1.0.dist-info/licenses/TERMS": "Take it."}
    )
    classified = wheel("dice", metadata="Classifier: License :: OSI Approved :: MIT License")
    text = licenses_text(plain=False, packs=read_packs([licensed, classified, wheel("tiles")])).decode()
    rule = "=" * 78
    assert f"cards 1.0\n{rule}\n\nLicence: 0BSD\n\nTake it." in text
    assert f"dice 1.0\n{rule}\n\nLicence: MIT License" in text
    assert f"tiles 1.0\n{rule}\n\nLicence: not named" in text
