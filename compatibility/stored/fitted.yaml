format: 1
decay: 'D0 -> K- pi+ pi0'
radius: 1.5 GeV^-1
barrier: constant
s_wave: covariant
amplitudes:
  rho:
    chain: 'D0{rho(770)+{pi+,pi0},K-}'
    magnitude: 0.9942204135497005
    phase: 0 rad
    fixed: true
  kstar:
    chain: 'D0{K*(892)bar0{K-,pi+},pi0}'
    magnitude: 0.5969241439903675 +- 0.0897
    phase: 0.5865570388188085 +- 0.3127 rad
result:
  converged: true
  nll: -72.6291490496784
  probe: 1.3812579421545337e+00
  parameters:
    kstar.magnitude:
      value: 0.5969241439903675
      covariance: [8.0458695381468333e-03, -5.3669797045099131e-03]
    kstar.phase:
      value: 0.5865570388188085
      covariance: [-5.3669797045099131e-03, 9.7786867772463842e-02]
