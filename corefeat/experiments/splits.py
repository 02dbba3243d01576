"""Which documents train and which test."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import compress

import numpy as np

from corefeat.arrays import Flags, Ints
from corefeat.corpus import CorpusSource
from corefeat.document import Corpus, Document
from corefeat.errors import CorefeatError
from corefeat.files import StrPath
from corefeat.lists import PARTS
from corefeat.mentions.preparation import annotated_documents
from corefeat.overlap import grouping, refuse_shared_text, text_numbers

_DEV_SHARE, _TEST_SHARE, _HELD_OUT_SHARE = 0.1, 0.2, 0.2


@dataclass(frozen=True)
class Split:
    corpus: Corpus
    test_corpus: Corpus | None
    train: Sequence[Document]
    test: Sequence[Document]
    names: Mapping[str, Sequence[str]]
    """The documents of each part, for saving. Empty where the test set is a corpus of its own."""
    origin: str
    left_out: int
    """How many documents were read, and left out for having no coreference annotation."""
    dev: Sequence[Document] = ()
    """The documents to make choices on, if any were asked for."""
    called: Mapping[str, str] = field(default_factory=dict)
    """What reports call `train`, `dev` and `test`, where that is something else."""

    @property
    def digest(self) -> str:
        """A short hash of which texts train and which test."""
        sides = (self.train, self.test, self.dev) if self.dev else (self.train, self.test)
        parts = (b"".join(each.text_digest for each in side) for side in sides)
        return sha256(b"|".join(parts)).hexdigest()[:8]


def random_ranks(documents: Sequence[Document], *seed: int) -> Ints:
    """Each document's place in a seeded order of the texts. Those of one text share a place."""
    prefix, texts = "".join(f"{each} " for each in seed).encode(), text_numbers(documents).tolist()
    # A text goes by the least of its documents' digests, so their order does not matter.
    digests = dict(sorted(zip(texts, (d.text_digest for d in documents), strict=True))[::-1])
    keys = [sha256(prefix + digests[text]).hexdigest() for text in texts]
    return np.unique(keys, return_inverse=True)[1]


def split_corpus(
    source: CorpusSource,
    folder: StrPath | None,
    test_source: CorpusSource | None,
    test_on: str,
    seed: int,
    with_dev: bool = False,
) -> Split:
    """Split by lists, by a second corpus, by the corpus's manifest, or else at random."""
    if test_source and (folder is not None or test_on != "test"):
        raise CorefeatError("a test corpus takes the place of a split; give one or the other")
    extra = ["dev"] if with_dev and test_on != "dev" else []
    if test_source:
        made = _by_corpus(source, test_source)
    elif folder := folder or source.outline.split:
        made = _by_lists(source, folder, ["train", test_on, *extra])
    else:
        made = _at_random(source, ["train", test_on, *extra], seed)
    if with_dev and not made.dev:
        made = _holding_out(made, seed)
    dev = {made.called.get("dev", "dev"): made.dev} if with_dev else {}
    _check({"train": made.train, **dev, test_on: made.test})
    return replace(made, called={**made.called, "test": test_on})


def whole_corpus(source: CorpusSource, origin: str = "seeded folds") -> Split:
    """Every annotated document on both sides, for folds to divide."""
    corpus = source.read()
    documents = annotated_documents(corpus, listed=bool(source.listing))
    left_out, called = len(corpus) - len(documents), dict.fromkeys(PARTS, "whole")
    return Split(corpus, None, documents, documents, {}, origin, left_out, called=called)


def _check(parts: Mapping[str, Sequence[Document]]) -> None:
    for part, documents in parts.items():
        if not any(document.has_coreference for document in documents):
            raise CorefeatError(f"no document in the {part} set has coreference annotation")
    refuse_shared_text(parts)


def _by_corpus(source: CorpusSource, test_source: CorpusSource) -> Split:
    corpus, test_corpus = source.read(), test_source.read()
    train = annotated_documents(corpus, listed=bool(source.listing))
    test = annotated_documents(test_corpus, listed=False)
    left_out = len(corpus) + len(test_corpus) - len(train) - len(test)
    return Split(corpus, test_corpus, train, test, {}, "a separate test corpus", left_out)


def _by_lists(source: CorpusSource, folder: StrPath, wanted: Sequence[str]) -> Split:
    """`wanted` names the parts to train on, to test on, and perhaps to choose on."""
    names = source.parts(folder, *wanted[:2])
    corpus = source.read(only=[name for part in wanted for name in names.get(part, ())])
    return _of_names(corpus, names, wanted, "the given lists", 0)


def _at_random(source: CorpusSource, wanted: Sequence[str], seed: int) -> Split:
    whole = whole_corpus(source, "a seeded split by document")
    ranks = random_ranks(whole.train, seed)
    if (texts := ranks.max() + 1) < 2:
        raise CorefeatError(
            f"one document cannot be split; add more, or name a test corpus{grouping(whole.train)}"
        )
    test_end = max(1, round(_TEST_SHARE * texts))
    dev_end = test_end + round(_DEV_SHARE * texts)
    names: dict[str, list[str]] = {part: [] for part in PARTS}
    for document, rank in zip(whole.train, ranks, strict=True):
        part = "test" if rank < test_end else "dev" if rank < dev_end else "train"
        names[part].append(document.name)
    return _of_names(whole.corpus, names, wanted, whole.origin, whole.left_out)


def _of_names(
    corpus: Corpus,
    names: Mapping[str, Sequence[str]],
    wanted: Sequence[str],
    origin: str,
    left_out: int,
) -> Split:
    by_name = {document.name: document for document in corpus}
    train, test, *dev = (
        [by_name[name] for name in names.get(part, ()) if name in by_name] for part in wanted
    )
    return Split(corpus, None, train, test, names, origin, left_out, dev[0] if dev else ())


def hold_out_ranks(documents: Sequence[Document], seed: int) -> Ints:
    return random_ranks(documents, seed, 1)  # not the order that made a random split


def held_out(ranks: Ints) -> Flags:
    """The first fifth of some texts, and at least one."""
    places = np.unique(ranks, return_inverse=True)[1]
    is_held: Flags = places < max(1, round(_HELD_OUT_SHARE * (places.max() + 1)))
    return is_held


def _holding_out(split: Split, seed: int) -> Split:
    """Take documents to choose on from the training set."""
    is_held = held_out(hold_out_ranks(split.train, seed))
    if is_held.all():
        raise CorefeatError(
            "choosing features or a threshold needs a dev set, or a second training document to "
            f"hold out{grouping(split.train)}"
        )
    train, dev = (list(compress(split.train, each)) for each in (~is_held, is_held))
    origin = f"{split.origin}, with {len(dev):,} training documents held out for making choices"
    return replace(split, train=train, dev=dev, origin=origin, called={"dev": "held-out"})
