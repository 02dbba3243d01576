"""One run with awkward names, opened by the programs that users open it with."""

import csv
import json
import os
import re
import shutil
import subprocess

import lxml.html
import pytest
from markdown_it import MarkdownIt

import corefeat

NAMES = ["<script>alert(1)</script>", "=A&B_%#{x}$", "*a|[b]\\c~^_"]
PLUGIN = f"""
import corefeat
for number, name in enumerate({NAMES!r}):
    corefeat.feature(name=name, group="=<i>")(lambda a, b, n=number: a.start % (n + 2))
"""
FILE = f"""
title = {json.dumps(NAMES[0])}
corpus = "=a&b_%<script>"
plugins = "mine.py"
[evaluate]
[sampling]
[ablate]
all_pairs = true
[select]
features = "HEAD_MATCH, NP, =<i>"
[crossval]
[curve]
repeats = 1
[tune]
grid.k = [1, 3]
[compare]
"""
PROBE = """<script>
const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
const all = selector => [...document.querySelectorAll(selector)];
document.title = JSON.stringify({
  scripts: all("script").length,
  overflow: document.documentElement.scrollWidth - innerWidth,
  scrolling: all("figure").filter(each => each.scrollWidth > each.clientWidth).map(each => each.id),
  charts: all("svg").filter(each => each.getBoundingClientRect().height > 100).length,
  cut: all("svg text").filter(each => !inside(each.getBoundingClientRect(),
    each.ownerSVGElement.getBoundingClientRect())).map(each => each.textContent),
  fetched: performance.getEntriesByType("resource").length,
  text: document.body.innerText,
});
</script>"""


@pytest.fixture(scope="module")
def run(sample, tmp_path_factory):
    folder = tmp_path_factory.mktemp("awkward")
    (corpus := folder / "=a&b_%<script>").mkdir()
    for number, file in enumerate(sorted(sample.iterdir())):
        shutil.copyfile(file, corpus / f"=1+{number}&<script>_%.xml")
    (folder / "mine.py").write_text(PLUGIN)
    (folder / "all.toml").write_text(FILE)
    corefeat.run(folder / "all.toml", out=folder / "run")
    return folder / "run"


def test_the_page_in_chromium(run, program, tmp_path):
    page = tmp_path / "probed.html"
    page.write_text((run / "report.html").read_text(encoding="utf-8") + PROBE, encoding="utf-8")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking "
    flags += (
        f"disable-component-update disable-sync window-size=1100,900 user-data-dir={tmp_path}/p"
    )
    flags += " no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
    command = [program("chromium"), *(f"--{each}" for each in flags.split()), "--dump-dom"]
    dom = subprocess.run([*command, page.as_uri()], capture_output=True, check=True, timeout=120)
    seen = json.loads(lxml.html.fromstring(dom.stdout.decode()).findtext(".//title"))
    text = seen.pop("text")
    assert all(name in text for name in NAMES)
    assert seen.pop("overflow") <= 0
    assert seen == {
        "scripts": 1,
        "scrolling": [],
        "charts": FILE.count("\n[") + 2,
        "cut": [],
        "fetched": 0,
    }


def test_latex_compiles_and_keeps_the_names(run, program, tmp_path):
    inputs = "".join(f"\\input{{{each}}}\\clearpage\n" for each in sorted(run.rglob("*.tex")))
    figures = "".join(f"\\includegraphics[height=8cm]{{{each}}}\n\n" for each in run.rglob("*.pdf"))
    (tmp_path / "all.tex").write_text(
        "\\documentclass{article}\\usepackage[margin=2.5cm]{geometry}"
        "\\usepackage{booktabs,longtable,graphicx}"
        f"\\begin{{document}}{inputs}{figures}\\end{{document}}"
    )
    command = [program("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "all.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-2000:]
    assert "Float too large" not in done.stdout
    text = subprocess.check_output([program("pdftotext"), tmp_path / "all.pdf", "-"], text=True)
    assert re.search(r"=A&B\s%#\{x\}\$", text)  # TeX draws an underscore as a rule


def test_markdown_keeps_the_names(run):
    text = (run / "ablate/differences.md").read_text(encoding="utf-8")
    page = lxml.html.fromstring(MarkdownIt().enable("table").render(text))
    assert set(NAMES) | {"HEAD_MATCH"} <= set(page.xpath("//td[1]/text()"))


def test_no_cell_is_a_formula(run):
    cells = {
        cell
        for file in run.rglob("*.csv")
        for row in csv.reader(file.read_text(encoding="utf-8").splitlines())
        for cell in row
    }
    assert {"'=A&B_%#{x}$", "'=1+7&<script>_%.xml"} <= cells
    assert not [cell for cell in cells if re.match(r"[=+@]|-(?![\d.]+$)", cell)]
