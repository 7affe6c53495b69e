"""Each game's page of rulings in the docs, made from the declaration that the app itself uses."""

from pathlib import Path

from scarbook.play.ruleset import AnyRuleSet
from scarbook.play.rulings import ORIGINS, Ruling
from scarbook.rules import BUILT_IN, rule_set
from scarbook_site import paths


def rulings_pages() -> dict[Path, str]:
    return {paths.ROOT / "docs" / "rulings" / f"{key}.md": _page(rule_set(key)) for key in BUILT_IN}


def write_rulings_pages() -> None:
    for path, page in rulings_pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(page, encoding="utf-8", newline="\n")
        print(path.relative_to(paths.ROOT))


def _page(rules: AnyRuleSet) -> str:
    lines = [
        f"<!-- Made by `python build.py rulings` from pyapp/scarbook/rules/{rules.key}/rulings.py. -->",
        f"# {rules.title}: rulings",
        "",
        f"{rules.summary} {rules.credit}",
        "",
        "Where the rules leave a gap, Scarbook follows a reading of the source text, then the base game",
        "(as fan transcriptions and open-source tools give it), and only then its own choice. An",
        "alternative is a party setting on the Rules screen. Changing one never rewrites what has happened.",
        "",
        "| Question | Default | Origin | Alternative |",
        "|---|---|---|---|",
        *map(_row, rules.rulings),
    ]
    return "\n".join(lines) + "\n"


def _row(ruling: Ruling) -> str:
    alternatives = "<br>".join(f"{one.label} (`{one.key}`)" for one in ruling.alternatives)
    return f"| {ruling.question} | {ruling.answer} | {ORIGINS[ruling.origin]} | {alternatives} |"
