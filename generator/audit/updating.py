"""Brings the stored cases up to date. Nothing else writes them."""

from collections.abc import Sequence
from dataclasses import replace

from ..table.model import Op
from . import confirming
from .cases import BESIDE_THE_POINT, Case, Stored
from .mutants import Mutant, Mutants
from .scoring import Score, Scorer, describe_move
from .search import Search


def _confirmed(stored: Stored, cases: Sequence[Case]) -> list[Case]:
    """jaxlib knows no process grid, so it is not asked about a case with one."""
    programs = {n: stored.program(case) for n, case in enumerate(cases) if not case.jaxlib}
    asked = {
        n: program.text
        for n, program in programs.items()
        if not any(program.grid) and cases[n].verdicts[1] != BESIDE_THE_POINT
    }
    said = (
        confirming.verdicts(stored.op.name, list(asked.values()))
        if confirming.is_available()
        else []
    )
    answers = dict(zip(asked, said, strict=False))
    return [replace(case, jaxlib=answers.get(n, case.jaxlib)) for n, case in enumerate(cases)]


def _survivors(scorer: Scorer, score: Score) -> list[Mutant]:
    op = score.stored.op
    alive = [mutant for mutant in score.mutants if mutant not in score.caught]
    return scorer.unexplained(op, [*alive, *scorer.alive_in_functions(op)])


def _extend(scorer: Scorer, score: Score, needed: list[Mutant], effort: int) -> None:
    stored = score.stored
    op, before = stored.op, len(stored.cases)
    wished = [*score.mutants, *scorer.alive_in_functions(op), *Mutants(stored.table, op).hints()]
    wished = [mutant for mutant in wished if mutant not in needed]
    stored.cases = [
        replace(j.case, verdicts=j.verdicts) for j in score.judgements if j.is_about_the_op
    ]
    stored.cases += Search(score.judge, needed, wished).run(effort) if effort else []
    stored.cases = _confirmed(stored, stored.cases)
    stored.save(scorer.path(op))
    scorer.replay(score)
    if len(stored.cases) != before:
        print(f"{op.name}: {len(stored.cases)} cases, from {before}", flush=True)


def update(scorer: Scorer, ops: Sequence[Op], accept: bool, effort: int) -> bool:
    """Searches only where a row is new, has changed, or has survivors. True if all is then well."""
    scores = [scorer.score(op) for op in ops if op.example is not None]
    refused = 0
    for score in scores:
        op, moved = score.stored.op, [each for each in score.moved if each.case.verdicts]
        for each in moved:
            print(f"{op.name} {describe_move(each)}")
        needed = _survivors(scorer, score)
        if moved and not accept:
            refused += len(moved)
        elif score.moved or needed or not score.stored.cases:
            _extend(scorer, score, needed, effort)
    left = {
        f"{m.function.name + '()' if m.function else score.stored.op.key} survives {m.name}": None
        for score in scores
        for m in _survivors(scorer, score)
    }
    for score in scores:
        for case in [case for case in score.stored.cases if case.verdicts and case.is_disputed]:
            what, why = scorer.dispute(score.stored.op, case)
            left |= {} if why else {f"{score.stored.op.key} says {what}": None}
    print(*left, sep="\n", end="\n" if left else "")
    if refused:
        print(f"{refused} verdicts moved. If the new ones are right, record them with --accept.")
    if left:
        print("Fix the rule, add a case by hand, or give a reason in reasons.toml.")
    return not left and not refused
