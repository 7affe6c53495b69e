"""The command line of `scarbook`, and of `python build.py`."""

import argparse
import sys
from pathlib import Path

from scarbook_site import catalogues, checks, paths, server
from scarbook_site.errors import BuildError


def main(arguments: list[str] | None = None, program: str = "scarbook") -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["build", *arguments]
    parser = _parser(program)
    options, extra = parser.parse_known_args(arguments)
    if extra and options.verb != "test":
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    try:
        return _run(options, extra)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser(program: str) -> argparse.ArgumentParser:
    site = argparse.ArgumentParser(add_help=False)
    default_out = paths.ROOT / "dist" if paths.IN_CHECKOUT else Path("dist")
    site.add_argument("--out", type=Path, default=default_out, metavar="DIR", help="default: dist")
    site.add_argument("--plain", action="store_true", help="stock Pyodide; install the app at page load")

    parser = argparse.ArgumentParser(program, description="Build and serve Scarbook.")
    verbs = parser.add_subparsers(dest="verb", required=True)
    verbs.add_parser("build", parents=[site], help="write the site (the default)")
    serve = verbs.add_parser("serve", parents=[site], help="build the site and serve it on this computer")
    serve.add_argument("--port", type=int, default=8000, help="default: 8000; 0 picks a free one")
    if paths.IN_CHECKOUT:
        verbs.add_parser("test", help="run the static checks, then pytest with any further arguments")
        verbs.add_parser("lint", help="run the static checks")
        verbs.add_parser("rulings", help="write each game's rulings page from its declaration")
        verbs.add_parser("screenshots", help="take the README's screenshots from the built site")
        verbs.add_parser("bench", help="measure speed in Chromium")
        messages = verbs.add_parser("messages", help="update the .po files from the source")
        messages.add_argument("package", nargs="?", help="only this one: scarbook, or a game's package")
    return parser


def _run(options: argparse.Namespace, extra: list[str]) -> int:
    match options.verb:
        case "test":
            return checks.test(extra)
        case "lint":
            return checks.lint()
        case "messages":
            for path, count in catalogues.update_catalogues(options.package).items():
                print(f"{path.relative_to(paths.ROOT)}: {count} to translate")
        case "rulings":
            from scarbook_site.rulings_pages import write_rulings_pages

            write_rulings_pages()
        case "screenshots":
            from scarbook_site.screenshots import take_screenshots

            take_screenshots()
        case "bench":
            from scarbook_site.bench import run_benchmark

            run_benchmark()
        case "build":
            _build(options)
        case "serve":
            _build(options)
            server.serve(options.out, options.port)
    return 0


def _build(options: argparse.Namespace) -> None:
    # Imported late: it imports the app, and the other verbs must work while that is broken.
    from scarbook_site.site import build_site

    print("Building the site", flush=True)
    files = build_site(options.out, plain=options.plain)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {options.out}")
