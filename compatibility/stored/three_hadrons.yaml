# What only a semileptonic model of three hadrons has. The numbers are made up.
format: 1
decay: D0 -> K- pi+ pi- e+ nue0
barrier: nominal
form_factors: {r_v: -0.05, r_a: -0.11, vector_pole: 2.1, axial_pole: 2.5, shape: series, slope: -2, timelike: none}
absolute: {fermi_constant: 1.1663787e-5, ckm: 0.9735, form_factor: 1.5, lifetime: 410 fs, hbar: 6.582119514e-25 GeV s, share: 0.3}
amplitudes:
  rho: {chain: 'K(1)(1270)bar-{rho(770)0{pi+,pi-},K-}', fixed: true}
  kstar: {chain: 'K(1)(1270)bar-{K*(892)bar0{pi+,K-},pi-}', magnitude: 0.3}
