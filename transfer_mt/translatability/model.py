"""What each factor costs. A score is 100 less these costs, so its reasons are all there is to it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import yaml

from transfer_mt.errors import TransferError
from transfer_mt.files import read_text, replacing
from transfer_mt.pair import FORMAT
from transfer_mt.paths import shown
from transfer_mt.translatability.findings import Finding

LANGUAGES = "languages"
"""The factor that every sentence has one unit of: the distance between the two."""
HUMAN = 60
"""The score of a translation that is as close to a reference as another person's is."""

# The least that a unit of each may cost. Such faults are rare in edited text, and a fit could let them go free.
SOURCE_FACTORS = {LANGUAGES: 2.0, "length": 1.5, "coordination": 8.0, "unknown-word": 25.0, "misspelling": 30.0}
SOURCE_FACTORS |= {"genre": 1.0, "ambiguity": 5.0, "nesting": 3.0, "long-dependency": 3.0, "zero-pronoun": 5.0}
SOURCE_FACTORS |= {"unclear-role": 5.0, "noun-stack": 5.0, "fragment": 3.0}
SOURCE_FACTORS |= dict.fromkeys(("unattested", "passive", "adverb", "pronoun", "number", "modal", "light-verb"), 0.0)
FACTORS = SOURCE_FACTORS | {"fallback": 20.0, "coverage": 2.0, "unsure-word": 5.0, "unsure-grammar": 2.0}
FACTORS |= {"fluency": 1.0, "small-words": 0.0, "variation": 0.0}


class Cost(NamedTuple):
    points: float
    """For each unit of the amount."""
    free: float = 0.0
    """The amount that even easy sentences have."""


def points_of(finding: Finding, costs: Mapping[str, Cost]) -> float:
    cost = costs.get(finding.factor, Cost(0.0))
    return cost.points * max(finding.amount - cost.free, 0.0)


def _unfitted(factors: Mapping[str, float]) -> dict[str, Cost]:
    return {name: Cost(2 * least) for name, least in factors.items()} | {LANGUAGES: Cost(20.0)}


@dataclass
class Model:
    """As it is made, it is a rough guess for a pair that has not learned one."""

    source_only: dict[str, Cost] = field(default_factory=lambda: _unfitted(SOURCE_FACTORS))
    full: dict[str, Cost] = field(default_factory=lambda: _unfitted(FACTORS))
    unrelated: float = 10.0
    human: float = 60.0
    """The target language's chrF for an unrelated sentence, which scores 0, and for another person's translation."""
    source_models: list[Path] = field(default_factory=list)

    def score_for(self, chrf: float) -> float:
        return HUMAN * (chrf - self.unrelated) / (self.human - self.unrelated)


def read_model(path: Path | None) -> Model:
    if path is None:
        return Model()
    try:
        content = yaml.safe_load(read_text(path))
        if content["format"] > FORMAT:
            raise ValueError(f"format {content['format']} needs a newer transfer-mt")
        costs = [
            {name: Cost(float(cost["points"]), float(cost.get("free", 0))) for name, cost in content[key].items()}
            for key in ("source only", "full")
        ]
        models = [path.parent / name for name in content.get("source models", ())]
        return Model(costs[0], costs[1], float(content["chrF"]["unrelated"]), float(content["chrF"]["human"]), models)
    except (yaml.YAMLError, KeyError, TypeError, ValueError, AttributeError) as error:
        raise TransferError(f"{shown(path)}: not a translatability model: {type(error).__name__}: {error}") from None


def write_model(path: Path, model: Model, source_models: Iterable[str] = ()) -> None:
    """`source_models` are relative to the file."""
    content: dict[str, object] = {"format": FORMAT}
    content["chrF"] = {"unrelated": round(model.unrelated, 1), "human": round(model.human, 1)}
    content |= {"source models": names} if (names := list(source_models)) else {}
    for key, costs in (("source only", model.source_only), ("full", model.full)):
        content[key] = {
            name: {"points": round(points, 2)} | ({"free": round(free, 3)} if free else {})
            for name, (points, free) in costs.items()
        }
    with replacing(path) as file:
        yaml.safe_dump(content, file, sort_keys=False, default_flow_style=None, allow_unicode=True)
