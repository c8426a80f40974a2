"""The lab's comparison beside the same one in scikit-learn, natively and in the browser."""

import io
import json
import subprocess
import sys
import tempfile
import threading
import time
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
from sklearn import datasets as samples
from threadpoolctl import threadpool_limits

from browsing import SITE, chromium, serving
from driving import Lab
from lookinside import datasets, simulate
from lookinside.lab import comparison, repeat
from lookinside.lab.report import all_predictions
from lookinside.lab.script import script_zip
from tables import as_bytes, plan_for


def numbers(rows, columns):
    features, target = samples.make_classification(
        rows, columns, n_informative=min(8, columns // 2), flip_y=0.15, random_state=rows
    )
    return pd.DataFrame(features.round(3)).add_prefix("x").assign(left=target)


def categories(rows, columns, levels):
    random = np.random.default_rng(rows)
    codes = random.integers(levels, size=(rows, columns))
    log_odds = random.normal(0, 0.7, (levels, columns))[codes, np.arange(columns)].sum(axis=1)
    table = "level " + pd.DataFrame(codes).add_prefix("c").astype(str)
    return table.assign(left=random.logistic(size=rows) < log_odds)


def amounts(rows):
    features, target = samples.make_friedman1(rows, noise=1, random_state=0)
    return pd.DataFrame(features.round(3)).add_prefix("x").assign(left=target.round(3))


SHAPES = {
    "small, 500 × 8": lambda: numbers(500, 8),
    "attrition, 1,470 × 18": lambda: datasets.attrition().rename(columns={"resigned": "left"}),
    "bank, 10,000 × 10": lambda: simulate.bank(seed=7),
    "a number, 5,000 × 10": lambda: amounts(5_000),
    "wide, 2,000 × 200": lambda: numbers(2_000, 200),
    "categories, 5,000 × 10 of 20": lambda: categories(5_000, 10, 20),
    "tall, 25,000 × 10": lambda: numbers(25_000, 10),
}


def timed(work):
    began = time.perf_counter()
    return work(), time.perf_counter() - began


def side_by_side(table):
    """Seconds and the forest's score, for the lab and for its scikit-learn script."""
    plan = plan_for(table, trees=100)
    analysis = json.loads(zipfile.ZipFile(io.BytesIO(script_zip(plan))).read("analysis.json"))
    with threadpool_limits(1):
        ours, our_time = timed(lambda: all_predictions(plan))
        theirs, their_time = timed(lambda: list(repeat.compare(analysis)))
    our_score = comparison.fold_scores(plan.problem, ours["forest"]).mean()
    return our_time, their_time, our_score, np.mean([s for name, s in theirs if name == "forest"])


def in_the_browser(address, table):
    """Seconds to read, to the first model and to the verdict; and the page's peak megabytes."""
    with chromium() as browser:
        peak, done = [0], threading.Event()

        def watch_memory():
            while not done.wait(0.25):
                family = psutil.Process().children(recursive=True)
                pages = [
                    p for p in family if p.is_running() and "renderer" in " ".join(p.cmdline())
                ]
                peak[0] = max(peak[0], *(p.memory_info().rss for p in pages))

        page = browser.new_page()
        page.set_default_timeout(900_000)
        lab = Lab(page, address + "cases/lab.html")
        lab.drop(as_bytes(numbers(100, 4))).compare()  # until every worker has started
        threading.Thread(target=watch_memory, daemon=True).start()

        def wait_for(panel, words):
            shown = f"document.querySelector('[data-lab={panel}]').textContent.includes('{words}')"
            page.wait_for_function(shown, polling=20)

        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder) / "table.csv").write_bytes(as_bytes(table))
            page.get_by_label("Choose a file").set_input_files(file)
            _, reading = timed(lambda: wait_for("data", f"in {len(table):,} rows"))
        lab.press("Compare the models")
        _, first = timed(lambda: wait_for("compare", "Logistic regression"))
        _, rest = timed(lambda: wait_for("compare", "On new rows,"))
        done.set()
    return reading, first, first + rest, peak[0] / 1e6


def command(table):
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "table.csv").write_bytes(as_bytes(table))
        compare = [sys.executable, "-m", "lookinside.cli", "compare", file, "--target", "left"]
        return timed(lambda: subprocess.run(compare, check=True, capture_output=True))[1]


def main():
    print("\nFive models on five folds, one core. The score is the forest's AUC, or its MAE.")
    print(
        "| table | lab | scikit-learn | times as fast | lab's score | theirs |"
        "\n|---|--:|--:|--:|--:|--:|"
    )
    for name, make in SHAPES.items():
        ours, theirs, our_score, their_score = side_by_side(make())
        print(
            f"| {name} | {ours:.1f} s | {theirs:.1f} s | {theirs / ours:.1f}"
            f" | {our_score:.3f} | {their_score:.3f} |",
            flush=True,
        )
    print(f"\nThe whole command on the bank: {command(simulate.bank(seed=7)):.1f} s")
    print("\nIn Chromium, once Python has started.")
    print("| table | reading | first model | verdict | peak memory |\n|---|--:|--:|--:|--:|")
    tables = {name: SHAPES[name]() for name in SHAPES if name.startswith(("bank", "wide", "cat"))}
    tables["100,000 × 30"] = numbers(100_000, 30)
    with serving(SITE) as address:
        for name, table in tables.items():
            *seconds, megabytes = in_the_browser(address, table)
            times = " | ".join(f"{part:.1f} s" for part in seconds)
            print(f"| {name} | {times} | {megabytes:.0f} MB |", flush=True)
