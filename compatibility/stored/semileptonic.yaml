# Every key of a semileptonic model of two hadrons. The numbers are made up.
format: 1
decay: D+ -> K- pi+ mu+ numu0
radius: 3.07
barrier: pole
form_factors:
  r_v: 1.4
  r_2: 0.8
  vector_pole: 2.1 GeV
  axial_pole: 2.5 GeV
  shape: modified-pole
  slope: 0.2
  timelike: pole
  timelike_pole: 1.97 GeV
  fixed: [r_2]
absolute:
  fermi_constant: 1.1663787e-5 GeV^-2
  ckm: 0.9735
  form_factor: 0.62
  lifetime: 1033 fs
  hbar: 6.582119514e-25 GeV s
particles:
  K*(892)bar0: {share: 0.66}
  K(0)*(1430)bar0: {lineshape: watson, slope: 0.08, scattering_length: 1.9, effective_range: -0.81}
amplitudes:
  kstar: {chain: 'K*(892)bar0{K-,pi+}', fixed: true}
  s_wave: {chain: 'K(0)*(1430)bar0{K-,pi+}', magnitude: -11, fixed: phase}
