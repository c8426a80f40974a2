"""The `lookinside` command."""

import argparse
import csv
import json
import os
import re
import sys
from pathlib import Path

from lookinside.refusal import Refusal


def _names(text: str) -> list[str]:
    """A,B or, for a name with a comma in it, "A,a",B."""
    return [name.strip() for name in next(csv.reader([text]), []) if name.strip()]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("lookinside", description="Lines, Trees and Forests")
    commands = parser.add_subparsers(dest="command", required=True)

    build = commands.add_parser("build", help="write the site and the PDF to DIR/html")
    build.add_argument("folder", metavar="DIR", type=Path)
    build.add_argument("--pages", metavar="A,B", help="preview only these, without JupyterLite")

    serve = commands.add_parser("serve", help="read a built book in your browser")
    serve.add_argument("folder", metavar="DIR", type=Path, nargs="?", default=Path("build"))
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--watch", action="store_true", help="rebuild and reload on every change")

    compare = commands.add_parser("compare", help="compare the models on your own table")
    compare.add_argument("file", metavar="FILE", type=Path, help="CSV, TSV, xlsx, xls or ods")
    option = compare.add_argument
    option("--target", metavar="COL", required=True, help="the column to predict")
    option("--yes", metavar="VALUE", help="the value that counts as yes")
    option("--inputs", metavar="A,B", type=_names, help="use just these, even against advice")
    for flag, meaning in {
        "categories": "treat these as categories",
        "numbers": "treat these as numbers",
        "ages": "turn these dates of birth into ages",
        "point": "in these, 1.234 has a decimal point and 1,234 is over a thousand",
        "comma": "in these, 1,234 has a decimal comma",
        "day-first": "in these, 01/05/19 is in May",
        "month-first": "in these, 01/05/19 is in January",
    }.items():
        option(f"--{flag}", dest=flag, metavar="A,B", type=_names, default=[], help=meaning)
    option("--group", metavar="COL", help='keep rows that share this in one fold ("" for none)')
    option("--time", metavar="COL", help="train on the past and test on the future")
    option("--sheet", metavar="NAME")
    option("--header-row", metavar="N", type=int, help="counted from 1; 0 if there is none")
    for setting in ("depth", "k", "trees", "seed"):
        option(f"--{setting}", type=int, default=argparse.SUPPRESS)
    option("--json", action="store_true", help="print the result as JSON")
    return parser


def _compare(options: argparse.Namespace) -> str:
    from lookinside.importing import read_table
    from lookinside.importing.columns import READINGS
    from lookinside.importing.files import MOST_BYTES
    from lookinside.lab.plan import Plan
    from lookinside.lab.report import as_text, report
    from lookinside.lab.settings import LIMITS, Settings

    try:
        with options.file.open("rb") as file:
            table = read_table(file.read(MOST_BYTES + 1), options.sheet, options.header_row)
    except OSError as error:
        raise Refusal(f"Cannot read {options.file}: {error.strerror}.") from None
    given = vars(options)
    kinds = {"categories": "category", "numbers": "number", "ages": "age"}
    chosen = {table.column(name).name for name in options.inputs or []}
    if table.column(options.target).name in chosen:
        raise Refusal("The target cannot also be one of the inputs.")
    settings = Settings(
        options.target,
        options.yes,
        ticked={name: name in chosen for name in table.columns if options.inputs is not None},
        kinds={name: kind for flag, kind in kinds.items() for name in given[flag]},
        formats={name: way for ways in READINGS.values() for way in ways for name in given[way]},
        group=options.group,
        time=options.time,
        **{name: given[name] for name in LIMITS if name in given},
    )
    result = report(Plan(table, settings).make())
    return json.dumps(result, indent=1, allow_nan=False) if options.json else as_text(result)


def _printable(text: str) -> str:
    """A cell's control characters must not steer the terminal."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", "?", text)


def main(arguments: list[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    try:
        if options.command == "compare":
            print(_printable(_compare(options)), flush=True)
            return 0
        from lookinside import publishing

        if options.command == "build":
            return publishing.build(options.folder, options.pages)
        return publishing.serve(options.folder, options.port, watch=options.watch)
    except Refusal as refusal:
        print(_printable(str(refusal)), file=sys.stderr)
        return 2
    except BrokenPipeError:  # as in `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


if __name__ == "__main__":
    sys.exit(main())
