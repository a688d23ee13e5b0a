"""The committed lists. These tests need none of the sources."""

import unicodedata
from pathlib import Path

import pytest

from wordlists.builder.review import read_review, read_table
from wordlists.languages import DATA, languages

CODES = ("en", "sk", "cs", "es", "fr", "de", "it", "pt", "nl", "pl", "sv", "uk")
LENGTHS = (5, 6, 7)
ANSWER_LISTS = [
    *((code, "unlimited", 5) for code in CODES),
    *((code, "daily-word", n) for code in CODES for n in LENGTHS),
]
WORD_FILES = sorted(path for code in CODES for path in (DATA / code).glob("*.txt"))


def accepted(code: str, words: str) -> set[str]:
    return {word for word in words.split() if word in languages()[code].guesses(len(word))}


def all_answers(code: str) -> set[str]:
    lists = (languages()[code].answers(edition, n) for each, edition, n in ANSWER_LISTS if each == code)
    return {word for words in lists for word in words}


def definitions() -> dict[str, str]:
    return {word: meaning for word, (meaning,) in read_table(DATA / "en" / "definitions.tsv").items()}


@pytest.mark.parametrize("path", WORD_FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_list_is_sorted_words_of_its_alphabet_and_length(path: Path) -> None:
    text = path.read_bytes().decode("utf-8")
    *words, after_last_line = text.split("\n")
    assert after_last_line == ""
    assert words == sorted(set(words))
    assert unicodedata.is_normalized("NFC", text)
    language = languages()[path.parent.name]
    on_board = language.fold(text) if path.stem.startswith(("blocked", "spellings")) else text
    assert set(on_board) <= set(language.alphabet + "\n")
    lengths = {len(word) for word in on_board.split()}
    if path.stem == "blocked":
        assert lengths >= set(range(4 if language.code == "de" else 3, 14))
    elif path.stem == "rude-twins":
        assert set(words) <= language.never_answers()
    else:
        assert lengths == ({int(path.stem[-1])} if path.stem[-1].isdigit() else {*LENGTHS})


@pytest.mark.parametrize(("code", "edition", "length"), ANSWER_LISTS)
def test_every_answer_is_an_accepted_guess(code: str, edition: str, length: int) -> None:
    answers = languages()[code].answers(edition, length)
    assert len(answers) >= 400
    assert answers <= languages()[code].guesses(length)


@pytest.mark.parametrize(("code", "edition", "length"), ANSWER_LISTS)
def test_the_answers_are_what_the_review_kept(code: str, edition: str, length: int) -> None:
    kept = read_review(DATA / code / "review").kept(edition)
    language = languages()[code]
    spelled = set(map(language.spelling, language.answers(edition, length)))
    assert spelled == {word for word in kept if len(language.fold(word)) == length}


@pytest.mark.parametrize(
    ("code", "fewest"),
    [("sk", 1200), ("cs", 1200), ("es", 1000), ("fr", 1000), ("de", 1000), *((code, 730) for code in CODES[6:])],
)
def test_every_language_has_enough_answers(code: str, fewest: int) -> None:
    assert len(languages()[code].answers("unlimited", 5)) >= fewest
    assert sum(len(languages()[code].answers("daily-word", length)) for length in LENGTHS) >= 1200


def test_unlimited_has_about_1600_answers_and_8600_guesses() -> None:
    assert 1550 <= len(languages()["en"].answers("unlimited", 5)) <= 1650
    assert len(languages()["en"].guesses(5)) >= 8600


@pytest.mark.parametrize("code", CODES)
def test_the_first_tier_is_refused_and_the_second_is_accepted_but_never_an_answer(code: str) -> None:
    language = languages()[code]
    guesses = {word for length in LENGTHS for word in language.guesses(length)}
    assert not language.blocked() & guesses
    assert language.never_answers() <= guesses
    assert not language.never_answers() & all_answers(code)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "fucks fucked fucking bitch bitches whores asshole dumbass niggers faggots"),
        ("sk", "kurva kurvou kokot kokoti jebať jebem hovno sračky negrov čurák"),
        ("cs", "kurva kurvou kokot prdel prdeli hovna mrdat nasrat negři čůrák"),
        ("es", "joder jodido putas cabrón cabron cabrones maricón coño sudacas"),
        ("fr", "merde putains salope connards enculé encule nègre"),
        ("de", "scheiße scheisse fotzen arschloch wichser neger"),
        ("it", "cazzo stronzo stronze puttane vaffanculo frocio"),
        ("pt", "caralho merdas foder fodido bucetas viados"),
        ("nl", "klootzak hoeren neuken geneukt negers"),
        ("pl", "kurwa kurwami chujem jebać jebac pierdolony czarnuchy"),
        ("sv", "fitta fittor knullar horor negrer"),
        ("uk", "блядь курва мудаки пизда підараси"),
        pytest.param("en", "fuck shit cunt twat slut fag kike", id="en short"),
        pytest.param("sk", "piča chuj jeb riť zmrd", id="sk short"),
        pytest.param("cs", "píča kund srát negr zmrd", id="cs short"),
        pytest.param("en", "assholes bullshit motherfuckers cocksucking towelheads", id="en long"),
        pytest.param("sk", "kokotina skurvenými vyjebaného buzerantov rozjebeme", id="sk long"),
        pytest.param("cs", "zkurvysyn zasraného kurvičkami buzerantů doprdele", id="cs long"),
        pytest.param("sk", "jebat curak picovina sracky skurveny", id="sk without accents"),
        pytest.param("cs", "pico curak sracka pruser zkurveny", id="cs without accents"),
    ],
)
def test_slurs_and_obscenities_are_blocked_with_their_inflections(code: str, words: str) -> None:
    assert set(words.split()) <= languages()[code].blocked()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        pytest.param("en", "damn crap hell ass cock tit prick chink", id="mild, or rude in one sense"),
        pytest.param("en", "cocktail scunthorpe niggardly retarding retardant spic", id="en"),
        pytest.param("sk", "stat stal ostat nastala postal sukat zasukat pica picu seru serie series", id="sk"),
        pytest.param("cs", "devce pice pici picu sousta user sraz příbuzní", id="cs"),
    ],
)
def test_innocent_words_are_not_blocked_however_they_are_typed(code: str, words: str) -> None:
    assert not set(words.split()) & languages()[code].blocked()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        pytest.param("en", "apple walks eaten", id="inflections"),
        pytest.param("en", "colour color centre center tyres tires", id="both spellings"),
        pytest.param("en", "cafes cliche naive", id="accents folded"),
        pytest.param("en", "emoji selfie podcast vlogger covid", id="recent"),
        pytest.param("en", "kumquat welfare spices spiced cocoon peacock snigger", id="en innocent"),
        pytest.param("sk", "sekunda opička špička sranda štetka", id="sk innocent"),
        pytest.param("cs", "sekunda opička špička sranda buzen kocour", id="cs innocent"),
        pytest.param("es", "niños hablo comia jugaron disputa computo conos fuelle", id="es"),
        pytest.param("fr", "soeurs allons mangez eleves grammes retard dispute", id="fr"),
        pytest.param("de", "häuser gingen kindern grosse pizza sahne eisbär marsch", id="de"),
        pytest.param("it", "andiamo libri citta perche siede scopo", id="it"),
        pytest.param("pt", "falamos coracao onibus comboio equipe equipa facto fatos acoes accao", id="pt"),
        pytest.param("nl", "huizen liepen ijsbeer vrijdag meisje negeren zeehond", id="nl"),
        pytest.param("pl", "kotami robię zrobił żółty książce ciocie", id="pl"),
        pytest.param("sv", "flickor husen sprang äpplet entre rövare", id="sv"),
        pytest.param("uk", "книгою читаю їжаки ґанок містах гімну", id="uk"),
        pytest.param(
            "es", "tarot ictus kefir futon vison grial sisal rimel corner dalmata duplex ramadan", id="es rarer"
        ),
        pytest.param("de", "panel ficus rebus tülle pinte opiat kajal lokus penny", id="de rarer"),
        pytest.param("fr", "corgi tonic nacho goutu", id="fr rarer"),
        pytest.param("en", "fudgy glowy judgy hinky", id="en rarer"),
        pytest.param("sk", "ženami mačkou robíme nerobí pekného vedro", id="sk inflections"),
        pytest.param("cs", "ženami kočkou děláme nedělá pěkného dobrej", id="cs inflections"),
    ],
)
def test_everyday_words_are_accepted(code: str, words: str) -> None:
    assert accepted(code, words) == set(words.split())


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "james london xxiii"),
        ("sk", "xxiii košice skúšk"),
        ("cs", "praha václav"),
        ("es", "madrid jorge"),
        ("fr", "xxiii nantes"),
        ("de", "berlin aachen wolga goethe prags"),
        ("it", "milano giulia"),
        ("pt", "europa felipe"),
        ("nl", "utrecht willem"),
        ("pl", "paweł gdańsk mozna"),
        ("sv", "malmö anders"),
        ("uk", "львів тарас время"),
    ],
)
def test_names_numerals_and_non_words_are_refused(code: str, words: str) -> None:
    assert accepted(code, words) == set()


@pytest.mark.parametrize(
    ("code", "words"),
    [
        pytest.param("en", "james harry maria twitter", id="en names"),
        pytest.param("en", "gonna multi slavery penis", id="slang and hurtful"),
        pytest.param("en", "meter program license color fetus", id="spelled two ways"),
        pytest.param("en", "women teeth walks", id="plurals"),
        pytest.param("sk", "tomáš kanada filip vražda", id="sk"),
        pytest.param("pt", "tenis facto equipe equipa umido genio bebes", id="pt spelled two ways"),
        pytest.param("cs", "plzeň filip vražda nůžky", id="cs"),
    ],
)
def test_known_traps_are_not_answers(code: str, words: str) -> None:
    assert not set(words.split()) & all_answers(code)


@pytest.mark.parametrize(("code", "word"), [("sk", "všetko"), ("cs", "dobrý"), ("cs", "hezký"), ("de", "gehen")])
def test_only_unlimited_takes_other_parts_of_speech(code: str, word: str) -> None:
    assert word not in languages()[code].answers("daily-word", len(word))


def test_daily_word_answers_are_nouns() -> None:
    answers = {word for length in LENGTHS for word in languages()["en"].answers("daily-word", length)}
    assert {"apple", "garden", "kitchen"} <= answers
    assert not {"while", "might", "happy", "asking", "despite"} & answers


def test_every_english_answer_has_one_short_definition() -> None:
    meanings = definitions()
    assert list(meanings) == sorted(all_answers("en"))
    assert [word for word, meaning in meanings.items() if not 5 <= len(meaning) <= 125] == []
    assert [word for word, meaning in meanings.items() if set(meaning) & set('"()_`')] == []


@pytest.mark.parametrize(
    ("word", "expected"), [("queen", "ruler"), ("tiger", "stripes"), ("chess", "game"), ("hippo", "animal")]
)
def test_a_definition_gives_the_everyday_sense(word: str, expected: str) -> None:
    assert expected in definitions()[word]


@pytest.mark.parametrize(
    ("name", "notice"),
    [
        ("en/licences/scowl.txt", "Copyright 2000-2011 by Kevin Atkinson"),
        ("en/licences/ukacd.txt", "Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."),
        ("en/licences/wordnet.txt", "WordNet 3.0 Copyright 2006 by Princeton University."),
        ("sk/licences/hunspell-sk.txt", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("cs/licences/hunspell-cs.txt", "GNU GENERAL PUBLIC LICENSE"),
        ("es/licences/hunspell-es.txt", "MOZILLA PUBLIC LICENSE"),
        ("fr/licences/hunspell-fr.txt", "Mozilla Public License"),
        ("de/licences/hunspell-de.txt", "GNU GENERAL PUBLIC LICENSE"),
        ("es/licences/wspanish.txt", "Public Domain"),
        ("fr/licences/wfrench.txt", "GNU GENERAL PUBLIC LICENSE"),
        ("de/licences/ding.txt", "Frank Richter"),
        ("it/licences/hunspell-it.txt", "GNU GENERAL PUBLIC LICENSE"),
        ("pt/licences/hunspell-pt-pt.txt", "MOZILLA PUBLIC LICENSE"),
        ("pt/licences/hunspell-pt-br.txt", "Raimundo Santos Moura"),
        ("nl/licences/opentaal.txt", "Redistribution and use in source and binary forms"),
        ("pl/licences/hunspell-pl.txt", "Apache License"),
        ("sv/licences/hunspell-sv.txt", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("uk/licences/hunspell-uk.txt", "MOZILLA PUBLIC LICENSE"),
        *((f"{code}/licences/wordfreq.txt", "must credit the SUBTLEX authors") for code in CODES),
    ],
)
def test_each_source_has_a_title_and_its_notice(name: str, notice: str) -> None:
    title, blank, text = (DATA / name).read_text(encoding="utf-8").split("\n", 2)
    assert title
    assert not blank
    assert notice in text


def test_these_tests_cover_every_bundled_language() -> None:
    assert set(CODES) == set(languages())


@pytest.mark.parametrize("code", CODES)
def test_a_keyboard_has_every_letter_once(code: str) -> None:
    assert sorted("".join(languages()[code].keyboard)) == sorted(languages()[code].alphabet)
