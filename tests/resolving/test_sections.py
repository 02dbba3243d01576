import numpy as np
import pytest

import corefeat
from corefeat.mentions.build import find_mentions
from corefeat.resolving.linkers import links_among


@pytest.mark.parametrize("learner", ["ranker", "memory"])
@pytest.mark.parametrize("batch_size", [1100, 1500])
def test_sections_give_the_links_of_the_whole(resolvers, monkeypatch, learner, batch_size):
    """The documents are shorter than half a batch, so even the second pass loses nothing."""
    resolver, sizes = resolvers[learner], []
    mentions = find_mentions(corefeat.read_corpus("sample").documents, "np").mentions
    arguments = mentions, resolver.linker, resolver.features, resolver.card.settings, 1, ""
    whole, links = links_among(*arguments), type(resolver.linker).links

    def counting(linker, batches, threads):
        sizes.append(len(batches := list(batches)))
        return links(linker, batches, threads)

    monkeypatch.setattr(type(resolver.linker), "links", counting)
    monkeypatch.setattr("corefeat.resolving.linkers.MOST_MENTIONS_AT_ONCE", 1)
    for module in ("pairs.sampling", "resolving.linkers"):
        monkeypatch.setattr(f"corefeat.{module}.BATCH_SIZE", batch_size)
    for found, wanted in zip(links_among(*arguments), whole, strict=True):
        np.testing.assert_allclose(found, wanted)
    assert len(sizes) > 1
    assert max(sizes) == 6
