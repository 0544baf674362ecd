"""Every ratio, side by side: `python -m benchmarks`."""

from benchmarks import engine, generator, report, runner, tasks
from benchmarks.harness import show

show([ratio for benchmark in (runner, engine, generator, tasks, report) for ratio in benchmark.measure()])
