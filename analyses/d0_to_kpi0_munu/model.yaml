# D0 -> K- pi0 mu+ nu with the parameters of Table 2. What the paper leaves open is listed under
# `conventions` in reference_values/d0_to_kpi0_munu.yaml.
format: 1
paper: d0_to_kpi0_munu
decay: D0 -> K- pi0 mu+ numu0
radius: {entry: fixed.radius}
barrier: pole

form_factors:
  r_v: {entry: fit.r_v}
  r_2: {entry: fit.r_2}
  vector_pole: {entry: fixed.vector_pole}
  axial_pole: {entry: fixed.axial_pole}
  timelike: minimal

absolute:
  fermi_constant: {entry: fermi_constant}
  ckm: {entry: vcs}
  form_factor: {entry: implied.a1_at_zero}    # ours, from the paper's branching fraction
  lifetime: {entry: d0_lifetime}
  hbar: {entry: hbar}

particles:
  D0: {mass: {entry: mass.d0}}
  K-: {mass: {entry: mass.kp}}
  pi0: {mass: {entry: mass.pi0}}
  mu+: {mass: {entry: mass.muon}}
  K*(892)bar-: {mass: {entry: fit.mass}, width: {entry: fit.width}}
  K(0)*(1430)bar-:
    lineshape: watson
    mass: {entry: mass.k0_1430}
    width: {entry: width.k0_1430}
    slope: {entry: fixed.r_s1}
    scattering_length: {entry: fit.a_s}
    effective_range: {entry: fixed.effective_range}

amplitudes:
  kstar:
    chain: K*(892)bar-{K-,pi0}
    fixed: true
  s_wave:
    chain: K(0)*(1430)bar-{K-,pi0}
    magnitude: {entry: fit.r_s}
    fixed: phase

fit:                             # with r_V, r_2 and r_S, the parameters of Table 2
  free: [K*(892)bar-.mass, K*(892)bar-.width, K(0)*(1430)bar-.scattering_length]
