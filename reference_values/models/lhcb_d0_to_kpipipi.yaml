# LHCb's model of D0 -> K- pi+ pi+ pi-, from LHCb-PAPER-2017-040, arXiv:1712.08609.
#
# The numbers were seen in test/model/DtoKpipipi.opt of AmpGen 2.5 (commit a3b8563), and not in the
# paper. Masses and widths that this file of AmpGen leaves open are those of its table, and the
# errors are its steps. Each amplitude and each decay has the name that it has there.
format: 1
decay: D0 -> K- pi+ pi+ pi-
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
  K-:
    mass: 0.493677 GeV
  pi+:
    mass: 0.13957018 GeV
  pi-:
    mass: 0.13957018 GeV
  K*(892)bar0:
    mass: 0.896 GeV
    width: 0.0503 GeV
  rho(770)0:
    mass: 0.77549 GeV
    width: 0.1494 GeV
  rho(1450)0:
    mass: 1.465 GeV
    width: 0.4 GeV
  K(1)(1400)bar-:
    mass: 1.403 GeV
    width: 0.174 GeV
  K(2)*(1430)bar-:
    mass: 1.4256 GeV
    width: 0.0985 GeV
  KPi1bar0:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  PiPi10:
    spin: 0
    parity: 1
    charge: 0
    lineshape: pipi-k-matrix
    s0_production: -0.950027 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
  KPi0bar0:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  PiPi00:
    spin: 0
    parity: 1
    charge: 0
    lineshape: pipi-k-matrix
    s0_production: -0.196872 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
  a(1)(1260)+:
    lineshape: spline-width
    mass: 1.19505 +- 0.00105 GeV
    width: 0.42201 +- 0.0021 GeV
    s_min: 0.18412 GeV^2
    s_max: 1.9 GeV^2
    widths: [
      0.00000123936, 0.000223871, 0.00119329, 0.00326416, 0.00671647, 0.0118496, 0.0190462, 0.0288353,
      0.0419745, 0.0595699, 0.0832521, 0.115406, 0.159329, 0.218726, 0.295241, 0.384295,
      0.475641, 0.560491, 0.635169, 0.699435, 0.754352, 0.801255, 0.841402, 0.875894,
      0.905694, 0.931693, 0.954723, 0.97539, 0.994175, 1.01148, 1.02765, 1.04297,
      1.05768, 1.07198, 1.08602, 1.09995, 1.11387, 1.12789, 1.14208, 1.15651]
    outside: last
    form_factor: gaussian
    radius: 1.7 GeV^-1
  PiPi20:
    spin: 0
    parity: 1
    charge: 0
    lineshape: pipi-k-matrix
    s0_production: -0.165753 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
  K(1)(1270)bar-:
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
  KPi2bar0:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  omega(782)0:
    mass: 0.78265 GeV
    width: 0.00849 GeV
  K(1460)bar-:
    lineshape: spline-width
    mass: 1.4824 +- 0.00358 GeV
    width: 0.3356 +- 0.0062 GeV
    s_min: 0.6 GeV^2
    s_max: 3 GeV^2
    widths: [
      0.00000829869, 0.00482634, 0.0176071, 0.0349086, 0.0532389, 0.0703992, 0.0855373, 0.0991271,
      0.114209, 0.135205, 0.162536, 0.195329, 0.232727, 0.273932, 0.318217, 0.364931,
      0.413518, 0.463526, 0.514629, 0.566657, 0.619642, 0.67389, 0.730087, 0.789463,
      0.853918, 0.925529, 0.999944, 1.05939, 1.11703, 1.17704, 1.2408, 1.30884,
      1.37941, 1.4487, 1.51729, 1.58528, 1.6526, 1.71901, 1.78418, 1.8476]
    outside: last
    form_factor: gaussian
    radius: 1.7 GeV^-1
  PiPi30:
    spin: 0
    parity: 1
    charge: 0
    lineshape: pipi-k-matrix
    s0_production: -0.0676736 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
amplitudes:
  D0{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}:
    chain: D0{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}
    magnitude: 0.196 +- 0.001
    phase: -22.4 +- 0.4 deg
  D0[P]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}:
    chain: D0[P]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}
    magnitude: 0.362 +- 0.002
    phase: -102.9 +- 0.4 deg
  D0[D]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}:
    chain: D0[D]{K*(892)bar0{K-,pi+},rho(770)0{pi+,pi-}}
    magnitude: 1
    phase: 0 deg
    fixed: true
  D0{rho(1450)0{pi+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0{rho(1450)0{pi+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 0.162 +- 0.005
    phase: -86.1 +- 1.9 deg
  D0[P]{rho(1450)0{pi+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0[P]{rho(1450)0{pi+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 0.643 +- 0.006
    phase: 97.3 +- 0.5 deg
  D0[D]{rho(1450)0{pi+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0[D]{rho(1450)0{pi+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 0.649 +- 0.021
    phase: -15.6 +- 2.0 deg
  D0{rho(770)0{pi+,pi-},KPi1bar0}:
    chain: D0{rho(770)0{pi+,pi-},KPi1bar0}
    magnitude: 0.338 +- 0.006
    phase: 73.0 +- 0.8 deg
  D0{K*(892)bar0{K-,pi+},PiPi10}:
    chain: D0{K*(892)bar0{K-,pi+},PiPi10}
    magnitude: 1
    phase: 0 deg
    fixed: true
  D0{a(1)(1260)+,K-}:
    chain: D0{a(1)(1260)+,K-}
    magnitude: 0.813 +- 0.006
    phase: -149.2 +- 0.5 deg
  D0{K(1)(1270)bar-,pi+}:
    chain: D0{K(1)(1270)bar-,pi+}
    magnitude: 0.362 +- 0.004
    phase: 114.2 +- 0.8 deg
  D0{K(1)(1400)bar-{K*(892)bar0{K-,pi+},pi-},pi+}:
    chain: D0{K(1)(1400)bar-{K*(892)bar0{K-,pi+},pi-},pi+}
    magnitude: 0.127 +- 0.002
    phase: -169.8 +- 1.1 deg
  D0{K(2)*(1430)bar-{K*(892)bar0{K-,pi+},pi-},pi+}:
    chain: D0{K(2)*(1430)bar-{K*(892)bar0{K-,pi+},pi-},pi+}
    magnitude: 0.302 +- 0.004
    phase: -77.7 +- 0.7 deg
  D0{K(1460)bar-,pi+}:
    chain: D0{K(1460)bar-,pi+}
    magnitude: 0.122 +- 0.002
    phase: 172.7 +- 2.2 deg
  D0{KPi0bar0,PiPi00}:
    chain: D0{KPi0bar0,PiPi00}
    magnitude: 1
    phase: 0 deg
    fixed: true
decays:
  KPi1bar0[FOCUS.Kpi]{K-,pi+}:
    chain: KPi1bar0[scattering1]{K-,pi+}
    magnitude: 1
    phase: 0 deg
    fixed: true
  KPi1bar0[FOCUS.I32]{K-,pi+}:
    chain: KPi1bar0[isospin32]{K-,pi+}
    magnitude: 1.073 +- 0.008
    phase: -130.9 +- 0.5 deg
  PiPi10[kMatrix.prod.0]{pi+,pi-}:
    chain: PiPi10[background1]{pi+,pi-}
    magnitude: 0.261 +- 0.005
    phase: -149.0 +- 0.9 deg
  PiPi10[kMatrix.pole.1]{pi+,pi-}:
    chain: PiPi10[pole2]{pi+,pi-}
    magnitude: 0.305 +- 0.011
    phase: 65.6 +- 1.5 deg
  KPi0bar0[FOCUS.Kpi]{K-,pi+}:
    chain: KPi0bar0[scattering1]{K-,pi+}
    magnitude: 1
    phase: 0 deg
    fixed: true
  KPi0bar0[FOCUS.I32]{K-,pi+}:
    chain: KPi0bar0[isospin32]{K-,pi+}
    magnitude: 0.87 +- 0.01
    phase: -149.2 +- 0.7 deg
  KPi0bar0[FOCUS.KEta]{K-,pi+}:
    chain: KPi0bar0[scattering2]{K-,pi+}
    magnitude: 2.614 +- 0.141
    phase: -19.1 +- 2.4 deg
  PiPi00[kMatrix.pole.1]{pi+,pi-}:
    chain: PiPi00[pole2]{pi+,pi-}
    magnitude: 0.554 +- 0.009
    phase: 35.3 +- 0.7 deg
  PiPi00[kMatrix.prod.0]{pi+,pi-}:
    chain: PiPi00[background1]{pi+,pi-}
    magnitude: 0.082 +- 0.001
    phase: -147.0 +- 0.7 deg
  a(1)(1260)+[GSpline.EFF]{rho(770)0{pi+,pi-},pi+}:
    chain: a(1)(1260)+{rho(770)0{pi+,pi-},pi+}
    magnitude: 1
    phase: 0 deg
    fixed: true
  a(1)(1260)+[GSpline.EFF]{PiPi20,pi+}:
    chain: a(1)(1260)+{PiPi20,pi+}
    magnitude: 1
    phase: 0 deg
    fixed: true
  PiPi20[kMatrix.pole.1]{pi+,pi-}:
    chain: PiPi20[pole2]{pi+,pi-}
    magnitude: 0.991 +- 0.018
    phase: -22.2 +- 1.0 deg
  PiPi20[kMatrix.pole.0]{pi+,pi-}:
    chain: PiPi20[pole1]{pi+,pi-}
    magnitude: 0.291 +- 0.007
    phase: 165.8 +- 1.3 deg
  PiPi20[kMatrix.prod.0]{pi+,pi-}:
    chain: PiPi20[background1]{pi+,pi-}
    magnitude: 0.117 +- 0.002
    phase: 170.5 +- 1.2 deg
  a(1)(1260)+[D;GSpline.EFF]{rho(770)0{pi+,pi-},pi+}:
    chain: a(1)(1260)+[D]{rho(770)0{pi+,pi-},pi+}
    magnitude: 0.582 +- 0.011
    phase: -152.8 +- 1.2 deg
  K(1)(1270)bar-[GSpline.EFF]{rho(770)0{pi+,pi-},K-}:
    chain: K(1)(1270)bar-{rho(770)0{pi+,pi-},K-}
    magnitude: 1
    phase: 0 deg
    fixed: true
  K(1)(1270)bar-[GSpline.EFF]{rho(1450)0{pi+,pi-},K-}:
    chain: K(1)(1270)bar-{rho(1450)0{pi+,pi-},K-}
    magnitude: 2.016 +- 0.026
    phase: -119.5 +- 0.9 deg
  K(1)(1270)bar-[GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}:
    chain: K(1)(1270)bar-{K*(892)bar0{K-,pi+},pi-}
    magnitude: 0.388 +- 0.007
    phase: -172.6 +- 1.1 deg
  K(1)(1270)bar-[GSpline.EFF]{KPi2bar0[FOCUS.Kpi]{K-,pi+},pi-}:
    chain: K(1)(1270)bar-{KPi2bar0[scattering1]{K-,pi+},pi-}
    magnitude: 0.554 +- 0.01
    phase: 53.2 +- 1.1 deg
  K(1)(1270)bar-[D;GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}:
    chain: K(1)(1270)bar-[D]{K*(892)bar0{K-,pi+},pi-}
    magnitude: 0.769 +- 0.021
    phase: -19.3 +- 1.6 deg
  K(1)(1270)bar-[GSpline.EFF]{omega(782)0{pi+,pi-},K-}:
    chain: K(1)(1270)bar-{omega(782)0{pi+,pi-},K-}
    magnitude: 0.146 +- 0.005
    phase: 9.0 +- 2.1 deg
  K(1460)bar-[GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}:
    chain: K(1460)bar-{K*(892)bar0{K-,pi+},pi-}
    magnitude: 1
    phase: 0 deg
    fixed: true
  K(1460)bar-[GSpline.EFF]{PiPi30,K-}:
    chain: K(1460)bar-{PiPi30,K-}
    magnitude: 1
    phase: 0 deg
    fixed: true
  PiPi30[kMatrix.prod.1]{pi+,pi-}:
    chain: PiPi30[background2]{pi+,pi-}
    magnitude: 1.819 +- 0.059
    phase: -80.8 +- 2.2 deg
  PiPi30[kMatrix.pole.1]{pi+,pi-}:
    chain: PiPi30[pole2]{pi+,pi-}
    magnitude: 0.813 +- 0.032
    phase: 112.9 +- 2.6 deg
  PiPi30[kMatrix.pole.0]{pi+,pi-}:
    chain: PiPi30[pole1]{pi+,pi-}
    magnitude: 0.315 +- 0.01
    phase: 46.7 +- 1.9 deg
fit:
  free:
    - a(1)(1260)+.mass
    - a(1)(1260)+.width
    - K(1)(1270)bar-.mass
    - K(1)(1270)bar-.width
    - K(1460)bar-.mass
    - K(1460)bar-.width
