# A mistake in a formula, which leaves the rest to be checked.
format: 1
paper: failing
values:
  a: 2
  b: {printed: 4, formula: c}
  tenfold: {printed: 20.0 +- 1.0 stat, formula: d}
  d: 2.000 +- 0.010 stat
