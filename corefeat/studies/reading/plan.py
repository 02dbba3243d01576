"""`reading_times`: its settings, and the order of its work."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, field, fields
from functools import cached_property
from hashlib import file_digest
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator
from pydantic.dataclasses import dataclass

from corefeat.corpus import ReadingOptions
from corefeat.errors import CorefeatError, choose
from corefeat.experiments import fields as kinds
from corefeat.experiments.fields import Flag, Place, SettingError, Whole, listed, one_of
from corefeat.experiments.plan import STRICT, Runnable, as_json, blaming
from corefeat.experiments.runner import runner
from corefeat.experiments.workbench import Workbench
from corefeat.files import StrPath, as_path
from corefeat.formats.notes import reading_notes
from corefeat.studies.reading.analysis import MOST_SPILLOVER, Analysis, alignment_check
from corefeat.studies.reading.observations import HALVES, OF_THE_TEXT, Filters, observe
from corefeat.studies.reading.predictors import OF_COREFERENCE, token_table
from corefeat.studies.reading.result import ReadingTimes, scores_of
from corefeat.tables.named import plain_name

MOST_PREDICTORS = 12

# The record identifies these by their content, or they say only where to write.
_UNRECORDED = {"times", "corpus", "zones", "surprisal", "out", "overwrite", "plugins"}
_UNRECORDED |= ReadingOptions.__optional_keys__


def _tables(value: Any) -> Any:
    items = value.values() if isinstance(value, Mapping) else value
    if isinstance(value, str | os.PathLike):
        return [value]
    if not isinstance(value, Mapping | Sequence) or not all(
        isinstance(each, str | os.PathLike) for each in items
    ):
        raise CorefeatError(f"expected paths, or names with a path each; got {value!r}")
    return value


def _lag(value: Any) -> int | str:
    if isinstance(value, str) and not value.lstrip("-").isdecimal():
        return plain_name(value)
    if str(value) not in map(str, range(MOST_SPILLOVER + 1)):
        raise CorefeatError(f"expected 0 to {MOST_SPILLOVER}, or a control's name; got {value!r}")
    return int(value)


Name = Annotated[str, AfterValidator(plain_name)]
Names = Annotated[Sequence[Name], BeforeValidator(listed)]
Tables = Annotated[StrPath | Sequence[StrPath] | Mapping[str, StrPath], PlainValidator(_tables)]


@dataclass(frozen=True, config=STRICT)
class ReadingPlan(Runnable[ReadingTimes]):
    """Test whether predictors explain reading times, with linear mixed models.

    times: A table with the columns `subject`, `story`, `zone`, `rt` and perhaps `correct`.
    corpus: The text that was read: a corpus, a path, or a manifest's name.
    out: A folder to save the run in.
    overwrite: Replace another run in that folder.
    zones: A table of what readers saw at once, in place of the corpus's own zones.
    zone_offset: What to subtract from the times' zones to get the text's.
    surprisal: Tables of surprisal or log probabilities: paths, or names with a path each.
    critical: The predictors to test, one at a time.
    controls: The predictors of every model; by default word length, story position and every
        surprisal that is not critical.
    spillover: Lags that are not to be chosen, by predictor: 0 to 3, or a control's name.
    all_words: Test a coreference predictor on all words, and not only on anaphors.
    word_intercepts: Give each word of the text a random intercept.
    shortest, longest: Only times between these, in milliseconds, are kept.
    least_correct: Only readers of a story with so many correct answers are kept.
    test_on: The half to test on, `held-out` or `exploratory`.
    plugins, format, language, encoding, profile, skip_invalid, documents: As for `read_corpus`.
    """

    command: ClassVar[str] = "reading_times"

    times: Place
    _: KW_ONLY
    corpus: kinds.CorpusName = "naturalstories"
    out: Place | None = None
    overwrite: Flag = False
    zones: Place | None = None
    zone_offset: Annotated[Whole, Field(ge=-100, le=100)] = 0
    surprisal: Tables = ()
    critical: Annotated[Names, Field(min_length=1)] = ("link_depth",)
    controls: Names | None = None
    spillover: Mapping[Name, Annotated[int | str, PlainValidator(_lag)]] = field(
        default_factory=dict
    )
    all_words: Flag = False
    word_intercepts: Flag = False
    shortest: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 100
    longest: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 3000
    least_correct: Annotated[Whole, Field(ge=0)] = 5
    test_on: Annotated[str, one_of("half", HALVES)] = HALVES[1]
    plugins: kinds.Places = ()
    format: str | None = None
    language: str | None = None
    encoding: str | None = None
    profile: Place | None = None
    skip_invalid: Flag = False
    documents: kinds.DocumentList | None = None

    @property
    def surprisal_tables(self) -> list[tuple[str, Path]]:
        """Each with its name, which is empty if its columns are to tell."""
        if isinstance(self.surprisal, Mapping):
            return [(plain_name(name), as_path(path)) for name, path in self.surprisal.items()]
        assert isinstance(self.surprisal, Sequence)
        return [("", as_path(path)) for path in self.surprisal]

    def study(self, bench: Workbench) -> "ReadingStudy":
        return ReadingStudy(self, bench)

    def run(self, study: "ReadingStudy") -> ReadingTimes:
        analysis = study.analysis
        lags, spillover = analysis.choose_spillover()
        tests, effects = analysis.test(lags, self.test_on)
        return ReadingTimes(
            scores=scores_of(tests, effects, self.test_on),
            record=study.record,
            tests=tests,
            effects=effects,
            spillover=spillover,
            alignment=alignment_check(analysis.observed),
            data=analysis.observed.steps,
            notes=[
                *filter(None, [study.corpus.caveat]),
                *reading_notes(study.corpus),
                *analysis.observed.notes,
            ],
        )


class ReadingStudy:
    """A plan's tables, read and aligned."""

    shelf = None

    def __init__(self, plan: ReadingPlan, bench: Workbench) -> None:
        if not find_spec("mixedlm"):
            raise CorefeatError('mixed models need an extra: pip install ".[mixed]" in a clone')
        reading: Any = {key: getattr(plan, key) for key in sorted(ReadingOptions.__optional_keys__)}
        self.plan, self.corpus = plan, bench.source(plan.corpus, reading, plan.plugins).read()
        observed = observe(
            as_path(plan.times),
            token_table(self.corpus, plan.zones),
            plan.surprisal_tables,
            plan.zone_offset,
            Filters(plan.shortest, plan.longest, plan.least_correct),
        )
        usual = ["word_length", "story_position", *observed.surprisals]
        usual = [each for each in usual if each not in plan.critical]
        controls = usual if plan.controls is None else plan.controls
        _check_names(plan, controls, [*OF_THE_TEXT, *observed.surprisals])
        on_anaphors = [] if plan.all_words else [e for e in plan.critical if e in OF_COREFERENCE]
        # Story position changes only between sentences, so its lags are all but the same.
        given = {"story_position": 0, **plan.spillover}
        self.analysis = Analysis(
            observed, controls, plan.critical, on_anaphors, given, plan.word_intercepts
        )

    @cached_property
    def record(self) -> dict[str, Any]:
        plan = self.plan
        settings = {
            f.name: getattr(plan, f.name) for f in fields(plan) if f.name not in _UNRECORDED
        }
        paths = [plan.times, plan.zones, *(path for _, path in plan.surprisal_tables)]
        return dict(
            as_json(
                {
                    "command": plan.command,
                    "settings": settings | {"controls": self.analysis.controls},
                    "on_anaphors": self.analysis.on_anaphors,
                    "corpus": {"name": self.corpus.name, "fingerprint": self.corpus.fingerprint},
                    "tables": [_identity(as_path(each)) for each in paths if each],
                    "mixedlm": version("mixedlm"),
                }
            )
        )

    @property
    def outline(self) -> dict[str, Any]:
        return self.record


def _check_names(plan: ReadingPlan, controls: Sequence[str], known: Sequence[str]) -> None:
    used = [*controls, *plan.critical]
    for key, names in (("controls", controls), ("critical", plan.critical)):
        for name in names:
            with blaming(key):
                choose("predictor", name, known)
            if used.count(name) > 1:
                raise SettingError(key, f"{name} is given twice among controls and critical")
    if len(controls) >= MOST_PREDICTORS:
        raise SettingError("controls", f"a model has at most {MOST_PREDICTORS} predictors")
    for name, lag in plan.spillover.items():
        with blaming("spillover"):
            earlier = controls[: used.index(choose("predictor", name, used))]
        if isinstance(lag, str) and lag not in earlier:
            raise SettingError("spillover", f"{lag} is no control that comes before {name}")


def _identity(path: Path) -> dict[str, str]:
    with path.open("rb") as stream:
        return {"name": path.name, "sha256": file_digest(stream, "sha256").hexdigest()}


reading_times = runner(ReadingPlan)
