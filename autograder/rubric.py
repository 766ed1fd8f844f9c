"""An assignment's rubric.yml: the only place where points are written."""

from typing import Annotated

from msgspec import Meta

from autograder.settings import Identifier, Positive, Settings, refuse_repeats


class Criterion(Settings, frozen=True):
    id: Identifier
    points: Positive
    text: str


class Question(Settings, frozen=True):
    """Something that earns points. Those under `questions` are written, and a person marks them."""

    id: Identifier
    title: str
    criteria: Annotated[tuple[Criterion, ...], Meta(min_length=1, max_length=9)]

    def __post_init__(self) -> None:
        refuse_repeats("criteria", [criterion.id for criterion in self.criteria])

    @property
    def points(self) -> float:
        return sum(criterion.points for criterion in self.criteria)


class Exercise(Question, frozen=True):
    hints: Annotated[tuple[str, ...], Meta(min_length=2, max_length=3)]
    defines: tuple[str, ...] = ()
    check_seconds: Positive | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """The functions, classes or methods that the learner writes."""
        return self.defines or (self.id,)


class Rubric(Settings, frozen=True):
    title: str
    exercises: Annotated[tuple[Exercise, ...], Meta(min_length=1)]
    questions: tuple[Question, ...] = ()

    def __post_init__(self) -> None:
        refuse_repeats("exercises", [item.id for item in self.items])

    @property
    def items(self) -> tuple[Question, ...]:
        return (*self.exercises, *self.questions)

    @property
    def points(self) -> float:
        return sum(item.points for item in self.items)
