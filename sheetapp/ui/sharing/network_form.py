"""Where the table is shared."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from sheetapp.i18n import Text, joined, tr
from sheetapp.model.values.fields import BadValue, NumberField
from sheetapp.storage.app_files.sharing_file import SharingSettings
from sheetapp.ui.theme import px
from sheetapp.ui.widgets.button import Button
from sheetapp.ui.widgets.labels import Caps
from sheetapp.ui.widgets.layouts import row, stack
from sheetapp.ui.widgets.popover import ChipChoice, Popover
from sheetapp.ui.widgets.text_edits import TextBox
from sheetapp.web import addresses

_PORT = NumberField("port", tr("Port"), minimum=0, maximum=65535)


class NetworkForm(QWidget):
    def __init__(self, settings: SharingSettings, on_change: Callable[[], object]) -> None:
        super().__init__()
        self._settings, self._on_change = settings, on_change
        self.host = ""
        """The address that the form shows."""
        self._host = Button("", self._offer_hosts, name=tr("Network"), height=30, opens=True)
        self._port = TextBox(_PORT.label)
        self._port.setFixedWidth(px(70))
        outside = tr("Outside address")
        self._outside = TextBox(outside, tr("Only for your own VPN or tunnel"))
        self._outside.setText(settings.outside)
        self._port.setText(str(settings.port))
        for box in (self._port, self._outside):
            box.returnPressed.connect(on_change)
        apply = Button(tr("Apply"), on_change, height=30)
        stack(
            row(Caps(tr("Network")), self._host, None, Caps(_PORT.label), self._port),
            row(Caps(outside), self._outside, apply),
            on=self,
            gap=6,
        )

    def store(self) -> None:
        """Raises a Problem, and then stores nothing."""
        outside = addresses.read_outside(self._outside.text())
        try:
            self._settings.port = int(_PORT.read(self._port.text()))
        except BadValue as error:
            raise error.inside(str(_PORT.label)) from None
        self._settings.outside = outside

    def show_host(self, host: str) -> None:
        self.host = host
        self._host.present(label=str(_hosts().get(host, host)))

    def show_port(self, port: int) -> None:
        self._port.setText(str(port))

    def _offer_hosts(self) -> None:
        popover = Popover(self._host, tr("Network"), width=340)
        popover.offer(
            ChipChoice(name, partial(self._choose, host)) for host, name in _hosts().items()
        )
        popover.open()

    def _choose(self, host: str) -> None:
        self._settings.host = host
        self.show_host(host)
        self._on_change()


def _hosts() -> dict[str, Text]:
    own = {host: joined(" · ", [host, name]) for host, name in addresses.own_addresses().items()}
    return {**own, addresses.LOOPBACK: tr("This computer only")}
