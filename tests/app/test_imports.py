from pathlib import Path

from support import card_game, run_json


def test_a_spreadsheet_of_another_language_is_refused(serve):
    game = card_game([{"text": "Imp", "box": [5, 5, 53, 9]}])
    run_json("translate", game, "it")
    run_json("translate", game, "hu", "--export", "a.csv")
    data = Path("a.csv").read_bytes().replace(b'"Imp",""', '"Imp","Manó"'.encode())
    client, before = serve(game), (game / "locales/it.po").read_bytes()
    (found,) = client.post("catalogue", data, lang="it", name="italian.csv")["errors"]
    assert "Hungarian (hu), not Italian (it)" in found["message"]
    assert (game / "locales/it.po").read_bytes() == before
    assert client.post("catalogue", data, lang="hu", name="a.csv")["changed"] == 1
