"""What an empty table tells a GM to do."""

from sheetapp.i18n import tr
from sheetapp.ui.widgets.labels import Icon, Paragraph
from sheetapp.ui.widgets.layouts import CardFrame, row, stack
from sheetapp.view.party.fight import FightView

# Each step has the icon of its button, which a narrow window shows without a label.
_STEPS = {
    "user-plus": tr("“Add characters” seats your players’ characters from the library."),
    "book-marked": tr("“Prepare” makes a set of random characters, and keeps your encounters."),
    "skull": tr("“Add foes” gives them someone to fight."),
    "step-forward": tr("“Next turn” starts the fight."),
    "qr-code": tr("“Share” puts each player’s sheet on their phone."),
}


class FirstSteps(CardFrame):
    def __init__(self) -> None:
        super().__init__()
        self._title = Paragraph("", "title")
        lines = stack(self._title, on=self, gap=10, pad=(18, 14, 18, 18))
        for icon, text in _STEPS.items():
            words = Paragraph(text, "written")
            lines.addLayout(row(Icon(icon, "quiet", 18), words, gap=10, grows=words))

    def show_view(self, view: FightView) -> None:
        self.setHidden(bool(view.combatants))
        if not view.combatants:
            self._title.show_text(tr("An empty table for {game}", game=view.game.name))
