"""Data for a page's script, in parts that it unpacks when it needs them."""

import json
import zlib
from base64 import b64encode
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader, StrictUndefined


def pack(data: Any) -> str:
    """JSON, deflated and in base 64, so that no word of a corpus can be taken for markup."""
    text = json.dumps(data, separators=(",", ":"), allow_nan=False, default=lambda x: x.tolist())
    return b64encode(zlib.compress(text.encode(), level=4)).decode()


def rounded(numbers: Any, decimals: int) -> Any:
    """Numbers that are short in JSON, with null for NaN."""
    numbers = np.asarray(numbers, np.float64).round(decimals)
    return np.where(np.isfinite(numbers), numbers.astype(object), None)


def render(template: str, **values: Any) -> str:
    templates = Environment(
        loader=PackageLoader("corefeat.explorer"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
    )
    return templates.get_template(template).render(values)
