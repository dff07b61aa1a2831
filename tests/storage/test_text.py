import pytest
from hypothesis import given
from hypothesis import strategies as st

from sheetapp.storage.disk.text import decode, decode_own


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_valid_utf_8_is_always_utf_8(text):
    assert decode(f'{{"{text}"}}'.encode()) == (f'{{"{text}"}}', True)


@pytest.mark.parametrize("name", ["„Gruß“", "Ã©", "€…–", "ñ"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_text_is_not_judged_by_its_look(name, encoding):
    text = f'{{"name": "{name}", "town": "Köln"}}'
    assert decode(text.encode(encoding)) == (text, encoding == "utf-8")


def test_an_encoding_that_a_note_mentions_is_not_believed():
    text = '<?xml version="1.0" encoding="koi8-r"?> <meta charset="koi8-r"> Zoë'
    assert decode(text.encode()) == (text, True)
    assert decode(text.encode("cp1252")) == (text, False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_other_kinds_of_unicode_are_exact(encoding):
    assert decode('{"name": "Zoë Ж"}'.encode(encoding)) == ('{"name": "Zoë Ж"}', True)


@pytest.mark.parametrize("data", [b"Zo\xc3\xab caf\xe9", b"\x81\x8d", b"\xef\xbb\xbfcaf\xe9"])
def test_a_guess_is_never_passed_off_as_exact(data):
    assert not decode(data).is_unicode


@given(
    st.text(st.characters(codec="utf-8")),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32-be", "cp1252"]),
)
def test_our_own_json_is_read_like_any_text_whatever_has_saved_it(text, encoding):
    data = f'{{"{text}"}}'.encode(encoding, "replace")
    assert decode_own(data) == decode(data)
