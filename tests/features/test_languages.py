"""Features that need care outside Spanish."""

import pytest

import corefeat


@pytest.fixture
def pairs(tmp_path):
    def table(language, *sentences):
        """Each word is form/pos/features/head/relation, and the first of each sentence corefers."""
        lines = []
        for sentence in sentences:
            for at, word in enumerate(sentence.split(), 1):
                form, pos, features, head, relation = word.split("/")
                entity = "Entity=(e1)" if at == 1 else "_"
                lines.append(
                    f"{at}\t{form}\t{form}\t{pos}\t_\t{features}\t{head}\t{relation}\t_\t{entity}"
                )
            lines.append("")
        (file := tmp_path / "a.conllu").write_text("\n".join(lines), encoding="utf-8")
        found = corefeat.pair_table(file, language=language, mentions="np", sample="all")
        return found.reset_index().set_index(["m1_text", "m2_text"])

    return table


def test_a_surname_repeats_the_whole_name(pairs):
    full, other = (f"Ann/PROPN/_/0/root {each}/PROPN/_/1/flat" for each in ("Lee", "Ray"))
    matches = pairs("en", full, "Lee/PROPN/_/0/root", other)["HEAD_MATCH"]
    assert (matches["Ann Lee", "Lee"], matches["Ann Lee", "Ann Ray"]) == (True, False)


def test_a_name_that_ends_in_its_head_spells_an_acronym(pairs):
    name = "the/DET/_/4/det Blue/PROPN/_/3/compound Lake/PROPN/_/4/compound Club/PROPN/_/0/root"
    acronyms = pairs("en", name, "BLC/PROPN/_/0/root", "CLB/PROPN/_/0/root")["ACRONYM"]
    assert acronyms["the Blue Lake Club"][["BLC", "CLB"]].tolist() == [True, False]


def test_common_gender_and_definite_suffixes(pairs):
    nouns = (
        f"{w}/NOUN/Definite=Def|Gender={g}/0/root"
        for w, g in (("manden", "Com"), ("huset", "Neut"))
    )
    table = pairs("da", *nouns, "han/PRON/Gender=Masc|PronType=Prs/0/root")
    columns = ["NP_m1", "GENDER_AGR", "GENDER_MASCFEM"]
    assert table.loc[("manden", "han"), columns].tolist() == ["article", True, True]
    assert table.loc[("huset", "han"), columns].tolist() == ["article", False, False]


def test_a_past_participle_can_drop_its_subject(pairs):
    verb = "odešel/VERB/Gender=Masc|Number=Sing|Tense=Past|VerbForm=Part|Voice=Act/0/root"
    assert pairs("cs", "Jan/PROPN/_/0/root", verb).loc[("Jan", "∅"), "ELLIP_m2"]
