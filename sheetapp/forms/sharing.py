"""The small forms inside the Share and Discord dialogs."""

from collections.abc import Callable, Mapping
from functools import partial

from sheetapp.forms.form import (
    Button,
    Chips,
    Click,
    DraftText,
    Form,
    FormContext,
    FormSource,
    Heading,
    Remark,
    Row,
    chip,
)
from sheetapp.i18n import Text, tr
from sheetapp.model.values.fields import BadValue, NumberField

_PORT = NumberField("port", tr("Port"), minimum=0, maximum=65535)


def network_form(
    list_hosts: Callable[[], Mapping[str, Text]],
    choose_host: Callable[[str], object],
    apply: Callable[[], object],
    context: FormContext,
) -> Form:
    """The form's draft has the `port` and the `outside` address as typed, and the `host label`."""

    def hosts(_: FormContext) -> Form:
        listed = list_hosts().items()
        chips = [chip(label, Click(call=partial(choose_host, host))) for host, label in listed]
        return Form(tr("Network"), [Chips(chips)], width=340)

    pick, outside = Click(opens=FormSource("hosts", hosts)), tr("Outside address")
    host = Button(context.text("host label"), pick, icon="chevron-down", name=tr("Network"))
    applying = Click(call=apply)
    tunnel = DraftText("outside", outside, tr("Only for your own VPN or tunnel"), enter=applying)
    parts = [
        Row([host], tr("Network")),
        Row([DraftText(_PORT.key, _PORT.label, enter=applying)], _PORT.label),
        Row([tunnel, Button(tr("Apply"), applying)], outside),
    ]
    return Form("", parts)


def revoke_form(name: Text, revoke: Callable[[], object]) -> FormSource:
    """Asks first, because a revoked link cannot be brought back."""
    warning = Remark(tr("This link stops working at once, and a new one takes its place."))
    buttons = [
        Button(tr("Revoke the link"), Click(call=revoke, closes=1), "tint", "red"),
        Button(tr("Cancel"), Click(closes=1), is_default=True),
    ]
    form = Form(tr("Link of {name}", name=name), [warning], buttons, width=320)
    return FormSource("revoke", lambda _: form)


def read_port(draft: Mapping[str, str]) -> int:
    try:
        return int(_PORT.read(draft[_PORT.key]))
    except BadValue as error:
        raise error.inside(str(_PORT.label)) from None


def webhook_form(title: Text, connect: Click, stop: Click | None) -> Form:
    """The form's draft has the pasted `webhook`. `stop` is None while no webhook is connected."""
    # The address is a secret, and the screen may be shared in a call.
    prompt = tr("Paste the webhook’s address")
    box = DraftText("webhook", tr("Webhook address"), prompt, is_masked=True, enter=connect)
    state = tr("Connected. The next roll is posted.") if stop else tr("Not connected")
    stopping = Button(tr("Stop posting"), stop) if stop else None
    line = Row([box, Button(tr("Connect"), connect, "solid"), stopping])
    return Form("", [Heading(title), line, Remark(state, "good" if stop else "")])
