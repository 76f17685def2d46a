# Every key of a reference file but those of formulas. The numbers are made up.
format: 1
paper: stored
title: A stored measurement
version: arXiv v1
sample: run 1

values:
  bare: 1.27(6)e-3
  signal: {printed: 6436 +- 119 stat, what: signal yield, where: page 4, taken: a private fit}
  mass: {printed: 892.89 ± 0.56 ± 0.07, unit: MeV, sample: run 2}
  ratio: {printed: 5.7 +2.5 -2.1, errors: lumi}
  latex: {printed: '(0.729 \pm 0.014_{\rm stat})\%'}
  limit: {printed: < 1.4e-4 @ 90% CL}
  factor: {printed: 4/3, exact: true, decays: ['K*(892)-{K-,pi0}']}
  agrees: {claim: about 3 sigma, reading: 2.5 to 3.5 sigma}

tables:
  tags:
    what: single tags
    where: Table 1
    taken: it comes from private events
    columns: {what: , yield: {unit: e3, errors: stat}, efficiency: {unit: '%'}}
    rows:
      kpi: [K+ pi-, 1449.5 +- 1.3, 64.95]
      k3pi: [K+ 3 pi, 1944.2 +- 1.6, ~]
      kpipi0: {efficiency: 35.52}
  angles:
    unit: deg
    rows: {small: 45}

outside:
  lifetime: {printed: 410.1 fs, exact: true, what: D0 lifetime, source: a table, confirmed: false, sample: world}

derived:
  purity: {what: signal over all events, unit: '%'}

findings:
  slip:
    kind: number
    title: The error of the signal is too small.
    where: page 4
    printed: It is 119.
    follows: It would be 130.
    changes: Nothing else.
    consequence: error
    certainty: likely
    concerns: ['tags.*.yield']
    explains: ['signal:stat']

conventions:
  sign: {choice: The angle is positive., chosen_by_result: true, concerns: [angles.small]}

allowances:
  radius: {reason: The radius is not given., set_after_result: true, size: 0.3 MeV, concerns: [mass]}
