"""The settings of `pronouns`."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY
from typing import Annotated, Any

from pydantic import Field, PlainValidator
from pydantic.dataclasses import dataclass

from corefeat.errors import CorefeatError, choose
from corefeat.experiments import fields as kinds
from corefeat.experiments.fields import Count, Flag, Place, Whole
from corefeat.experiments.plan import STRICT, Jobs, Runnable
from corefeat.experiments.runner import runner
from corefeat.experiments.workbench import Workbench
from corefeat.studies.pronouns.classifiers import LEARNERS
from corefeat.studies.pronouns.contexts import INPUTS, Window
from corefeat.studies.pronouns.result import PronounFunctions
from corefeat.studies.pronouns.study import PronounStudy

MOST_REPEATS = 100


def _some(what: str, value: Any) -> list[str]:
    if not (items := list(map(str, kinds.listed(value)))):
        raise CorefeatError(f"name at least one {what}")
    return items


def _some_of(what: str, known: Collection[str]) -> PlainValidator:
    """In the order of `known`, so that the order given decides no tie."""

    def check(value: Any) -> list[str]:
        chosen = {choose(what, each, known) for each in _some(what, value)}
        return [each for each in known if each in chosen]

    return PlainValidator(check)


def _windows(value: Any) -> list[str]:
    return list(map(str, sorted(set(map(Window.of, _some("window", value))))))


@dataclass(frozen=True, config=STRICT)
class Pronouns(Runnable[PronounFunctions]):
    """Classify Danish or English neuter pronouns by function, cross-validating by document.

    corpus: A corpus, a path, or a manifest's name.
    out: A folder to save the run in.
    overwrite: Replace another run in that folder.
    inputs: Some of `words`, `lemmas`, `tags`, `both` and `syntax`; by default all that apply.
    windows: Words before and after, such as `1+2`, each tried with every input. By default the
        paper's six for words, and 1+3 for the other inputs.
    learners: Some of `bayes`, `svm`, `memory`, `forest` and `boosting`.
    folds: How many folds; at least 3.
    repeats: Cross-validate this many times, with new folds.
    clustering: Cluster the pronouns by EM too.
    second: Another annotation of some of the texts, for Cohen's kappa.
    second_documents: The documents of it to read.
    plugins: Python files that add readers.
    seed: Decides all that is random.
    jobs: How many threads work; by default one for each core.
    format, language, encoding, profile, skip_invalid, documents: As for `read_corpus`.
    """

    command = "pronouns"

    corpus: kinds.CorpusName
    _: KW_ONLY
    out: Place | None = None
    overwrite: Flag = False
    inputs: Annotated[Sequence[str], _some_of("input", INPUTS)] | None = None
    windows: Annotated[Sequence[str], PlainValidator(_windows)] | None = None
    learners: Annotated[Sequence[str], _some_of("learner", LEARNERS)] = tuple(LEARNERS)
    folds: Annotated[Whole, Field(ge=3)] = 10
    repeats: Annotated[Count, Field(le=MOST_REPEATS)] = 1
    clustering: Flag = True
    second: kinds.CorpusName | None = None
    second_documents: kinds.DocumentList | None = None
    plugins: kinds.Places = ()
    seed: Annotated[Whole, Field(ge=0)] = 0
    jobs: Jobs | None = None
    format: str | None = None
    language: str | None = None
    encoding: str | None = None
    profile: Place | None = None
    skip_invalid: Flag = False
    documents: kinds.DocumentList | None = None

    def study(self, bench: Workbench) -> PronounStudy:
        return PronounStudy(self, bench)

    def check(self, study: PronounStudy) -> None:
        study.check()

    def run(self, study: PronounStudy) -> PronounFunctions:
        return study.run()


pronouns = runner(Pronouns)
