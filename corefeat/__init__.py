"""A workbench for feature-based pairwise coreference classification."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.3.0"

if TYPE_CHECKING:
    from corefeat.annotation.annotating import annotate as annotate
    from corefeat.comparison.compare import CorpusComparison as CorpusComparison
    from corefeat.comparison.compare import compare as compare
    from corefeat.conversion import convert as convert
    from corefeat.corpus import read_corpus as read_corpus
    from corefeat.document import Corpus as Corpus
    from corefeat.document import Document as Document
    from corefeat.document import Token as Token
    from corefeat.errors import CorefeatError as CorefeatError
    from corefeat.experiments.ablation import Ablation as Ablation
    from corefeat.experiments.ablation import ablate as ablate
    from corefeat.experiments.cross_validation import CrossValidation as CrossValidation
    from corefeat.experiments.cross_validation import crossval as crossval
    from corefeat.experiments.demo import demo as demo
    from corefeat.experiments.evaluation import Evaluation as Evaluation
    from corefeat.experiments.evaluation import evaluate as evaluate
    from corefeat.experiments.experiment import Experiment as Experiment
    from corefeat.experiments.experiment import run as run
    from corefeat.experiments.layers import LayerComparison as LayerComparison
    from corefeat.experiments.layers import layers as layers
    from corefeat.experiments.learning_curve import LearningCurve as LearningCurve
    from corefeat.experiments.learning_curve import curve as curve
    from corefeat.experiments.sample_selection import Sampling as Sampling
    from corefeat.experiments.sample_selection import sampling as sampling
    from corefeat.experiments.selection import FeatureSelection as FeatureSelection
    from corefeat.experiments.selection import select as select
    from corefeat.experiments.tuning import Tuning as Tuning
    from corefeat.experiments.tuning import tune as tune
    from corefeat.features import Feature as Feature
    from corefeat.features import feature as feature
    from corefeat.features import list_features as list_features
    from corefeat.features import only_where as only_where
    from corefeat.fetching import fetch as fetch
    from corefeat.formats import reader as reader
    from corefeat.formats.drafts import Draft as Draft
    from corefeat.formats.drafts import Marked as Marked
    from corefeat.memory.classifier import MemoryBasedClassifier as MemoryBasedClassifier
    from corefeat.mentions.table import Mentions as Mentions
    from corefeat.pairs.export import export_pairs as export_pairs
    from corefeat.pairs.export import pair_table as pair_table
    from corefeat.resolving.applying import resolve as resolve
    from corefeat.resolving.resolver import Resolver as Resolver
    from corefeat.resolving.training import train as train
    from corefeat.scoring import ChainScores as ChainScores
    from corefeat.scoring import score as score
    from corefeat.stats import corpus_stats as corpus_stats
    from corefeat.studies.pronouns.pair_feature import PronounEffect as PronounEffect
    from corefeat.studies.pronouns.pair_feature import pronoun_feature as pronoun_feature
    from corefeat.studies.pronouns.plan import pronouns as pronouns
    from corefeat.studies.pronouns.result import PronounFunctions as PronounFunctions
    from corefeat.studies.reading.plan import reading_times as reading_times
    from corefeat.studies.reading.predictors import export_predictors as export_predictors
    from corefeat.studies.reading.predictors import predictors as predictors
    from corefeat.studies.reading.result import ReadingTimes as ReadingTimes
    from corefeat.tables.classify import knn as knn

# Names are imported on first use, so that the command line starts without NumPy and the rest.
_HOMES = {
    "Ablation": "experiments.ablation",
    "ChainScores": "scoring",
    "CorefeatError": "errors",
    "Corpus": "document",
    "CorpusComparison": "comparison.compare",
    "CrossValidation": "experiments.cross_validation",
    "Document": "document",
    "Draft": "formats.drafts",
    "Evaluation": "experiments.evaluation",
    "Experiment": "experiments.experiment",
    "Feature": "features",
    "FeatureSelection": "experiments.selection",
    "LayerComparison": "experiments.layers",
    "LearningCurve": "experiments.learning_curve",
    "Marked": "formats.drafts",
    "MemoryBasedClassifier": "memory.classifier",
    "Mentions": "mentions.table",
    "PronounEffect": "studies.pronouns.pair_feature",
    "PronounFunctions": "studies.pronouns.result",
    "ReadingTimes": "studies.reading.result",
    "Resolver": "resolving.resolver",
    "Sampling": "experiments.sample_selection",
    "Token": "document",
    "Tuning": "experiments.tuning",
    "ablate": "experiments.ablation",
    "annotate": "annotation.annotating",
    "compare": "comparison.compare",
    "convert": "conversion",
    "corpus_stats": "stats",
    "crossval": "experiments.cross_validation",
    "curve": "experiments.learning_curve",
    "demo": "experiments.demo",
    "evaluate": "experiments.evaluation",
    "export_pairs": "pairs.export",
    "export_predictors": "studies.reading.predictors",
    "feature": "features",
    "fetch": "fetching",
    "knn": "tables.classify",
    "layers": "experiments.layers",
    "list_features": "features",
    "only_where": "features",
    "pair_table": "pairs.export",
    "pronoun_feature": "studies.pronouns.pair_feature",
    "pronouns": "studies.pronouns.plan",
    "predictors": "studies.reading.predictors",
    "read_corpus": "corpus",
    "reader": "formats",
    "reading_times": "studies.reading.plan",
    "resolve": "resolving.applying",
    "run": "experiments.experiment",
    "sampling": "experiments.sample_selection",
    "score": "scoring",
    "select": "experiments.selection",
    "train": "resolving.training",
    "tune": "experiments.tuning",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'corefeat' has no attribute {name!r}")
    return getattr(import_module(f"corefeat.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
