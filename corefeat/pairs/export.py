"""The pair table, for use elsewhere."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

import pandas as pd

from corefeat.corpus import Plugins, ReadingOptions, open_corpus, prepare_reading
from corefeat.document import Corpus
from corefeat.features.selection import Selection, list_features
from corefeat.features.table import feature_table, with_inferred_values, with_integers
from corefeat.files import StrPath, as_path
from corefeat.mentions.build import MentionedDocuments
from corefeat.mentions.columns import labels
from corefeat.mentions.policies import FEW_SINGLETONS, default_policy, singleton_share
from corefeat.mentions.preparation import annotated_documents, prepare
from corefeat.overlap import refuse_shared_text
from corefeat.pairs.columns import LABEL
from corefeat.pairs.sampling import MOST_POSITIVE_SHARE, Pairs, sample_pairs
from corefeat.pairs.writers import Batch, boolean_types, files_of, with_booleans, writer_for
from corefeat.progress import log, progress


@dataclass(frozen=True)
class Export:
    files: list[Path]
    pairs: int
    positives: int


class PairOptions(ReadingOptions, total=False):
    """Which pairs and features to tabulate. `evaluate` describes those that it shares."""

    split: StrPath | None
    part: str | None
    """Only the documents of `train`, `dev` or `test`, in `split` or the corpus's own split."""
    sample: str
    mentions: str | None
    window: int | None
    features: Selection
    plugins: Plugins
    wordnet: StrPath | None
    seed: int


def pair_table(corpus: Corpus | StrPath, **options: Unpack[PairOptions]) -> pd.DataFrame:
    """A corpus's pairs: a column for each feature, then `coreferent`. The index holds the ids.

    A feature that is true or false has the type `bool`. If it can be unknown too, it has pandas'
    nullable `boolean`, with `pd.NA` for `?`. Integers from your own features are integers.
    """
    table = _Table(corpus, (), **options)
    ids, values, coreferent, features = table.batch(pairs := table.sample.whole())
    truths = boolean_types(features, values)
    values = with_booleans(with_integers(values, features, table.data.mentions, pairs), truths)
    return values.assign(**{LABEL: coreferent}).set_axis(pd.MultiIndex.from_frame(ids))


def export_pairs(
    corpus: Corpus | StrPath, output: StrPath, **options: Unpack[PairOptions]
) -> Export:
    """Write the pair table in batches, in the format that the file's extension names.

    The output `-` is standard output, which gets CSV.
    """
    path = as_path(output)
    write, files = writer_for(path), files_of(path)
    table = _Table(corpus, files, **options)
    with progress(f"Writing {table.sample.size:,} pairs", table.sample.size) as advance:

        def batches() -> Iterator[Batch]:
            for pairs in table.sample.batches():
                yield table.batch(pairs)
                advance(pairs.size)

        write(path, batches())
    return Export(files, table.sample.size, table.sample.positives)


class _Table:
    def __init__(
        self,
        corpus: Corpus | StrPath,
        outputs: Iterable[Path],
        split: StrPath | None = None,
        part: str | None = None,
        sample: str = "representative",
        mentions: str | None = None,
        window: int | None = None,
        features: Selection = None,
        plugins: Plugins = None,
        wordnet: StrPath | None = None,
        seed: int = 0,
        **reading: Unpack[ReadingOptions],
    ) -> None:
        plugins = prepare_reading(plugins, reading)
        self.features = list_features(features, plugins)
        source = open_corpus(corpus, plugins=plugins, **reading)
        for output in outputs:
            source.protect_from(output, split=split, wordnet=wordnet)
        read = source.read(source.part(split, part))
        if split and part:  # the splits that come with corefeat hold no text twice
            others = {k: v for k, v in source.parts(split).items() if v and k != part.casefold()}
            loaded = {name: list(source.load(names)) for name, names in others.items()}
            refuse_shared_text({**loaded, part.casefold(): read.documents})
        documents = annotated_documents(read, listed=bool(part or source.listing))
        if left_out := len(read) - len(documents):
            log.warning("Documents left out for having no coreference annotation: %d", left_out)
        if not mentions:
            # The training part decides for every part, so that their tables fit together.
            folder = split or source.outline.split
            is_other = part and part.casefold() != "train"
            train = source.parts(folder).get("train") if folder and is_other else None
            mentions = default_policy(source.read(train).documents if train else documents)
        (self.data,) = prepare([documents], mentions, wordnet)
        self.sample = sample_pairs(self.data, sample, seed, window)
        self.features = with_inferred_values(self.features, self.data.mentions, self.sample)
        log.info("The %s sample of %s mentions", self.sample.name, mentions.lower())
        if mentions.lower() != "np" and singleton_share(documents) < FEW_SINGLETONS:
            log.warning(
                "Singletons are unmarked here, so these mentions give the answer away in part"
            )
        if (share := self.sample.positives / max(1, self.sample.size)) > MOST_POSITIVE_SHARE:
            log.warning("%.0f%% of these pairs corefer; try --sample all --window 50", 100 * share)
        self.texts = labels(_texts(self.data))

    def batch(self, pairs: Pairs) -> Batch:
        mentions = self.data.mentions
        ids = pd.DataFrame({"document": mentions.document_name[pairs.m2]})
        for side, rows in (("m1", pairs.m1), ("m2", pairs.m2)):
            ids[f"{side}_id"] = mentions.position[rows]
            for column in ("sentence", "start", "end"):
                ids[f"{side}_{column}"] = getattr(mentions, column)[rows]
            ids[f"{side}_text"] = self.texts[rows]
        values = feature_table(self.features, mentions, pairs)
        return Batch(ids, values, pairs.coreferent, self.features)


def _texts(data: MentionedDocuments) -> list[str]:
    """Each mention as written. A dropped subject shows as ∅."""
    forms = [[token.form for token in document.tokens] for document in data.documents]
    columns = (data.mentions.document_index, data.mentions.start, data.mentions.end)
    spans = zip(*(column.tolist() for column in columns), strict=True)
    return [" ".join(forms[document][start:end]) or "∅" for document, start, end in spans]
