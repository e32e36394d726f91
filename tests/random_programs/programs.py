"""Making a program from a seed, and shrinking one that fails."""

from dataclasses import dataclass, replace

import jax
import numpy as np
from jax.extend.core import ClosedJaxpr, DropVar, jaxpr_as_fun

from . import contractions, control, elementwise, moves, reductions
from .builder import Builder, Palette
from .cases import Case, Output
from .values import SIZES, TYPES

jax.config.update("jax_platforms", "cpu")
jax.config.update("jax_enable_x64", True)

STEPS = [
    function
    for module in (moves, elementwise, reductions, contractions, control)
    for function in vars(module).values()
    for _ in range(getattr(function, "weight", 0))
]


def palette_of(seed):
    """Two programs in three draw on only a few kinds of step, sizes and types."""
    rng, special = np.random.default_rng([seed, 1]), seed % 16 == 0
    if seed % 3 == 0:
        return Palette(STEPS, SIZES, TYPES, special)
    kinds = [kind for kind in dict.fromkeys(STEPS) if rng.random() < 0.4] + [elementwise.binary]
    sizes = rng.choice(SIZES[2:], rng.integers(1, 3)).tolist() * 3
    sizes.append(int(rng.choice(SIZES[:9])))
    return Palette(kinds, sizes, rng.choice(TYPES, rng.integers(1, 3)).tolist(), special)


@dataclass(frozen=True)
class Program:
    jaxpr: object
    known: dict  # the values of its free variables
    arguments: list  # those of them that are passed, and are not constants
    outputs: list  # of (variable, noise)

    @staticmethod
    def from_seed(seed):
        builder, noises = Builder(seed, palette_of(seed)), []

        def build():
            builder.grow(builder.between(10, 40))
            chosen = builder.pool[-3:] + [builder.one_of(builder.pool) for _ in range(7)]
            noises.extend(v.noise for v in chosen)
            return [v.x for v in chosen]

        closed = jax.make_jaxpr(build)()
        known = dict(zip(closed.jaxpr.constvars, map(np.asarray, closed.consts), strict=True))
        arguments = [v for v, x in known.items() if x.size > 5000 or builder.chance(0.8)]
        return Program(
            closed.jaxpr, known, arguments, list(zip(closed.jaxpr.outvars, noises, strict=True))
        )

    def equations(self):
        """Returns those that the outputs need, and the ids of the variables that they do."""
        needed, kept, given = {id(v) for v, _ in self.outputs}, [], set(self.known)
        for equation in reversed(self.jaxpr.eqns):
            if any(id(v) in needed and v not in given for v in equation.outvars):
                kept.append(equation)
                needed.update(map(id, equation.invars))
        return kept[::-1], needed

    def lower(self):
        equations, needed = self.equations()
        passed = [v for v in self.arguments if id(v) in needed]
        fixed = [v for v in self.known if id(v) in needed and v not in set(passed)]
        jaxpr = self.jaxpr.replace(
            constvars=fixed, invars=passed, outvars=[v for v, _ in self.outputs], eqns=equations,
            debug_info=self.jaxpr.debug_info.with_unknown_names(),
        )  # fmt: skip
        function = jaxpr_as_fun(ClosedJaxpr(jaxpr, [self.known[v] for v in fixed]))
        inputs = [self.known[v] for v in passed]
        return jax.jit(lambda *xs: function(*xs), keep_unused=True).lower(*inputs).as_text(), inputs

    def save(self, folder):
        text, inputs = self.lower()
        outputs = [Output(v.aval.dtype.name, noise) for v, noise in self.outputs]
        return Case.save(folder, text, inputs, outputs)


def shrink(binary, program, folder):
    """Drops outputs, stops earlier and turns values into inputs, for as long as it still fails."""
    for output in program.outputs:
        rest = replace(program, outputs=[o for o in program.outputs if o is not output])
        program = rest if rest.outputs and rest.save(folder).fault(binary) else program
    noise = max(noise for _, noise in program.outputs)
    for equation in program.equations()[0]:
        early = replace(program, outputs=[(v, noise) for v in equation.outvars[:1]])
        if not isinstance(equation.outvars[0], DropVar) and early.save(folder).fault(binary):
            program = early
            break
    cuts = [e.outvars[0] for e in program.equations()[0] if len(e.outvars) == 1][:-1]
    probe = replace(program, outputs=[(v, 0) for v in cuts])
    values = probe.save(folder).run(binary, "--reference")
    for variable, value in reversed(list(zip(cuts, values, strict=True))):
        if id(variable) in program.equations()[1]:
            known, arguments = {**program.known, variable: value}, [*program.arguments, variable]
            cut = replace(program, known=known, arguments=arguments)
            program = cut if cut.save(folder).fault(binary) else program
    return program
