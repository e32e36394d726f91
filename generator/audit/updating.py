"""Brings the stored cases up to date. Nothing else writes them."""

from collections.abc import Sequence
from dataclasses import replace

from ..table.model import Op
from . import seeds
from .cases import BESIDE_THE_POINT, Case, Stored
from .confirming import Jaxlib
from .mutants import Mutant, Mutants
from .scoring import Score, Scorer, describe_move
from .search import Search


def _confirmed(jaxlib: Jaxlib, stored: Stored, cases: Sequence[Case]) -> list[Case]:
    """jaxlib knows no process grid, so it is not asked about a case with one."""
    programs = {n: stored.program(case) for n, case in enumerate(cases) if not case.jaxlib}
    asked = {
        n: program.text
        for n, program in programs.items()
        if not any(program.grid) and cases[n].verdicts[1] != BESIDE_THE_POINT
    }
    said = jaxlib.verdicts(stored.op.name, list(asked.values()))
    answers = dict(zip(asked, said, strict=True))
    return [replace(case, jaxlib=answers.get(n, case.jaxlib)) for n, case in enumerate(cases)]


def _survivors(scorer: Scorer, score: Score) -> list[Mutant]:
    op = score.stored.op
    alive = [mutant for mutant in score.mutants if mutant not in score.caught]
    return scorer.unexplained(op, [*alive, *scorer.alive_in_functions(op)])


def _new_sweeps(score: Score) -> list[Case]:
    """Of a new op, or of a new dtype."""
    known = {each.description for each in score.stored.cases}
    sweeps = {each.description: each for each in seeds.dtype_sweeps(score.stored)}
    judged = score.judge([each for key, each in sweeps.items() if key not in known])
    return [replace(each.case, verdicts=each.verdicts) for each in judged if each.is_about_the_op]


def _search(scorer: Scorer, score: Score, effort: int) -> list[Case]:
    op, needed = score.stored.op, _survivors(scorer, score)
    wished = [
        *score.mutants,
        *scorer.alive_in_functions(op),
        *Mutants(score.stored.table, op).hints(),
    ]
    return Search(score.judge, needed, [each for each in wished if each not in needed]).run(effort)


def _record(scorer: Scorer, jaxlib: Jaxlib, score: Score, effort: int) -> None:
    stored, before = score.stored, score.stored.cases
    has_changed = not before or any(each.case.verdicts for each in score.moved)
    kept = [each for each in score.judgements if each.is_about_the_op]
    for each in score.judgements:
        if not each.is_about_the_op:
            print(
                f"{stored.op.name} drops a case that tells nothing of it: {each.case.description}"
            )
    stored.cases = [replace(each.case, verdicts=each.verdicts) for each in kept]
    stored.cases += _new_sweeps(score)
    if effort and (has_changed or _survivors(scorer, score)):
        stored.cases += _search(scorer, score, effort)
    stored.cases = _confirmed(jaxlib, stored, stored.cases)
    if stored.cases != before:
        stored.save(scorer.path(stored.op))
        scorer.replay(score)
        print(f"{stored.op.name}: {len(stored.cases)} cases, from {len(before)}", flush=True)


def update(scorer: Scorer, jaxlib: Jaxlib, ops: Sequence[Op], accept: bool, effort: int) -> bool:
    """Searches only where a row is new, has changed, or has survivors. True if all is then well."""
    scores = [scorer.score(op) for op in ops if op.example is not None]
    refused = 0
    for score in scores:
        op, moved = score.stored.op, [each for each in score.moved if each.case.verdicts]
        for each in moved:
            print(f"{op.name} {describe_move(each)}")
        if moved and not accept:
            refused += len(moved)
        else:
            _record(scorer, jaxlib, score, effort)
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
