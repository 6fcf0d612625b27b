"""`pytest --quick`, the tests of `make check`: all that need no model, server or real time.

Nobody keeps a list of them. Every test is started, on what seems a machine without models, and is
left for `make test` at the moment when it lacks a model, starts another program or sits waiting.
A test that fails here only because an optional model is absent must say so with `needs.model`.
"""

import asyncio
import re
import selectors
import subprocess
import time
from dataclasses import dataclass

import pytest

from rapport import RapportError
from rapport.models import ModelStore
from rapport.models.catalogue import manifest

NO_MODEL = re.compile(r"cannot get the model|the model \S+ is not here")
MOST_IDLE_S = 0.5

_LEFT = "left for `make test`"
_SLICE_S = 0.1


@dataclass
class _Test:
    needs: str | None = None
    idle_s: float = 0.0
    awaited: asyncio.Future | None = None


_current: _Test | None = None
"""The test that is being set up or called, and none without `--quick`."""

Popen = subprocess.Popen
"""For a program that any test may start."""


def is_on():
    return _current is not None


def leave(what):
    """In the quick tier, the test ends here because it needs `what`."""
    if test := _current:
        _note(test, what)
        pytest.skip(f"{_LEFT}: needs {test.needs}")


def _note(test, what):
    """A thread or a task may be the one that asks, so what the test awaits is cancelled."""
    if test.needs is None:
        test.needs = what
        if test.awaited:
            test.awaited.get_loop().call_soon_threadsafe(test.awaited.cancel)


def _hide_models(patch):
    fetch = ModelStore.fetch

    def refuse(store, name, **options):
        if _current and store._models == manifest() and name in manifest():
            raise RapportError(f"cannot get the model {name}: `make check` runs without models")
        return fetch(store, name, **options)

    patch.setattr(ModelStore, "fetch", refuse)


def _watch_programs(patch):
    class Watched(Popen):
        def __init__(self, *arguments, **options):
            leave("another program")
            super().__init__(*arguments, **options)

    patch.setattr(subprocess, "Popen", Watched)


def _watch_waiting(patch):
    select, run = selectors.DefaultSelector.select, asyncio.BaseEventLoop.run_until_complete

    def timed_select(selector, timeout=None):
        test = _current
        if not (test and test.awaited and timeout):
            return select(selector, timeout)
        timeout, worked = min(timeout, _SLICE_S), time.process_time()
        ready = select(selector, timeout)
        if not ready and time.process_time() - worked < timeout / 20:  # no thread is at work
            test.idle_s += timeout
            if test.idle_s > MOST_IDLE_S:
                _note(test, "real time")
        return ready

    def cancellable_run(loop, work):
        test = _current
        if not test or test.awaited or test.needs:
            return run(loop, work)
        test.awaited = asyncio.ensure_future(work, loop=loop)
        try:
            return run(loop, test.awaited)
        finally:
            test.awaited = None
            if test.needs:
                leave(test.needs)

    patch.setattr(selectors.DefaultSelector, "select", timed_select)
    patch.setattr(asyncio.BaseEventLoop, "run_until_complete", cancellable_run)


class Tier:
    """The plugin that `--quick` registers."""

    def __init__(self):
        self._patch, self._test = pytest.MonkeyPatch(), _Test()
        for guard in (_hide_models, _watch_programs, _watch_waiting):
            guard(self._patch)

    def pytest_unconfigure(self):
        self._patch.undo()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_setup(self):
        self._test = _Test()
        return (yield from self._watched())

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self):
        return (yield from self._watched())

    def _watched(self):
        global _current
        _current = self._test
        try:
            return (yield)
        finally:
            _current = None

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        report, test = (yield), self._test
        told = f"{call.excinfo.value} {report.capstderr} {report.caplog}" if call.excinfo else ""
        if report.failed and NO_MODEL.search(told):
            test.needs = test.needs or "a model"
        if test.needs and report.when == "teardown":
            report.outcome, report.longrepr = "passed", None
        elif test.needs and (report.when == "call" or not report.passed):
            report.outcome = "skipped"
            report.longrepr = (str(item.path), item.location[1], f"{_LEFT}: needs {test.needs}")
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_report_teststatus(self, report):
        if report.skipped and _LEFT in str(report.longrepr):
            return _LEFT, "-", "SKIPPED"
        return None
