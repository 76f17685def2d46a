# The numbers of a manuscript, for `recharm check`. Replace these, which are made up.
# Keep the printed digits: 0.10 and 0.1 allow different rounding.
format: 1
paper: PAPER                    # starts each ID: letters, digits, _ and .
title: The manuscript's title

values:
  # An input is its printed number. Two errors with no label are stat, then syst.
  signal: 1520 +- 45 stat
  luminosity: 2.93 fb^-1

  # Pasted LaTeX goes in single quotes.
  efficiency: '(21.4 \pm 0.3_{\rm syst})\%'

  # A count or a setting is exact: no digits hide behind its last one.
  bins: {printed: 40, exact: true}

  # A result has a formula. A name in it stands for the printed number, in any unit.
  # Errors propagate by label, so this checks the value and the statistical error.
  tags_in_all:
    printed: (1959 +- 2 stat)e3
    where: page 3
    formula: sum(tags.*.yield)

  # An error can have a formula of its own. `syst: ~` would leave it unchecked.
  branching_fraction:
    printed: (3.67 +- 0.11 stat +- 0.07 syst)e-3
    what: the branching fraction
    where: abstract
    formula:
      value: signal / (tags_in_all * efficiency * sub_decays/pi0_to_photons)
      syst: branching_fraction * systematics.total

  # The particle table and the entries of `recharm list` are there too.
  mass_gap:
    printed: 4.8 MeV
    formula: mass(D+) - mass(D0)

  # A statement in words is checked against your reading of it.
  agrees:
    claim: consistent with the prediction
    reading: < 3 sigma
    formula: significance(branching_fraction, 3.5e-3)

tables:
  # Its cells are tags.kpi.yield and so on. In a column's formula, a name can be another column.
  tags:
    where: Table 1
    columns:
      yield: {unit: e3, errors: stat}
      share: {unit: '%', formula: yield / tags_in_all}
    rows:
      kpi: [652.3 +- 0.9, 33.3]
      kpipi0: [1306.7 +- 1.5, 66.7]

  # A pattern leaves out the total that it is used in.
  systematics:
    where: Table 2
    unit: '%'
    rows:
      tracking: 1.0
      efficiency: 1.4
      fit: 0.8
      total: {printed: 1.9, formula: quadrature(systematics.*)}

# Errors are taken as independent. One that follows only for some correlation is `approximate`, unless
# the file says what the correlation is:
# correlations:
#   shared: {between: [tags.kpi.yield, tags.kpipi0.yield], errors: stat, coefficient: 0.2}

# Operators: + - * / ^
# Functions: sum, quadrature, weighted_mean, significance, min, max, value, error, recomputed, sqrt
# and more. The manual's page "Checking a manuscript" has them all.
