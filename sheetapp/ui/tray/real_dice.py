"""The switch for real dice."""

from sheetapp.i18n import tr
from sheetapp.play.commands.players import UseRealDice
from sheetapp.play.core.events import Topic
from sheetapp.ui.client import Client
from sheetapp.ui.widgets.choices import Toggle


class RealDice(Toggle):
    def __init__(self, client: Client) -> None:
        super().__init__(tr("I throw real dice"), role="small")
        self._client = client
        self._refresh()
        self.toggled.connect(lambda real: client.do(UseRealDice(real)))
        client.on(self._refresh, Topic.OPTIONS)

    def _refresh(self) -> None:
        self.present(self._client.mine.real_dice)
