"""From a runner's plan to the function that users call."""

import inspect
from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass
from typing import Any, ParamSpec, cast

from pydantic import ValidationError

from corefeat.experiments.fields import SettingError
from corefeat.experiments.plan import Runnable, Saved
from corefeat.experiments.run_folder import RunFolder
from corefeat.experiments.workbench import Workbench

Settings = ParamSpec("Settings")


def runner(kind: Callable[Settings, Runnable[Saved]]) -> Callable[Settings, Saved]:
    """A function with the plan's signature and documentation, which carries the plan out."""
    assert isinstance(kind, type)
    signature = inspect.Signature(list(map(_parameter, fields(kind))))

    def function(*arguments: Settings.args, **keywords: Settings.kwargs) -> Saved:
        settings = signature.bind(*arguments, **keywords).arguments
        try:
            plan: Runnable[Saved] = kind(**settings)
        except ValidationError as failure:
            raise SettingError.of(failure) from None
        return _carry_out(plan)

    plans = [each for each in kind.__mro__ if is_dataclass(each)]
    function.__signature__ = signature  # type: ignore[attr-defined]
    function.__doc__ = "\n\n".join(inspect.cleandoc(each.__doc__ or "") for each in plans)
    function.__name__ = function.__qualname__ = cast("Runnable[Saved]", kind).command
    function.__module__ = kind.__module__
    return function


def _parameter(field: Field[Any]) -> inspect.Parameter:
    """Without the annotation, whose validators would bury the names in `help`."""
    if not field.kw_only:
        return inspect.Parameter(field.name, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    default = field.default if field.default_factory is MISSING else field.default_factory()
    return inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=default)


def _carry_out(plan: Runnable[Saved]) -> Saved:
    given = vars(plan)
    out, overwrite = given["out"], given["overwrite"]
    with Workbench(out, given.get("jobs"), given.get("scheduler")) as bench:
        study = plan.study(bench)
        if out is not None:
            folder = RunFolder(out, overwrite)
            folder.check(study.outline)
            folder.check(study.record)
        result = plan.run(study)
        if out is not None:
            result.save(out, overwrite=overwrite)
    return result
