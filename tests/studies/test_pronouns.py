import json
import re
import subprocess
from collections import Counter

import pandas as pd
import pytest
from sklearn.metrics import cohen_kappa_score, confusion_matrix, precision_recall_fscore_support

import corefeat
from corefeat.studies.pronouns.instances import Instances
from tests.studies.dialogues import VERBS, turn, write_dialogues

QUICK = {"inputs": "words", "windows": "1+1", "learners": "bayes", "clustering": False}


def f1_of(result, condition):
    rows = result.scores.set_index(["condition", "metric"])
    return rows.loc[condition, "weighted_f1"]


@pytest.fixture(scope="module")
def dialogues(tmp_path_factory):
    return write_dialogues(tmp_path_factory.mktemp("dad") / "dialogues")


@pytest.fixture(scope="module")
def treebank(data):
    return corefeat.read_corpus("cdt")


@pytest.fixture(scope="module")
def danish(treebank):
    return corefeat.pronouns(
        treebank, inputs="words,syntax", windows="1+2", learners="bayes,svm", clustering=False
    )


def test_the_treebank_has_786_instances_and_syntax_helps(danish):
    sizes = Counter(danish.instances["function"])
    assert sizes == {"unlinked": 421, "abstract": 224, "individual": 133, "cataphor": 8}
    best = f1_of(danish, "best")
    assert best["high"] > best["value"] >= 0.66 > best["low"] > f1_of(danish, "words")["value"]
    assert danish.instances.groupby("document")["fold"].nunique().max() == 1
    assert "derived from coreference links" in danish.report.caveat
    assert "cataphor (8)" in danish.notes[0]


def test_scores_are_scikit_learns(danish):
    truth, predicted = danish.instances["function"], danish.instances["predicted"]
    names = list(danish.classes["function"].unique())
    scored = {"labels": names, "zero_division": 0}
    weighted = precision_recall_fscore_support(truth, predicted, average="weighted", **scored)
    assert list(danish.scores.query("condition == 'best'")["value"]) == pytest.approx(weighted[:3])
    each = precision_recall_fscore_support(truth, predicted, **scored)
    ours = danish.classes.query("condition == 'best'")["value"].to_numpy().reshape(-1, 3).T
    assert ours.ravel() == pytest.approx([value for row in each[:3] for value in row])
    counts = danish.confusions.query("condition == 'best'")["count"]
    assert list(counts) == list(confusion_matrix(truth, predicted, labels=names).ravel())


@pytest.mark.parametrize("name", ["syntax.arff", "dialogues"])
def test_weka_loads_the_arff_and_its_zero_r_is_our_baseline(name, request, program, tmp_path):
    if name == "dialogues":
        result = corefeat.pronouns(request.getfixturevalue(name), **QUICK)
        name = "words-1+1.arff"
    else:
        result = request.getfixturevalue("danish")
    (file := tmp_path / name).write_text(result.arff[name], encoding="utf-8")
    command = [program("weka"), "-c", "weka.classifiers.rules.ZeroR", "--", "-t", file, "-i"]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    validated = output.partition("cross-validation")[2]
    assert re.search(rf"Total Number of Instances +{len(result.instances)}\s", validated), output
    theirs = re.search(r"Weighted Avg\.(.*)", validated)[1].replace(",", ".").split()[2:5]
    ours = result.scores.query("condition == 'majority'")["value"]
    assert list(map(float, theirs)) == pytest.approx(list(ours), abs=0.0006)


def test_kappa_of_the_treebanks_two_annotators(treebank, data):
    folder = data / "cdt/second-annotator"
    names = [each.name for each in folder.glob("*-morten.tag")]
    result = corefeat.pronouns(treebank, second=folder, second_documents=names, **QUICK)
    overall = result.agreement.iloc[0]
    assert overall["first"] == 38
    assert 0 < overall["low"] < overall["kappa"] < overall["high"] < 1


def test_english(data):
    names = sorted(each.stem for each in (data / "gum/dep").glob("*_interview_*"))[:6]
    gum = corefeat.read_corpus("gum", documents=names)
    result = corefeat.pronouns(gum, folds=3, inputs="syntax", learners="svm", clustering=False)
    assert set(result.instances["pronoun"]) == {"it", "this", "that"}
    assert set(result.instances["function"]) == {"abstract", "individual", "cataphor", "unlinked"}
    assert f1_of(result, "best")["value"] > f1_of(result, "majority")["value"]
    assert "Intervals need 9 texts with a pronoun, and there are 6." in result.notes


def test_functions_are_derived_from_chains(tmp_path):
    words = [
        *("It PRON (1)", "rained VERB (2)", "that PRON (2)", "rain NOUN (1)", "it PRON (1)"),
        *("it PRON _", "that SCONJ _", "this DET _", "this PRON (3)"),
    ]
    lines = ["# global.Entity = GRP"]
    for number, (form, pos, entity) in enumerate(map(str.split, words), 1):
        misc = "_" if entity == "_" else f"Entity={entity}"
        features = "PronType=Dem" if (form, pos) == ("that", "PRON") else "_"
        lines.append(
            f"{number}\t{form}\t{form}\t{pos}\t_\t{features}\t{number - 1}\tdep\t_\t{misc}"
        )
    (file := tmp_path / "text.conllu").write_text("\n".join([*lines, "", ""]))
    found = Instances.of(corefeat.read_corpus(file, language="en").documents)
    assert found.functions == ["cataphor", "abstract", "individual", "unlinked", "unlinked"]


def test_the_command_on_all_nine_annotated_functions(dialogues, cli, tmp_path):
    out = tmp_path / "run"
    arguments = ["--windows", "0+1", "--inputs", "words,both", "--folds", 3, "--repeats", 2]
    assert "deictic (1)" in cli("pronouns", dialogues, "--out", out, *arguments)
    instances = pd.read_csv(out / "instances.csv")
    assert set(instances["function"]) == set(VERBS)
    assert set(instances.query("pronoun == 'ˈdet'")["function"]) == {"abstr-ana"}
    assert list(instances.query("function != predicted")["function"]) == ["deictic"]
    settings = pd.read_csv(out / "settings.csv")
    assert (len(settings), settings["chosen"].sum()) == (10, 6)
    assert settings["weighted_f1"].min() > 0.4
    assert json.loads((out / "run.json").read_text())["labels"] == "annotated"
    assert "derived" not in (out / "report.html").read_text(encoding="utf-8")
    assert "textual-deictic" in (out / "confusions-best.svg").read_text(encoding="utf-8")
    assert "tag+1" in (out / "arff/both-0+1.arff").read_text(encoding="utf-8")
    assert "holds another run" in cli.error("pronouns", dialogues, "--out", out)


def test_an_experiment_file_with_a_second_annotation(dialogues, tmp_path):
    merged = {"indiv-vague": "indiv", "cataphor": "explet"}
    write_dialogues(tmp_path / "second", 13, lambda function: merged.get(function, function))
    keys = "".join(f"{key} = {json.dumps(value)}\n" for key, value in QUICK.items())
    (file := tmp_path / "study.toml").write_text(
        f"corpus = '{dialogues}'\n[pronouns]\nsecond = 'second'\n{keys}"
    )
    result = corefeat.run(file)["pronouns"]
    first = result.instances["function"]
    second, kappa = first.replace(merged), result.agreement.set_index("function")["kappa"]
    assert kappa["all"] == pytest.approx(cohen_kappa_score(first, second))
    assert kappa["indiv"] == pytest.approx(cohen_kappa_score(first == "indiv", second == "indiv"))
    assert "leaves out 11 that only the second" in result.notes[-1]
    assert "The corpus has no syntax" not in str(result)


def test_what_is_left_out_is_counted(tmp_path):
    folder = write_dialogues(tmp_path / "dialogues", 3)
    reinforced = '<de ATYPE="indiv"><W>d\'et</W><W>her</W></de>'
    others = '<W POS="PP3NSU-NU">det</W><de ATYPE="indiv"><W>han</W></de>'
    (folder / "more.xml").write_text(f"<t>{reinforced}{others}</t>")
    result = corefeat.pronouns(folder, folds=3, **QUICK | {"inputs": None})
    assert list(result.instances.query("document == 'more.xml'")["token"]) == [0]
    assert "Left out: 1 pronoun without a function." in result.notes
    assert "The corpus has no syntax, so that input was not tried." in result.notes


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--windows", "3"], "windows: a window is the words before and after"),
        (["--windows", "1+11"], "at most 10"),
        (["--learners", "smo"], "unknown learner 'smo'"),
        (["--inputs", ","], "name at least one input"),
        (["--inputs", "syntax"], "dialogues has no syntax"),
        (["--folds", "2"], "folds: should be greater than or equal to 3"),
        (["--folds", "13"], "13 folds need as many texts with a pronoun, and there are 12"),
        (["--second", "sample"], "second: the study knows the neuter pronouns of Danish"),
        (["--second-documents", "list.txt"], "name the second annotation too"),
    ],
)
def test_bad_settings(arguments, message, dialogues, cli, tmp_path):
    assert message in cli.error("pronouns", dialogues, "--out", tmp_path / "run", *arguments)
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (turn("explet", "ja"), "every pronoun is explet"),
        ("<de><W>det</W></de>", "no document has pronoun functions, or coreference links"),
        (
            '<de ID="a"><W>Bo</W></de><de><link POINT-BACK="a" LTYPE="ident"/><W>han</W></de>',
            "no word is tagged as one of the pronouns det, dette",
        ),
    ],
)
def test_corpora_that_cannot_be_studied(body, message, cli, tmp_path):
    (file := tmp_path / "text.xml").write_text(f"<t>{body}</t>")
    assert message in cli.error("pronouns", file, "--profile", "dad", "--out", tmp_path / "run")


def test_two_annotations_of_a_text_on_one_side_are_refused(dialogues, tmp_path):
    second = write_dialogues(tmp_path / "second", 2)
    other = (second / "0.xml").read_text(encoding="utf-8").replace('"cataphor"', '"explet"')
    (second / "other.xml").write_text(other, encoding="utf-8")
    with pytest.raises(corefeat.CorefeatError, match=r"0\.xml and other\.xml label one text"):
        corefeat.pronouns(dialogues, second=second, **QUICK)
