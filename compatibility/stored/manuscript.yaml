# Every place where a formula may stand, and every function. The numbers are made up.
format: 1
paper: draft
values:
  signal: 600 +- 30 stat
  tags: (20.0 +- 0.0 stat)e3
  efficiency: (50.0 +- 1.0 syst) %
  branching_fraction:
    printed: (6.00 +- 0.30 stat +- 0.12 syst) %
    formula: {value: signal / (tags * efficiency), stat: ~, syst: branching_fraction * 2 %}
  wrong: {printed: 6.50 %, formula: signal / (tags * efficiency)}
  doubled: {formula: 2 * recomputed(branching_fraction)}
  a: 3 +- 4 stat
  b: 8 +- 3 stat
  c: 1 +2 -4 stat
  sums: {formula: 'sum(modes.*.found) + quadrature(3, 4) + min(1, 2) + max(1, 2)'}
  means: {formula: 'weighted_mean(a, b) + significance(b, a) + chi2_significance(4, 1)'}
  errors: {formula: 'value(a) + error(a) + a:stat + upper_error(c) + lower_error(c) + error(symmetrise(c))'}
  powers: {formula: abs(-1) + sqrt(4) + ln(exp(3)) + log10(1000) + 2^3}
  angles: {formula: 'asin(sin(0.5)) + acos(cos(0.5)) + atan(tan(0.5)) + atan2(1, 1) / pi'}
  share: {formula: 'isospin(K*(892)-{K-,pi0})'}
  particles: {formula: (mass(D0) + width(K*(892)0)) / 1 GeV}
  photons: {formula: sub_decays/pi0_to_photons}
  built_in: {formula: d0_to_kpi0_munu/dt_yield}
tables:
  modes:
    columns:
      found:
      tried:
      efficiency: {unit: '%', formula: found / tried}
      again: {formula: modes.$row.found}
    row_formulas:
      total: sum(modes.*.$column)
    rows:
      kpi: [400, 1600, 25.0, 400]
      k3pi: [200, 2000, 10.0, 200]
      total: [600, 3600, {printed: 16.7, formula: found / tried}, 600]
derived:
  half: {what: half the signal, formula: signal / 2}
