"""Telling a corpus's format, and its files, from their names and first lines."""

from collections.abc import Collection, Mapping
from pathlib import Path

from corefeat.errors import FileError, choose
from corefeat.formats import Format


def choose_format(
    path: Path, files: Collection[Path], name: str | None, formats: Mapping[str, Format]
) -> Format:
    """`files` are those under the folder `path`, or that one file."""
    if name:
        return formats[choose("format", name, formats)]
    examples: dict[tuple[str, ...], Path] = {}
    for file in files:
        if claimants := tuple(key for key, each in formats.items() if each.claims(file)):
            examples.setdefault(claimants, file)
    found = {_among(claimants, file, formats): file for claimants, file in examples.items()}
    if len(found) > 1:
        both = " and ".join(f"{key} ({file.relative_to(path)})" for key, file in found.items())
        raise FileError(path, f"this folder holds {both}; name a subfolder, or give --format")
    if not found and path.is_file():
        found = {key: path for key, each in formats.items() if each.recognises(path)}
    if not found:
        readable = ", ".join(
            f"{each.description} ({each.suffixes[0]})" for each in formats.values()
        )
        suffixes = ", ".join(sorted({file.suffix.lower() or "no extension" for file in files}))
        cause = f"not a format that corefeat reads: found {suffixes}, and expected {readable}"
        raise FileError(path, f"{cause}. For one of these under another extension, give --format")
    return formats[next(iter(found))]


def _among(claimants: tuple[str, ...], file: Path, formats: Mapping[str, Format]) -> str:
    *others, last = claimants
    return next((each for each in others if formats[each].recognises(file)), last)


def files_in_format(
    path: Path, files: Mapping[str, Path], format_: Format, formats: Collection[Format]
) -> dict[str, Path]:
    """The files with the format's extension or, if there are none, those that begin as it does."""

    def is_anothers(file: Path) -> bool:
        """Such as a CoNLL-2012 file named .conll, beside .conllu files."""
        if file.name.lower().endswith(format_.suffixes[0]) or format_.recognises(file):
            return False
        return any(each.claims(file) and each.recognises(file) for each in formats)

    claimed = {name: file for name, file in files.items() if file == path or format_.claims(file)}
    if own := {name: file for name, file in claimed.items() if not is_anothers(file)} or claimed:
        return own
    # A user's reader has no pattern for its first lines, so it gets every file.
    own = {n: file for n, file in files.items() if not format_.opening or format_.recognises(file)}
    if not own:
        cause = f"this folder holds no {format_.suffixes[0]} files, and no other file"
        raise FileError(path, f"{cause} begins like {format_.description}")
    return own
