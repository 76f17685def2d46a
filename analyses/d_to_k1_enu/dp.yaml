# D+ -> K- pi+ pi0 e+ nu through the K1(1270), by Eqs. (13) to (17) and Table 4. The paper
# does not print its couplings. These are one solution for the D+ fractions, shared by both modes.
format: 1
paper: d_to_k1_enu
decay: D+ -> K- pi+ pi0 e+ nue0
radius: {entry: fixed.radius}
barrier: nominal

form_factors:
  r_a: {entry: fit.r_a}
  r_v: {entry: fit.r_v}
  vector_pole: {entry: fixed.vector_pole}
  axial_pole: {entry: fixed.axial_pole}

particles:
  D+: {mass: {entry: mass.dp}}
  K-: {mass: {entry: mass.kp}}
  pi+: {mass: {entry: mass.pip}}
  pi0: {mass: {entry: mass.pi0}}
  e+: {mass: {entry: mass.electron}}
  K(1)(1270)bar0: {lineshape: constant-width, mass: {entry: fit.mass}, width: {entry: fit.width}}
  rho(770)+: {lineshape: gounaris-sakurai, mass: {entry: mass.rhop}, width: {entry: width.rhop}}
  K*(892)bar0: {mass: {entry: mass.kstar0}, width: {entry: width.kstar0}}
  K*(892)bar-: {mass: {entry: mass.kstarp}, width: {entry: width.kstarp}}

amplitudes:
  rho:
    chains:
      K(1)(1270)bar0[S]{rho(770)+{pi+,pi0},K-}: {entry: couplings.dp.rho_s}
    fixed: true
  kstar_s:
    chains:
      K(1)(1270)bar0[S]{K*(892)bar0{pi+,K-},pi0}: {entry: couplings.dp.kstar0_s}
      K(1)(1270)bar0[S]{K*(892)bar-{pi0,K-},pi+}: {entry: couplings.dp.kstarm_s}
    factor: -1                   # the paper's K* propagator has the other sign
    magnitude: {entry: solution.s_wave}
    phase: {entry: solution.phase}
  kstar_d:
    chains:
      K(1)(1270)bar0[D]{K*(892)bar0{pi+,K-},pi0}: {entry: couplings.dp.kstar0_d}
      K(1)(1270)bar0[D]{K*(892)bar-{pi0,K-},pi+}: {entry: couplings.dp.kstarm_d}
    factor: -1
    magnitude: {entry: solution.d_wave}
    phase: {entry: solution.phase}

groups:
  kstar: [kstar_s, kstar_d]

fit:
  free: [K(1)(1270)bar0.mass, K(1)(1270)bar0.width]
