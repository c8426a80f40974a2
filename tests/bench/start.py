"""From opening a page to a program's first output, beside a stock JupyterLite console."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

from playwright.sync_api import sync_playwright

from bench.network import SlowLine, compressed
from bookbuild import runtime
from browsing import ONLY_LOOPBACK, SITE, chromium_path, serving

ROUNDS = int(os.environ.get("ROUNDS", 3))
PRINTED = "document.querySelector('[data-output]').innerText.includes('Earns')"
CONSOLE = "repl/index.html?kernel=python&code=print(6*7)"


def build_stock():
    """JupyterLite as it comes, with the same Pyodide release served from the same host."""
    folder = SITE.parent / "stock"
    if not (folder / "_output").exists():
        runtime.assemble(folder / "static" / "pyodide", as_it_comes=True)
        build = [sys.executable, "-m", "jupyter", "lite", "build"]
        subprocess.run(build, cwd=folder, check=True, capture_output=True)
    return folder / "_output"


def in_a_console(page, address):
    page.goto(address + CONSOLE, wait_until="commit")
    page.wait_for_function(
        "document.querySelector('.jp-OutputArea-output')?.innerText.includes(42)"
    )


def in_the_book(page, address):
    page.goto(address + "first-hour/models.html", wait_until="commit")
    page.get_by_role("button", name="Edit and run").click()
    page.get_by_role("button", name="Run", exact=True).click()
    page.wait_for_function(PRINTED)


def two_visits(playwright, visit, address):
    """Seconds on a first and a return visit, and megabytes on the first."""
    results = []
    with tempfile.TemporaryDirectory() as profile:
        for _ in range(2):
            with playwright.chromium.launch_persistent_context(
                profile, executable_path=chromium_path(), args=[ONLY_LOOPBACK]
            ) as context:
                page = context.new_page()
                page.set_default_timeout(120_000)
                page.wait_for_timeout(1000)  # let the browser finish starting
                SlowLine.sent, began = 0, time.perf_counter()
                visit(page, address)
                results.append((time.perf_counter() - began, SlowLine.sent / 1e6))
                page.wait_for_timeout(3000)  # a reader stays, and the browser fills its caches
    return results[0][0], results[1][0], results[0][1]


def after_reading(playwright, address):
    """Seconds from Run to output, for a reader who came near the exercise a while ago."""
    with playwright.chromium.launch(
        executable_path=chromium_path(), args=[ONLY_LOOPBACK]
    ) as browser:
        page = browser.new_page()
        page.goto(address + "first-hour/models.html")
        page.locator("[data-exercise]").scroll_into_view_if_needed()
        page.wait_for_timeout(10_000)
        page.get_by_role("button", name="Edit and run").click()
        run = page.get_by_role("button", name="Run", exact=True)
        run.hover()
        began = time.perf_counter()
        run.click()
        page.wait_for_function(PRINTED)
        return time.perf_counter() - began


def main():
    for folder in (build_stock(), SITE):  # a host compresses its files beforehand
        for path in folder.rglob("*"):
            if path.is_file() and path.suffix != ".map":
                compressed(path)
    with (
        serving(build_stock(), SlowLine) as stock,
        serving(SITE, SlowLine) as book,
        sync_playwright() as playwright,
    ):
        routes = {
            "stock JupyterLite console": (in_a_console, stock),
            "the book's exercise, in place": (in_the_book, book),
            "the book's JupyterLite console": (in_a_console, f"{book}lite/"),
        }
        rounds = [
            [two_visits(playwright, *route) for route in routes.values()] for _ in range(ROUNDS)
        ]
        ready = after_reading(playwright, book)
    medians = [
        list(map(statistics.median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)
    ]
    print(f"\nPage opened to first output; 20 Mbit/s, 40 ms, gzip; median of {ROUNDS}")
    print("| | first visit | times as fast | return visit | times as fast | download |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, (first, again, megabytes) in zip(routes, medians, strict=True):
        print(
            f"| {name} | {first:.1f} s | {medians[0][0] / first:.1f} | {again:.1f} s"
            f" | {medians[0][1] / again:.1f} | {megabytes:.1f} MB |"
        )
    print(f"\nRun to output, ten seconds after nearing the exercise: {ready:.2f} s")
