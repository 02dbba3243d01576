import re
import runpy
from pathlib import Path

import pytest

import corefeat
from corefeat.mentions.table import Mentions

ROOT = Path(__file__).parents[1]
PAGES = {
    page.name: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))
}
EXAMPLES = {
    name: re.findall(r"```python\n(.*?)```", text, re.DOTALL) for name, text in PAGES.items()
}


@pytest.mark.parametrize("page", sorted(name for name, blocks in EXAMPLES.items() if blocks))
def test_python_examples_run_and_their_features_work(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec("\n".join(EXAMPLES[page]), {})
    added = [each.name for each in corefeat.list_features() if each.group == "custom"]
    assert len(added) == PAGES[page].count("\n@corefeat.feature")
    if added:
        assert (corefeat.pair_table("sample", features=added).nunique(dropna=False) > 1).all()


@pytest.mark.parametrize("page", sorted(name for name in PAGES if "```toml\ncorpus" in PAGES[name]))
def test_experiment_files_in_the_docs_run(page, tmp_path):
    for text in re.findall(r"```toml\n(corpus.*?)```", PAGES[page], re.DOTALL):
        (tmp_path / "example.toml").write_text(text)
        assert len(corefeat.run(tmp_path / "example.toml").sections) > 1


@pytest.mark.parametrize("script", ["ablation", "cross_validation"])
def test_example_scripts_write_a_report(script, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", [script])
    runpy.run_path(str(ROOT / f"experiments/{script}.py"))
    assert list(tmp_path.glob("*/report.html"))


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"), ROOT / "results/README.md"):
        for target in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_every_feature_and_mention_column_is_documented():
    names = [re.sub("_m[12]$", "*", each.name) for each in corefeat.list_features()]
    documented = re.findall(r"[\w*-]+", PAGES["features.md"])
    assert not {*names, *Mentions.columns()} - set(documented)
