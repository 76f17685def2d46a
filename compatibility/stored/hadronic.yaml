# Every key of a hadronic model, and every line shape of one. The numbers are made up.
format: 1
paper: dp_to_k3pi
decay: D0 -> K- pi+ pi+ pi-
radius: 2.5
barrier: pole
s_wave: rest-frame
particles:
  D0: {radius: 3.7559}
  rho(770)0: {mass: 775.49 MeV, width: 149.4 MeV, lineshape: gounaris-sakurai}
  K*(892)bar0: {lineshape: breit-wigner, mass: 895.5 +- 0.2 MeV}
  omega(782)0: {lineshape: constant-width}
  a(1)(1260)+:
    lineshape: three-body
    width_from: a(1)(1260)+{rho(770)0{pi+,pi-},pi+}
  f(0)(980)0:
    lineshape: flatte
    channels: {pi+ pi-: 0.165 GeV, K+ K-: 0.695 GeV}
  f(0)(500)0: {lineshape: f0-500, mass: 0.95, b1: 1.3, b2: 0.34, a: 2.4, g4pi: 0.01, s4pi: 7.0, slope4pi: 2.8}
  K(0)*(1430)bar0:
    lineshape: lass
    mass: 1.44
    width: 0.19
    background: 0.96
    background_phase: 0.1 deg
    resonance_phase: -109.7 deg
    scattering_length: 0.113
    effective_range: -33.8
  X0: {spin: 0, parity: 1, charge: 0, mass: 1.1, width: 0.3}
  NonResS0: {lineshape: non-resonant}
amplitudes:
  vv_s:
    chain: D0[S]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}
    fixed: true
  vv_p:
    chain: D0[P]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}
    magnitude: 0.4 +- 0.1
    phase: 30 deg
  omega:
    chain: D0{K*(892)bar0{K-,pi+},omega(782)0{pi+,pi-}}
    factor: -1
    magnitude: 0.01
    phase: pi/2
    fixed: phase
  a1:
    chains:
      D0{a(1)(1260)+{rho(770)0{pi+,pi-},pi+},K-}: isospin
      D0{a(1)(1260)+{f(0)(500)0{pi+,pi-},pi+},K-}: 0.5
    phase: {entry: amplitudes.II.phase}
    fixed: magnitude
  scalars:
    chain: D0{K(0)*(1430)bar0{K-,pi+},f(0)(980)0{pi+,pi-}}
    fixed: false
  own:
    chain: D0{NonResS0{K-,pi+},X0{pi+,pi-}}
groups:
  vv: [vv_s, vv_p]
fit:
  free: [rho(770)0.mass]
  fixed: [own.phase]
  bounds: {vv_p.magnitude: '0:2'}
  constraints: {rho(770)0.width: 149 +- 1 MeV}
  shared: {scalars.phase: vv_p.phase}
