import sys

import numpy as np
import pandas as pd
import pytest

from corefeat import CorefeatError, feature, list_features, only_where
from tests.trees import marked


@pytest.fixture(scope="module")
def compute():
    """A feature's values for (el gato, Inés), (el gato, ella) and (Inés, ella)."""
    mentions, _ = marked("[el gato]suj ve [a [Inés]]sp/cd . [ella]suj duerme")

    def values(added):
        m1, m2 = mentions.take(np.array([0, 0, 1])), mentions.take(np.array([1, 2, 2]))
        return added.compute(m1, m2).tolist()

    return values


def names(*arguments, **options):
    return [each.name for each in list_features(*arguments, **options)]


def constant(m1, m2):
    return "x"


class TestDecorator:
    def test_bare_form_takes_a_function_of_two_mentions(self, compute):
        @feature
        def same_sentence(m1, m2):
            """Both are in
            one sentence.

            Near things corefer.
            """
            return m1.sentence == m2.sentence

        assert list_features()[-1] is same_sentence
        assert (same_sentence.name, same_sentence.group) == ("same_sentence", "custom")
        assert same_sentence.definition == "Both are in one sentence."
        assert same_sentence.why == "Near things corefer."
        assert compute(same_sentence) == ["true", "false", "false"]

    def test_form_with_options_takes_array_code(self, compute):
        @feature(name="KIND", group="mine", needs=["POS"], vectorized=True)
        def kind(m1, m2):
            return only_where(~m2.is_pronoun, m2.kind)

        assert names("mine") == ["KIND"]
        assert kind.needs == ("pos",)
        assert compute(kind) == ["name", "?", "?"]

    def test_a_single_layer_needs_no_list(self):
        assert feature(needs="syntax")(constant).needs == ("syntax",)

    def test_the_function_stays_callable(self):
        assert feature(constant)(None, None) == "x"

    @pytest.mark.parametrize("vectorized", [False, True])
    @pytest.mark.parametrize(
        ("values", "results", "expected"),
        [
            (None, [True, None, "a"], ["true", "?", "a"]),
            (None, [3.0, float("nan"), "v2.5"], ["3", "?", "v2.5"]),
            ([2.5, 3, None], [3.0, float("nan"), 2.5], ["3", "?", "2.5"]),
            (bool, [True, False, True], ["true", "false", "true"]),
            (int, [1, 2, 3], [1, 2, 3]),
            (float, [1, 2.5, 3], [1.0, 2.5, 3.0]),
            (["a", "b", None], ["b", None, "b"], ["b", "?", "b"]),
            (range(3), [0, 2, 2], ["0", "2", "2"]),
        ],
    )
    def test_values(self, compute, vectorized, values, results, expected):
        remaining = iter(results)
        function = (lambda *_: results) if vectorized else (lambda *_: next(remaining))
        added = feature(name="f", values=values, vectorized=vectorized)(function)
        assert compute(added) == expected

    @pytest.mark.parametrize(
        "result",
        [
            np.array([1, np.nan, 2]),
            np.ma.array([1, 7, 2], mask=[0, 1, 0]),
            pd.Series([1, None, 2], dtype="Int64"),
            pd.Categorical([1, None, 2]),
            pd.Categorical(["1", None, "2"]),
            (1, None, 2),
        ],
    )
    def test_a_missing_value_in_any_array_is_a_question_mark(self, compute, result):
        assert compute(feature(name="f", vectorized=True)(lambda *_: result)) == ["1", "?", "2"]

    @pytest.mark.parametrize("kind", [int, float])
    @pytest.mark.parametrize(
        "result",
        [
            *([1, each, 0] for each in (None, np.nan, pd.NA, "?")),
            [True, None, np.float32(0)],
            np.array([1, np.nan, 0]),
            np.array([1, None, 0]),
            np.ma.array([1, 7, 0], mask=[0, 1, 0]),
            np.ma.log([np.e, 0, 1]),
            *(pd.Series([1, None, 0], dtype=each) for each in ("Int64", "Float64", "category")),
            *(
                only_where(np.array([True, False, True]), each)
                for each in (
                    np.array([1, np.inf, 0]),
                    np.array([1, 7, 0]),
                    np.array([True, True, False]),
                    [1, 0.5, 0],
                )
            ),
        ],
    )
    def test_a_number_may_be_missing(self, compute, kind, result):
        first, second, third = compute(
            feature(name="f", values=kind, vectorized=True)(lambda *_: result)
        )
        assert (first, pd.isna(second), third) == (1, True, 0)

    @pytest.mark.parametrize(
        ("options", "function", "message"),
        [
            ({"values": ["a"]}, constant, "gave 'x', not one of a"),
            ({"values": bool}, lambda *_: None, r"gave '\?', not one of true, false"),
            ({"values": int}, lambda *_: 1.5, "other than whole numbers"),
            ({"values": float}, lambda *_: "1.5", "other than numbers: '1.5' is not a number"),
            ({}, lambda m1, _: 0.5 if m1.position else "none", "floats among other values"),
            ({"values": int}, lambda *_: (1, 2), "other than whole numbers"),
            ({"values": int}, lambda m1, _: [1] * m1.position, "one value for each pair"),
            ({"values": float}, lambda *_: -np.inf, "an infinity"),
            ({"vectorized": True}, constant, "one value for each pair"),
            ({"vectorized": True}, lambda *_: [1, 2], "one value for each pair"),
            ({"vectorized": True}, lambda *_: [1, [2, 3], 4], "one value for each pair"),
            ({"vectorized": True}, lambda m1, _: m1.gendr, "Did you mean gender"),
            ({"vectorized": True}, lambda m1, _: m1.start.fill(0), "read-only"),
            ({}, lambda *_: 1 / 0, r"test_registry.py, line \d+: ZeroDivisionError"),
            ({}, lambda m1, _: m1.entity, "entity"),
        ],
    )
    def test_a_faulty_feature_is_named(self, compute, options, function, message):
        with pytest.raises(CorefeatError, match=f"feature f .*{message}"):
            compute(feature(name="f", **options)(function))

    @pytest.mark.parametrize(
        ("options", "message"),
        [
            ({"name": "HEAD_MATCH"}, "already a feature named HEAD_MATCH"),
            ({"name": "tree_depth_M1"}, "already a feature named TREE-DEPTH_m1"),
            ({"name": "HEAD_MATCH", "replace": True}, "already a feature"),
            ({"name": "two words"}, "has a space"),
            ({"name": "-minus"}, "leading hyphen"),
            ({"name": "novel"}, "cannot be named"),
            ({"name": "coreferent"}, "cannot be named"),
            ({"name": "m1_text"}, "cannot be named"),
            ({"values": str}, "`values` takes"),
            ({"values": "abc"}, "`values` takes"),
            ({"needs": ["trees"]}, "unknown layer 'trees'"),
        ],
    )
    def test_a_bad_declaration_registers_nothing(self, options, message):
        before = list_features()
        with pytest.raises(CorefeatError, match=message):
            feature(**options)(constant)
        assert list_features() == before

    def test_a_name_must_be_given_by_keyword(self):
        with pytest.raises(CorefeatError, match="name='MINE'"):
            feature("MINE")

    def test_a_repeated_name_is_an_error_unless_it_replaces(self):
        feature(constant)
        with pytest.raises(CorefeatError, match="already a feature named constant"):
            feature(constant)
        second = feature(replace=True)(constant)
        assert list_features("custom")[0] is second


PLUGIN = """from corefeat import feature

@feature
def GAP(m1, m2):
    return m2.start - m1.start
"""


class TestPlugins:
    @pytest.fixture
    def plugin(self, tmp_path):
        def write(text):
            (tmp_path / "mine.py").write_text(text)
            return tmp_path / "mine.py"

        return write

    @pytest.fixture
    def install(self, tmp_path, monkeypatch):
        def write(text):
            (tmp_path / "installed_features.py").write_text(text)
            metadata = tmp_path / "installed_features-1.dist-info"
            metadata.mkdir()
            (metadata / "METADATA").write_text("Name: installed-features\nVersion: 1\n")
            (metadata / "entry_points.txt").write_text("[corefeat.features]\na=installed_features")
            monkeypatch.syspath_prepend(tmp_path)

        yield write
        sys.modules.pop("installed_features", None)

    def test_a_files_features_come_last(self, plugin, compute):
        file = plugin(PLUGIN)
        assert names(plugins=[file])[47:] == ["GAP"]
        (gap,) = list_features("gap", [str(file), file])
        assert compute(gap) == ["4", "6", "2"]
        assert "GAP" not in names("paper")

    def test_a_file_holds_for_one_call_and_edits_count(self, plugin):
        assert names("custom", plugin(PLUGIN)) == ["GAP"]
        assert "GAP" not in names()
        assert names("custom", plugin(PLUGIN.replace("GAP", "SPAN"))) == ["SPAN"]

    def test_a_single_file_needs_no_list(self, plugin):
        assert names("custom", str(plugin(PLUGIN))) == ["GAP"]

    @pytest.mark.parametrize(
        ("text", "message"),
        [
            ("x = 1\ndef (", "mine.py, line 2: invalid Python"),
            (PLUGIN + "import absent_module", "mine.py, line 6: ModuleNotFoundError"),
            (PLUGIN.replace("GAP", "QUOTES"), "mine.py, line 3: .*already a feature named QUOTES"),
            ("x = 1", "mine.py: this plug-in defines no feature"),
        ],
    )
    def test_a_faulty_file_adds_nothing_and_can_be_mended(self, plugin, text, message):
        with pytest.raises(CorefeatError, match=message):
            list_features(plugins=[plugin(text)])
        assert len(list_features()) == 47
        assert names("custom", [plugin(PLUGIN)]) == ["GAP"]

    def test_a_missing_file(self, tmp_path):
        with pytest.raises(CorefeatError, match="no such plug-in file"):
            list_features(plugins=[tmp_path / "absent.py"])

    def test_an_entry_point_is_loaded_unasked_and_once(self, install):
        install(PLUGIN)
        assert names()[47:] == names()[47:] == ["GAP"]

    def test_a_faulty_entry_point_gives_the_same_error_each_time(self, install):
        install(PLUGIN + "raise OSError('no model')")
        for _ in range(2):
            with pytest.raises(CorefeatError, match="installed_features failed: no model"):
                list_features()


class TestSelection:
    @pytest.mark.parametrize(
        ("selection", "expected"),
        [
            ("HEAD_MATCH", "HEAD_MATCH"),
            ("doc_length, Head-Match", "HEAD_MATCH DOC_LENGTH"),
            (["QUOTES", "quotes,ACRONYM"], "ACRONYM QUOTES"),
            ("tree_depth", "TREE-DEPTH_m1 TREE-DEPTH_m2"),
            ("NE", "NE_m1 NE_m2"),
            ("COUNT,-count_m1", "COUNT_m2"),
            ("-COUNT_m1,COUNT", "COUNT_m2"),
            ("Corpus_Specific,-NOMPRED,-APPOS,-PRONTYPE,-MODIF", "EMBEDDED"),
        ],
    )
    def test_gives_features_in_the_order_of_the_registry(self, selection, expected):
        assert names(selection) == expected.split()

    @pytest.mark.parametrize(
        ("selection", "count"),
        [(None, 47), ("all", 47), ("-novel", 39), ("classical,VERB_MATCH,-COUNT", 20)],
    )
    def test_groups_and_exclusions(self, selection, count):
        assert len(list_features(selection)) == count

    def test_takes_features_themselves(self):
        assert list_features(list_features("novel")) == list_features("novel")

    def test_spellings_of_one_group_are_one_group(self):
        feature(name="a", group="Mine")(constant)
        feature(name="b", group="mine")(constant)
        assert names("MINE") == ["a", "b"]

    @pytest.mark.parametrize(
        ("selection", "message"),
        [
            ("HEAD_MACH", "unknown feature or group 'HEAD_MACH'. Did you mean HEAD_MATCH"),
            ("-clasical", "Did you mean classical"),
            ("GENDER_MASCDEM", "Did you mean GENDER_MASCFEM"),
            ("zzz", "`corefeat features` lists them"),
            ("novel,-novel", "leaves no features"),
            ("", "leaves no features"),
            ([], "leaves no features"),
        ],
    )
    def test_errors(self, selection, message):
        with pytest.raises(CorefeatError, match=message):
            list_features(selection)
