# The workload of the benchmark: 17 chains in 15 amplitudes. It is a stand-in for timing, and no
# reproduction of dp_to_k3pi. The masses, widths and radii are AmpGen's defaults, so that the two
# programs can run one model.
format: 1
decay: D+ -> K+ pi+ pi- pi0
radius: 1.5
particles:
  D+: {mass: 1869.62 MeV, radius: 5}
  pi+: {mass: 139.57018 MeV}
  pi0: {mass: 134.9766 MeV}
  K*(892)0: {mass: 896 MeV, width: 50.3 MeV}
  K*(892)+: {mass: 891.66 MeV, width: 50.8 MeV}
  rho(770)+: {mass: 775.49 MeV, width: 149.4 MeV}
  rho(770)0: {mass: 775.49 MeV, width: 149.4 MeV}
  omega(782)0: {mass: 782.65 MeV, width: 8.49 MeV}
  f(0)(500)0: {mass: 800 MeV, width: 800 MeV}
  f(2)(1270)0: {mass: 1275.1 MeV, width: 185 MeV}
  a(1)(1260)0: {mass: 1230 MeV, width: 420 MeV}
  K(1)(1270)+: {mass: 1272 MeV, width: 90 MeV}
  K(1)(1400)+: {mass: 1403 MeV, width: 174 MeV}
  K(1)(1400)0: {mass: 1403 MeV, width: 174 MeV}
amplitudes:
  kstar0_rho_s:
    chain: D+[S]{K*(892)0{K+,pi-},rho(770)+[GounarisSakurai]{pi+,pi0}}
    magnitude: 1
    phase: 0
    fixed: true
  kstar0_rho_p:
    chain: D+[P]{K*(892)0{K+,pi-},rho(770)+[GounarisSakurai]{pi+,pi0}}
    magnitude: 2.45918
    phase: 2.19
  kstar0_rho_d:
    chain: D+[D]{K*(892)0{K+,pi-},rho(770)+[GounarisSakurai]{pi+,pi0}}
    magnitude: 4.89156
    phase: 3.84
  kstarp_rho_s:
    chain: D+[S]{K*(892)+{K+,pi0},rho(770)0[GounarisSakurai]{pi+,pi-}}
    magnitude: 0.548448
    phase: 2.62
  kstarp_rho_p:
    chain: D+[P]{K*(892)+{K+,pi0},rho(770)0[GounarisSakurai]{pi+,pi-}}
    magnitude: 1.82988
    phase: 5.24
  kstarp_rho_d:
    chain: D+[D]{K*(892)+{K+,pi0},rho(770)0[GounarisSakurai]{pi+,pi-}}
    magnitude: 2.70831
    phase: 1.08
  a1_rho:
    chains:
      D+{a(1)(1260)0{rho(770)+[GounarisSakurai]{pi+,pi0},pi-},K+}: 1
      D+{a(1)(1260)0{rho(770)-[GounarisSakurai]{pi-,pi0},pi+},K+}: 1
    magnitude: 2.46883
    phase: 0.47
  a1_f0:
    chain: D+{a(1)(1260)0{f(0)(500)0{pi+,pi-},pi0},K+}
    magnitude: 14.6857
    phase: 2.01
  k1_1270:
    chain: D+{K(1)(1270)+{rho(770)0[GounarisSakurai]{pi+,pi-},K+},pi0}
    magnitude: 2.41187
    phase: 5.4
  k1_1400_0:
    chains:
      D+{K(1)(1400)0{K*(892)+{K+,pi0},pi-},pi+}: 1
      D+{K(1)(1400)0{K*(892)0{K+,pi-},pi0},pi+}: -0.707031
    magnitude: 1.38705
    phase: 1.62
  k1_1400_p:
    chain: D+{K(1)(1400)+{K*(892)0{K+,pi-},pi+},pi0}
    magnitude: 1.8627
    phase: 4.72
  omega:
    chain: D+{omega(782)0{pi+,pi-,pi0},K+}
    magnitude: 50.6602
    phase: 3.67
  kstar_f2:
    chain: D+{f(2)(1270)0{pi+,pi-},K*(892)+{K+,pi0}}
    magnitude: 14.2829
    phase: 4.87
  k_rho:
    chain: D+{NonResA0{rho(770)-[GounarisSakurai]{pi-,pi0},K+},pi+}
    magnitude: 11.7695
    phase: 0.18
  scalars:
    chain: D+{NonResS0{K+,pi-},NonResS+{pi+,pi0}}
    magnitude: 3.73753
    phase: 2.11
