# LHCb's model of D0 -> K+ K- pi+ pi-, from LHCb-PAPER-2018-041, arXiv:1811.08304.
#
# The numbers were seen in test/model/DtoKKpipi.opt of AmpGen 2.5 (commit a3b8563), and not in the
# paper. Masses and widths that this file of AmpGen leaves open are those of its table, and the
# errors are its steps. Each amplitude and each decay has the name that it has there.
format: 1
decay: D0 -> K+ K- pi+ pi-
radius: 1.5 GeV^-1
barrier: constant
s_wave: covariant
resonance_norm: unit-area
identical_particles: normalised
tensor_signs: ampgen
particles:
  D0:
    mass: 1.86484 GeV
    radius: 1.21 +- 0.01 GeV^-1
  K+:
    mass: 0.493677 GeV
  K-:
    mass: 0.493677 GeV
  pi+:
    mass: 0.13957018 GeV
  pi-:
    mass: 0.13957018 GeV
  K*(1680)0:
    mass: 1.717 GeV
    width: 0.32 GeV
    radius: 1.93 +- 0.02 GeV^-1
  K*(892)bar0:
    mass: 0.896 GeV
    width: 0.0503 GeV
    radius: 1.13 +- 0.03 GeV^-1
  K*(892)0:
    mass: 0.896 GeV
    width: 0.0503 GeV
    radius: 1.13 +- 0.03 GeV^-1
  f(2)(1270)0:
    mass: 1.2751 GeV
    width: 0.185 GeV
  a(0)(980)0:
    lineshape: flatte
    mass: 0.9847 GeV
    channels:
      pi0_of_a0 eta0: 0.175 GeV
      K+ K-: 0.21 GeV
    numerator: unit-area
  pi0_of_a0:
    spin: 0
    parity: -1
    charge: 0
    mass: 0.13957018 GeV
  eta0:
    mass: 0.547853 GeV
  phi(1020)0:
    mass: 1.019455 GeV
    width: 0.00426 GeV
  K*(1680)bar0:
    mass: 1.717 GeV
    width: 0.32 GeV
    radius: 1.93 +- 0.02 GeV^-1
  K(2)*(1430)bar0:
    mass: 1.4324 GeV
    width: 0.109 GeV
  rho(1450)0:
    mass: 1.465 GeV
    width: 0.4 GeV
  K(1)(1400)+:
    mass: 1.403 GeV
    width: 0.174 GeV
  K(1)(1400)bar-:
    mass: 1.403 GeV
    width: 0.174 GeV
  K(1)(1270)+:
    lineshape: spline-width
    mass: 1.29664 +- 0.001 GeV
    width: 0.148413 +- 0.004 GeV
    s_min: 0.6 GeV^2
    s_max: 1.9 GeV^2
    widths: [
      0.00000000327, 0.00000734, 0.0000533, 0.00017808, 0.00042921, 0.00086567, 0.00156353, 0.00262532,
      0.00419616, 0.00649393, 0.00987046, 0.0149482, 0.0229497, 0.0364233, 0.0591328, 0.0891808,
      0.119072, 0.146364, 0.171552, 0.195532, 0.21918, 0.243373, 0.269068, 0.297391,
      0.329721, 0.367769, 0.413596, 0.46953, 0.53789, 0.620684, 0.720383, 0.846037,
      0.962889, 1.07032, 1.17467, 1.2758, 1.37327, 1.46682, 1.55639, 1.6421]
    outside: last
    form_factor: gaussian
  a(1)(1260)+:
    lineshape: spline-width
    mass: 1.19505 +- 0.001 GeV
    width: 0.42201 +- 0.002 GeV
    s_min: 0.1764 GeV^2
    s_max: 3 GeV^2
    widths: [
      0.00000000376, 0.000824951, 0.00499825, 0.0139448, 0.0291105, 0.052956, 0.0900691, 0.149033,
      0.243663, 0.380601, 0.529995, 0.656265, 0.753391, 0.827104, 0.883463, 0.927233,
      0.962467, 0.992157, 1.01822, 1.04205, 1.06465, 1.08673, 1.1088, 1.13125,
      1.15436, 1.17834, 1.2, 1.22934, 1.2564, 1.28441, 1.31321, 1.34267,
      1.37261, 1.40291, 1.43347, 1.46428, 1.49525, 1.52622, 1.55704, 1.58741]
    outside: last
    form_factor: gaussian
    radius: 1.7 GeV^-1
  K(1)(1270)bar-:
    lineshape: spline-width
    mass: 1.29664 +- 0.001 GeV
    width: 0.148413 +- 0.004 GeV
    s_min: 0.6 GeV^2
    s_max: 1.9 GeV^2
    widths: [
      0.00000000327, 0.00000734, 0.0000533, 0.00017808, 0.00042921, 0.00086567, 0.00156353, 0.00262532,
      0.00419616, 0.00649393, 0.00987046, 0.0149482, 0.0229497, 0.0364233, 0.0591328, 0.0891808,
      0.119072, 0.146364, 0.171552, 0.195532, 0.21918, 0.243373, 0.269068, 0.297391,
      0.329721, 0.367769, 0.413596, 0.46953, 0.53789, 0.620684, 0.720383, 0.846037,
      0.962889, 1.07032, 1.17467, 1.2758, 1.37327, 1.46682, 1.55639, 1.6421]
    outside: last
    form_factor: gaussian
  a(1)(1260)-:
    lineshape: spline-width
    mass: 1.19505 +- 0.001 GeV
    width: 0.42201 +- 0.002 GeV
    s_min: 0.1764 GeV^2
    s_max: 3 GeV^2
    widths: [
      0.00000000376, 0.000824951, 0.00499825, 0.0139448, 0.0291105, 0.052956, 0.0900691, 0.149033,
      0.243663, 0.380601, 0.529995, 0.656265, 0.753391, 0.827104, 0.883463, 0.927233,
      0.962467, 0.992157, 1.01822, 1.04205, 1.06465, 1.08673, 1.1088, 1.13125,
      1.15436, 1.17834, 1.20331, 1.22934, 1.2564, 1.28441, 1.31321, 1.34267,
      1.37261, 1.40291, 1.43347, 1.46428, 1.49525, 1.52622, 1.55704, 1.58741]
    outside: last
    form_factor: gaussian
    radius: 1.7 GeV^-1
  KPi70:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  KK00:
    spin: 0
    parity: 1
    charge: 0
    lineshape: pipi-k-matrix
    s0_production: -0.165753 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
  KK10:
    spin: 0
    parity: 1
    charge: 0
    lineshape: pipi-k-matrix
    s0_production: -0.165753 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
  KPi00:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  KPi10:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  KPi40:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  KPi50:
    spin: 0
    parity: 1
    charge: 0
    lineshape: focus
    masses: [0.493677 GeV, 0.13957018 GeV, 0.95766 GeV]
  KPi60:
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
    s0_production: -0.165753 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
  PiPi20:
    spin: 0
    parity: 1
    charge: 0
    lineshape: pipi-k-matrix
    s0_production: -0.165753 GeV^2
    thresholds: [0.27914 GeV, 0.987354 GeV, 0.55828 GeV, 1.095724 GeV, 1.515642 GeV]
    pole_offset: 0.000001 GeV^2
  omega(782)0:
    mass: 0.78265 GeV
    width: 0.00849 GeV
  rho(770)0:
    mass: 0.77549 GeV
    width: 0.1494 GeV
amplitudes:
  D0[D]{K*(1680)0{K+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0[D]{K*(1680)0{K+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 1.2177 +- 0.0891501
    phase: -2.443 +- 0.0839784 rad
  D0[D]{K*(892)0{K+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0[D]{K*(892)0{K+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 0.652249 +- 0.0178521
    phase: 2.84918 +- 0.027302 rad
  D0{a(0)(980)0[Flatte.kFactor]{K+,K-},f(2)(1270)0{pi+,pi-}}:
    chain: D0{f(2)(1270)0{pi+,pi-},a(0)(980)0{K+,K-}}
    magnitude: 1.52373 +- 0.0575761
    phase: 0.213574 +- 0.0379071 rad
  D0[D]{phi(1020)0{K+,K-},rhoOmega20}:
    chain: D0[D]{rhoOmega20,phi(1020)0{K+,K-}}
    magnitude: 1.31063 +- 0.0306024
    phase: 0.537725 +- 0.0231829 rad
  D0[P]{K*(1680)0{K+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0[P]{K*(1680)0{K+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 0.747139 +- 0.0214379
    phase: 0.140611 +- 0.0308149 rad
  D0{K*(1680)0{K+,pi-},KPi40}:
    chain: D0{K*(1680)0{K+,pi-},KPi40}
    magnitude: 2.35857 +- 0.0357751
    phase: 0.444357 +- 0.016194 rad
  D0[P]{K*(1680)bar0{K-,pi+},K*(892)0{K+,pi-}}:
    chain: D0[P]{K*(1680)bar0{K-,pi+},K*(892)0{K+,pi-}}
    magnitude: 1.00948 +- 0.0218498
    phase: -2.76213 +- 0.021658 rad
  D0[P]{K*(1680)bar0{K-,pi+},KPi50}:
    chain: D0[P]{K*(1680)bar0{K-,pi+},KPi50}
    magnitude: 1.37936 +- 0.0287076
    phase: 1.05666 +- 0.0236771 rad
  D0{K*(892)0{K+,pi-},K(2)*(1430)bar0{K-,pi+}}:
    chain: D0{K(2)*(1430)bar0{K-,pi+},K*(892)0{K+,pi-}}
    magnitude: 1.52977 +- 0.0862167
    phase: 2.01417 +- 0.0668342 rad
  D0[P]{K*(892)0{K+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0[P]{K*(892)0{K+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 0.249344 +- 0.00458924
    phase: 1.22179 +- 0.0208534 rad
  D0{KK10,rhoOmega30}:
    chain: D0{rhoOmega30,KK10}
    magnitude: 0.194997 +- 0.0150836
    phase: 2.95021 +- 0.0843851 rad
  D0{phi(1020)0{K+,K-},PiPi20}:
    chain: D0{phi(1020)0{K+,K-},PiPi20}
    magnitude: 0.0486562 +- 0.00149917
    phase: -1.71214 +- 0.0403376 rad
  D0{phi(1020)0{K+,K-},f(2)(1270)0{pi+,pi-}}:
    chain: D0{f(2)(1270)0{pi+,pi-},phi(1020)0{K+,K-}}
    magnitude: 1.38765 +- 0.0948117
    phase: 1.71026 +- 0.0607552 rad
  D0[P]{phi(1020)0{K+,K-},rho(1450)0{pi+,pi-}}:
    chain: D0[P]{rho(1450)0{pi+,pi-},phi(1020)0{K+,K-}}
    magnitude: 0.7618 +- 0.035319
    phase: 1.17161 +- 0.0377484 rad
  D0[P]{phi(1020)0{K+,K-},rhoOmega10}:
    chain: D0[P]{rhoOmega10,phi(1020)0{K+,K-}}
    magnitude: 0.159697 +- 0.011486
    phase: 0.278105 +- 0.0708505 rad
  D0{K*(1680)0{K+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0{K*(1680)0{K+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 0.822878 +- 0.0233662
    phase: 2.99156 +- 0.0294719 rad
  D0{K*(892)0{K+,pi-},K*(892)bar0{K-,pi+}}:
    chain: D0{K*(892)0{K+,pi-},K*(892)bar0{K-,pi+}}
    magnitude: 0.259205 +- 0.00384906
    phase: -0.266961 +- 0.0159128 rad
  D0{KK00,PiPi00}:
    chain: D0{KK00,PiPi00}
    magnitude: 0.119605 +- 0.00335915
    phase: -2.49485 +- 0.0301723 rad
  D0{phi(1020)0{K+,K-},rhoOmega00}:
    chain: D0{rhoOmega00,phi(1020)0{K+,K-}}
    magnitude: 1
    phase: 0 rad
    fixed: true
  D0{K(1)(1270)+,K-}:
    chain: D0{K(1)(1270)+,K-}
    magnitude: 0.452287 +- 0.010503
    phase: 2.01724 +- 0.0268733 rad
  D0{K(1)(1270)bar-,K+}:
    chain: D0{K(1)(1270)bar-,K+}
    magnitude: 0.220373 +- 0.00599977
    phase: 2.08838 +- 0.0292048 rad
  D0{K(1)(1400)+{K*(892)0{K+,pi-},pi+},K-}:
    chain: D0{K(1)(1400)+{K*(892)0{K+,pi-},pi+},K-}
    magnitude: 0.613904 +- 0.0112591
    phase: 1.05339 +- 0.0216712 rad
  D0{K(1)(1400)bar-{K*(892)bar0{K-,pi+},pi-},K+}:
    chain: D0{K(1)(1400)bar-{K*(892)bar0{K-,pi+},pi-},K+}
    magnitude: 0.236265 +- 0.008487
    phase: 0.0437416 +- 0.0424829 rad
  D0{KPi00,KPi10}:
    chain: D0{KPi10,KPi00}
    magnitude: 0.282145 +- 0.00374617
    phase: -0.603985 +- 0.0153123 rad
  D0{a(1)(1260)+,pi-}:
    chain: D0{a(1)(1260)+,pi-}
    magnitude: 0.189122 +- 0.011073
    phase: -2.8356 +- 0.0669081 rad
  D0{a(1)(1260)-,pi+}:
    chain: D0{a(1)(1260)-,pi+}
    magnitude: 0.187535 +- 0.0137736
    phase: 0.176563 +- 0.0598272 rad
decays:
  K(1)(1270)+[GSpline.EFF]{rhoOmega40,K+}:
    chain: K(1)(1270)+{rhoOmega40,K+}
    magnitude: 1
    phase: 0 rad
    fixed: true
  K(1)(1270)+[GSpline.EFF]{rho(1450)0{pi+,pi-},K+}:
    chain: K(1)(1270)+{rho(1450)0{pi+,pi-},K+}
    magnitude: 0.482425 +- 0.0683832
    phase: -2.37278 +- 0.0998564 rad
  K(1)(1270)+[GSpline.EFF]{K*(892)0{K+,pi-},pi+}:
    chain: K(1)(1270)+{K*(892)0{K+,pi-},pi+}
    magnitude: 0.583591 +- 0.0161474
    phase: 0.631944 +- 0.0307629 rad
  K(1)(1270)+[D;GSpline.EFF]{K*(892)0{K+,pi-},pi+}:
    chain: K(1)(1270)+[D]{K*(892)0{K+,pi-},pi+}
    magnitude: 0.859048 +- 0.0440729
    phase: -2.53474 +- 0.0409534 rad
  K(1)(1270)+[GSpline.EFF]{KPi60,pi+}:
    chain: K(1)(1270)+{KPi60,pi+}
    magnitude: 0.611561 +- 0.026976
    phase: -1.93863 +- 0.0417981 rad
  a(1)(1260)+[GSpline.EFF]{phi(1020)0{K+,K-},pi+}:
    chain: a(1)(1260)+{phi(1020)0{K+,K-},pi+}
    magnitude: 1
    phase: 0 rad
    fixed: true
  K(1)(1270)bar-[GSpline.EFF]{rhoOmega40,K-}:
    chain: K(1)(1270)bar-{rhoOmega40,K-}
    magnitude: 1
    phase: -3.141592653589793 rad
    fixed: true
  K(1)(1270)bar-[GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}:
    chain: K(1)(1270)bar-{K*(892)bar0{K-,pi+},pi-}
    magnitude: 0.583591 +- 0.0161474
    phase: 0.631944 +- 0.0307629 rad
  K(1)(1270)bar-[GSpline.EFF]{rho(1450)0{pi+,pi-},K-}:
    chains:
      K(1)(1270)bar-{rho(1450)0{pi+,pi-},K-}: -1
    magnitude: 0.482425 +- 0.0683832
    phase: -2.3727800000000006 +- 0.0998564 rad
  a(1)(1260)-[GSpline.EFF]{phi(1020)0{K+,K-},pi-}:
    chain: a(1)(1260)-{phi(1020)0{K+,K-},pi-}
    magnitude: 1
    phase: -3.141592653589793 rad
    fixed: true
  K(1)(1270)bar-[D;GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}:
    chain: K(1)(1270)bar-[D]{K*(892)bar0{K-,pi+},pi-}
    magnitude: 0.859048 +- 0.0440729
    phase: -2.53474 +- 0.0409534 rad
  K(1)(1270)bar-[GSpline.EFF]{KPi70,pi-}:
    chain: K(1)(1270)bar-{KPi70,pi-}
    magnitude: 0.611561 +- 0.026976
    phase: -1.93863 +- 0.0417981 rad
  KPi70[FOCUS.I32]{K-,pi+}:
    chain: KPi70[isospin32]{K-,pi+}
    magnitude: 0.443434 +- 0.0370005
    phase: -2.79117 +- 0.0843809 rad
    fixed: true
  KPi70[FOCUS.Kpi]{K-,pi+}:
    chain: KPi70[scattering1]{K-,pi+}
    magnitude: 1
    phase: 0 rad
    fixed: true
  KK00[kMatrix.poleKK.0]{K+,K-}:
    chain: KK00[pole1]{K+,K-}
    magnitude: 0.302729 +- 0.0252574
    phase: 0.430332 +- 0.0889706 rad
    fixed: true
  KK00[kMatrix.poleKK.1]{K+,K-}:
    chain: KK00[pole2]{K+,K-}
    magnitude: 1.08037 +- 0.0390758
    phase: 1.38463 +- 0.0326171 rad
    fixed: true
  KK00[kMatrix.prodKK.1]{K+,K-}:
    chain: KK00[background2]{K+,K-}
    magnitude: 1
    phase: 0 rad
    fixed: true
  KK10[kMatrix.poleKK.0]{K+,K-}:
    chain: KK10[pole1]{K+,K-}
    magnitude: 0.124935 +- 0.083589
    phase: 2.58644 +- 0.819252 rad
    fixed: true
  KK10[kMatrix.prodKK.1]{K+,K-}:
    chain: KK10[background2]{K+,K-}
    magnitude: 1
    phase: 0 rad
    fixed: true
  KPi00[FOCUS.I32]{K-,pi+}:
    chain: KPi00[isospin32]{K-,pi+}
    magnitude: 0.357018 +- 0.0165348
    phase: -2.95103 +- 0.0489437 rad
    fixed: true
  KPi00[FOCUS.Kpi]{K-,pi+}:
    chain: KPi00[scattering1]{K-,pi+}
    magnitude: 1
    phase: 0 rad
    fixed: true
  KPi10[FOCUS.I32]{K+,pi-}:
    chain: KPi10[isospin32]{K+,pi-}
    magnitude: 0.31393 +- 0.0247146
    phase: 2.50792 +- 0.0832125 rad
    fixed: true
  KPi10[FOCUS.Kpi]{K+,pi-}:
    chain: KPi10[scattering1]{K+,pi-}
    magnitude: 1
    phase: 0 rad
    fixed: true
  KPi40[FOCUS.I32]{K-,pi+}:
    chain: KPi40[isospin32]{K-,pi+}
    magnitude: 0.285704 +- 0.0223622
    phase: -2.95836 +- 0.0759651 rad
    fixed: true
  KPi40[FOCUS.Kpi]{K-,pi+}:
    chain: KPi40[scattering1]{K-,pi+}
    magnitude: 1
    phase: 0 rad
    fixed: true
  KPi50[FOCUS.I32]{K+,pi-}:
    chain: KPi50[isospin32]{K+,pi-}
    magnitude: 0.2714 +- 0.0423453
    phase: -2.08704 +- 0.143917 rad
    fixed: true
  KPi50[FOCUS.Kpi]{K+,pi-}:
    chain: KPi50[scattering1]{K+,pi-}
    magnitude: 1
    phase: 0 rad
    fixed: true
  KPi60[FOCUS.I32]{K+,pi-}:
    chain: KPi60[isospin32]{K+,pi-}
    magnitude: 0.443434 +- 0.0370005
    phase: -2.79117 +- 0.0843809 rad
    fixed: true
  KPi60[FOCUS.Kpi]{K+,pi-}:
    chain: KPi60[scattering1]{K+,pi-}
    magnitude: 1
    phase: 0 rad
    fixed: true
  PiPi00[kMatrix.pole.0]{pi+,pi-}:
    chain: PiPi00[pole1]{pi+,pi-}
    magnitude: 0.602685 +- 0.0811322
    phase: -2.53234 +- 0.119368 rad
    fixed: true
  PiPi00[kMatrix.prod.0]{pi+,pi-}:
    chain: PiPi00[background1]{pi+,pi-}
    magnitude: 1
    phase: 0 rad
    fixed: true
  PiPi20[kMatrix.pole.0]{pi+,pi-}:
    chain: PiPi20[pole1]{pi+,pi-}
    magnitude: 2.53936 +- 0.507562
    phase: 1.11903 +- 0.177649 rad
    fixed: true
  PiPi20[kMatrix.prod.0]{pi+,pi-}:
    chain: PiPi20[background1]{pi+,pi-}
    magnitude: 1
    phase: 0 rad
    fixed: true
  rhoOmega00{omega(782)0{pi+,pi-}}:
    chain: omega(782)0{pi+,pi-}
    of: rhoOmega00
    magnitude: 0.11355 +- 0.00444098
    phase: 1.30064 +- 0.0422617 rad
  rhoOmega00{rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}}:
    chain: rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}
    of: rhoOmega00
    magnitude: 1
    phase: 0 rad
    fixed: true
  rhoOmega10{omega(782)0{pi+,pi-}}:
    chain: omega(782)0{pi+,pi-}
    of: rhoOmega10
    magnitude: 0.253818 +- 0.0515847
    phase: 1.31639 +- 0.193714 rad
  rhoOmega10{rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}}:
    chain: rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}
    of: rhoOmega10
    magnitude: 1
    phase: 0 rad
    fixed: true
  rhoOmega20{omega(782)0{pi+,pi-}}:
    chain: omega(782)0{pi+,pi-}
    of: rhoOmega20
    magnitude: 0.162457 +- 0.0317563
    phase: 1.49845 +- 0.167493 rad
  rhoOmega20{rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}}:
    chain: rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}
    of: rhoOmega20
    magnitude: 1
    phase: 0 rad
    fixed: true
  rhoOmega30{omega(782)0{pi+,pi-}}:
    chain: omega(782)0{pi+,pi-}
    of: rhoOmega30
    magnitude: 0.494178 +- 0.0977038
    phase: -0.954386 +- 0.185513 rad
  rhoOmega30{rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}}:
    chain: rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}
    of: rhoOmega30
    magnitude: 1
    phase: 0 rad
    fixed: true
  rhoOmega40{omega(782)0{pi+,pi-}}:
    chain: omega(782)0{pi+,pi-}
    of: rhoOmega40
    magnitude: 0.159107 +- 0.012062
    phase: 1.36445 +- 0.0736758 rad
  rhoOmega40{rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}}:
    chain: rho(770)0[GounarisSakurai.IncludeRadiusInWidth]{pi+,pi-}
    of: rhoOmega40
    magnitude: 1
    phase: 0 rad
    fixed: true
fit:
  free:
    - K(1)(1270)+.mass
    - K(1)(1270)+.width
    - K(1)(1270)bar-.mass
    - K(1)(1270)bar-.width
  shared:
    K(1)(1270)bar-.mass: 'K(1)(1270)+.mass'
    K(1)(1270)bar-.width: 'K(1)(1270)+.width'
    K(1)(1270)bar-[GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}.magnitude: 'K(1)(1270)+[GSpline.EFF]{K*(892)0{K+,pi-},pi+}.magnitude'
    K(1)(1270)bar-[GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}.phase: 'K(1)(1270)+[GSpline.EFF]{K*(892)0{K+,pi-},pi+}.phase'
    K(1)(1270)bar-[GSpline.EFF]{rho(1450)0{pi+,pi-},K-}.magnitude: 'K(1)(1270)+[GSpline.EFF]{rho(1450)0{pi+,pi-},K+}.magnitude'
    K(1)(1270)bar-[GSpline.EFF]{rho(1450)0{pi+,pi-},K-}.phase: 'K(1)(1270)+[GSpline.EFF]{rho(1450)0{pi+,pi-},K+}.phase'
    K(1)(1270)bar-[D;GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}.magnitude: 'K(1)(1270)+[D;GSpline.EFF]{K*(892)0{K+,pi-},pi+}.magnitude'
    K(1)(1270)bar-[D;GSpline.EFF]{K*(892)bar0{K-,pi+},pi-}.phase: 'K(1)(1270)+[D;GSpline.EFF]{K*(892)0{K+,pi-},pi+}.phase'
    K(1)(1270)bar-[GSpline.EFF]{KPi70,pi-}.magnitude: 'K(1)(1270)+[GSpline.EFF]{KPi60,pi+}.magnitude'
    K(1)(1270)bar-[GSpline.EFF]{KPi70,pi-}.phase: 'K(1)(1270)+[GSpline.EFF]{KPi60,pi+}.phase'
