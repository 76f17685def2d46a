# The particle table that is built into the library.
#
# A particle is NAME: [J^PC, mass, width], in GeV, without what its source does not give. Only the
# member of a pair with the positive PDG code is listed, and its antiparticle is derived. What a
# group says holds for each of its particles:
#
#   kind         meson (the default), lepton or placeholder
#   isospin, strangeness, charm, beauty
#                0 by default; the third component of isospin follows from the charge
#   mixes        the flavour eigenstates that it holds with equal weight
#   weak         it cannot decay but by the weak interaction
#   bar          a charged antiparticle is spelled with `bar`, as a neutral one always is
#   multiplet    joins isospin partners whose names differ in more than the charge
#   source       of the masses and widths, where it is not the one below
format: 1
edition: PDG 2024
source: Particle Data Group, Review of Particle Physics, 2024 edition; masses and widths from its
  table for Monte Carlo programs of 31 May 2024. Spellings and quantum numbers follow AmpGen's copy
  of the 2008 table, but for the names that have changed since and where a comment says otherwise.

groups:
  leptons:
    kind: lepton
    weak: true
    particles:
      e-: [1/2, 5.1099895000e-4, 0]
      mu-: [1/2, 0.1056583755, 2.9959836e-19]
      tau-: [1/2, 1.77693, 2.267e-12]
      nue0: [1/2]
      numu0: [1/2]
      nutau0: [1/2]

  charged_pion:
    isospin: 1
    weak: true
    particles:
      pi+: [0-, 0.13957039, 2.5284e-17]

  isovectors:
    isospin: 1
    particles:
      pi0: [0-+, 0.1349768, 7.81e-9]
      rho(770)+: [1-, 0.77511, 0.1491]
      rho(770)0: [1--, 0.77526, 0.1474]
      a(0)(980)+: [0+, 0.980, 0.075]
      a(0)(980)0: [0++, 0.980, 0.075]
      b(1)(1235)+: [1+, 1.2295, 0.142]
      b(1)(1235)0: [1+-, 1.2295, 0.142]
      a(1)(1260)+: [1+, 1.23, 0.42]
      a(1)(1260)0: [1++, 1.23, 0.42]
      pi(1300)+: [0-, 1.30, 0.40]
      pi(1300)0: [0-+, 1.30, 0.40]
      a(2)(1320)+: [2+, 1.3182, 0.107]
      a(2)(1320)0: [2++, 1.3182, 0.107]
      a(0)(1450)+: [0+, 1.439, 0.258]
      a(0)(1450)0: [0++, 1.439, 0.258]
      rho(1450)+: [1-, 1.465, 0.40]
      rho(1450)0: [1--, 1.465, 0.40]
      pi(1)(1600)+: [1-, 1.645, 0.37]
      pi(1)(1600)0: [1-+, 1.645, 0.37]
      a(1)(1640)+: [1+, 1.655, 0.25]
      a(1)(1640)0: [1++, 1.655, 0.25]
      pi(2)(1670)+: [2-, 1.6706, 0.258]
      pi(2)(1670)0: [2-+, 1.6706, 0.258]
      rho(1700)+: [1-, 1.720, 0.25]
      rho(1700)0: [1--, 1.720, 0.25]
      a(2)(1700)+: [2+, 1.706, 0.38]
      a(2)(1700)0: [2++, 1.706, 0.38]
      pi(1800)+: [0-, 1.810, 0.215]
      pi(1800)0: [0-+, 1.810, 0.215]

  # AmpGen leaves the isospin of h(1)(1415) open. Its PDG code is that of an isoscalar.
  isoscalars:
    particles:
      eta0: [0-+, 0.547862, 1.31e-6]
      f(0)(500)0: [0++, 0.60, 0.45]
      omega(782)0: [1--, 0.78266, 0.00868]
      eta'(958)0: [0-+, 0.95778, 1.88e-4]
      f(0)(980)0: [0++, 0.990, 0.06]
      phi(1020)0: [1--, 1.019461, 0.004249]
      h(1)(1170)0: [1+-, 1.166, 0.375]
      f(2)(1270)0: [2++, 1.2754, 0.1866]
      f(1)(1285)0: [1++, 1.2818, 0.0230]
      eta(1295)0: [0-+, 1.294, 0.055]
      f(0)(1370)0: [0++, 1.35, 0.35]
      eta(1405)0: [0-+, 1.4087, 0.0503]
      h(1)(1415)0: [1+-, 1.409, 0.078]
      f(1)(1420)0: [1++, 1.4284, 0.0567]
      omega(1420)0: [1--, 1.41, 0.29]
      eta(1475)0: [0-+, 1.476, 0.096]
      f(0)(1500)0: [0++, 1.522, 0.108]
      f(2)'(1525)0: [2++, 1.5173, 0.072]
      f(2)(1565)0: [2++, 1.571, 0.133]
      eta(2)(1645)0: [2-+, 1.617, 0.181]
      omega(1650)0: [1--, 1.670, 0.315]
      phi(1680)0: [1--, 1.680, 0.15]
      f(0)(1710)0: [0++, 1.733, 0.150]
      eta(2)(1870)0: [2-+, 1.842, 0.225]
      f(2)(1950)0: [2++, 1.936, 0.464]
      f(2)(2010)0: [2++, 2.01, 0.20]
      f(0)(2020)0: [0++, 1.9820, 0.44]

  kaons:
    isospin: 1/2
    strangeness: 1
    weak: true
    particles:
      K+: [0-, 0.493677, 5.317e-17]
      K0: [0-, 0.497611]

  # AmpGen lists a C for these. They are near eigenstates of CP, not of C.
  mixed_kaons:
    mixes: [K0, Kbar0]
    weak: true
    particles:
      K0S0: [0-, 0.497611, 7.3508e-15]
      K0L0: [0-, 0.497611, 1.287e-17]

  strange_resonances:
    isospin: 1/2
    strangeness: 1
    bar: true
    particles:
      K(0)*(700)+: [0+, 0.845, 0.468]
      K(0)*(700)0: [0+, 0.845, 0.468]
      K*(892)+: [1-, 0.89167, 0.0514]
      K*(892)0: [1-, 0.89555, 0.0473]
      K(1)(1270)+: [1+, 1.253, 0.090]
      K(1)(1270)0: [1+, 1.253, 0.090]
      K(1)(1400)+: [1+, 1.403, 0.174]
      K(1)(1400)0: [1+, 1.403, 0.174]
      K*(1410)+: [1-, 1.414, 0.232]
      K*(1410)0: [1-, 1.414, 0.232]
      K(0)*(1430)+: [0+, 1.43, 0.27]
      K(0)*(1430)0: [0+, 1.43, 0.27]
      K(2)*(1430)+: [2+, 1.4273, 0.1000]
      K(2)*(1430)0: [2+, 1.4324, 0.109]
      K(1)(1650)+: [1+, 1.65, 0.15]
      K(1)(1650)0: [1+, 1.65, 0.15]
      K*(1680)+: [1-, 1.718, 0.32]
      K*(1680)0: [1-, 1.718, 0.32]
      K(2)(1770)+: [2-, 1.773, 0.186]
      K(2)(1770)0: [2-, 1.773, 0.186]
      K(2)(1820)+: [2-, 1.819, 0.264]
      K(2)(1820)0: [2-, 1.819, 0.264]
      K(0)*(1950)+: [0+, 1.957, 0.17]
      K(0)*(1950)0: [0+, 1.957, 0.17]
      K(2)*(1980)+: [2+, 1.99, 0.348]
      K(2)*(1980)0: [2+, 1.99, 0.348]

  radially_excited_kaons:
    source: LHCb's model of D0 -> K- pi+ pi+ pi- (arXiv:1712.08609), as distributed with AmpGen.
      It holds the charged state, with a running width; the neutral one is given the same values.
    isospin: 1/2
    strangeness: 1
    bar: true
    particles:
      K(1460)+: [0-, 1.4824, 0.3356]
      K(1460)0: [0-, 1.4824, 0.3356]

  charmed:
    isospin: 1/2
    charm: 1
    weak: true
    particles:
      D+: [0-, 1.86966, 6.370e-13]
      D0: [0-, 1.86484, 1.604e-12]

  charmed_vectors:
    isospin: 1/2
    charm: 1
    multiplet: D*
    particles:
      D*(2010)+: [1-, 2.01026, 8.34e-5]
      D*(2007)0: [1-, 2.00685]

  # AmpGen lists 0-, but a starred meson of spin 0 is a scalar.
  charmed_scalars:
    isospin: 1/2
    charm: 1
    bar: true
    particles:
      D(0)*(2300)+: [0+, 2.343, 0.229]
      D(0)*(2300)0: [0+, 2.343, 0.229]

  charmed_resonances:
    isospin: 1/2
    charm: 1
    particles:
      D(1)(2420)+: [1+, 2.4221, 0.0313]
      D(1)(2420)0: [1+, 2.4221, 0.0313]
      D(1)(2430)0: [1+, 2.412, 0.314]
      D(2)*(2460)+: [2+, 2.4611, 0.0473]
      D(2)*(2460)0: [2+, 2.4611, 0.0473]

  charmed_strange:
    strangeness: 1
    charm: 1
    weak: true
    particles:
      D(s)+: [0-, 1.96835, 1.313e-12]

  charmed_strange_resonances:
    strangeness: 1
    charm: 1
    particles:
      D(s)*+: [1-, 2.1122]
      D(s0)*(2317)+: [0+, 2.3178]
      D(s1)(2460)+: [1+, 2.4595]
      D(s1)(2536)+: [1+, 2.53511, 9.2e-4]
      D(s2)*(2573)+: [2+, 2.5691, 0.0169]

  charmonia:
    particles:
      eta(c)(1S)0: [0-+, 2.9841, 0.0305]
      chi(c0)(1P)0: [0++, 3.41471, 0.0107]

  bottom:
    isospin: 1/2
    beauty: 1
    weak: true
    particles:
      B+: [0-, 5.27941, 4.018e-13]
      B0: [0-, 5.27972, 4.339e-13]

  bottom_strange:
    strangeness: -1
    beauty: 1
    weak: true
    particles:
      B(s)0: [0-, 5.36693, 4.330e-13]

  non_resonant:
    kind: placeholder
    particles:
      NonResS+: [0+]
      NonResS0: [0+]
      NonResP+: [0-]
      NonResP0: [0-]
      NonResV+: [1-]
      NonResV0: [1-]
      NonResA+: [1+]
      NonResA0: [1+]
      NonResT+: [2+]
      NonResT0: [2+]
      NonResPT+: [2-]
      NonResPT0: [2-]

# Other spellings of a name without its charge, and the one used above.
aliases:
  nu(e): nue
  nu(mu): numu
  nu(tau): nutau
  f(0)(600): f(0)(500)
  h(1)(1380): h(1)(1415)
  K(S): K0S
  KS: K0S
  K_S: K0S
  K(L): K0L
  KL: K0L
  K_L: K0L
  Ds: D(s)
  D_s: D(s)
  K(0)*(800): K(0)*(700)
  D(s2)(2573): D(s2)*(2573)

# The default constants of the line shapes that need more than a mass and a width.
line_shapes:
  f0-500:
    source: BESIII's generator model for D+ -> K_S pi+ pi0 pi0, JHEP 09 (2023) 077,
      arXiv:2305.15879, as distributed in Belle II's basf2
    constants:
      mass: 0.9264 GeV
      b1: 0.5843 GeV
      b2: 1.6663 GeV^-1
      a: 1.082 GeV^2
      g4pi: 0.0024 GeV
      s4pi: 2.8 GeV^2
      slope4pi: 3.5 GeV^-2
  lass:
    source: BESIII's generator model for D+ -> K_S pi+ pi0 pi0, JHEP 09 (2023) 077,
      arXiv:2305.15879, as distributed in Belle II's basf2
    constants:
      mass: 1.441 GeV
      width: 0.193 GeV
      background: 0.96
      background_phase: 0.1 deg
      resonance_phase: -109.7 deg
      scattering_length: 0.113 GeV^-1
      effective_range: -33.8 GeV^-1
