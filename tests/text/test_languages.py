import pytest

from pnpgen.languages import language_tag


@pytest.mark.parametrize(
    ("code", "tag"),
    [
        ("en", "en"),
        ("pseudo", "pseudo"),
        ("pt_BR", "pt-BR"),
        ("PT-br", "pt-BR"),
        ("es_419", "es-419"),
        ("zh_Hant", "zh-Hant"),
        ("zh_hans_cn", "zh-Hans-CN"),
        ("zh-yue-HK", "zh-yue-HK"),
        ("sr@latin", "sr-Latn"),
        ("sr@Latn", "sr-Latn"),
        ("sr_RS@latin", "sr-Latn-RS"),
        ("uz@cyrillic", "uz-Cyrl"),
        ("ca@valencia", "ca-valencia"),
        ("ca_ES@valencia", "ca-ES-valencia"),
        ("de-CH-1901", "de-CH-1901"),
        ("de_DE@euro", "de-DE-x-euro"),
        ("de@formal", "de-x-formal"),
    ],
)
def test_a_code_becomes_a_bcp_47_tag(code, tag):
    assert language_tag(code) == tag
