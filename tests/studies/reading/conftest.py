from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import corefeat


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    """Two stories of nonsense, and times with known effects in milliseconds for one unit.

    Word length adds 8 in place, surprisal 6 one word later, and link depth -5 two words later.
    """
    folder, random = tmp_path_factory.mktemp("reading"), np.random.default_rng(0)
    rows = []
    for story in (1, 2):
        latest = {}
        for at in range(200):
            word = "".join(random.choice(list("abdeikmnosu"), random.integers(2, 10)))
            place, antecedent = (at // 10, at % 10 + 1), ("_", "_")
            if (entity := random.integers(12)) < 4:
                antecedent, latest[entity] = latest.get(entity, antecedent), place
            rows.append((story, *place, at + 1, word, "NN", *antecedent))
    columns = ["story", "sent", "tok", "zone", "word", "pos", "ante_sent", "ante_tok"]
    pd.DataFrame(rows, columns=columns).to_csv(text := folder / "text.tsv", sep="\t", index=False)

    words = corefeat.predictors(text).assign(bits=random.gamma(3, 2, len(rows)))
    pieces = [
        (int(story) - 1, piece, -bits * np.log(2) / 2)
        for story, word, bits in words[["story", "word", "bits"]].to_numpy()
        for piece in (f" {word[0]}", word[1:])
    ]
    subwords = pd.DataFrame(pieces, columns=["story", "token", "logprob"])
    subwords.to_csv(folder / "lm.csv", index=False)

    back = words.groupby("story")
    words["mean"] = 350 + 8 * words["word_length"] + 6 * back["bits"].shift(1, fill_value=0)
    words["mean"] -= 5 * back["link_depth"].shift(2, fill_value=0)
    subjects = pd.DataFrame({"subject": [f"s{at:02}" for at in range(10)]})
    times = subjects.assign(pace=random.normal(0, 30, 10)).merge(words, how="cross")
    times["rt"] = (times["mean"] + times["pace"] + random.normal(0, 15, len(times))).round(1)
    times = times[["subject", "story", "zone", "word", "rt"]].assign(correct=6)
    times.to_csv(folder / "times.csv", index=False)
    return SimpleNamespace(folder=folder, text=text, words=words, times=times, subwords=subwords)
