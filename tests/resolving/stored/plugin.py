"""The features of the stored models that need a plug-in. They must not be edited."""

import numpy as np

import corefeat


@corefeat.feature(name="NEARBY")
def nearby(m1, m2):
    return "near" if m2.sentence - m1.sentence < 2 else "far"


@corefeat.feature(name="RATIO")
def ratio(m1, m2):
    return round(1 / (1 + abs(m2.head - m1.head)), 2)


@corefeat.feature(name="GAP", values=float, vectorized=True)
def gap(m1, m2):
    return np.log1p(m2.position - m1.position)
