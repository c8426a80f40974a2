"""While an author edits only prose, answer from the chapter's last run and start no kernel."""

import json
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any

import myst_nb.core.execute
import nbformat
from myst_nb.core.execute.inline import NotebookClientInline
from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from bookbuild import PARALLEL_SAFE
from bookbuild.fingerprint import fingerprint
from bookbuild.node_tools import DRAFT


@cache
def _beyond_the_page(app: Sphinx) -> str:
    """All that a kernel reads besides the code that it is sent."""
    packages = [Path(str(files(name))) for name in ("bookbuild", "lookinside", "lookinside.data")]
    widgets = sorted(Path(__file__).parents[1].glob("widgets/**/*.py"))
    return fingerprint(*packages, *widgets, *sorted(Path(app.srcdir).rglob("*.exercise.md")))


class Replaying(NotebookClientInline):  # type: ignore[misc]
    """At the first request that differs from the last run's, it starts a kernel and catches up."""

    def __init__(self, app: Sphinx, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._file = Path(app.doctreedir) / "runs" / f"{app.env.docname}.json"
        self._steps: list[list[Any]] = [["inputs", _beyond_the_page(app)]]
        last = json.loads(self._file.read_text("utf-8")) if DRAFT and self._file.exists() else []
        self._last_steps = last if last[:1] == self._steps else []
        self._skipped: list[Callable[[], object]] = []
        self._running = False

    def _answer(self, request: str, run: Callable[[], Any]) -> Any:
        last = self._last_steps[len(self._steps) :][:1]
        if not self._running and last and last[0][0] == request:
            self._skipped.append(run)
            answer = nbformat.from_dict(last[0][1])  # type: ignore[no-untyped-call]
        else:
            while self._skipped:
                self._skipped.pop(0)()
            self._running, answer = True, run()
        self._steps.append([request, answer])
        return answer

    def _start_kernel(self) -> Any:
        super().start_client()
        return self.notebook.metadata["language_info"]

    def start_client(self) -> None:
        self.notebook.metadata["language_info"] = self._answer("start", self._start_kernel)

    def code_cell_outputs(self, cell_index: int) -> tuple[int | None, list[Any]]:
        cell = self.notebook.cells[cell_index]
        run = partial(super().code_cell_outputs, cell_index)
        cell.execution_count, cell.outputs = self._answer(f"cell {cell.source}", run)
        return cell.execution_count, cell.outputs

    def eval_variable(self, name: str) -> Any:
        return self._answer(f"eval {name}", partial(super().eval_variable, name))

    def finalise_client(self) -> None:
        """The book has no Jupyter widgets, whose state this would collect."""

    def close_client(self, *fault: Any) -> None:
        if not self._running:
            return
        super().close_client(*fault)
        if not any(fault) and self.exec_metadata["succeeded"]:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_text(json.dumps(self._steps), "utf-8")


def setup(app: Sphinx) -> ExtensionMetadata:
    # MyST-NB has no setting for which client it uses.
    myst_nb.core.execute.NotebookClientInline = partial(Replaying, app)
    return PARALLEL_SAFE
