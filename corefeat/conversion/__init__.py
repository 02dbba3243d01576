"""Writing documents as CorefUD CoNLL-U, CoNLL-2012, jsonlines or a web page."""

from corefeat.conversion.converting import convert
from corefeat.conversion.writing import Conversion, write_documents

__all__ = ["Conversion", "convert", "write_documents"]
