"""Copying, saving and clearing the roll log."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from sheetapp.forms.form import Chips, Click, Form, FormSource, Remark, chip
from sheetapp.i18n import tr
from sheetapp.play.commands.players import ClearLog
from sheetapp.play.core.notices import Remedy
from sheetapp.storage.app_files.log_entries import LogEntry
from sheetapp.ui.client import Client
from sheetapp.ui.dates import date_text
from sheetapp.ui.deferring import defer
from sheetapp.ui.file_dialogs import FileDialogs
from sheetapp.ui.forms.form import open_form


def copy_entries(entries: Sequence[LogEntry]) -> None:
    """In the order in which they were rolled."""
    QGuiApplication.clipboard().setText("\n".join(each.plain_text for each in reversed(entries)))


def copy_result(client: Client) -> None:
    """For a chat."""
    if (active := client.mine.roll) and active.is_logged and not client.refusal:
        QGuiApplication.clipboard().setText(active.log_entry.chat_text)
        client.notices.say(tr("Copied the result"))


def copy_log(client: Client) -> None:
    copy_entries(client.shown_log)


def clear_log(client: Client) -> None:
    if client.session.log.entries:
        client.do(ClearLog())
        remedy = Remedy(tr("Bring Back"), partial(client.do, ClearLog(bring_back=True)))
        client.notices.inform(tr("The log is cleared."), remedy)


def offer_evenings(anchor: QWidget, client: Client) -> None:
    """Of the rolls that the log's filter lets through."""
    from sheetapp.play.files.evening_export import evenings, save_evening

    chosen, window, title = client.log_filter, anchor.window(), tr("Save an evening as text")

    def ask_file(day: date) -> None:
        name = tr("Rolls of {date}", date=day.isoformat())
        save = partial(save_evening, client.workspace, day, chosen)
        FileDialogs(window, client.stores).ask_to_save(title, tr("Text files"), name, ".txt", save)

    # The file dialog is deferred, so that it opens after the form has closed.
    days = [
        chip(date_text(day), Click(call=partial(defer, window, partial(ask_file, day))))
        for day in evenings(client.workspace)
    ]
    form = Form(title, [Remark(chosen.label), Chips(days)] if days else [Remark(tr("None yet."))])
    open_form(client, FormSource("evenings", lambda _: form), anchor)
