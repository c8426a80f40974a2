"""From saving a chapter to seeing it, under `lookinside serve --watch`. Restores what it edits."""

import os
import statistics
import subprocess
import sys
import time

from browsing import PROJECT, SITE, chromium, pages_with, without_early_python

# The second makes the whole chapter run again, as any change to its code does.
EDITS = {"prose": "A trial sentence.", "code": "A trial sentence: {eval}`len('trial')`."}


def seconds_to_screen(page, server, source, edit):
    original, began = source.read_bytes(), time.perf_counter()
    try:
        source.write_bytes(original + f"\n{edit}\n".encode())
        page.get_by_text("A trial sentence").wait_for(timeout=120_000)
        seconds = time.perf_counter() - began
        server.stdout.readline()
    finally:
        source.write_bytes(original)
    server.stdout.readline()
    page.get_by_text("A trial sentence").wait_for(state="detached")
    page.wait_for_load_state("networkidle")
    return seconds


def main():
    serve = [sys.executable, "-m", "lookinside.cli", "serve", SITE.parent, "--watch", "--port=0"]
    quiet, times = os.environ | {"BROWSER": "true"}, {kind: {} for kind in EDITS}
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, env=quiet) as server:
        try:
            address = server.stdout.readline().split()[4]
            with chromium() as browser:
                page = browser.new_page()
                without_early_python(page)
                for path in pages_with("data-exercise"):
                    page.goto(address + path, wait_until="networkidle")
                    source = (PROJECT / "book" / path).with_suffix(".md")
                    for kind, edit in EDITS.items():
                        times[kind][source.stem] = seconds_to_screen(page, server, source, edit)
        finally:
            server.terminate()
    print("\nSaving a chapter to seeing it")
    print("| edit | chapters | median | slowest |\n|---|--:|--:|--:|")
    for kind, seconds in times.items():
        slowest, median = max(seconds, key=seconds.get), statistics.median(seconds.values())
        print(f"| {kind} | {len(seconds)} | {median:.1f} s | {seconds[slowest]:.1f} s, {slowest} |")
