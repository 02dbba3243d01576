"""From a runner's plan to the function that users call."""

import inspect
from collections.abc import Callable
from dataclasses import MISSING, Field, fields, is_dataclass, replace
from typing import Any, ParamSpec, cast

import pandas as pd
from pydantic import ValidationError

from corefeat.experiments.fields import SettingError
from corefeat.experiments.plan import Runnable, Saved, SplitPlan
from corefeat.experiments.result import split_lists
from corefeat.experiments.run_folder import RunFolder
from corefeat.experiments.workbench import Workbench
from corefeat.inputs import inputs_of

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


def planned_files(plan: Runnable[Any], study: Any) -> dict[str, bytes | None]:
    """The tables and lists that a run is sure to write, with their content if it is known yet."""
    result = inspect.signature(plan.run).return_annotation
    planned: dict[str, bytes | None] = {
        f"{each.name}.csv": None for each in fields(result) if each.type is pd.DataFrame
    }
    if plan.command == "crossval":
        planned["folds/repeat-001/fold-01.txt"] = None
    return planned | (split_lists(study.split.names) if isinstance(plan, SplitPlan) else {})


def _carry_out(plan: Runnable[Saved]) -> Saved:
    given = vars(plan)
    out, overwrite = given["out"], given["overwrite"]
    with Workbench(out, given.get("jobs"), given.get("scheduler")) as bench:
        study = plan.study(bench)
        inputs = inputs_of(**given)
        if out is not None:
            folder = RunFolder(out, overwrite)
            folder.check(study.outline)
            folder.check(study.record)
            planned = {"report.html": None, **planned_files(plan, study)}
            folder.check_files(planned, inputs | bench.inputs)
        result = replace(plan.run(study), inputs=inputs | bench.inputs)
        if out is not None:
            result.save(out, overwrite=overwrite)
    return result
