import random
from collections import Counter

import pytest

import corefeat
from corefeat.languages import profiled_languages
from corefeat.languages.guessing import count_words, foreign_language, guess_language

TEXTS = [
    ("en", "I called my sister. I told her I needed a lift, because I had missed my bus. I did."),
    ("en", "“I’m late!” “I know.” “I can’t stay.” “I’ll go, I’ll go.”"),
    (
        "ca",
        "Ahir vaig trucar a la meva germana i li vaig dir que havia perdut l'autobús amb els nens.",
    ),
    ("es", "Ayer llamé a mi hermana y le dije que había perdido el autobús con los niños."),
    ("da", "Jeg ringede til min søster i går, og jeg sagde, at jeg ikke var hjemme i tide."),
    ("nl", "Ik belde mijn zus en zei dat ik de bus had gemist, want ik was te laat."),
]
FOREIGN = [
    (
        "fr",
        "Je suis allé dans la ville avec mon frère, mais il ne voulait pas rester pour le bal.",
    ),
    (
        "it",
        "Ho detto a mia sorella che non sono stato con gli amici, perché io ero molto stanco.",
    ),
    (
        "de",
        "Ich habe meine Schwester angerufen und ihr gesagt, dass der Bus nicht mehr zu sehen ist.",
    ),
    ("another alphabet", "Вчера я позвонил сестре и сказал, что опоздал на автобус."),
]


@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize(("language", "text"), TEXTS)
def test_short_texts_show_their_language(language, text, case):
    words = count_words([case(text)])
    assert (guess_language(words), foreign_language(words, language)) == (language, None)
    assert foreign_language(words, "es" if language == "en" else "en") == language


@pytest.mark.parametrize(("language", "text"), FOREIGN)
def test_a_language_without_a_profile_passes_for_none_that_has_one(language, text):
    words = count_words([text])
    assert guess_language(words) == "und"
    assert {foreign_language(words, each) for each in profiled_languages()} == {language}


@pytest.mark.parametrize(
    "text",
    [
        "Los Angeles\nLas Vegas\nEl Paso\nLa Jolla\nDel Mar",
        "i. eggs\ni. ham\n" * 9,
        "",
        "1 2",
        "a.com de la",
    ],
)
def test_a_list_shows_no_language(text):
    words = count_words([text])
    assert guess_language(words) == "und"
    assert not any(foreign_language(words, each) for each in profiled_languages())


@pytest.mark.parametrize(
    ("folder", "language"),
    [
        ("naturalstories/coref/derived-coref-2024.tsv", "en"),
        ("corefud/CorefUD_Spanish-AnCora", "es"),
        ("cdt/coref", "da"),
        ("openboek/coref", "nl"),
    ],
)
def test_excerpts_of_25_tokens(data, folder, language):
    texts = [[token.form for token in each.tokens] for each in corefeat.read_corpus(data / folder)]
    excerpts = [each[at : at + 25] for each in texts for at in range(0, len(each) - 25, 25)]
    counted = [count_words([" ".join(each)]) for each in random.Random(0).sample(excerpts, 400)]
    guesses = Counter(map(guess_language, counted))
    assert guesses[language] >= 376
    assert guesses[language] + guesses["und"] >= 398
    # The Danish texts quote a passage of English.
    assert sum(bool(foreign_language(each, language)) for each in counted) <= (language == "da")
