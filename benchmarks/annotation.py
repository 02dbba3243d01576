"""How near spaCy's annotation of the dev documents comes to the corpora's own, and its speed."""

import time
from collections import Counter
from contextlib import nullcontext
from unittest.mock import patch

from corefeat.annotation import load_pipeline
from corefeat.corpus import open_corpus

CORPORA = ["ontogum", "ancora-es", "cdt", "openboek"]
WITHOUT_SPLIT = 3
"""How many documents stand in for a dev part."""


def agreement(gold, automatic):
    """Attachment is scored without punctuation, and labels without their subtypes."""
    counts = Counter()
    for own, parsed in zip(gold, automatic, strict=True):
        columns = own.tokens, own.governors, parsed.governors, own.relations, parsed.relations
        for token, governor, found, relation, label in zip(*columns, strict=True):
            if token.pos != "PUNCT":
                is_same = relation.partition(":")[0] == label.partition(":")[0]
                counts.update(
                    words=1, uas=int(governor == found), las=int(governor == found and is_same)
                )
        mentions = [each[:2] for each in own.mentions.spans if each.start < each.end]
        counts["mentions"] += len(mentions)
        for name, document in (("gold", own), ("automatic", parsed)):
            phrases = {each[:2] for each in document.noun_phrases}
            counts[name] += sum(each in phrases for each in mentions)
    return (
        f"UAS {counts['uas'] / counts['words']:.1%}, LAS {counts['las'] / counts['words']:.1%}; "
        f"overt mentions that are noun phrases {counts['automatic'] / counts['mentions']:.1%} "
        f"({counts['gold'] / counts['mentions']:.1%} with gold syntax)"
    )


def main():
    for name in CORPORA:
        source = open_corpus(name)
        names = source.part(None, "dev") if source.outline.split else source.names[:WITHOUT_SPLIT]
        corpus = source.read(names)
        pipeline, size = load_pipeline(None, corpus.language), sum(len(e.tokens) for e in corpus)
        ways = {"": nullcontext()}
        if corpus.language == "en":
            ways[", unconverted"] = patch("corefeat.annotation.drafting.to_universal")
        for way, context in ways.items():
            start = time.process_time()
            with context:
                automatic = list(pipeline.annotate(corpus))
            speed = size / (time.process_time() - start)
            print(f"{name}{way}: {size:,} tokens, {speed:,.0f}/s; {agreement(corpus, automatic)}")


if __name__ == "__main__":
    main()
