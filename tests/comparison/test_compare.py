import shutil

import pytest
import scipy.stats

import corefeat
from tests.scores import refitted

WINDOW = {"sample": "all", "window": 50, "mentions": "np"}


@pytest.fixture(scope="module")
def folder(sample, tmp_path_factory):
    """The sample's documents, as two genres of unlike sizes."""
    folder = tmp_path_factory.mktemp("genres") / "corpus"
    for number, file in enumerate(sorted(sample.iterdir())):
        (genre := folder / ("few" if number < 12 else "many")).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, genre / file.name)
    return folder


@pytest.fixture(scope="module")
def result(folder):
    return corefeat.compare([folder / "few", folder / "many"], folds=3)


def cell(result, trained, tested):
    return result.scores.query("condition == @trained and tested_on == @tested")


def test_every_document_is_scored_once_by_each_corpus(result, folder):
    for name in ("few", "many"):
        pairs = corefeat.pair_table(folder / name, **WINDOW)
        for trained in ("few", "many"):
            assert set(cell(result, trained, name)["pairs"]) == {len(pairs)}
    assert result.scores["low"].notna().all()
    assert result.differences[["condition", "tested_on"]].drop_duplicates().to_numpy().tolist() == [
        ["many", "few"],
        ["few", "many"],
    ]


def test_the_diagonal_is_cross_validation(result, folder):
    expected = corefeat.crossval(folder / "many", folds=3, all_pairs=True, **WINDOW).scores
    expected = expected.query("condition == 'model' and test_set == 'all'")
    assert cell(result, "many", "many")["value"].tolist() == expected["value"].tolist()


def test_a_corpus_with_a_split_keeps_it(data):
    result = corefeat.compare(["sample", "cdt"], test_on="test", train_on="sample")
    train = corefeat.pair_table("sample", part="train", **WINDOW)
    for name in ("sample", "cdt"):
        test = corefeat.pair_table(name, part="test", **WINDOW)
        assert cell(result, "sample", name)["value"].tolist() == refitted(train, test)
    assert any("seem to differ on zeros" in note for note in result.notes)
    assert "all but ELLIP_m1, ELLIP_m2" in result.report.html()


def test_genres_are_folders_unless_the_corpus_says(result, folder, cli, tmp_path):
    by_genre = corefeat.compare(folder, by="genre", folds=3)
    assert by_genre.scores["value"].tolist() == result.scores["value"].tolist()
    options = ["--genres", "A=Few", "--genres", "B=many", "--train-on", "b", "--repeats", "2"]
    assert "from B to A" in " ".join(
        cli("compare", folder, "--by", "genre", *options, "-o", tmp_path).split()
    )


def test_profiles_weights_and_values(result, folder):
    pairs = corefeat.pair_table(folder / "few", **WINDOW)
    stats = corefeat.corpus_stats(folder / "few", mentions="np")
    profile = result.profiles.set_index("corpus").loc["few"]
    assert (profile["mentions"], profile["tokens"]) == (stats["mentions"], stats["tokens"])
    assert profile["chains"] == stats["entities"] - stats["singletons"]
    shares = result.values.query("corpus == 'few' and feature == 'HEAD_MATCH'").set_index("value")
    values = pairs["HEAD_MATCH"].astype("string").str.lower().fillna("?")
    assert shares["share"].to_dict() == values.value_counts(normalize=True).to_dict()
    assert result.values.groupby(["corpus", "feature"])["share"].sum().tolist() == pytest.approx(
        [1] * 94
    )
    live = (
        result.weights.query("values > 1").pivot_table("gain_ratio", "feature", "corpus").dropna()
    )
    expected = scipy.stats.spearmanr(live["few"], live["many"]).statistic
    assert result.correlations.loc[0, "many"] == pytest.approx(expected)


def test_equal_sizes(result, folder):
    equal = corefeat.compare([folder / "few", folder / "many"], folds=3, equal_sizes=True)
    unequal, sizes = (each.scores["training_mentions"] for each in (result, equal))
    assert unequal.max() > 1.5 * unequal.min()
    assert sizes.max() < 1.1 * sizes.min()
    assert ["--equal-sizes" in each.notes[0] for each in (result, equal)] == [True, False]


def test_one_text_under_two_names_is_refused(folder, data, tmp_path):
    corefeat.convert(folder / "few", tmp_path / "other.jsonl")
    corefud = data / "corefud/CorefUD_Spanish-AnCora"
    for corpora in ([folder, tmp_path / "other.jsonl"], ["gum", "ontogum"]):
        with pytest.raises(corefeat.CorefeatError, match="are one text"):
            corefeat.compare(corpora)
    with pytest.raises(corefeat.CorefeatError, match="in both train and test"):
        corefeat.evaluate(data / "ancora-es/xml/CESS-CAST-AA", test=corefud)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--sample representative", "sample: the paper's sample does not compare"),
        ("--genres a=few", "groups of genres need"),
        ("--by genre --genres a=fwe", "no genre 'fwe'. Did you mean few"),
        ("--by genre --genres a=few --genres b=few,many", "few is in two groups"),
        ("--by genre --train-on mny", "Did you mean many"),
        ("--by genre sample", "within one corpus"),
    ],
)
def test_bad_settings(cli, folder, tmp_path, arguments, message):
    assert message in cli.error("compare", folder, *arguments.split(), "--out", tmp_path)


def test_genres_are_folders_where_documents_have_ids(sample, tmp_path):
    for at, file in enumerate(sorted(sample.iterdir())[:6]):
        corefeat.convert(file, tmp_path / ("news", "tales")[at % 2] / f"{at}.conllu")
    result = corefeat.compare(tmp_path, by="genre", folds=2, features="HEAD_MATCH", k=1)
    assert result.profiles["corpus"].tolist() == ["news", "tales"]
