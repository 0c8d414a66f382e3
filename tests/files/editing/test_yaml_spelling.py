import yaml
from hypothesis import given
from hypothesis import strategies as st

from pnpgen.diagnostics import Report
from pnpgen.files.editing.yaml_spelling import quoted
from pnpgen.files.yaml_reader import read_yaml

PARTS = [*"ab1 -:#,[]{}&*!|>'\"%@?~=<\\\n\t\xa0\x85\u2028\ufe0fő", "no", "null", "1.5", "<<", "---"]


@given(st.lists(st.sampled_from(PARTS), max_size=4).map("".join))
def test_quoted_text_reads_back_anywhere_and_in_other_programs(text):
    one, report = quoted(text), Report()
    source = f"- {one}\n- {one}: {one}\n- [{one}, {{{one}: {one}}}]\n"
    meant = [text, {text: text}, [text, {text: text}]]
    assert read_yaml(source, "", report) == yaml.safe_load(source) == meant
    assert not list(report)


def test_plain_words_need_no_quotes():
    assert [quoted(text) for text in ("Draw a card.", "$name")] == ["Draw a card.", "$name"]
