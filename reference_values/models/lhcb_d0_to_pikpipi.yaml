# LHCb's model of D0 -> K+ pi- pi- pi+, from LHCb-PAPER-2017-040, arXiv:1712.08609.
#
# The numbers were seen in test/model/DtopiKpipi.opt of AmpGen 2.5 (commit a3b8563), and not in the
# paper. Masses and widths that this file of AmpGen leaves open are those of its table, and the
# errors are its steps. Each amplitude and each decay has the name that it has there.
format: 1
decay: D0 -> K+ pi- pi- pi+
radius: 1.5 GeV^-1
barrier: constant
s_wave: covariant
resonance_norm: unit-area
identical_particles: normalised
tensor_signs: ampgen
particles:
  D0:
    mass: 1.86484 GeV
    radius: 3.7559 GeV^-1
  K+:
    mass: 0.493677 GeV
  pi-:
    mass: 0.13957018 GeV
  pi+:
    mass: 0.13957018 GeV
  K*(892)0:
    mass: 0.896 GeV
    width: 0.0503 GeV
  rho(770)0:
    mass: 0.77549 GeV
    width: 0.1494 GeV
  rho(1450)0:
    mass: 1.465 GeV
    width: 0.4 GeV
  K(1)(1400)+:
    mass: 1.403 GeV
    width: 0.174 GeV
  KPi40:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  PiPi40:
    spin: 0
    parity: 1
    charge: 0
    lineshape: pipi-k-matrix
    s0_production: -0.07 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
  K(1)(1270)+:
    lineshape: spline-width
    mass: 1.28981 +- 0.00056 GeV
    width: 0.11611 +- 0.00165 GeV
    s_min: 0.6 GeV^2
    s_max: 3 GeV^2
    widths: [
      0.00000000662044, 0.000081034, 0.000601093, 0.00199416, 0.00478532, 0.0097556, 0.0184164, 0.0348721,
      0.0672518, 0.105115, 0.142193, 0.182565, 0.231309, 0.295139, 0.383415, 0.507206,
      0.673751, 0.918665, 1.18142, 1.41125, 1.61709, 1.80236, 1.97044, 2.12449,
      2.26729, 2.40124, 2.52841, 2.65063, 2.76952, 2.88658, 3.0032, 3.12073,
      3.24046, 3.36373, 3.49188, 3.62634, 3.76865, 3.92048, 4.08365, 4.26015]
    outside: last
    form_factor: gaussian
    radius: 1.7 GeV^-1
  KPi20:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  omega(782)0:
    mass: 0.78265 GeV
    width: 0.00849 GeV
amplitudes:
  D0{K*(892)0{K+,pi-},rho(770)0{pi+,pi-}}:
    chain: D0{K*(892)0{K+,pi-},rho(770)0{pi+,pi-}}
    magnitude: 0.205 +- 0.019
    phase: -8.5 +- 4.7 deg
  D0[P]{K*(892)0{K+,pi-},rho(770)0{pi+,pi-}}:
    chain: D0[P]{K*(892)0{K+,pi-},rho(770)0{pi+,pi-}}
    magnitude: 0.39 +- 0.002
    phase: -91.4 +- 0.4 deg
  D0[D]{K*(892)0{K+,pi-},rho(770)0{pi+,pi-}}:
    chain: D0[D]{K*(892)0{K+,pi-},rho(770)0{pi+,pi-}}
    magnitude: 1
    phase: 0 deg
    fixed: true
  D0{rho(1450)0{pi+,pi-},K*(892)0{K+,pi-}}:
    chain: D0{rho(1450)0{pi+,pi-},K*(892)0{K+,pi-}}
    magnitude: 0.541 +- 0.042
    phase: -21.8 +- 6.5 deg
  D0{K(1)(1270)+,pi-}:
    chain: D0{K(1)(1270)+,pi-}
    magnitude: 0.653 +- 0.04
    phase: 69.3 +- 5.1 deg
  D0{K(1)(1400)+{K*(892)0{K+,pi-},pi+},pi-}:
    chain: D0{K(1)(1400)+{K*(892)0{K+,pi-},pi+},pi-}
    magnitude: 0.56 +- 0.037
    phase: 29.8 +- 4.2 deg
  D0{KPi40,PiPi40}:
    chain: D0{KPi40,PiPi40}
    magnitude: 1
    phase: 0 deg
    fixed: true
decays:
  KPi40[FOCUS.Kpi]{K+,pi-}:
    chain: KPi40[scattering1]{K+,pi-}
    magnitude: 1
    phase: 0 deg
    fixed: true
  KPi40[FOCUS.I32]{K+,pi-}:
    chain: KPi40[isospin32]{K+,pi-}
    magnitude: 0.686 +- 0.01
    phase: -149.4 +- 4.3 deg
  PiPi40[kMatrix.pole.1]{pi+,pi-}:
    chain: PiPi40[pole2]{pi+,pi-}
    magnitude: 0.438 +- 0.009
    phase: -132.4 +- 6.5 deg
  PiPi40[kMatrix.prod.0]{pi+,pi-}:
    chain: PiPi40[background1]{pi+,pi-}
    magnitude: 0.05 +- 0.001
    phase: 74.8 +- 7.5 deg
  K(1)(1270)+[GSpline.EFF]{rho(770)0{pi+,pi-},K+}:
    chain: K(1)(1270)+{rho(770)0{pi+,pi-},K+}
    magnitude: 1
    phase: 0 deg
    fixed: true
  K(1)(1270)+[GSpline.EFF]{rho(1450)0{pi+,pi-},K+}:
    chain: K(1)(1270)+{rho(1450)0{pi+,pi-},K+}
    magnitude: 2.016 +- 0.026
    phase: -119.5 +- 0.9 deg
    fixed: true
  K(1)(1270)+[GSpline.EFF]{K*(892)0{K+,pi-},pi+}:
    chain: K(1)(1270)+{K*(892)0{K+,pi-},pi+}
    magnitude: 0.388 +- 0.007
    phase: 7.4 +- 1.1 deg
    fixed: true
  K(1)(1270)+[GSpline.EFF]{KPi20[FOCUS.Kpi]{K+,pi-},pi+}:
    chain: K(1)(1270)+{KPi20[scattering1]{K+,pi-},pi+}
    magnitude: 0.554 +- 0.01
    phase: 233.2 +- 1.1 deg
    fixed: true
  K(1)(1270)+[D;GSpline.EFF]{K*(892)0{K+,pi-},pi+}:
    chain: K(1)(1270)+[D]{K*(892)0{K+,pi-},pi+}
    magnitude: 0.769 +- 0.021
    phase: 160.7 +- 1.6 deg
    fixed: true
  K(1)(1270)+[GSpline.EFF]{omega(782)0{pi+,pi-},K+}:
    chain: K(1)(1270)+{omega(782)0{pi+,pi-},K+}
    magnitude: 0.146 +- 0.005
    phase: 9.0 +- 2.1 deg
    fixed: true
