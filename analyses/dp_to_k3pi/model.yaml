# D+ -> K+ pi+ pi- pi0 as Table I gives it, with the row numbers of Table II. What the paper leaves
# open is listed under `conventions` in reference_values/dp_to_k3pi.yaml.
format: 1
paper: dp_to_k3pi
decay: D+ -> K+ pi+ pi- pi0
radius: {entry: radius}
barrier: pole
s_wave: rest-frame               # as Eqs. (7) and (8) imply

particles:
  D+: {mass: {entry: mass.dp}}
  K+: {mass: {entry: mass.kp}}
  pi+: {mass: {entry: mass.pip}}
  pi0: {mass: {entry: mass.pi0}}
  K*(892)0: {mass: {entry: mass.kstar0}, width: {entry: width.kstar0}}
  K*(892)+: {mass: {entry: mass.kstarp}, width: {entry: width.kstarp}}
  f(2)(1270)0: {mass: {entry: mass.f2}, width: {entry: width.f2}}
  rho(770)+: {lineshape: gounaris-sakurai, mass: {entry: mass.rhop}, width: {entry: width.rhop}}
  rho(770)0: {lineshape: gounaris-sakurai, mass: {entry: mass.rho0}, width: {entry: width.rho0}}
  omega(782)0: {lineshape: constant-width, mass: {entry: mass.omega}, width: {entry: width.omega}}
  a(1)(1260)0:
    lineshape: three-body
    width_from: a(1)(1260)+{rho(770)0{pi+,pi-},pi+}
    mass: {entry: mass.a1}
    width: {entry: width.a1}
  K(1)(1270)+:
    lineshape: three-body
    width_from: K(1)(1270)+{rho(770)0{pi+,pi-},K+}
    mass: {entry: mass.k1_1270}
    width: {entry: width.k1_1270}
  K(1)(1400)+:
    lineshape: three-body
    width_from: K(1)(1400)+{K*(892)0{K+,pi-},pi+}
    mass: {entry: mass.k1_1400}
    width: {entry: width.k1_1400}
  K(1)(1400)0:
    lineshape: three-body
    width_from: K(1)(1400)+{K*(892)0{K+,pi-},pi+}
    mass: {entry: mass.k1_1400}
    width: {entry: width.k1_1400}
  f(0)(500)0:
    lineshape: f0-500
    mass: {entry: f0.mass}
    b1: {entry: f0.b1}
    b2: {entry: f0.b2}
    a: {entry: f0.a}
    g4pi: {entry: f0.g4pi}
    s4pi: {entry: f0.s4pi}
    slope4pi: {entry: f0.slope4pi}
  K(0)*(1430)0:
    lineshape: lass
    mass: {entry: kpi.mass}
    width: {entry: kpi.width}
    background: {entry: kpi.background}
    background_phase: {entry: kpi.background_phase}
    resonance_phase: {entry: kpi.resonance_phase}
    scattering_length: {entry: kpi.scattering_length}
    effective_range: {entry: kpi.effective_range}

amplitudes:
  I:
    chain: D+[S]{K*(892)0{K+,pi-},rho(770)+{pi+,pi0}}
    factor: -1                   # the product of three-vectors, as in Eq. (8)
    fraction: {entry: amplitudes.I.fraction}
    phase: {entry: amplitudes.I.phase}
    fixed: true
  II:
    chain: D+[P]{K*(892)0{K+,pi-},rho(770)+{pi+,pi0}}
    fraction: {entry: amplitudes.II.fraction}
    phase: {entry: amplitudes.II.phase}
  III:
    chain: D+[D]{K*(892)0{K+,pi-},rho(770)+{pi+,pi0}}
    fraction: {entry: amplitudes.III.fraction}
    phase: {entry: amplitudes.III.phase}
  IV:
    chain: D+[S]{K*(892)+{K+,pi0},rho(770)0{pi+,pi-}}
    factor: -1
    fraction: {entry: amplitudes.IV.fraction}
    phase: {entry: amplitudes.IV.phase}
  V:
    chain: D+[P]{K*(892)+{K+,pi0},rho(770)0{pi+,pi-}}
    fraction: {entry: amplitudes.V.fraction}
    phase: {entry: amplitudes.V.phase}
  VI:
    chain: D+[D]{K*(892)+{K+,pi0},rho(770)0{pi+,pi-}}
    fraction: {entry: amplitudes.VI.fraction}
    phase: {entry: amplitudes.VI.phase}
  VII:
    # Isospin gives these equal signs: see the finding a1_with_wrong_symmetry.
    chains:
      D+{a(1)(1260)0[S]{rho(770)+{pi+,pi0},pi-},K+}: 1
      D+{a(1)(1260)0[S]{rho(770)-{pi-,pi0},pi+},K+}: -1
    fraction: {entry: amplitudes.VII.fraction}
    phase: {entry: amplitudes.VII.phase}
  VIII:
    chain: D+{a(1)(1260)0{f(0)(500)0{pi+,pi-},pi0},K+}
    fraction: {entry: amplitudes.VIII.fraction}
    phase: {entry: amplitudes.VIII.phase}
  IX:
    chain: D+{K(1)(1270)+[S]{rho(770)0{pi+,pi-},K+},pi0}
    fraction: {entry: amplitudes.IX.fraction}
    phase: {entry: amplitudes.IX.phase}
  X:
    chains:
      D+{K(1)(1400)0[S]{K*(892)0{K+,pi-},pi0},pi+}: isospin
      D+{K(1)(1400)0[S]{K*(892)+{K+,pi0},pi-},pi+}: isospin
    factor: -1
    fraction: {entry: amplitudes.X.fraction}
    phase: {entry: amplitudes.X.phase}
  XI:
    chain: D+{K(1)(1400)+[S]{K*(892)0{K+,pi-},pi+},pi0}
    fraction: {entry: amplitudes.XI.fraction}
    phase: {entry: amplitudes.XI.phase}
  XII:
    chains:
      D+{omega(782)0{rho(770)+{pi+,pi0},pi-},K+}: isospin
      D+{omega(782)0{rho(770)0{pi+,pi-},pi0},K+}: isospin
      D+{omega(782)0{rho(770)-{pi-,pi0},pi+},K+}: isospin
    fraction: {entry: amplitudes.XII.fraction}
    phase: {entry: amplitudes.XII.phase}
  XIII:
    chain: D+[P]{f(2)(1270)0{pi+,pi-},K*(892)+{K+,pi0}}
    fraction: {entry: amplitudes.XIII.fraction}
    phase: {entry: amplitudes.XIII.phase}
  XIV:
    # Printed with a pi0: see the finding neutral_final_state.
    chain: D+{NonResA0[S]{rho(770)-{pi-,pi0},K+},pi+}
    fraction: {entry: amplitudes.XIV.fraction}
    phase: {entry: amplitudes.XIV.phase}
  XV:
    chain: D+{K(0)*(1430)0{K+,pi-},NonResS+{pi+,pi0}}
    fraction: {entry: amplitudes.XV.fraction}
    phase: {entry: amplitudes.XV.phase}

groups:
  kstar0_rho: [I, II, III]
  kstarp_rho: [IV, V, VI]
