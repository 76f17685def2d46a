# D0 -> K- pi+ pi- e+ nu through the K1(1270), by Eqs. (13) to (17) and Table 4. The paper
# does not print its couplings. These are one solution for the D+ fractions, shared by both modes.
format: 1
paper: d_to_k1_enu
decay: D0 -> K- pi+ pi- e+ nue0
radius: {entry: fixed.radius}
barrier: nominal

form_factors:
  r_a: {entry: fit.r_a}
  r_v: {entry: fit.r_v}
  vector_pole: {entry: fixed.vector_pole}
  axial_pole: {entry: fixed.axial_pole}

particles:
  D0: {mass: {entry: mass.d0}}
  K-: {mass: {entry: mass.kp}}
  pi+: {mass: {entry: mass.pip}}
  e+: {mass: {entry: mass.electron}}
  K(1)(1270)bar-: {lineshape: constant-width, mass: {entry: fit.mass}, width: {entry: fit.width}}
  rho(770)0: {lineshape: gounaris-sakurai, mass: {entry: mass.rho0}, width: {entry: width.rho0}}
  K*(892)bar0: {mass: {entry: mass.kstar0}, width: {entry: width.kstar0}}

amplitudes:
  rho:
    chains:
      K(1)(1270)bar-[S]{rho(770)0{pi+,pi-},K-}: {entry: couplings.d0.rho_s}
    fixed: true
  kstar_s:
    chains:
      K(1)(1270)bar-[S]{K*(892)bar0{pi+,K-},pi-}: {entry: couplings.d0.kstar0_s}
    factor: -1                   # the paper's K* propagator has the other sign
    magnitude: {entry: solution.s_wave}
    phase: {entry: solution.phase}
  kstar_d:
    chains:
      K(1)(1270)bar-[D]{K*(892)bar0{pi+,K-},pi-}: {entry: couplings.d0.kstar0_d}
    factor: -1
    magnitude: {entry: solution.d_wave}
    phase: {entry: solution.phase}

groups:
  kstar: [kstar_s, kstar_d]

fit:
  free: [K(1)(1270)bar-.mass, K(1)(1270)bar-.width]
  shared:                        # in a fit together with the D+
    K(1)(1270)bar-.mass: K(1)(1270)bar0.mass
    K(1)(1270)bar-.width: K(1)(1270)bar0.width
