from wordlists.builder.headwords import headwords_in_use
from wordlists.languages import languages

ENTRIES = """Straße /x/ <n, fem>
rue
gehen /x/ <v>
Berlin /x/ <pn>
Kölner /x/ <adj>
Zwirn /x/ <n, masc>
Wichser /x/ <n, masc>
"""


def test_the_sample_leaves_out_names_and_rare_and_blocked_words():
    zipf = dict.fromkeys(["strasse", "gehen", "berlin", "kölner", "wichser"], 4.0) | {"zwirn": 1.9}
    assert headwords_in_use(ENTRIES, languages()["de"], zipf, capitalises_nouns=True) == {"strasse", "gehen"}
