"""Runs calls from the server's thread in the app's main thread."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from sheetapp.i18n import Problem

_T = TypeVar("_T")


class Bridge(QObject):
    _called = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._called.connect(self._run, Qt.ConnectionType.QueuedConnection)

    def post(self, work: Callable[[], _T]) -> Future[_T]:
        result: Future[_T] = Future()
        self._called.emit(work, result)
        return result

    async def call(self, work: Callable[[], _T]) -> _T:
        return await asyncio.wrap_future(self.post(work))

    def _run(self, work: Callable[[], object], result: Future[Any]) -> None:
        if not result.set_running_or_notify_cancel():
            return
        try:
            result.set_result(work())
        except Exception as error:
            result.set_exception(error)
            if not isinstance(error, Problem):
                sys.excepthook(type(error), error, error.__traceback__)
